import { NEXT_RUN_WORDING } from '@ridgeline/analysis/internal';
import { formatList, formatToScale } from '@ridgeline/core/internal';
import { renderSection } from '../page/document.js';
import { type Html, html, renderCaption, renderTable } from '../page/html.js';
import { formatSettingCells, getIntervalWidth } from '../page/numbers.js';
import { listResponseNames, type PlottedAnalysis } from '../page/plotted-analysis.js';

export function renderNextRunsSection(analysis: PlottedAnalysis): Html {
  const { next, recommendation, inputs, block, text, plots } = analysis;
  const { confirmation, kind, runs } = next;
  const names = listResponseNames(analysis);
  const replicates =
    confirmation && recommendation
      ? Array.from({ length: confirmation.runs }, () => recommendation)
      : [];
  const planned = [
    ...replicates.map((run, index) => ({ ...run, label: `Confirm ${index + 1}` })),
    ...runs.map((run, index) => ({
      ...run,
      label: `${NEXT_RUN_WORDING[kind].label} ${index + 1}`,
    })),
  ];
  if (planned.length === 0)
    return renderSection(
      'next',
      'Next runs',
      html`<p>No run within the limits promises to do better.</p>`,
    );

  const rows = planned.map(({ label, settings, predicted }) => [
    label,
    ...formatSettingCells(analysis, settings),
    ...names.map((name) =>
      formatToScale(
        predicted[name],
        getIntervalWidth(recommendation?.intervals[name].run ?? null),
        3,
      ),
    ),
  ]);
  const blockRemark = block
    ? ` The runs form a new block: change ${block.name} if they belong to an earlier one.`
    : '';
  return renderSection('next', 'Next runs', [
    text.confirmation &&
      html`<p>To confirm the answer at the 95% level, make ${text.confirmation}.</p>`,
    runs.length > 0 && html`<p>${NEXT_RUN_WORDING[kind].advice}</p>`,
    renderTable(['Run', ...inputs, ...names.map((name) => `Predicted ${name}`)], rows),
    html`<div class="screen"><a download="next-runs.csv" href="${createDataUrl(plots.runSheet)}">Download the run sheet (CSV)</a>
      ${renderCaption(`It has your table's columns. Fill in ${formatList(names)}, add the rows to your table, and analyse it again.${blockRemark}`)}</div>`,
  ]);
}

function createDataUrl(csv: string): string {
  return `data:text/csv;charset=utf-8;base64,${new TextEncoder().encode(csv).toBase64()}`;
}
