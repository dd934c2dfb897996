import { addScaled } from '@ridgeline/core/internal';
import { type Dense, getColumns, identity } from '../dense.js';

export interface Conjugates {
  /** T, for which T'MT is diagonal. Column j is axis j plus a combination of earlier pivots. */
  readonly directions: Dense;
  /** That diagonal: exactly 0 for the directions in M's null space. */
  readonly diagonal: Float64Array;
}

interface PivotOptions {
  /** The rank, where it is known. */
  readonly rank?: number;
  /** A remaining diagonal entry up to this value counts as zero. Default 0. */
  readonly pivotTolerance?: number;
  /**
   * The group of each index, in ascending order. A group's pivots are all taken before the next
   * group's.
   */
  readonly groups?: readonly number[];
}

/**
 * Diagonalises a positive semidefinite matrix by elimination, largest pivot first. Unlike an
 * eigendecomposition it preserves the relative accuracy of small entries when the scales of the
 * rows differ widely.
 */
export function computeConjugateDirections(matrix: Dense, options: PivotOptions): Conjugates {
  const size = matrix.rows;
  const { rank = size, pivotTolerance = 0, groups } = options;
  const remainder = getColumns({ ...matrix, values: matrix.values.slice() });
  const directions = identity(size);
  const columns = getColumns(directions);
  const squares = new Float64Array(size);
  for (let step = 0; step < rank; step++) {
    let [pivot, maxPivot] = [-1, pivotTolerance];
    for (let index = 0; index < size; index++) {
      if (groups && pivot >= 0 && groups[index] > groups[pivot]) break;
      // A later pivot must be larger by a relative margin, so that rounding error does not break a
      // tie.
      if (squares[index] > 0 || remainder[index][index] <= maxPivot * (1 + 1e-6)) continue;
      pivot = index;
      maxPivot = remainder[index][index];
    }
    if (pivot < 0) break;
    squares[pivot] = maxPivot;
    for (let index = 0; index < size; index++) {
      const factor = -remainder[index][pivot] / maxPivot;
      if (squares[index] > 0 || factor === 0) continue;
      addScaled(remainder[index], factor, remainder[pivot]);
      addScaled(columns[index], factor, columns[pivot]);
    }
  }
  return { directions, diagonal: squares };
}
