import type { Body } from './body.js';
import { RunningStatistics } from './running-statistics.js';

const createLabelPattern = (words: string): RegExp =>
  new RegExp(`^(?:${words})\\.?(?: ?\\(.*\\))?:?$`, 'i');
/** Labels that always mark a summary row. */
const TOTAL_LABEL = createLabelPattern(
  '(?:grand |sub-?)?totals?|sum|st(?:andar)?d?\\.? ?dev(?:iation)?',
);
/** Labels that may also name a run, as a case or a level. */
const STATISTIC_LABEL = createLabelPattern(
  'mean|average|avg|median|min(?:imum)?|max(?:imum)?|sd|mittel(?:wert)?|durchschnitt|moyenne|m[eé]dia|promedio|gemiddelde|medel|średnia|среднее|平均[值値]?|평균',
);
/** In a longer table, only labelled rows and the closing rows are examined. */
const MAX_FULLY_EXAMINED_ROWS = 10_000;
const CLOSING_ROW_COUNT = 12;
/** With fewer rows, a run equals one of their statistics too often by chance. */
const MIN_SUMMARISED_ROWS = { summaryLabel: 2, otherLabel: 3, noLabel: 4 };
/** The minimum ratio of a sum to the largest run, for a row without a summary label. */
const MIN_SUM_RATIO = { otherLabel: 1.5, noLabel: 2.5 };

type Statistic = (statistics: RunningStatistics) => number[];
const getSum: Statistic = ({ sum }) => [sum];
const getMean: Statistic = ({ sum, count }) => [sum / count];
const STATISTICS: readonly Statistic[] = [
  // A row of totals may hold the mean of a column that has no meaningful sum.
  (statistics) => [...getSum(statistics), ...getMean(statistics)],
  ({ min }) => [min],
  ({ max }) => [max],
  ({ count }) => [count],
  (statistics) => statistics.computeSpreads(),
];
const getMedian: Statistic = (statistics) => [statistics.computeMedian()];

/**
 * Adds to `excluded` the rows that summarise those above them, or those since the last summary.
 * A sum is recognised by its arithmetic alone. A centre run can equal the mean, so any other
 * statistic also needs a label that no run would have. With `keepSummaryRows`, only rows that are
 * labelled in a column of numbers are excluded.
 */
export function excludeSummaryRows(
  body: Body,
  excluded: Set<number>,
  keepSummaryRows: boolean,
): void {
  const { rowCount, rowNumbers, columns, isNumericColumn } = body;
  const startStatistics = (startIndex: number): RunningStatistics[] =>
    columns.map(({ cells }) => new RunningStatistics(cells, startIndex, excluded));
  const overall = startStatistics(0);
  let scopes = [overall];
  let previousSummary = -Infinity;

  const isSummary = (index: number): boolean => {
    const labelColumn = columns.findIndex(({ cells }) => cells[index] !== null);
    const firstCell = columns[labelColumn]?.cells[index];
    const label = typeof firstCell === 'string' ? firstCell : '';
    const displacesNumber = label !== '' && isNumericColumn[labelColumn];
    const isStatisticLabel = STATISTIC_LABEL.test(label);
    if (keepSummaryRows && !displacesNumber) return false;
    if (TOTAL_LABEL.test(label) || (isStatisticLabel && displacesNumber)) return true;

    const isClosing = index >= rowCount - CLOSING_ROW_COUNT;
    const isDetached =
      index === previousSummary + 1 || rowNumbers[index] > rowNumbers[index - 1] + 1;
    // A digit suggests the name of a run, such as "13b".
    const isWord =
      /^\D+(?:\(.*\))?$/.test(label) && label !== columns[labelColumn].cells[index - 1];
    let kind: keyof typeof MIN_SUMMARISED_ROWS = isWord ? 'otherLabel' : 'noLabel';
    if (isStatisticLabel || (isWord && (displacesNumber || isDetached))) kind = 'summaryLabel';
    if (kind !== 'summaryLabel' && !isClosing && rowCount > MAX_FULLY_EXAMINED_ROWS) return false;
    return scopes.some((scope) => {
      const matchesInScope = (statistic: Statistic): boolean =>
        matchesStatistic(body, index, scope, statistic, MIN_SUMMARISED_ROWS[kind]);
      if (kind === 'summaryLabel')
        return STATISTICS.some(matchesInScope) || (isClosing && matchesInScope(getMedian));
      return matchesInScope(getSum) && exceedsEveryRun(body, index, scope, MIN_SUM_RATIO[kind]);
    });
  };

  const candidates =
    rowCount <= MAX_FULLY_EXAMINED_ROWS
      ? rowNumbers.keys()
      : [
          ...body.textRowIndexes.filter((index) => index < rowCount - CLOSING_ROW_COUNT),
          ...Array.from(
            { length: CLOSING_ROW_COUNT },
            (_, offset) => rowCount - CLOSING_ROW_COUNT + offset,
          ),
        ];
  for (const index of candidates) {
    if (excluded.has(index) || !isSummary(index)) continue;
    excluded.add(index);
    previousSummary = index;
    scopes = [overall, startStatistics(index + 1)];
  }
}

/** Whether every number in the row equals the statistic of its column, to the digits that it shows. */
function matchesStatistic(
  { columns }: Body,
  index: number,
  scope: readonly RunningStatistics[],
  statistic: Statistic,
  minRowCount: number,
): boolean {
  let matchCount = 0;
  for (const [column, { cells }] of columns.entries()) {
    const value = cells[index];
    if (typeof value !== 'number') continue;
    const statistics = scope[column].extendTo(index);
    const { count, min, max } = statistics;
    if (count < minRowCount) return false;
    const decimalCount = /\.(\d+)$/.exec(String(value))?.[1].length ?? 0;
    const rounding = Math.min(0.5 * 10 ** -decimalCount, 0.1 * (max - min));
    // A sum is of the unrounded values, whose errors add.
    const isBeyondRange = value > max || value < min;
    const tolerance = Math.max(rounding, (isBeyondRange ? 1e-3 : 0) * Math.abs(value));
    const floatTolerance = 1e-9 * Math.max(-min, max);
    if (
      statistic(statistics).some(
        (expected) => Math.abs(value - expected) <= tolerance + floatTolerance,
      )
    )
      matchCount++;
    else return false;
  }
  return matchCount > 0;
}

/** A sum with no summary label must also be far outside the range of its column, as no run would be. */
function exceedsEveryRun(
  { columns }: Body,
  index: number,
  scope: readonly RunningStatistics[],
  minRatio: number,
): boolean {
  const values = columns.map(({ cells }) => cells[index]);
  const isPartial = values.includes(null) || values.some((value) => typeof value === 'string');
  return (
    (isPartial || values.length >= 2) &&
    values.some(
      (value, column) =>
        typeof value === 'number' &&
        Math.abs(value) > minRatio * Math.max(-scope[column].min, scope[column].max),
    )
  );
}
