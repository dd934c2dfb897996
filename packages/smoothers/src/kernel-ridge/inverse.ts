import { extent } from '@ridgeline/core';
import { memoize } from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import {
  addToDiagonal,
  combineColumns,
  computeCholeskyFactor,
  computeCrossProduct,
  computeInverseDiagonal,
  computeLowRankMercerFactor,
  computeMercerDiagonal,
  computeMercerMatrix,
  computeMercerSums,
  getColumns,
  getDiagonal,
  type MercerKernel,
  multiplyTransposed,
  solveFactored,
  solveTransposed,
  sumColumnSquares,
  transpose,
} from '@ridgeline/numerics/internal';

/** The inverse of K + lambda / w, for a kernel matrix K and weights w. */
export interface Inverse {
  readonly multiply: (vector: Float64Array) => Float64Array;
  readonly computeDiagonal: () => Float64Array;
  /** The exact product Ka, for iterative refinement of a solution. */
  readonly multiplyKernel: (coefficients: Float64Array) => Float64Array;
}

/** Returns undefined if the matrix is numerically singular. */
export type InverseFactory = (lambda: number) => Inverse | undefined;

const MIN_LOW_RANK_POINT_COUNT = 600;
/** Above this fraction of the point count, a low-rank factor saves no time. */
const MAX_RANK_FRACTION = 1 / 3;
/** Relative to K's largest entry. A smaller residual is rounding error. */
const ROUNDING_TOLERANCE = 1e-13;

/**
 * With few inputs, a smooth kernel has only a few hundred eigenvalues above the penalty, for any
 * number of points. K is then replaced by a low-rank factor whose residual entries are at most
 * `truncation` times lambda. The factor is cached across values of lambda.
 */
export function createInverseFactory(
  kernel: MercerKernel,
  { points, weights }: { readonly points: Dense; readonly weights: Float64Array },
  truncation: number,
): InverseFactory {
  const getDenseFactory = memoize(() =>
    createDenseFactory(computeMercerMatrix(kernel, points), weights),
  );
  if (points.rows < MIN_LOW_RANK_POINT_COUNT) return getDenseFactory();

  const [[, maxWeight], [, maxDiagonal]] = [
    extent(weights),
    extent(computeMercerDiagonal(kernel, points)),
  ];
  let cached: { tolerance: number; createInverse: InverseFactory } | undefined;
  let infeasibleTolerance = ROUNDING_TOLERANCE * maxDiagonal;
  return (lambda) => {
    const tolerance = (truncation * lambda) / maxWeight;
    if (cached && cached.tolerance <= tolerance) return cached.createInverse(lambda);
    if (tolerance <= infeasibleTolerance) return getDenseFactory()(lambda);
    const factor = computeLowRankMercerFactor(
      kernel,
      points,
      tolerance,
      Math.floor(MAX_RANK_FRACTION * points.rows),
    );
    if (!factor) {
      infeasibleTolerance = tolerance;
      return getDenseFactory()(lambda);
    }
    const multiplyKernel: Inverse['multiplyKernel'] = (coefficients) =>
      computeMercerSums(kernel, points, coefficients, points);
    cached = { tolerance, createInverse: createLowRankFactory(factor, weights, multiplyKernel) };
    return cached.createInverse(lambda);
  };
}

/** Modifies the diagonal of `matrix` in place and restores it, which avoids copying the matrix. */
function createDenseFactory(matrix: Dense, weights: Float64Array): InverseFactory {
  const diagonal = getDiagonal(matrix);
  const setPenalty = (lambda: number): void =>
    diagonal.forEach((value, index) => {
      matrix.values[index * (matrix.rows + 1)] = value + lambda / weights[index];
    });
  return (lambda) => {
    setPenalty(lambda);
    const factor = computeCholeskyFactor(matrix);
    setPenalty(0);
    return (
      factor && {
        multiply: (vector) => solveFactored(factor, fromColumns([vector])).values,
        computeDiagonal: () => computeInverseDiagonal(factor),
        multiplyKernel: (coefficients) => combineColumns(matrix, coefficients),
      }
    );
  };
}

/**
 * With S = sqrt(w) and M = SL, Woodbury's identity gives S (I - M (M'M + lambda)^-1 M') S / lambda.
 * `factor` is L, and is overwritten with M.
 */
function createLowRankFactory(
  factor: Dense,
  weights: Float64Array,
  multiplyKernel: Inverse['multiplyKernel'],
): InverseFactory {
  const roots = weights.map(Math.sqrt);
  for (const column of getColumns(factor))
    for (let row = 0; row < roots.length; row++) column[row] *= roots[row];
  const [gram, getTranspose] = [computeCrossProduct(factor), memoize(() => transpose(factor))];
  return (lambda) => {
    const innerFactor = computeCholeskyFactor(
      addToDiagonal(gram, new Float64Array(gram.rows).fill(lambda)),
    );
    if (!innerFactor) return undefined;
    return {
      multiply(vector) {
        const scaled = vector.map((value, row) => roots[row] * value);
        const projection = solveFactored(
          innerFactor,
          fromColumns([multiplyTransposed(factor, scaled)]),
        );
        return combineColumns(factor, projection.values).map(
          (fit, row) => (roots[row] * (scaled[row] - fit)) / lambda,
        );
      },
      computeDiagonal: () =>
        sumColumnSquares(solveTransposed(innerFactor, getTranspose())).map(
          (leverage, row) => (weights[row] * (1 - leverage)) / lambda,
        ),
      multiplyKernel,
    };
  };
}
