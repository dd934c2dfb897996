import type { Dense } from './dense.js';
import { withScratch } from './scratch.js';
import { factoriseInPlace } from './triangular.js';

/** The fit of y on the columns F, for errors whose covariance is a multiple of K. */
export interface GeneralisedFit {
  readonly coefficients: Float64Array;
  /** K^-1 (y - F beta). */
  readonly runWeights: Float64Array;
  /** (y - F beta)' K^-1 (y - F beta). */
  readonly sse: number;
  /** U, with U'U = K. */
  readonly factor: Dense;
  /** U'^-1 F. */
  readonly whitenedTrend: Dense;
  /** R, with R'R = F'K^-1 F. */
  readonly trendFactor: Dense;
}

/**
 * `system` holds the columns of F, which has full rank and more rows than columns, and then y.
 * `fillCovariance` writes K into a zero-filled array. Returns undefined if K is numerically
 * singular.
 *
 * All steps use one scratch allocation, since for few rows allocation costs more than arithmetic.
 */
export function solveGeneralisedLeastSquares(
  system: Dense,
  fillCovariance: (values: Float64Array) => void,
): GeneralisedFit | undefined {
  const { rows } = system;
  const termCount = system.columns - 1;
  const requests = [rows * rows, system.values, system.values.length] as const;
  return withScratch(requests, ([factor, whitened, echelon], kernels) => {
    fillCovariance(factor);
    if (!factoriseInPlace(factor, rows, kernels)) return undefined;
    const [factorAddress, whitenedAddress] = [factor.byteOffset, whitened.byteOffset];
    kernels.solveTransposed(factorAddress, rows, rows, whitenedAddress, termCount + 1);
    echelon.set(whitened);
    kernels.reduceToEchelon(echelon.byteOffset, rows, termCount + 1, rows, 0, 0);

    const responseOffset = termCount * rows;
    kernels.solveUpper(
      echelon.byteOffset,
      termCount,
      rows,
      echelon.byteOffset + 8 * responseOffset,
      1,
    );
    const residualsAddress = whitenedAddress + 8 * responseOffset;
    for (let term = 0; term < termCount; term++)
      kernels.addScaled(
        residualsAddress,
        -echelon[responseOffset + term],
        whitenedAddress + 8 * term * rows,
        rows,
      );
    kernels.solveUpper(factorAddress, rows, rows, residualsAddress, 1);

    const triangle = new Float64Array(termCount * termCount);
    for (let column = 0; column < termCount; column++) {
      for (let row = 0; row <= column; row++)
        triangle[column * termCount + row] = echelon[column * rows + row];
    }
    return {
      coefficients: echelon.slice(responseOffset, responseOffset + termCount),
      runWeights: whitened.slice(responseOffset),
      sse: echelon[responseOffset + termCount] ** 2,
      factor: { rows, columns: rows, values: factor.slice() },
      whitenedTrend: { rows, columns: termCount, values: whitened.slice(0, responseOffset) },
      trendFactor: { rows: termCount, columns: termCount, values: triangle },
    };
  });
}
