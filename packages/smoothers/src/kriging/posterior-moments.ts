import { addScaled } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import {
  combineColumns,
  computeCrossProduct,
  getDiagonal,
  multiplyTransposed,
  solveTransposed,
  sumColumnSquares,
  transpose,
  withScratch,
  zeros,
} from '@ridgeline/numerics/internal';
import {
  type CorrelationParameters,
  computeCorrelation,
  isSameCorrelation,
} from './correlation.js';
import type { Posterior } from './posterior.js';
import { type Features, getShrunkVariances, type Process } from './process.js';

/** At each site: the standardised mean, and the variance relative to the noise variance. */
export interface MarginalMoments {
  readonly means: Float64Array;
  readonly variances: Float64Array;
}

/** The standardised means, and their covariance relative to the noise variance. */
export interface JointMoments {
  readonly means: Float64Array;
  readonly covariance: Dense;
  /** For each site, the magnitude of the terms that cancel in its variance. */
  readonly magnitudes: Float64Array;
}

/**
 * Passes `callback` a function that computes any posterior's moments at `sites`, under any warp. Each
 * call overwrites the previous result. Consecutive posteriors with the same correlation parameters
 * reuse the correlation matrix.
 *
 * With k a site's covariance with the runs and f its flat terms, solving [U W; 0 R]' [z; t] = [k; f]
 * gives the variance that the runs explain, z'z, and that which the flat coefficients add, t't.
 */
export function withMarginalMoments<Result>(
  process: Process,
  sites: Features,
  callback: (computeMoments: (posterior: Posterior) => MarginalMoments) => Result,
): Result {
  const { data, kernel, runs } = process;
  const { n } = data;
  const { rows: siteCount, columns: termCount } = sites.trend;
  const size = n + termCount;
  const length = size * siteCount;
  const shrunkSquares = sites.shrunk.map(sumColumnSquares);
  const [means, variances] = [new Float64Array(siteCount), new Float64Array(siteCount)];
  const requests = [size * size, size, length, length, length, ...sites.shrunk.map(() => length)];

  return withScratch(requests, ([factor, weights, work, trend, correlation, ...shrunk], simd) => {
    copyBlock(transpose(sites.trend), trend, n, size);
    sites.shrunk.forEach((group, index) =>
      copyBlock(computeCrossProduct(runs.shrunk[index], group), shrunk[index], 0, size),
    );
    const [workAddress, weightsAddress] = [work.byteOffset, weights.byteOffset];
    let previous: CorrelationParameters | undefined;

    return callback((posterior) => {
      const { hyperparameters } = posterior;
      const { signal } = hyperparameters;
      const shrunkVariances = getShrunkVariances(hyperparameters);
      if (!previous || !isSameCorrelation(previous, hyperparameters)) {
        const matrix = computeCorrelation(kernel, hyperparameters, runs.points, sites.points);
        copyBlock(matrix, correlation, 0, size);
      }
      previous = hyperparameters;
      work.set(trend);
      simd.addScaled(workAddress, signal, correlation.byteOffset, length);
      shrunk.forEach((group, index) =>
        simd.addScaled(workAddress, shrunkVariances[index], group.byteOffset, length),
      );

      weights.set(posterior.runWeights);
      weights.set(posterior.coefficients, n);
      for (let site = 0; site < siteCount; site++)
        means[site] = simd.dot(workAddress + 8 * size * site, weightsAddress, size);

      copyBlock(posterior.factor, factor, 0, size);
      copyBlock(posterior.whitenedTrend, factor, n * size, size);
      copyBlock(posterior.trendFactor, factor, n * size + n, size);
      simd.solveTransposed(factor.byteOffset, size, size, workAddress, siteCount);
      for (let site = 0; site < siteCount; site++) {
        const z = workAddress + 8 * size * site;
        const t = z + 8 * n;
        let variance = simd.dot(t, t, termCount) - simd.dot(z, z, n);
        for (let group = 0; group < shrunk.length; group++)
          variance += shrunkVariances[group] * shrunkSquares[group][site];
        variances[site] = Math.max(variance + signal, 0);
      }
      return { means, variances };
    });
  });
}

/** With Z and T the z and t of `withMarginalMoments` for all sites, the covariance is the prior's - Z'Z + T'T. */
export function computeJointMoments(
  process: Process,
  posterior: Posterior,
  sites: Features,
): JointMoments {
  const { hyperparameters, factor, whitenedTrend, trendFactor } = posterior;
  const crossCovariance = computePriorCovariance(process, posterior, process.runs, sites);
  const means = multiplyTransposed(crossCovariance, posterior.runWeights);
  addScaled(means, 1, combineColumns(sites.trend, posterior.coefficients));

  const z = solveTransposed(factor, crossCovariance);
  const trendResidual = transpose(sites.trend);
  addScaled(trendResidual.values, -1, computeCrossProduct(whitenedTrend, z).values);
  const covariance = computePriorCovariance(process, { hyperparameters }, sites);
  addScaled(
    covariance.values,
    1,
    computeCrossProduct(solveTransposed(trendFactor, trendResidual)).values,
  );
  const magnitudes = getDiagonal(covariance);
  addScaled(covariance.values, -1, computeCrossProduct(z).values);
  return { means, covariance, magnitudes };
}

/** The noise-free prior covariance between `first` (rows) and `second` (columns), or within `first`. */
function computePriorCovariance(
  { kernel }: Process,
  { hyperparameters }: Pick<Posterior, 'hyperparameters'>,
  first: Features,
  second?: Features,
): Dense {
  const covariance = zeros(first.points.rows, (second ?? first).points.rows);
  const correlation = computeCorrelation(kernel, hyperparameters, first.points, second?.points);
  addScaled(covariance.values, hyperparameters.signal, correlation.values);
  const variances = getShrunkVariances(hyperparameters);
  first.shrunk.forEach((group, index) => {
    const product = computeCrossProduct(group, second?.shrunk[index]);
    addScaled(covariance.values, variances[index], product.values);
  });
  return covariance;
}

/** Copies a matrix into a column-major `target` with `stride` rows, starting at entry `offset`. */
function copyBlock(
  { rows, columns, values }: Dense,
  target: Float64Array,
  offset: number,
  stride: number,
): void {
  for (let column = 0; column < columns; column++) {
    const [from, to] = [column * rows, offset + column * stride];
    for (let row = 0; row < rows; row++) target[to + row] = values[from + row];
  }
}
