import type { Dense } from '../dense.js';
import { withScratch } from '../scratch.js';

/**
 * The eigenvalues of a symmetric tridiagonal matrix, unsorted. `offDiagonal[i]` joins rows i and i
 * + 1.
 *
 * The third argument is multiplied in place by the eigenvectors. Passing one row of the identity
 * gives that row of the eigenvector matrix, at almost no cost.
 */
export function computeTridiagonalEigenvalues(
  diagonal: readonly number[],
  offDiagonal: readonly number[],
  { rows, values }: Dense,
): Float64Array {
  const requests = [new Float64Array(diagonal), new Float64Array(offDiagonal), values] as const;
  return withScratch(requests, ([d, e, vectors], kernels) => {
    kernels.diagonalizeTridiagonal(d.byteOffset, e.byteOffset, d.length, vectors.byteOffset, rows);
    values.set(vectors);
    return d.slice();
  });
}
