import type { Analysis, ModelComparison } from '@ridgeline/analysis';
import { describeSelectedModels, describeVerdict } from '@ridgeline/analysis/internal';
import { formatToScale } from '@ridgeline/core/internal';
import { renderFigureGrid } from '../figures/draw.js';
import { renderEstimatesFigure } from '../figures/estimates.js';
import { renderSection } from '../page/document.js';
import { type Html, html, renderCaption, renderTable } from '../page/html.js';
import { formatSettingCells, formatStatistic, MISSING_VALUE } from '../page/numbers.js';
import { listResponseNames } from '../page/plotted-analysis.js';

/** A smaller standard error is rounding error from an exact fit, and is not shown. */
const MIN_DISPLAYED_ERROR = 1e-11;

export function renderModelsSection(analysis: Analysis): Html {
  const { rivals, inputs } = analysis;
  const names = listResponseNames(analysis);
  const source = html`<p>${describeSelectedModels(analysis)}</p>`;
  if (rivals.length === 0)
    return renderSection('models', 'Models compared', [
      source,
      html`<p>No other model was tried.</p>`,
    ]);

  const charts = names.map((name) => {
    const rows = rivals.flatMap(({ model, heldOut, selectedFor }) => {
      const error = heldOut[name];
      const isMarked = selectedFor.includes(name);
      return error
        ? [{ name: model, value: error.rmse, standardError: error.rmseError, isMarked }]
        : [];
    });
    return rows.length > 0 && renderEstimatesFigure(`Held-out error in ${name}`, rows);
  });
  const formatErrorCell = ({ heldOut }: ModelComparison, name: string): string => {
    const error = heldOut[name];
    if (!error) return MISSING_VALUE;
    if (error.rmseError < MIN_DISPLAYED_ERROR) return formatStatistic(error.rmse, 2);
    return [error.rmse, error.rmseError]
      .map((value) => formatToScale(value, error.rmseError, 2))
      .join(' ± ');
  };
  const rows = rivals.map((comparison) => [
    comparison.model,
    ...names.map((name) => formatErrorCell(comparison, name)),
    ...formatSettingCells(analysis, comparison.settings),
    describeVerdict(analysis, comparison),
  ]);
  return renderSection('models', 'Models compared', [
    source,
    renderCaption(
      'Root-mean-square error on runs that the model had not seen, ± one standard error. Lower is better. The filled dot is the model used.',
    ),
    renderFigureGrid(charts),
    renderTable(
      [
        'Model',
        ...names.map((name) => `Error in ${name}`),
        ...inputs.map((name) => `Best ${name}`),
        'Verdict',
      ],
      rows,
    ),
  ]);
}
