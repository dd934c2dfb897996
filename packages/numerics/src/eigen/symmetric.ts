import { extent } from '@ridgeline/core';
import { gatherValues } from '@ridgeline/core/internal';
import type { Dense } from '../dense.js';
import { selectColumns } from '../matrices.js';
import { withScratch } from '../scratch.js';

export interface Eigensystem {
  /** Largest first. */
  readonly values: Float64Array;
  /** A column for each value, of norm 1, with its largest entry positive. */
  readonly vectors: Dense;
}

/**
 * The eigenvalues and eigenvectors of a symmetric matrix. Runs in the SIMD module, since JavaScript
 * would need dozens of fits for JIT warm-up.
 */
export function computeSymmetricEigensystem(matrix: Dense): Eigensystem {
  const size = matrix.rows;
  const [min, max] = extent(matrix.values);
  // A power of two scales exactly, and keeps the squares of the entries within range.
  const scale = 2 ** Math.min(1000, Math.max(-1000, Math.round(Math.log2(Math.max(-min, max, 0)))));
  const requests = [matrix.values, size, size, size * size] as const;
  return withScratch(requests, ([work, values, offDiagonal, vectors], kernels) => {
    const [d, e, q] = [values.byteOffset, offDiagonal.byteOffset, vectors.byteOffset];
    kernels.scaleVector(work.byteOffset, 1 / scale, work.length);
    kernels.tridiagonalize(work.byteOffset, size, d, e, q);
    kernels.diagonalizeTridiagonal(d, e, size, q, size);
    kernels.scaleVector(d, scale, size);
    for (let column = 0; column < size; column++)
      orientVector(vectors.subarray(column * size, (column + 1) * size));
    const order = [...values.keys()].sort((first, second) => values[second] - values[first]);
    return {
      values: gatherValues(values, order),
      vectors: selectColumns({ rows: size, columns: size, values: vectors }, order),
    };
  });
}

function orientVector(vector: Float64Array): void {
  let largest = 0;
  for (let row = 0; row < vector.length; row++)
    if (Math.abs(vector[row]) > Math.abs(largest)) largest = vector[row];
  if (largest < 0) for (let row = 0; row < vector.length; row++) vector[row] = -vector[row];
}
