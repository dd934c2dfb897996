import type { Kernels } from '../generated/kernels.js';
import { type ScratchRequest, withScratch } from '../scratch.js';
import { NeighbourList, type Neighbours } from './neighbour-list.js';

/** Points stored by column. */
export type Columns = readonly Float64Array[];

export interface SearchSettings {
  /** How many neighbours to find. All that tie with the last are found too. */
  readonly count: number;
  /** The maximum rounding error of a point's position. */
  readonly resolution: number;
}

/**
 * Finds the neighbours of each query in turn, where the squared distance is sum_j metric_j (point_j
 * - query_j)^2. The argument of `visit` is valid only during that call, except for the last
 * query's, which is also returned.
 */
export type NeighbourSearch = (
  getMetric: (query: number) => Float64Array,
  visit: (query: number, neighbours: Neighbours) => void,
) => Neighbours;

/** The kernel reads points in blocks of `BLOCK_SIZE`, and at most `LEAF_SIZE` points per call. */
export const BLOCK_SIZE = 8;
export const LEAF_SIZE = 32;

/** Lists of rows in the kernel's layout. List i is `rows[starts[i]]` up to `rows[starts[i + 1]]`. */
export function packLists(
  points: Columns,
  rows: Int32Array,
  starts: ArrayLike<number>,
): { blocks: Float64Array; blockStarts: Int32Array } {
  const [inputs, lists] = [points.length, starts.length - 1];
  const blockStarts = new Int32Array(lists + 1);
  for (let list = 0; list < lists; list++) {
    const size = starts[list + 1] - starts[list];
    blockStarts[list + 1] = blockStarts[list] + BLOCK_SIZE * Math.ceil(size / BLOCK_SIZE);
  }
  const blocks = new Float64Array(blockStarts[lists] * inputs);
  // One column at a time, since rows are read in random order and one column may fit the cache.
  for (let input = 0; input < inputs; input++) {
    const column = points[input];
    for (let list = 0; list < lists; list++) {
      const from = starts[list];
      const size = starts[list + 1] - from;
      const start = blockStarts[list] * inputs + input * BLOCK_SIZE;
      for (let index = 0; index < size; index++) {
        const lane = index & (BLOCK_SIZE - 1);
        blocks[start + (index - lane) * inputs + lane] = column[rows[from + index]];
      }
    }
  }
  return { blocks, blockStarts };
}

type ScannerArrays = readonly [
  blocks: Float64Array,
  query: Float64Array,
  metric: Float64Array,
  pairs: Float64Array,
];

/** Computes distances from packed points to one query at a time, and keeps the nearest. */
export class Scanner {
  readonly blocks: Float64Array;
  readonly query: Float64Array;
  readonly metric: Float64Array;
  readonly neighbours: NeighbourList;
  readonly #pairs: Float64Array;
  readonly #resolution: number;
  readonly #kernels: Kernels;
  /** Read once: `byteOffset` is too slow for a call that is made for every leaf. */
  readonly #addresses: readonly number[];
  #lastMetric: Float64Array | undefined;

  constructor(arrays: ScannerArrays, kernels: Kernels, { count, resolution }: SearchSettings) {
    [this.blocks, this.query, this.metric, this.#pairs] = arrays;
    this.#addresses = arrays.map((array) => array.byteOffset);
    this.#kernels = kernels;
    this.#resolution = resolution;
    this.neighbours = new NeighbourList(count);
  }

  setQuery(queries: Columns, row: number, metric: Float64Array): void {
    for (let input = 0; input < queries.length; input++) this.query[input] = queries[input][row];
    this.neighbours.clear();
    if (metric === this.#lastMetric) return;
    this.#lastMetric = metric;
    let maxWeight = 0;
    for (let input = 0; input < metric.length; input++) {
      this.metric[input] = metric[input];
      maxWeight = Math.max(maxWeight, metric[input]);
    }
    this.neighbours.tolerance = this.#resolution * Math.sqrt(maxWeight);
  }

  /** Scans the `count` points packed at `blockStart`, whose row indexes start at `rows[first]`. */
  scanPoints(blockStart: number, count: number, rows: Int32Array, first: number): void {
    const addresses = this.#addresses;
    const inputs = this.query.length;
    const withinCount = this.#kernels.findPointsWithin(
      addresses[3],
      addresses[0] + 8 * blockStart * inputs,
      count,
      inputs,
      addresses[1],
      addresses[2],
      this.neighbours.bound,
    );
    if (withinCount !== 0) this.neighbours.addCandidates(withinCount, this.#pairs, rows, first);
  }
}

/** A search in which `createTraversal` determines which points are scanned for each query. */
export function createNeighbourSearch(
  queries: Columns,
  settings: SearchSettings,
  blocks: ScratchRequest,
  createTraversal: (scanner: Scanner) => (query: number) => void,
): NeighbourSearch {
  return (getMetric, visit) =>
    withScratch([blocks, queries.length, queries.length, 2 * LEAF_SIZE], (arrays, kernels) => {
      const scanner = new Scanner(arrays, kernels, settings);
      const traversePoints = createTraversal(scanner);
      for (let query = 0; query < queries[0].length; query++) {
        scanner.setQuery(queries, query, getMetric(query));
        traversePoints(query);
        visit(query, scanner.neighbours);
      }
      return scanner.neighbours;
    });
}
