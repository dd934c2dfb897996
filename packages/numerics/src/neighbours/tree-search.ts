import {
  type Columns,
  createNeighbourSearch,
  LEAF_SIZE,
  type NeighbourSearch,
  type Scanner,
  type SearchSettings,
} from './scanner.js';
import type { PointIndex } from './tree.js';

/**
 * Exact search of an index. For a few queries each leaf is copied to the kernel's memory when it is
 * visited, so the cost depends on the visited leaves and not on the point count.
 */
export function createTreeSearch(
  index: PointIndex,
  queries: Columns,
  settings: SearchSettings,
): NeighbourSearch {
  const { points, order, leafStarts, blockStarts, blocks, root } = index;
  const [leafCount, queryCount] = [leafStarts.length - 1, queries[0].length];
  // A query visits about 2^inputs leaves of a tree, and all of them without one.
  const copiesAllLeaves =
    queryCount * 2 ** points.length >= leafCount || (root === undefined && queryCount > 1);
  const request = copiesAllLeaves ? blocks : LEAF_SIZE * points.length;
  return createNeighbourSearch(queries, settings, request, (scanner) => {
    const scanLeaf = (leaf: number): void => {
      const from = leafStarts[leaf];
      const blockStart = blockStarts[leaf];
      if (!copiesAllLeaves) {
        const start = blockStart * points.length;
        const end = blockStarts[leaf + 1] * points.length;
        for (let position = start; position < end; position++)
          scanner.blocks[position - start] = blocks[position];
      }
      scanner.scanPoints(
        copiesAllLeaves ? blockStart : 0,
        leafStarts[leaf + 1] - from,
        order,
        from,
      );
    };
    if (root !== undefined) return createTreeTraversal(index, root, scanner, scanLeaf);
    return () => {
      for (let leaf = 0; leaf < leafCount; leaf++) scanLeaf(leaf);
    };
  });
}

/**
 * Visits the nearer side of each split first, and the other only if its cell could hold a
 * neighbour. Crossing a split changes one term of the distance to the cell (Arya and Mount, 1993).
 */
function createTreeTraversal(
  { box, links, splits, depth }: PointIndex,
  root: number,
  { query, metric, neighbours }: Scanner,
  scanLeaf: (leaf: number) => void,
): () => void {
  const { lower, upper } = box;
  const pending = new Int32Array(depth + 1);
  const cellDistances = new Float64Array(depth + 1);
  return () => {
    pending[0] = root;
    cellDistances[0] = 0;
    for (let axis = 0; axis < query.length; axis++) {
      const gap = computeIntervalDistance(query[axis], lower[axis], upper[axis]);
      cellDistances[0] += metric[axis] * gap * gap;
    }
    for (let pendingCount = 1; pendingCount > 0;) {
      let node = pending[--pendingCount];
      const distance = cellDistances[pendingCount];
      if (distance > neighbours.bound) continue;
      while (node >= 0) {
        const nodeOffset = 3 * node;
        const axis = links[nodeOffset];
        const cellGap = computeIntervalDistance(
          query[axis],
          splits[nodeOffset + 1],
          splits[nodeOffset + 2],
        );
        const splitGap = query[axis] - splits[nodeOffset];
        const side = +(splitGap >= 0);
        pending[pendingCount] = links[nodeOffset + 2 - side];
        cellDistances[pendingCount] =
          distance + metric[axis] * (splitGap * splitGap - cellGap * cellGap);
        pendingCount += +(cellDistances[pendingCount] <= neighbours.bound);
        node = links[nodeOffset + 1 + side];
      }
      scanLeaf(~node);
    }
  };
}

/** The distance from `value` to [`lower`, `upper`]. (x + |x|) / 2 is max(x, 0) with no branch. */
function computeIntervalDistance(value: number, lower: number, upper: number): number {
  const below = lower - value;
  const above = value - upper;
  return (below + Math.abs(below) + (above + Math.abs(above))) / 2;
}
