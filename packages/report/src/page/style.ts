/** From Okabe and Ito's palette for colour-blind readers. No meaning rests on colour alone. */
export const COLOUR = {
  ink: '#1b1f24',
  model: '#0072b2',
  accent: '#d55e00',
  acceptable: '#f0e442',
  untested: '#d4d4d4',
} as const;

export const STYLE: string = `
*{box-sizing:border-box}
html{color-scheme:light;-webkit-text-size-adjust:100%;print-color-adjust:exact}
body{max-width:68rem;margin:0 auto;padding:1.5rem 1rem 3rem;color:${COLOUR.ink};background:#fff;font:15px/1.5 system-ui,sans-serif;overflow-wrap:break-word}
h1{font-size:1.6rem;line-height:1.25;margin:0}
h2{font-size:1.2rem;margin:2rem 0 .6rem;padding-top:.8rem;border-top:1px solid #ccd}
h3{font-size:1.05rem;margin:1.4rem 0 .3rem}
h4{font-size:.95rem;margin:1rem 0 .2rem}
p,ul{margin:.5rem 0;max-width:52rem}
a{color:${COLOUR.model}}
.note{color:#50565e;font-size:.88rem}
.caution{border-left:4px solid ${COLOUR.accent};background:#fdf3ec;padding:.4rem .8rem;font-weight:600}
.settings{display:flex;flex-wrap:wrap;gap:.6rem;margin:.6rem 0}
.settings div{background:#eef5fa;border-radius:6px;padding:.5rem 1rem;min-width:0}
.settings dd{margin:0;font-size:1.5rem;font-weight:600}
.settings small{font-size:.85rem;font-weight:400}
.table{overflow:auto;max-height:85rem;margin:.5rem 0;width:fit-content;max-width:100%}
table{border-collapse:collapse;font-variant-numeric:tabular-nums;font-size:.92rem}
th,td{padding:.22rem .7rem;text-align:right;border-bottom:1px solid #e2e4e8}
td{white-space:nowrap}
th:first-child{text-align:left;padding-left:0}
tbody th{font-weight:400}
thead th{position:sticky;top:0;background:#fff;border-color:#889;vertical-align:bottom}
pre{white-space:pre-wrap;overflow-wrap:anywhere;background:#f4f5f7;padding:.6rem .8rem;font-size:.85rem;user-select:all}
.figures{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(var(--min-width,19rem),100%),1fr));gap:.8rem 1.2rem;margin:.6rem 0}
.figures.small{--min-width:15rem}
.figures.large{--min-width:26rem}
.figures>*{min-width:0}
.pair{display:flex;flex-wrap:wrap;gap:0 2rem}
.pair>*{max-width:100%}
figure{margin:0}
figcaption{font-weight:600;font-size:.9rem}
svg{display:block;overflow:visible;width:100%;height:auto;font-size:12px}
.key{padding-left:2.5rem;line-height:1.3}
.key svg{display:inline;width:28px}
label{display:flex;justify-content:space-between;gap:1rem;font-weight:600}
label span{min-width:0}
input{width:100%;margin:.4rem 0;accent-color:${COLOUR.model}}
button{font:inherit;padding:.15rem .7rem}
#readout{background:#fff;padding:.1rem 0}
#region{margin:.3rem 0;padding:.2rem .8rem;border-left:4px solid ${COLOUR.model}}
#region.caution{border-color:${COLOUR.accent}}
@media screen and (min-height:700px){#readout.pinned{position:sticky;top:0;z-index:1}}
@media (max-width:480px){th,td{padding-inline:.25rem}table{font-size:.78rem}h1{font-size:1.3rem}}
@page{margin:14mm}
@media print{
body{padding:0;font-size:10pt;max-width:none}
.figures{--min-width:12rem}.figures.small{--min-width:9.5rem}.figures.large,#surface .figures.small{--min-width:19rem}
#surface .figures>*{max-width:20rem}
figcaption,.note,pre{font-size:8.5pt}
.table{overflow:visible;max-height:none}
table{font-size:8.5pt}td{white-space:normal}th,td{padding-inline:.4rem}thead th{position:static}
input,button,.screen{display:none}
h2,h3,h4,h2+p,#residuals h3+p{break-after:avoid}
p,figure,.keyed,#profiles,#next,#models,tr,pre,.pair>*,.profile,#readout{break-inside:avoid}
}`;
