import { createRng, type Rng } from '@ridgeline/core';
import { gatherValues } from '@ridgeline/core/internal';
import { type Dense, fromColumns, getColumns, identity, zeros } from '../dense.js';
import { selectColumns } from '../matrices.js';
import { isLowerBeyondTolerance } from '../ranking.js';
import { withScratch } from '../scratch.js';
import type { Eigensystem } from './symmetric.js';
import { computeTridiagonalEigenvalues } from './tridiagonal.js';

/** A symmetric matrix, defined by its product with a vector. */
export interface SymmetricOperator {
  readonly size: number;
  readonly apply: (vector: Float64Array, result: Float64Array) => void;
}

/** An eigenpair is accepted when its residual is below this fraction of its eigenvalue. */
const RESIDUAL_TOLERANCE = 1e-8;
/** The rounding error, as a fraction of the largest eigenvalue. */
const ROUNDING_TOLERANCE = 1e-15;

/**
 * The `count` eigenpairs of largest absolute value, in that order, by Lanczos's method with full
 * reorthogonalisation. It may find a repeated eigenvalue only once: see `computeLeadingMatrixEigenpairs`.
 */
export function computeLeadingEigenpairs(operator: SymmetricOperator, count: number): Eigensystem {
  return runLanczos(operator, count, { values: new Float64Array(0), vectors: zeros(0, 0) });
}

/**
 * `computeLeadingEigenpairs` for a stored matrix, with every copy of a repeated eigenvalue, which
 * points on a grid produce.
 */
export function computeLeadingMatrixEigenpairs(matrix: Dense, count: number): Eigensystem {
  const size = matrix.rows;
  return withScratch([matrix.values, size], ([stored, copy], kernels) => {
    const applyMatrix = (vector: Float64Array, result: Float64Array): void => {
      copy.set(vector);
      for (let row = 0; row < size; row++) {
        result[row] = kernels.dot(stored.byteOffset + 8 * row * size, copy.byteOffset, size);
      }
    };
    let eigenpairs = computeLeadingEigenpairs({ size, apply: applyMatrix }, count);
    for (let round = 1; count < size && round <= count; round++) {
      const missed = runLanczos({ size, apply: applyMatrix }, 1, eigenpairs, round);
      const threshold =
        Math.abs(eigenpairs.values[count - 1]) +
        100 * ROUNDING_TOLERANCE * Math.abs(eigenpairs.values[0]);
      if (!isLowerBeyondTolerance(threshold, Math.abs(missed.values[0]))) break;
      const values = Float64Array.of(...eigenpairs.values, ...missed.values);
      const vectors = fromColumns([...getColumns(eigenpairs.vectors), missed.vectors.values]);
      eigenpairs = selectLeadingEigenpairs({ values, vectors }, count);
    }
    return eigenpairs;
  });
}

/** Lanczos's iteration in the space orthogonal to the `known` eigenvectors. */
function runLanczos(
  { size, apply }: SymmetricOperator,
  count: number,
  known: Eigensystem,
  seed: number = 0,
): Eigensystem {
  const lockedCount = known.values.length;
  const maxStepCount = Math.min(size - lockedCount, 8 * count + 300);
  // The start vector is random: a symmetric one would miss half the eigenvectors of a regular grid.
  const rng = createRng(seed);
  // Each vector is padded with zeros to the length that `multiplyTall` needs.
  const stride = 8 * Math.ceil(size / 8);
  const requests = [
    stride * (lockedCount + maxStepCount + 1),
    maxStepCount * count,
    stride * count,
  ] as const;
  return withScratch(requests, ([basis, ritzCoefficients, product], kernels) => {
    const getBasisVector = (step: number): Float64Array =>
      basis.subarray((lockedCount + step) * stride, (lockedCount + step) * stride + size);
    getColumns(known.vectors).forEach((vector, index) =>
      getBasisVector(index - lockedCount).set(vector),
    );
    const orthonormalizeVector = (step: number): number => {
      const address = basis.byteOffset + 8 * (lockedCount + step) * stride;
      const length = kernels.reorthogonalize(address, lockedCount + step, stride);
      kernels.scaleVector(address, 1 / length, size);
      return length;
    };

    const [diagonal, offDiagonal]: number[][] = [[], []];
    let norm = Math.abs(known.values[0] ?? 0);
    let nextCheck = Math.ceil(1.5 * count) + 6;
    for (let steps = 1; ; steps++) {
      const [vector, next] = [getBasisVector(steps - 1), getBasisVector(steps)];
      if (!offDiagonal.at(-1)) {
        fillRandom(vector, rng);
        orthonormalizeVector(steps - 1);
      }
      apply(vector, next);
      diagonal.push(kernels.dot(vector.byteOffset, next.byteOffset, size));
      const length = orthonormalizeVector(steps);
      norm = Math.max(norm, length, Math.abs(diagonal[steps - 1]));
      offDiagonal.push(length > ROUNDING_TOLERANCE * norm ? length : 0);
      if (steps < Math.min(nextCheck, maxStepCount)) continue;

      const computeRitzPairs = (rows: Dense): Eigensystem =>
        selectLeadingEigenpairs(
          { values: computeTridiagonalEigenvalues(diagonal, offDiagonal, rows), vectors: rows },
          count,
        );
      // A Ritz pair's residual is the norm of the next Lanczos vector times the last entry of its
      // eigenvector.
      const lastRow = zeros(1, steps);
      lastRow.values[steps - 1] = length;
      const residuals = computeRitzPairs(lastRow);
      const hasConverged = residuals.values.every(
        (value, index) =>
          Math.abs(residuals.vectors.values[index]) <=
          RESIDUAL_TOLERANCE * Math.abs(value) + ROUNDING_TOLERANCE * norm,
      );
      if (hasConverged || steps === maxStepCount) {
        const { values, vectors } = computeRitzPairs(identity(steps));
        const { columns } = vectors;
        const [krylovAddress, coefficientsAddress] = [
          getBasisVector(0).byteOffset,
          ritzCoefficients.byteOffset,
        ];
        ritzCoefficients.set(vectors.values);
        kernels.multiplyTall(
          product.byteOffset,
          krylovAddress,
          stride,
          steps,
          coefficientsAddress,
          1,
          steps,
          columns,
        );
        const padded = getColumns({ rows: stride, columns, values: product });
        return { values, vectors: fromColumns(padded.map((vector) => vector.subarray(0, size))) };
      }
      nextCheck = Math.ceil(1.15 * steps);
    }
  });
}

function fillRandom(vector: Float64Array, rng: Rng): void {
  for (let row = 0; row < vector.length; row++) vector[row] = rng.uniform(-1, 1);
}

function selectLeadingEigenpairs({ values, vectors }: Eigensystem, count: number): Eigensystem {
  const order = [...values.keys()]
    .sort((a, b) => Math.abs(values[b]) - Math.abs(values[a]))
    .slice(0, count);
  return {
    values: gatherValues(values, order),
    vectors: selectColumns(vectors, order),
  };
}
