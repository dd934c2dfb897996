import type { Analysis, QuadraticAnalysis } from '@ridgeline/analysis';
import { formatNumber } from '@ridgeline/core/internal';
import { alignColumns, formatSettings } from './layout.js';

type Cell = string | number | null;

/** Smaller magnitudes are written in exponential notation. */
const MIN_FIXED_NOTATION = 1e-4;

/** The tables of the classical analysis, for each response. */
export function describeDetails(analysis: Analysis): string[] {
  return analysis.goals.flatMap(({ response }) => {
    const { quadratic } = analysis.responses[response];
    return quadratic.unavailable ? [] : formatQuadraticTables(analysis, response, quadratic);
  });
}

function formatQuadraticTables(
  analysis: Analysis,
  response: string,
  quadratic: QuadraticAnalysis,
): string[] {
  const {
    anova,
    coefficients,
    coding,
    eigenvalues,
    eigenvectors,
    stationaryPoint,
    ridgePath,
    diagnostics,
    equation,
  } = quadratic;
  const codings = Object.entries(coding ?? {});
  const formatTable = (
    title: string,
    header: readonly string[],
    rows: readonly (readonly Cell[])[],
  ): string[] =>
    rows.length === 0
      ? []
      : [
          '',
          `${response}: ${title}`,
          ...alignColumns([header, ...rows.map((row) => row.map(formatCell))]).map(
            (line) => `  ${line}`,
          ),
        ];
  return [
    ...formatTable(
      'analysis of variance (sequential)',
      ['source', 'df', 'SS', 'MS', 'F', 'p'],
      anova.map((row) => [row.term, row.df, row.ss, row.ms, row.f, formatPValue(row.p)]),
    ),
    ...formatTable(
      'coding',
      ['input', '-1', '+1'],
      codings.map(([name, { centre, halfRange }]) => [
        name,
        ...[-1, 1].map((sign) => formatNumber(centre + sign * halfRange, 10)),
      ]),
    ),
    ...formatTable(
      'coded coefficients',
      ['term', 'estimate', 'std error', 't', 'p'],
      coefficients.map((row) => [
        row.term,
        row.estimate,
        row.standardError,
        row.t,
        formatPValue(row.p),
      ]),
    ),
    '',
    `${response}: equation in natural units${analysis.block ? ', for the average block' : ''}`,
    `  ${equation}`,
    ...formatTable(
      `canonical analysis${stationaryPoint ? `, stationary at ${formatSettings(analysis, stationaryPoint)}` : ''}`,
      ['curvature', ...codings.map(([name]) => `along ${name}`)],
      (eigenvalues ?? []).map((value, index) => [value, ...(eigenvectors?.[index] ?? [])]),
    ),
    ...formatTable(
      'ridge path',
      ['coded radius', 'predicted', 'settings'],
      ridgePath.map((step) => [
        step.radius,
        step.predicted,
        formatSettings(analysis, step.settings),
      ]),
    ),
    ...formatTable(
      'runs',
      ['row', 'actual', 'fitted', 'leverage', 'studentized', "Cook's D"],
      diagnostics.map((run) => [
        String(run.row),
        String(run.actual),
        run.fitted,
        run.leverage,
        run.studentized,
        run.cooksDistance,
      ]),
    ),
  ];
}

function formatCell(cell: Cell): string {
  if (typeof cell !== 'number') return cell ?? '';
  const text = formatNumber(cell, Number.isInteger(cell) ? 15 : 5);
  return cell !== 0 && Math.abs(cell) < MIN_FIXED_NOTATION ? Number(text).toExponential() : text;
}

/** A p-value below `MIN_FIXED_NOTATION` is shown to two significant digits. */
function formatPValue(p: number | null): Cell {
  return p && p < MIN_FIXED_NOTATION ? p.toExponential(1) : p;
}
