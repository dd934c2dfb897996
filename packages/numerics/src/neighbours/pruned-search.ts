import { getTieThreshold } from './neighbour-list.js';
import {
  BLOCK_SIZE,
  type Columns,
  createNeighbourSearch,
  LEAF_SIZE,
  type NeighbourSearch,
  packLists,
  type SearchSettings,
} from './scanner.js';
import { indexPoints } from './tree.js';
import { createTreeSearch } from './tree-search.js';

interface RepeatedSearchSettings extends SearchSettings {
  /** A lower bound on the ratio of minimum to maximum weight in every metric. */
  readonly minWeightRatio: number;
}

/** Pruning examines every pair, and leaves about count * log(rows)^(inputs - 1) rows per query. */
const PRUNING_LIMITS = { pairs: 1_000_000, inputs: 4, count: 12 };

/** A search that is to be run on the same queries under many metrics. */
export function createRepeatedSearch(
  points: Columns,
  queries: Columns,
  settings: RepeatedSearchSettings,
): NeighbourSearch {
  const canPrune =
    points[0].length * queries[0].length <= PRUNING_LIMITS.pairs &&
    points.length <= PRUNING_LIMITS.inputs &&
    settings.count <= PRUNING_LIMITS.count;
  if (!canPrune) return createTreeSearch(indexPoints(points), queries, settings);

  const lists = Array.from(queries[0], (_, query) =>
    findCandidateRows(points, queries, query, settings),
  );
  const starts = [0];
  for (const { length } of lists) starts.push(starts[starts.length - 1] + length);
  const allRows = new Int32Array(starts[lists.length]);
  lists.forEach((rows, query) => allRows.set(rows, starts[query]));
  const { blocks, blockStarts } = packLists(points, allRows, starts);

  return createNeighbourSearch(queries, settings, blocks, (scanner) => (query) => {
    const rows = lists[query];
    // The first block holds the nearest rows by Euclidean distance, and sets a bound that excludes
    // most others.
    for (let from = 0, size = BLOCK_SIZE; from < rows.length; from += size, size = LEAF_SIZE) {
      scanner.scanPoints(blockStarts[query] + from, Math.min(size, rows.length - from), rows, from);
    }
  });
}

/**
 * The rows that are neighbours of `query` under some allowed metric, by ascending Euclidean
 * distance. A row is excluded if `count` others dominate it, that is, are nearer under every
 * metric.
 */
export function findCandidateRows(
  points: Columns,
  queries: Columns,
  query: number,
  { count, resolution, minWeightRatio }: RepeatedSearchSettings,
): Int32Array {
  const inputs = points.length;
  const squares = new Float64Array(points[0].length * inputs);
  const distances = new Float64Array(points[0].length);
  points.forEach((column, input) => {
    for (let row = 0; row < distances.length; row++) {
      const difference = column[row] - queries[input][query];
      squares[row * inputs + input] = difference * difference;
      distances[row] += difference * difference;
    }
  });
  /**
   * The minimum, over metrics with a maximum weight of 1, of the squared distance of `row` minus
   * that of `otherRow`.
   */
  const computeMinMargin = (otherRow: number, row: number): number => {
    let margin = 0;
    for (let input = 0; input < inputs; input++) {
      const term = squares[row * inputs + input] - squares[otherRow * inputs + input];
      margin += term > 0 ? minWeightRatio * term : term;
    }
    return margin;
  };

  // A dominating row sorts earlier, and dominance is transitive, so only the candidates need
  // checking.
  const candidates: number[] = [];
  for (const row of Array.from(distances.keys()).sort((a, b) => distances[a] - distances[b])) {
    const tieTolerance = getTieThreshold(distances[row], resolution) - distances[row];
    let dominatorCount = 0;
    for (let index = 0; index < candidates.length && dominatorCount < count; index++) {
      if (computeMinMargin(candidates[index], row) > tieTolerance) dominatorCount++;
    }
    if (dominatorCount < count) candidates.push(row);
  }
  return Int32Array.from(candidates);
}
