import type { Coding } from '@ridgeline/core/internal';

/**
 * One 32-bit mask holds a bit for each orthant. In more dimensions few points are found to be
 * interior.
 */
const MAX_DIMENSIONS = 5;
const MAX_GRID_SIZE = 350_000;
const MAX_CELLS_PER_AXIS = 64;
const HISTOGRAM_BINS = 16_384;
/** About this many points lie in the first and in the last cell of an axis. */
const POINTS_IN_END_CELL = 100;

/** Maps a value to a cell through a histogram bin. The map never decreases. */
interface Axis {
  readonly min: number;
  readonly scale: number;
  readonly binCells: Int32Array;
}

/**
 * The indexes of some points that include every vertex of their convex hull. A point with another
 * point strictly inside each of its orthants is interior. That is tested for whole cells of a grid,
 * so the time is linear, and the result does not depend on the order of the points. `ranges` holds
 * each column's minimum and maximum. Undefined above five dimensions.
 */
export function findCandidateVertices(
  columns: readonly Float64Array[],
  ranges: Coding,
): number[] | undefined {
  const dimensions = columns.length;
  if (dimensions > MAX_DIMENSIONS) return undefined;
  const cellsPerAxis = Math.min(MAX_CELLS_PER_AXIS, Math.floor(MAX_GRID_SIZE ** (1 / dimensions)));
  const cells = new Int32Array(columns[0].length);
  columns.forEach((column, index) => {
    const axis = createAxis(column, ranges.lower[index], ranges.upper[index], cellsPerAxis);
    for (let row = 0; row < cells.length; row++)
      cells[row] = cells[row] * cellsPerAxis + findCell(axis, column[row]);
  });

  const allOrthants = (2 ** (2 ** dimensions) - 1) | 0;
  let masks: Int32Array = new Int32Array(cellsPerAxis ** dimensions);
  for (let row = 0; row < cells.length; row++) masks[cells[row]] = allOrthants;
  for (let axis = 0; axis < dimensions; axis++) masks = sweepAxis(masks, axis, cellsPerAxis);
  const candidates: number[] = [];
  for (let row = 0; row < cells.length; row++)
    if (masks[cells[row]] !== allOrthants) candidates.push(row);
  return candidates;
}

function findCell({ min, scale, binCells }: Axis, value: number): number {
  return binCells[((value - min) * scale) | 0];
}

/** Cells shrink geometrically in rank towards both ends, where the vertices are. */
function createAxis(column: Float64Array, min: number, max: number, cellsPerAxis: number): Axis {
  const count = column.length;
  const scale = (HISTOGRAM_BINS - 1) / (max - min);
  // A range of 0 or Infinity puts every point in bin 0, where none is found to be interior.
  const histogram = new Int32Array(HISTOGRAM_BINS);
  for (let row = 0; row < count; row++) histogram[((column[row] - min) * scale) | 0]++;
  const logRange = Math.log1p(count / 2 / POINTS_IN_END_CELL);
  let rank = 0;
  const binCells = histogram.map((binCount) => {
    const middle = rank + binCount / 2;
    rank += binCount;
    const depth = Math.log1p(Math.min(middle, count - middle) / POINTS_IN_END_CELL) / logRange / 2;
    return Math.min(cellsPerAxis - 1, cellsPerAxis * (2 * middle < count ? depth : 1 - depth));
  });
  return { min, scale, binCells };
}

/**
 * Each cell receives the bits of the cells strictly before or after it along `axis`, according to
 * each bit's orthant.
 */
function sweepAxis(masks: Int32Array, axis: number, cellsPerAxis: number): Int32Array {
  let forwardBits = 0;
  for (let orthant = 0; orthant < 32; orthant++) forwardBits |= ((orthant >> axis) & 1) << orthant;
  const stride = Math.round(cellsPerAxis ** axis);
  const span = stride * (cellsPerAxis - 1);
  const swept = new Int32Array(masks.length);
  for (let block = 0; block < masks.length; block += stride * cellsPerAxis) {
    for (let first = block; first < block + stride; first++) {
      for (let step = 0, before = 0, after = 0; step <= span; step += stride) {
        swept[first + step] |= before & forwardBits;
        swept[first + span - step] |= after & ~forwardBits;
        before |= masks[first + step];
        after |= masks[first + span - step];
      }
    }
  }
  return swept;
}
