import { type Dense, identity } from './dense.js';
import type { Kernels } from './generated/kernels.js';
import { withScratch } from './scratch.js';

const COLUMN_BATCH_SIZE = 32;

/**
 * The upper triangular U with U'U equal to a symmetric matrix, of which only the upper triangle is
 * read. Undefined when the matrix is not positive definite.
 */
export function computeCholeskyFactor(matrix: Dense): Dense | undefined {
  const size = matrix.rows;
  return withScratch([matrix.values], ([factor], kernels) =>
    factoriseInPlace(factor, size, kernels) ? { ...matrix, values: factor.slice() } : undefined,
  );
}

/**
 * `computeCholeskyFactor` in place, on a scratch array. False when the matrix is not positive
 * definite.
 */
export function factoriseInPlace(matrix: Float64Array, size: number, kernels: Kernels): boolean {
  if (kernels.factoriseCholesky(matrix.byteOffset, size, size, 0) < size) return false;
  for (let column = 0; column < size; column++) {
    for (let row = column + 1; row < size; row++) matrix[column * size + row] = 0;
  }
  return true;
}

/** X with U'X = B, for upper triangular U. */
export function solveTransposed(factor: Dense, right: Dense): Dense {
  return solveTriangular(factor, right, ['solveTransposed']);
}

/** X with UX = B, for upper triangular U. */
export function solveUpper(factor: Dense, right: Dense): Dense {
  return solveTriangular(factor, right, ['solveUpper']);
}

/** X with U'UX = B, for upper triangular U. */
export function solveFactored(factor: Dense, right: Dense): Dense {
  return solveTriangular(factor, right, ['solveTransposed', 'solveUpper']);
}

/** The lower triangular V with V'V equal to the inverse of U'U. */
export function computeInverseFactor(factor: Dense): Dense {
  return solveTransposed(factor, identity(factor.rows));
}

/** The diagonal of the inverse of U'U. Columns are solved in batches to limit memory use. */
export function computeInverseDiagonal({ rows: size, values }: Dense): Float64Array {
  const diagonal = new Float64Array(size);
  withScratch([values, size * COLUMN_BATCH_SIZE], ([factor, unitVectors], kernels) => {
    for (let first = 0; first < size; first += COLUMN_BATCH_SIZE) {
      const count = Math.min(COLUMN_BATCH_SIZE, size - first);
      unitVectors.fill(0);
      for (let index = 0; index < count; index++) unitVectors[index * size + first + index] = 1;
      kernels.solveTransposed(factor.byteOffset, size, size, unitVectors.byteOffset, count);
      for (let index = 0; index < count; index++) {
        const column = unitVectors.byteOffset + 8 * (index * size + first);
        diagonal[first + index] = kernels.dot(column, column, size - first);
      }
    }
  });
  return diagonal;
}

/** The logarithm of the determinant of U'U. */
export function computeLogDeterminant({ rows, values }: Dense): number {
  let sum = 0;
  for (let index = 0; index < rows; index++)
    sum += 2 * Math.log(Math.abs(values[index * rows + index]));
  return sum;
}

function solveTriangular(
  factor: Dense,
  right: Dense,
  passes: readonly ('solveTransposed' | 'solveUpper')[],
): Dense {
  const values = withScratch([factor.values, right.values], ([upper, columns], kernels) => {
    for (const pass of passes)
      kernels[pass](upper.byteOffset, factor.rows, factor.rows, columns.byteOffset, right.columns);
    return columns.slice();
  });
  return { rows: right.rows, columns: right.columns, values };
}
