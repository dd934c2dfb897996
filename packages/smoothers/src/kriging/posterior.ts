import { RidgelineError } from '@ridgeline/core';
import { addScaled } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import {
  computeInverseFactor,
  computeLogDeterminant,
  type GeneralisedFit,
  solveGeneralisedLeastSquares,
  solveTransposed,
  solveUpper,
  transpose,
} from '@ridgeline/numerics/internal';
import { computeCorrelation } from './correlation.js';
import { getShrunkVariances, type Hyperparameters, type Process } from './process.js';

/**
 * An exactly quadratic or constant y has a residual sum of squares of zero. This lower bound,
 * relative to y's variance, is above its rounding error and far below any real noise.
 */
export const MIN_RESIDUAL: number = 1e-20;

/**
 * The process conditioned on the runs, for fixed hyperparameters. The coefficients with a flat prior
 * and the noise variance are integrated out (Rasmussen and Williams, Gaussian Processes for Machine
 * Learning, section 2.7). K is the covariance of the runs and F their columns with a flat prior.
 */
export interface Posterior extends GeneralisedFit {
  readonly hyperparameters: Hyperparameters;
  /** The logarithm of det(K)^(-1/2) det(F'K^-1 F)^(-1/2) residual^(-df/2). */
  readonly logLikelihood: number;
  /** The generalised residual sum of squares, bounded away from zero. */
  readonly residual: number;
}

/** Undefined when the covariance is numerically singular. */
export function computePosterior(
  process: Process,
  hyperparameters: Hyperparameters,
  correlation: Dense = computeCorrelation(process.kernel, hyperparameters, process.runs.points),
): Posterior | undefined {
  const { data, noise, df } = process;
  const fit = solveGeneralisedLeastSquares(process.trendAndResponse, (covariance) => {
    const variances = getShrunkVariances(hyperparameters);
    addScaled(covariance, hyperparameters.signal, correlation.values);
    process.shrunkCovariances.forEach((group, index) =>
      addScaled(covariance, variances[index], group),
    );
    for (let run = 0; run < data.n; run++) covariance[run * data.n + run] += noise[run];
  });
  if (!fit) return undefined;
  const residual = Math.max(fit.sse, MIN_RESIDUAL * data.n);
  const logLikelihood =
    -(
      computeLogDeterminant(fit.factor) +
      computeLogDeterminant(fit.trendFactor) +
      df * Math.log(residual)
    ) / 2;
  return Object.assign(fit, { hyperparameters, logLikelihood, residual });
}

export function requirePosterior(...parameters: Parameters<typeof computePosterior>): Posterior {
  return computePosterior(...parameters) ?? throwSingularCovariance();
}

export function throwSingularCovariance(): never {
  throw new RidgelineError(
    'no-valid-fit',
    'kriging cannot factorise the covariance of these runs, as happens when weights differ by many powers of ten. Use less extreme weights.',
  );
}

/**
 * The precision of the residuals, P = K^-1 - K^-1 F (F'K^-1 F)^-1 F'K^-1, as V'V - W'W.
 * Its diagonal gives the leave-one-out fits, and the full matrix the likelihood's gradient.
 */
export function computePrecisionFactors({
  factor,
  trendFactor,
  whitenedTrend,
}: Posterior): [V: Dense, W: Dense] {
  return [
    computeInverseFactor(factor),
    solveTransposed(trendFactor, transpose(solveUpper(factor, whitenedTrend))),
  ];
}
