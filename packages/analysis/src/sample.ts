import type { Dataset, Rng } from '@ridgeline/core';
import { selectCanonicalRows, selectRuns } from '@ridgeline/core/internal';

/** `data`, or a random sample of `count` runs that is independent of row order. */
export function sampleRuns(data: Dataset, count: number, rng: Rng): Dataset {
  if (data.n <= count) return data;
  // Floyd's algorithm draws distinct ranks without shuffling them all.
  const ranks = new Set<number>();
  for (let last = data.n - count; last < data.n; last++) {
    const rank = rng.integer(last + 1);
    ranks.add(ranks.has(rank) ? last : rank);
  }
  return selectRuns(data, selectCanonicalRows(data, Int32Array.from(ranks).sort()));
}
