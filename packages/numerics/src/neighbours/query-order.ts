import { rankByBucket } from '@ridgeline/core/internal';
import type { Columns } from './scanner.js';
import type { PointIndex } from './tree.js';

/** An index of up to this many values stays in the CPU cache, in any order of the queries. */
const MAX_CACHED_VALUE_COUNT = 2 ** 17;

/**
 * The query indexes, sorted by the leaf that contains each query, for cache locality. Undefined if
 * there is no tree, there are fewer than two queries, or the index fits the cache.
 */
export function sortQueriesByLeaf(
  { root, links, splits, blocks, leafStarts }: PointIndex,
  queries: Columns,
): Int32Array | undefined {
  const count = queries[0].length;
  if (root === undefined || count < 2 || blocks.length <= MAX_CACHED_VALUE_COUNT) return undefined;
  // Holds each query's leaf index until `rankByBucket` replaces it.
  const ranks = new Int32Array(count);
  for (let query = 0; query < count; query++) {
    let node = root;
    while (node >= 0)
      node = links[3 * node + 1 + +(queries[links[3 * node]][query] >= splits[3 * node])];
    ranks[query] = ~node;
  }
  rankByBucket(ranks, new Int32Array(leafStarts.length));
  const order = new Int32Array(count);
  for (let query = 0; query < count; query++) order[ranks[query]] = query;
  return order;
}
