import { checkOptions, rule } from '@ridgeline/core/internal';
import { PAGE_SCRIPT, PAGE_SCRIPT_HASH } from '../generated/page-script.js';
import { type Content, type Html, html, trustMarkup } from './html.js';
import { STYLE } from './style.js';

export interface ReportOptions {
  /** The page's heading. By default it states the goals, or describes the study. */
  readonly title?: string;
  /** The command that regenerates the page, shown verbatim. Omitted by default. */
  readonly command?: string;
  /** Ridgeline's version. Omitted by default. */
  readonly version?: string;
}

export function checkReportOptions(owner: string, options: ReportOptions): void {
  checkOptions(owner, options, { title: rule.text, command: rule.text, version: rule.text });
}

interface Page {
  readonly title: string;
  readonly subtitle: string;
  readonly body: Content;
  /** JSON for the page's script. Without it, the page has no script. */
  readonly live?: string;
}

export function renderDocument({ title, subtitle, body, live }: Page): string {
  const policy = [
    "default-src 'none'",
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    ...(live ? [`script-src '${PAGE_SCRIPT_HASH}' 'wasm-unsafe-eval'`] : []),
  ];
  // With no "<" in the JSON, no name can end its element. The empty icon saves a request for one.
  const scripts =
    live !== undefined &&
    html`<script type="application/json" id="live">${trustMarkup(live.replaceAll('<', '\\u003c'))}</script>
      <script>${trustMarkup(PAGE_SCRIPT)}</script>`;
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="icon" href="data:,">
    <style>${trustMarkup(STYLE)}</style>
    </head>
    <body>
    <header><h1>${title}</h1><p class="note">${subtitle}</p></header>
    <main>${body}</main>
    ${scripts}
    </body>
    </html>
  `.markup;
}

export function renderSection(id: string, heading: string, body: Content): Html {
  return html`<section id="${id}"><h2>${heading}</h2>${body}</section>`;
}

/** The version, seed and command that generated the page. */
export function renderProvenance({ command, version }: ReportOptions, seed?: number): Html {
  return html`<p>Made by Ridgeline${version ? ` ${version}` : ''}${seed !== undefined && ` with seed ${seed}`}.${command ? ' To make this page again:' : ''}</p>
    ${command ? html`<pre id="command">${command}</pre>` : null}`;
}
