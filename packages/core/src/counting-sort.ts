/**
 * A stable counting sort. Overwrites each entry of `buckets`, a bucket index, with the rank of that
 * entry in sorted order. `ends` must hold a zero for each bucket and one more, and receives the
 * exclusive end rank of each bucket. The caller supplies both, so they may be scratch arrays.
 */
export function rankByBucket(buckets: Int32Array, ends: Int32Array): void {
  for (let index = 0; index < buckets.length; index++) ends[buckets[index] + 1]++;
  for (let bucket = 1; bucket < ends.length; bucket++) ends[bucket] += ends[bucket - 1];
  for (let index = 0; index < buckets.length; index++) buckets[index] = ends[buckets[index]]++;
}
