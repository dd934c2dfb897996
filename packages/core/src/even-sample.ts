/**
 * Every rank below `count` or, if there are more than `maxCount`, one from each of `maxCount` equal
 * strata. The offset within a stratum follows the golden ratio, since a fixed stride could alias
 * with a grid or a Halton sequence and miss most of its levels.
 */
export function selectEvenRanks(count: number, maxCount: number): Float64Array {
  const sampleSize = Math.min(count, maxCount);
  return new Float64Array(sampleSize).map((_, stratum) => {
    const start = Math.floor((stratum * count) / sampleSize);
    const end = Math.floor(((stratum + 1) * count) / sampleSize);
    return start + Math.floor((end - start) * ((stratum * 0.618033988749895) % 1));
  });
}

/** A stratified sample of at most `maxCount` of `items`, starting with the first. */
export function sampleEvenly<Item>(items: readonly Item[], maxCount: number): Item[] {
  return Array.from(selectEvenRanks(items.length, maxCount), (rank) => items[rank]);
}
