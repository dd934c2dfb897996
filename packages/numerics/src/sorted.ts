import { extent } from '@ridgeline/core';
import { rankByBucket } from '@ridgeline/core/internal';
import { viewAsInt32, withScratch } from './scratch.js';

/** A bucket with more values than this is sorted by the library instead of by insertion. */
const MAX_INSERTION_SORT_COUNT = 32;

/** Values that differ only by rounding error, such as 0.3 and 0.1 + 0.2, count as equal. */
function computeTieTolerance([min, max]: readonly [number, number]): number {
  return 1e-14 * Math.max(-min, max);
}

/** The number of distinct values, up to `maxCount`. */
export function countDistinct(values: Float64Array, maxCount: number): number {
  const tolerance = computeTieTolerance(extent(values));
  const [seen, distinct] = [new Set<number>(), [] as number[]];
  for (let index = 0; index < values.length && distinct.length < maxCount; index++) {
    const value = values[index];
    if (seen.has(value)) continue;
    seen.add(value);
    if (distinct.every((other) => Math.abs(other - value) > tolerance)) distinct.push(value);
  }
  return distinct.length;
}

/**
 * Calls `callback` with the distinct values in ascending order, in an array that is valid until it
 * returns. A bucket sort comes first, so the time is linear on most data.
 */
export function withDistinctValues<Result>(
  values: Float64Array,
  callback: (distinct: Float64Array) => Result,
): Result {
  const count = values.length;
  const bucketCount = (count >> 2) + 1;
  const [min, max] = extent(values);
  const density = replaceNonFinite((bucketCount - 1) / (max - min));
  const requests = [count, (count + 1) >> 1, (bucketCount >> 1) + 1] as const;
  return withScratch(requests, ([sorted, rankStorage, endStorage]) => {
    const ranks = viewAsInt32(rankStorage, count);
    const ends = viewAsInt32(endStorage, bucketCount + 1);
    for (let index = 0; index < count; index++) ranks[index] = (values[index] - min) * density;
    rankByBucket(ranks, ends);
    for (let index = 0; index < count; index++) sorted[ranks[index]] = values[index];
    for (let bucket = 0, start = 0; bucket < bucketCount; start = ends[bucket++]) {
      if (ends[bucket] - start > MAX_INSERTION_SORT_COUNT)
        sorted.subarray(start, ends[bucket]).sort();
    }
    return callback(
      sorted.subarray(0, sortAndDeduplicate(sorted, computeTieTolerance([min, max]))),
    );
  });
}

/**
 * Insertion-sorts nearly sorted `values`, moves the distinct ones to the front, and returns their
 * count.
 */
function sortAndDeduplicate(values: Float64Array, tolerance: number): number {
  for (let next = 1; next < values.length; next++) {
    const value = values[next];
    let index = next;
    for (; index > 0 && values[index - 1] > value; index--) values[index] = values[index - 1];
    values[index] = value;
  }
  let count = Math.min(1, values.length);
  for (let index = 1; index < values.length; index++) {
    if (values[index] - values[count - 1] > tolerance) values[count++] = values[index];
  }
  return count;
}

/**
 * Returns a function that counts the ascending `knots` at or below x. A lookup table narrows its
 * binary search.
 */
export function createIntervalSearch(knots: Float64Array): (x: number) => number {
  const cellCount = Math.max(512, 2 * knots.length);
  const min = knots[0];
  const density = replaceNonFinite(cellCount / (knots[knots.length - 1] - min));
  const findCell = (x: number): number => {
    const position = (x - min) * density;
    return position > 0 ? (position < cellCount ? position | 0 : cellCount) : 0;
  };
  const cellStarts = new Int32Array(cellCount + 2);
  for (const knot of knots) cellStarts[findCell(knot) + 1]++;
  for (let cell = 1; cell < cellStarts.length; cell++) cellStarts[cell] += cellStarts[cell - 1];
  return (x) => {
    const cell = findCell(x);
    let low = cellStarts[cell];
    for (let high = cellStarts[cell + 1]; low < high;) {
      const middle = (low + high) >> 1;
      if (knots[middle] <= x) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}

/** The quantile of `values` at `probability`, interpolated linearly between order statistics. */
export function computeQuantile(values: Float64Array, probability: number): number {
  return computeSortedQuantile(values.toSorted(), probability);
}

/** `computeQuantile` of values that are already in ascending order, minus `origin`. */
export function computeSortedQuantile(
  sorted: Float64Array,
  probability: number,
  origin: number = 0,
): number {
  const rank = probability * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(rank)], sorted[Math.ceil(rank)]];
  return below - origin + (rank - Math.floor(rank)) * (above - below);
}

function replaceNonFinite(value: number): number {
  return Number.isFinite(value) ? value : 0;
}
