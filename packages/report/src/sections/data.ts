import { isNote } from '@ridgeline/core';
import { formatNumber } from '@ridgeline/core/internal';
import { type ReportOptions, renderProvenance, renderSection } from '../page/document.js';
import { type Html, html, renderCaption, renderList, renderTable } from '../page/html.js';
import { listResponseNames, type PlottedAnalysis } from '../page/plotted-analysis.js';

const MAX_VISIBLE_ROW_COUNT = 40;

export function renderDataSection(analysis: PlottedAnalysis, options: ReportOptions): Html {
  const { plots, inputs, block, runs, seed } = analysis;
  const names = listResponseNames(analysis);
  const notes = analysis.warnings.filter(isNote).map(({ message }) => message);
  const formatCell = (value: number | null): string =>
    value === null ? 'missing' : formatNumber(value, 10);
  const rows = plots.runs.map((run) => [
    run.row,
    ...(block ? [run.block] : []),
    ...inputs.map((name) => formatCell(run.settings[name])),
    ...names.map((name) => formatCell(run.responses[name])),
  ]);
  return renderSection('data', 'The data as read', [
    notes.length > 0 ? renderList(notes) : html`<p>No run was left out.</p>`,
    rows.length < runs &&
      renderCaption(`This table and the plots show ${rows.length} of the ${runs} runs.`),
    rows.length > MAX_VISIBLE_ROW_COUNT &&
      html`<p class="note screen">Scroll the table for all ${rows.length} rows.</p>`,
    renderTable(['Row', ...(block ? [block.name] : []), ...inputs, ...names], rows),
    renderProvenance(options, seed),
  ]);
}
