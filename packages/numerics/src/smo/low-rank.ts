import { extent } from '@ridgeline/core';
import type { Dense } from '../dense.js';
import { withScratch } from '../scratch.js';
import {
  computeMercerDiagonal,
  computePaddedLength,
  createColumnWriter,
  type MercerKernel,
  storePadded,
} from './mercer.js';

/**
 * The fraction of `maxRank` for which no convergence is required: the first pivots only cover the
 * points.
 */
const WARM_UP_RANK_FRACTION = 1 / 8;

/**
 * L, with a row for each point, such that no entry of K - LL' is above `tolerance`: Cholesky's
 * method, taking the largest pivot first (Harbrecht, Peters and Schneider 2012). K is never formed.
 *
 * Undefined if that takes more than `maxRank` columns. The logarithm of the residual decreases ever
 * more slowly, so the method stops as soon as it is above a linear schedule.
 */
export function computeLowRankMercerFactor(
  kernel: MercerKernel,
  points: Dense,
  tolerance: number,
  maxRank: number,
): Dense | undefined {
  const { rows } = points;
  const residuals = computeMercerDiagonal(kernel, points);
  const [, maxDiagonal] = extent(residuals);
  const requests = [
    computePaddedLength(rows) * points.columns,
    computePaddedLength(rows),
    rows * maxRank,
  ] as const;
  return withScratch(requests, ([storage, column, factor], kernels) => {
    const stored = storePadded(points, storage);
    const writeColumn = createColumnWriter(kernels, kernel, stored, stored);
    const [columnAddress, factorAddress] = [column.byteOffset, factor.byteOffset];
    for (let rank = 0; rank < maxRank; rank++) {
      const [, maxResidual] = extent(residuals);
      if (rank > 0 && maxResidual <= tolerance)
        return { rows, columns: rank, values: factor.slice(0, rows * rank) };
      const residualLimit =
        maxDiagonal * (tolerance / maxDiagonal) ** (rank / maxRank - WARM_UP_RANK_FRACTION);
      if (!(maxResidual > 0 && maxResidual <= residualLimit)) break;

      const pivot = residuals.indexOf(maxResidual);
      writeColumn(columnAddress, rows, pivot);
      for (let start = 0; start < rank * rows; start += rows)
        kernels.addScaled(columnAddress, -factor[start + pivot], factorAddress + 8 * start, rows);
      kernels.scaleVector(columnAddress, 1 / Math.sqrt(maxResidual), rows);
      factor.set(column.subarray(0, rows), rank * rows);
      for (let row = 0; row < rows; row++) residuals[row] -= column[row] * column[row];
    }
    return undefined;
  });
}
