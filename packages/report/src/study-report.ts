import { RidgelineError } from '@ridgeline/core';
import { formatCount, formatValue } from '@ridgeline/core/internal';
import type { ModelSummary } from '@ridgeline/pipelines';
import { group } from 'd3';
import { renderFigureGrid } from './figures/draw.js';
import { renderEstimatesFigure } from './figures/estimates.js';
import {
  checkReportOptions,
  type ReportOptions,
  renderDocument,
  renderProvenance,
  renderSection,
} from './page/document.js';
import { type Content, html, renderCaption, renderList, renderTable } from './page/html.js';
import { MISSING_VALUE } from './page/numbers.js';

/**
 * Renders a study's summary as one HTML page, with a plot of each measure in each scenario.
 *
 * @param summary - The result of `runStudy`.
 * @param options - The title and provenance. Default: the title "A study of models".
 * @returns A self-contained HTML document.
 * @throws `RidgelineError` with code `invalid-option` if `summary` is empty or malformed, or an
 *   option is invalid.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { runStudy, study } from '@ridgeline/pipelines';
 * import { studyReport } from '@ridgeline/report';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { t: [0, 1, 2, 3, 4, 5] }, y: [1, 3, 2, 5, 4, 7] });
 * const summary = await runStudy(study({ scenarios: { data }, models: { quadratic: ols() } }));
 * console.log(studyReport(summary, { title: 'One model' }).length);
 * ```
 */
export function studyReport(summary: readonly ModelSummary[], options: ReportOptions = {}): string {
  checkReportOptions('studyReport', options);
  requireSummary(summary);
  const scenarios = [...group(summary, ({ scenario }) => scenario)];
  const failures = summary.reduce((sum, row) => sum + row.failures, 0);
  return renderDocument({
    title: options.title ?? 'A study of models',
    subtitle: [
      formatCount(scenarios.length, 'scenario'),
      formatCount(new Set(summary.map(({ model }) => model)).size, 'model'),
      failures === 0 ? 'no failures' : formatCount(failures, 'failure'),
    ].join(', '),
    body: [
      renderCaption(
        'Means over replicates, ± one standard error. A filled dot is the best model or a tie with it. Differences from the best are paired by replicate, and a tie is one whose 95% interval holds zero. A model with a value in under 90% of the replicates is not ranked.',
      ),
      scenarios.map(([name, rows], index) =>
        renderSection(`scenario-${index + 1}`, name, renderScenario(rows)),
      ),
      renderSection('source', 'Source', renderProvenance(options)),
    ],
  });
}

function requireSummary(summary: unknown): void {
  if (Array.isArray(summary) && summary.length > 0 && summary.every((row) => row?.measures)) return;
  throw new RidgelineError(
    'invalid-option',
    `studyReport needs a study's summary, with a row for each scenario and model, and got ${formatValue(summary)}.`,
  );
}

function renderScenario(rows: readonly ModelSummary[]): Content {
  const panels = Object.keys(rows[0].measures).map((name) => {
    const results = rows.flatMap(({ model, measures }) => {
      const result = measures[name];
      return result ? [{ ...result, model }] : [];
    });
    if (results.length === 0) return null;
    const isRanked = results.length > 1 && results.some(({ text }) => text.fromBest !== null);
    const chart = renderEstimatesFigure(
      name,
      results.map(({ model, mean, standardError, isBest, tiesBest }) => ({
        name: model,
        value: mean,
        standardError,
        isMarked: isBest || tiesBest,
      })),
    );
    const cells = results.map((result) => [
      result.model,
      result.text.mean,
      ...(isRanked ? [result.text.fromBest ?? MISSING_VALUE] : []),
    ]);
    return html`<div>${chart}${renderTable(['Model', 'Mean', ...(isRanked ? ['From best'] : [])], cells)}</div>`;
  });
  const replicates = Math.max(
    ...rows.flatMap(({ failures, measures }) =>
      Object.values(measures).map((result) => failures + (result?.count ?? 0)),
    ),
  );
  const failed = rows
    .filter(({ failures }) => failures > 0)
    .map(
      ({ model, failures, firstFailure }) =>
        `${model} failed in ${formatCount(failures, 'replicate')}, first with: ${firstFailure}`,
    );
  return [
    renderCaption(`${formatCount(replicates, 'replicate')}.`),
    renderList(failed),
    renderFigureGrid(panels, 'large'),
  ];
}
