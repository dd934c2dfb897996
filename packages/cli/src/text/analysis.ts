import type {
  Analysis,
  ExpectedRange,
  Interval,
  QuadraticAnalysis,
  RecommendedSettings,
  ResponseAnalysis,
} from '@ridgeline/analysis';
import {
  describeGoalLimits,
  describeHeadline,
  describeLocation,
  describeModel,
  describeShape,
  formatR2,
  listSecondaryWarnings,
} from '@ridgeline/analysis/internal';
import { formatList, formatNumber, formatToScale } from '@ridgeline/core/internal';
import { alignColumns, formatSection, formatSettings, wrapText } from './layout.js';
import { formatModelComparison } from './model-comparison.js';
import { formatNextRuns } from './next-runs.js';

/** Formats an analysis to fit one screen, with the recommendation first. */
export function describeAnalysis(analysis: Analysis): string {
  const { recommendation, closest, unmet, text } = analysis;
  const describeResponses = (
    describe: (response: ResponseAnalysis, name: string) => string,
  ): string[] => formatResponseRows(analysis, (name) => [describe(analysis.responses[name], name)]);
  // Disagreement is shown under "Other models".
  const warnings = listSecondaryWarnings(analysis).filter(({ code }) => code !== 'models-disagree');
  const headline = describeHeadline(analysis);
  return [
    ...(headline ? [headline] : []),
    ...wrapText(`${text.aims}: ${text.size}`),
    '',
    ...(recommendation ? formatRecommendation(analysis, recommendation) : []),
    ...formatSection(
      'Out of reach',
      unmet.map(({ message }) => message),
    ),
    ...formatSection(
      'Closest',
      closest
        ? [formatSettings(analysis, closest.settings), formatPredictions(closest.predicted)]
        : [],
    ),
    ...formatSection(
      'Best run seen',
      analysis.goals.length === 1 ? describeResponses(formatBestRun) : [],
    ),
    ...formatSection('Model', describeResponses(describeModel)),
    ...formatSection(
      'Quadratic',
      describeResponses(({ quadratic }) => formatQuadraticFit(quadratic)),
    ),
    ...formatSection(
      'Surface',
      describeResponses(({ quadratic }) => describeShape(quadratic)),
    ),
    ...formatSection('Other models', formatModelComparison(analysis)),
    ...formatSection(
      'Check',
      warnings.map(({ message }) => message),
    ),
    ...formatSection('Next', formatNextRuns(analysis)),
  ].join('\n');
}

function formatRecommendation(analysis: Analysis, recommendation: RecommendedSettings): string[] {
  const { settings, predicted, intervals, desirability, desirabilities, onEdge } = recommendation;
  const { position, detail } = describeLocation(analysis, onEdge);
  const expected = formatResponseRows(analysis, (name) =>
    formatExpectedCells(predicted[name], intervals[name]),
  );
  const desirabilityRows = analysis.goals
    .filter(({ response }) => Object.hasOwn(desirabilities, response))
    .map((goal) => [
      goal.response,
      desirabilities[goal.response].toFixed(2),
      describeGoalLimits(goal),
    ]);
  return [
    ...formatSection('Best settings', [
      formatSettings(analysis, settings),
      `${position} ${detail}`,
    ]),
    ...formatSection('Expect', [
      ...expected,
      ...(analysis.block ? [`averaged over the blocks (${analysis.block.name})`] : []),
    ]),
    ...formatSection(
      'Desirability',
      desirability === null
        ? []
        : [`${desirability.toFixed(4)} overall`, ...alignColumns(desirabilityRows)],
    ),
  ];
}

/** A line for each response, which starts with its name if there are several. */
function formatResponseRows({ goals }: Analysis, getCells: (name: string) => string[]): string[] {
  return alignColumns(
    goals.map(({ response }) => [...(goals.length > 1 ? [response] : []), ...getCells(response)]),
  );
}

function formatPredictions(values: Readonly<Record<string, number>>): string {
  return `giving ${formatList(Object.entries(values).map(([name, value]) => `${name} ${formatNumber(value)}`))}`;
}

function formatExpectedCells(value: number, { level, mean, run }: ExpectedRange): string[] {
  const width = run ? run[1] - run[0] : 0;
  const formatValue = (number: number): string =>
    width > 1e-6 * Math.abs(value) ? formatToScale(number, width, 3) : formatNumber(number, 6);
  const formatInterval = (interval: Interval): string => interval.map(formatValue).join(' to ');
  if (!run) return [formatValue(value), 'too few runs for an interval'];
  const oneRun = `one run ${formatInterval(run)} (${100 * level}%`;
  return mean
    ? [formatValue(value), `mean ${formatInterval(mean)}`, `${oneRun})`]
    : [formatValue(value), `${oneRun}, from held-out errors)`];
}

function formatBestRun({
  bestRun: { value, row, block, recommendedInBlock },
}: ResponseAnalysis): string {
  const blockPrediction =
    recommendedInBlock === null
      ? ''
      : ` (the best settings in that block: ${formatNumber(recommendedInBlock)})`;
  return `${value} in row ${row}${block === null ? '' : `, block ${block}`}${blockPrediction}`;
}

function formatQuadraticFit({
  unavailable,
  r2,
  predictedR2,
  lackOfFit,
}: QuadraticAnalysis): string {
  if (unavailable) return unavailable;
  return `R² ${formatR2(r2)}, predicted R² ${formatR2(predictedR2)}, ${lackOfFit}`;
}
