import { extent } from './coding.js';
import { rankByBucket } from './counting-sort.js';
import type { Dataset } from './dataset.js';
import { gatherValues } from './points.js';

/**
 * Row indexes sorted by block, inputs, response and weight. A random draw over this order does not
 * depend on the original row order or on the units.
 */
export function computeCanonicalOrder(data: Dataset): number[] {
  const order = sortRows(getSortKeys(data));
  const rows: number[] = [];
  // Setting the length allocates once, where `Array.from` would visit every entry.
  rows.length = order.length;
  for (let index = 0; index < order.length; index++) rows[index] = order[index];
  return rows;
}

function getSortKeys(data: Dataset): ArrayLike<number>[] {
  return [data.blocks?.index, ...data.columns, data.y, data.weights].filter(
    (key) => key !== undefined,
  );
}

/** Small enough for the bin counts to stay in the CPU cache. */
const SELECTION_BIN_COUNT = 65_536;

/**
 * The entries of `computeCanonicalOrder` at `ranks`, which must ascend. Rows are counted into bins by the
 * leading key, and only the bins that hold one of the ranks are sorted.
 */
export function selectCanonicalRows(data: Dataset, ranks: ArrayLike<number>): number[] {
  const keys = getSortKeys(data);
  const [leading] = keys;
  const [min, max] = extent(leading);
  const findBin = (row: number): number =>
    (((leading[row] - min) / (max - min)) * (SELECTION_BIN_COUNT - 1)) | 0;
  const counts = new Int32Array(SELECTION_BIN_COUNT);
  for (let row = 0; row < data.n; row++) counts[findBin(row)]++;

  const isSelected = new Uint8Array(SELECTION_BIN_COUNT);
  let [bin, binStart, skippedCount] = [0, 0, 0];
  const selectedRanks = Array.from(ranks, (rank) => {
    for (; binStart + counts[bin] <= rank; binStart += counts[bin++])
      if (!isSelected[bin]) skippedCount += counts[bin];
    isSelected[bin] = 1;
    return rank - skippedCount;
  });
  const rows: number[] = [];
  for (let row = 0; row < data.n; row++) if (isSelected[findBin(row)]) rows.push(row);
  const order = sortRows(keys.map((key) => gatherValues(key, rows)));
  return selectedRanks.map((rank) => rows[order[rank]]);
}

/** Up to this many rows, insertion sort is faster than a call of `Array.prototype.sort`. */
const MAX_INSERTION_SORT_COUNT = 8;

/**
 * Row indexes in lexicographic order of the columns `keys`. The rows are first bucket-sorted by the
 * leading column, which for continuous values leaves almost no comparisons.
 */
function sortRows(keys: readonly ArrayLike<number>[]): Int32Array {
  const [leading] = keys;
  const compareByKeys = (first: number, second: number): number => compareRows(keys, first, second);
  const { rows, ends } = bucketSortRows(leading);
  for (let bin = 0, start = 0; bin < ends.length; start = ends[bin++]) {
    if (ends[bin] - start > MAX_INSERTION_SORT_COUNT)
      rows.set(Array.from(rows.subarray(start, ends[bin])).sort(compareByKeys), start);
  }
  // One pass over all the small bins has fewer branches to mispredict than a pass over each.
  for (let next = 1; next < rows.length; next++) {
    const row = rows[next];
    let position = next;
    for (
      ;
      position > 0 &&
      leading[rows[position - 1]] >= leading[row] &&
      compareByKeys(rows[position - 1], row) > 0;
      position--
    )
      rows[position] = rows[position - 1];
    rows[position] = row;
  }
  return rows;
}

/**
 * Sorts row indexes stably into equal-width bins of `values`. `ends` holds each bin's end index.
 */
function bucketSortRows(values: ArrayLike<number>): { rows: Int32Array; ends: Int32Array } {
  const { length } = values;
  const [min, max] = extent(values);
  const storage = new Int32Array(3 * length + 1);
  const [rows, ranks] = [storage.subarray(0, length), storage.subarray(length, 2 * length)];
  const ends = storage.subarray(2 * length);
  // `ranks` first holds each row's bin. A range of 0 or Infinity gives NaN, which is stored as 0.
  for (let row = 0; row < length; row++)
    ranks[row] = ((values[row] - min) / (max - min)) * (length - 1);
  rankByBucket(ranks, ends);
  for (let row = 0; row < length; row++) rows[ranks[row]] = row;
  return { rows, ends };
}

/** The row indexes of each distinct combination of values, in lexicographic order. */
export function groupRows(keys: readonly ArrayLike<number>[]): number[][] {
  const groups: number[][] = [];
  for (const row of sortRows(keys)) {
    const last = groups.at(-1);
    if (last && compareRows(keys, last[0], row) === 0) last.push(row);
    else groups.push([row]);
  }
  return groups;
}

/** The index of the first row of each group of `groupRows`. */
export function findDistinctRowIndexes(keys: readonly ArrayLike<number>[]): number[] {
  const rows = sortRows(keys);
  const firstRows: number[] = [];
  for (let index = 0; index < rows.length; index++)
    if (index === 0 || compareRows(keys, rows[index - 1], rows[index]) !== 0)
      firstRows.push(rows[index]);
  return firstRows;
}

function compareRows(keys: readonly ArrayLike<number>[], first: number, second: number): number {
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index];
    if (key[first] !== key[second]) return key[first] - key[second];
  }
  return 0;
}
