import { type Coding, computeCoding } from '@ridgeline/core/internal';
import { type Columns, LEAF_SIZE, packLists } from './scanner.js';

/**
 * Points partitioned into leaves, with or without a k-d tree over them. It is valid for every
 * diagonal metric. A node is a branch index, or the bitwise complement of a leaf index.
 */
export interface PointIndex {
  readonly points: Columns;
  readonly box: Coding;
  /** Row indexes, grouped by leaf. */
  readonly order: Int32Array;
  /** Where each leaf starts in `order`, and where the last one ends. */
  readonly leafStarts: Int32Array;
  /** The leaves in the kernel's layout, and the offset at which each starts. */
  readonly blocks: Float64Array;
  readonly blockStarts: Int32Array;
  /** Undefined where there is no tree, and every leaf is scanned. */
  readonly root: number | undefined;
  /** Three for each branch: its axis, and the nodes below and above its split. */
  readonly links: Int32Array;
  /** Three for each branch: its split value, and the bounds of its cell along the axis. */
  readonly splits: Float64Array;
  readonly depth: number;
}

/** A tree prunes nothing unless its depth allows splits on most of the inputs. */
function selectMethod(points: Columns): 'tree' | 'scan' {
  const rows = points[0].length;
  return rows > 2 * LEAF_SIZE && points.length < 2 * Math.log2(rows / LEAF_SIZE) + 2
    ? 'tree'
    : 'scan';
}

export function indexPoints(
  points: Columns,
  method: 'tree' | 'scan' = selectMethod(points),
): PointIndex {
  const rows = points[0].length;
  const order = new Int32Array(rows);
  for (let row = 0; row < rows; row++) order[row] = row;
  const box = computeCoding(points);
  const [lower, upper] = [Float64Array.from(box.lower), Float64Array.from(box.upper)];
  const leafStarts: number[] = [];
  const links: number[] = [];
  const splits: number[] = [];
  const sample = new Float64Array(SAMPLE_SIZE);
  let depth = 0;

  const buildSubtree = (from: number, to: number, level: number): number => {
    depth = Math.max(depth, level);
    if (to - from <= LEAF_SIZE) return ~(leafStarts.push(from) - 1);
    const { axis, splitValue, middle } = partitionRows(points, order, from, to, sample);
    const [cellMin, cellMax, nodeOffset] = [lower[axis], upper[axis], links.length];
    links.push(axis, 0, 0);
    splits.push(splitValue, cellMin, cellMax);
    upper[axis] = splitValue;
    links[nodeOffset + 1] = buildSubtree(from, middle, level + 1);
    upper[axis] = cellMax;
    lower[axis] = splitValue;
    links[nodeOffset + 2] = buildSubtree(middle, to, level + 1);
    lower[axis] = cellMin;
    return nodeOffset / 3;
  };
  const root = method === 'tree' ? buildSubtree(0, rows, 0) : undefined;
  if (method === 'scan') for (let from = 0; from < rows; from += LEAF_SIZE) leafStarts.push(from);
  leafStarts.push(rows);
  return {
    points,
    box,
    order,
    leafStarts: Int32Array.from(leafStarts),
    ...packLists(points, order, leafStarts),
    root,
    links: Int32Array.from(links),
    splits: Float64Array.from(splits),
    depth,
  };
}

/**
 * A split value is chosen from a sample of this many rows. The exact median would cost more than it
 * saves.
 */
const SAMPLE_SIZE = 9;

/**
 * Partitions `order` from `from` to `to` on the widest axis, near its median. Neither side is
 * empty.
 */
function partitionRows(
  points: Columns,
  order: Int32Array,
  from: number,
  to: number,
  sample: Float64Array,
): { axis: number; splitValue: number; middle: number } {
  const stride = Math.floor((to - from) / SAMPLE_SIZE);
  let axis = findWidestAxis(points, order, from, stride, SAMPLE_SIZE);
  let values = sample;
  if (axis < 0) {
    axis = findWidestAxis(points, order, from, 1, to - from);
    // Identical points lie on the splitting plane, so either side may hold them.
    if (axis < 0) return { axis: 0, splitValue: points[0][order[from]], middle: (from + to) >> 1 };
    values = new Float64Array(to - from);
  }
  const column = points[axis];
  const step = values === sample ? stride : 1;
  for (let index = 0; index < values.length; index++)
    values[index] = column[order[from + index * step]];
  values.sort();
  let median = values.length >> 1;
  while (values[median] === values[0]) median++;
  const splitValue = values[median];

  // Lomuto's partition with no branch: which side a row goes to cannot be predicted.
  let middle = from;
  for (let index = from; index < to; index++) {
    const row = order[index];
    order[index] = order[middle];
    order[middle] = row;
    middle += +(column[row] < splitValue);
  }
  return { axis, splitValue, middle };
}

/**
 * The axis along which `count` rows, `stride` apart, have the maximum variance; -1 if they
 * coincide.
 */
function findWidestAxis(
  points: Columns,
  order: Int32Array,
  from: number,
  stride: number,
  count: number,
): number {
  let widest = -1;
  let maxSpread = 0;
  for (let axis = 0; axis < points.length; axis++) {
    const column = points[axis];
    const origin = column[order[from]];
    let sum = 0;
    let squares = 0;
    for (let index = 1; index < count; index++) {
      const difference = column[order[from + index * stride]] - origin;
      sum += difference;
      squares += difference * difference;
    }
    const spread = squares - (sum * sum) / count;
    if (spread <= maxSpread) continue;
    widest = axis;
    maxSpread = spread;
  }
  return widest;
}
