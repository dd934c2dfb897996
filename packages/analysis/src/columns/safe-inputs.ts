import { RidgelineError } from '@ridgeline/core';
import { formatList } from '@ridgeline/core/internal';
import type { Cell, Column } from '@ridgeline/datasets/tables';
import { findDistinctRows } from '@ridgeline/numerics/internal';

/** Throws the code `ambiguous-columns` unless every one of `columns` is clearly an input. */
export function requireSafeInputs<Candidate extends Column>(
  columns: readonly Candidate[],
  followsResponse: (column: Candidate) => boolean,
): void {
  const texts = columns.filter((column) => isText(column) || column.name === '');
  const numeric = columns.filter((column) => !texts.includes(column));
  const designed = numeric.some(mayBeDesigned) ? numeric.filter(hasFewLevels) : [];
  const isAmongResponses = (column: Candidate): boolean =>
    followsResponse(column) && !numeric.every(followsResponse);
  const measured = numeric.filter((column) => {
    const first = column.cells.find((cell) => cell !== null);
    if (column.cells.every((cell) => cell === null || cell === first)) return false;
    if (designed.length === 0)
      return isAmongResponses(column) && !isEvenlySpaced(findLevels(column));
    if (isAmongResponses(column)) return !designed.includes(column) || !isBalanced(column);
    return !designed.includes(column) && !startsAsDesign(column);
  });
  const likely = numeric.filter((column) => !measured.includes(column));
  if (likely.length === 0) {
    throw new RidgelineError(
      'ambiguous-columns',
      'No column is left to be an input. Give the settings of each run in columns of numbers.',
    );
  }
  if (likely.length === columns.length) return;

  const formatNames = (group: readonly Column[]): string =>
    formatList(group.map(({ name }) => name || 'a column with no heading'));
  const reasons = [
    texts.length > 0 &&
      `${formatNames(texts)} ${texts.length === 1 ? 'is not a named column' : 'are not named columns'} of numbers`,
    measured.length > 0 &&
      `${formatNames(measured)} ${measured.length === 1 ? 'looks' : 'look'} measured rather than set`,
  ].filter(Boolean);
  const label = texts.find((column) => column.name !== '' && hasFewLevels(column));
  const inputs = likely.map(({ name }) => name.replaceAll(',', ' '));
  throw new RidgelineError('ambiguous-columns', ({ formatOption }) => {
    const blockHint = label
      ? ` (with ${formatOption('block', label.name)} if that column marks blocks)`
      : '';
    return `Cannot tell which columns are the inputs: ${reasons.join(', and ')}. Name them, as in ${formatOption('inputs', inputs)}${blockHint}`;
  });
}

export function isText(column: Column): boolean {
  const { cells } = column;
  let textExcess = 0;
  // Once either kind has a majority of all the cells, the rest cannot change the answer.
  for (let index = 0; Math.abs(textExcess) <= cells.length - index && index < cells.length; index++)
    if (cells[index] !== null) textExcess += typeof cells[index] === 'string' ? 1 : -1;
  return textExcess > 0;
}

/** Every design within the row limit has an input with at most this many levels. */
const MAX_DESIGN_LEVEL_COUNT = 1024;

/** Whether the column has at most `MAX_DESIGN_LEVEL_COUNT` levels. It exits early on measured data. */
function mayBeDesigned({ cells }: Column): boolean {
  const levels = new Set<Cell>();
  return cells.every((cell) => levels.add(cell).size <= MAX_DESIGN_LEVEL_COUNT);
}

/** Sequential experiments are short, and each prefix is examined. */
const MAX_SEQUENTIAL_RUN_COUNT = 500;
const MIN_DESIGN_RUN_COUNT = 6;

/** Whether the first runs, a third at least, have few levels, as before next runs are appended. */
function startsAsDesign({ name, cells }: Column): boolean {
  const minCount = Math.max(MIN_DESIGN_RUN_COUNT, cells.length / 3);
  return (
    cells.length <= MAX_SEQUENTIAL_RUN_COUNT &&
    cells.some(
      (_, count) => count >= minCount && hasFewLevels({ name, cells: cells.slice(0, count) }),
    )
  );
}

function countCells({ cells }: Column, kind: 'string' | 'number'): number {
  let count = 0;
  for (let index = 0; index < cells.length; index++) if (typeof cells[index] === kind) count++;
  return count;
}

/** A designed input repeats a few levels; a measurement seldom repeats. */
function hasFewLevels(column: Column): boolean {
  const numbers = findLevels(column);
  const levels =
    numbers.length + new Set(column.cells.filter((cell) => typeof cell === 'string')).size;
  const runs = countCells(column, 'string') + countCells(column, 'number');
  return levels > 1 && levels <= 0.63 * runs && (levels <= 5 || isEvenlySpaced(numbers));
}

/** Whether the level counts are symmetric, which distinguishes a design from a score with few values. */
function isBalanced(column: Column): boolean {
  const levelCounts = Array.from(
    findLevels(column).sort(),
    (level) => column.cells.filter((cell) => cell === level).length,
  );
  return levelCounts.every((count, index) => count === levelCounts[levelCounts.length - 1 - index]);
}

/** The distinct numbers, in no order. */
function findLevels({ cells }: Column): Float64Array {
  const numbers = new Float64Array(cells.filter((cell) => typeof cell === 'number'));
  return findDistinctRows([numbers]).points[0];
}

/** As in a grid, a uniform design or a Latin hypercube, allowing for rounding. */
function isEvenlySpaced(unsorted: Float64Array): boolean {
  const levels = unsorted.toSorted();
  const step = (levels[levels.length - 1] - levels[0]) / (levels.length - 1);
  return levels.every((level, index) => Math.abs(level - levels[0] - index * step) <= 0.25 * step);
}
