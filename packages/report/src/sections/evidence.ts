import type { Analysis, QuadraticAnalysis } from '@ridgeline/analysis';
import { explainShape, formatR2 } from '@ridgeline/analysis/internal';
import { renderSection } from '../page/document.js';
import { type Content, type Html, html, renderCaption, renderTable } from '../page/html.js';
import {
  formatPValue,
  formatSetting,
  formatSettingCells,
  formatStatistic,
} from '../page/numbers.js';
import { renderPerResponse } from '../page/plotted-analysis.js';

export function renderEvidenceSection(analysis: Analysis): Html {
  return renderSection('evidence', 'Evidence: the quadratic', [
    renderCaption('The textbook least-squares analysis, whichever model gave the answer.'),
    renderPerResponse(analysis, (name) => {
      const { quadratic } = analysis.responses[name];
      if (quadratic.unavailable)
        return html`<p>There is no quadratic. ${quadratic.unavailable}</p>`;
      const shape = explainShape(
        quadratic,
        (value) => formatStatistic(value, 3),
        (input, value) => formatSetting(value, analysis.ranges[input]),
      );
      return [
        html`<p>${describeFit(quadratic)}</p><p>${shape}</p>`,
        html`<div class="pair">${renderTables(analysis, quadratic)}</div>`,
        html`<h4>Equation in natural units${analysis.block && ', for the average block'}</h4><pre>${quadratic.equation}</pre>`,
      ];
    }),
  ]);
}

function describeFit({
  r2,
  adjustedR2,
  predictedR2,
  error,
  residualDf,
  lackOfFit,
}: QuadraticAnalysis): string {
  const [unadjusted, adjusted, predicted] = [r2, adjustedR2, predictedR2].map(formatR2);
  const errorText =
    error === null ? '' : ` Residual error ${formatStatistic(error, 3)} on ${residualDf} df.`;
  return `R² ${unadjusted}, adjusted ${adjusted}, predicted ${predicted}; ${lackOfFit}.${errorText}`;
}

function renderTables(analysis: Analysis, quadratic: QuadraticAnalysis): Content {
  const { anova, coefficients, coding, blockEffects, ridgePath } = quadratic;
  const renderTitledTable = (
    title: string,
    header: readonly string[],
    rows: readonly Content[][],
  ): Content => rows.length > 0 && html`<div><h4>${title}</h4>${renderTable(header, rows)}</div>`;
  return [
    renderTitledTable(
      'Analysis of variance (sequential)',
      ['Source', 'df', 'SS', 'MS', 'F', 'p'],
      anova.map(({ term, df, ss, ms, f, p }) => [
        term,
        df,
        formatStatistic(ss),
        formatStatistic(ms),
        formatStatistic(f),
        formatPValue(p),
      ]),
    ),
    renderTitledTable(
      'Coded coefficients',
      ['Term', 'Estimate', 'Std error', 't', 'p'],
      coefficients.map(({ term, estimate, standardError, t, p }) => [
        term,
        formatStatistic(estimate),
        formatStatistic(standardError, 3),
        formatStatistic(t, 3),
        formatPValue(p),
      ]),
    ),
    renderTitledTable(
      'Coding',
      ['Input', '−1', '+1'],
      Object.entries(coding ?? {}).map(([name, { centre, halfRange }]) => [
        name,
        formatStatistic(centre - halfRange, 8),
        formatStatistic(centre + halfRange, 8),
      ]),
    ),
    renderTitledTable(
      'Block shifts',
      [analysis.block?.name ?? 'Block', 'From average'],
      Object.entries(blockEffects ?? {}).map(([name, shift]) => [name, formatStatistic(shift)]),
    ),
    renderTitledTable(
      'Ridge path: the best at each distance from the centre',
      ['Coded radius', ...analysis.inputs, 'Predicted'],
      ridgePath.map(({ radius, settings, predicted }) => [
        radius,
        ...formatSettingCells(analysis, settings),
        formatStatistic(predicted),
      ]),
    ),
  ];
}
