import type { Slice } from '@ridgeline/analysis';
import { formatList } from '@ridgeline/core/internal';
import { renderContourFigure, renderOverlayFigure } from '../figures/contours.js';
import { renderCurveFigure } from '../figures/curve.js';
import { renderFigureGrid } from '../figures/draw.js';
import { renderSection } from '../page/document.js';
import { type Content, type Html, html, renderCaption } from '../page/html.js';
import { formatSetting } from '../page/numbers.js';
import {
  getSettingsLabel,
  listResponseNames,
  type PlottedAnalysis,
} from '../page/plotted-analysis.js';

export function renderSurfaceSection(analysis: PlottedAnalysis): Html {
  const { inputs, plots, block } = analysis;
  const names = listResponseNames(analysis);
  const legend = [
    `● a run, ★ the ${getSettingsLabel(analysis)}.`,
    block && ' Predictions are for the average block.',
  ];
  if (plots.slices.length === 0) {
    return renderSection('surface', 'The fitted curve', [
      renderCaption([legend, ' A band is the 95% interval for the mean.']),
      renderFigureGrid(
        names.map((name) => renderCurveFigure(analysis, name)),
        'large',
      ),
    ]);
  }

  const hasLimits = plots.slices[0].acceptable !== null;
  const renderPanels = (slice: Slice): Html[] => [
    ...names.map((name) => renderContourFigure(analysis, slice, name)),
    ...(hasLimits ? [renderOverlayFigure(analysis, slice)] : []),
  ];
  const panelCount = names.length + (hasLimits ? 1 : 0);
  const body: Content =
    panelCount === 1 && plots.slices.length > 1
      ? renderFigureGrid(
          plots.slices.map(
            (slice) => html`<div>${renderPanels(slice)}${renderFixedInputs(analysis, slice)}</div>`,
          ),
        )
      : plots.slices.map((slice) => [
          plots.slices.length > 1 && html`<h3>${slice.x} and ${slice.y}</h3>`,
          renderFixedInputs(analysis, slice),
          renderFigureGrid(
            renderPanels(slice),
            panelCount === 1 ? 'large' : panelCount % 4 === 0 ? 'small' : 'medium',
          ),
        ]);
  return renderSection('surface', 'Contours', [
    renderCaption([
      legend,
      ' Darker blue is higher, and grey is untested.',
      hasLimits && ' Yellow meets every limit.',
      inputs.length > 2 &&
        ` Each plot is a slice through the ${getSettingsLabel(analysis)}. Runs are shown wherever their other inputs were, so some fall on grey.`,
      inputs.length > 3 && ' The three inputs that matter most are drawn.',
    ]),
    body,
  ]);
}

function renderFixedInputs({ inputs, ranges, plots }: PlottedAnalysis, { x, y }: Slice): Content {
  const others = inputs
    .filter((name) => name !== x && name !== y)
    .map((name) => `${name} ${formatSetting(plots.through[name], ranges[name])}`);
  return others.length > 0 && renderCaption(`At ${formatList(others)}.`);
}
