import { type Context, type Dataset, extent, mean } from '@ridgeline/core';
import { memoize } from '@ridgeline/core/internal';
import { computeQuantile } from '@ridgeline/numerics/internal';
import { computeGram, computeScores, multiplyDesign } from '../design.js';
import { createConvergenceError, createSingularFitError } from '../errors.js';
import { factorInformation, solveInformation } from '../smoothness/likelihood.js';
import { sumPenalties } from '../smoothness/penalties.js';
import type { SmoothedFit } from '../smoothness/spectral.js';
import type { Estimator, Setup } from './estimate.js';
import {
  computeResiduals,
  createEstimate,
  createSmoother,
  createWeightedProblem,
} from './least-squares.js';

/**
 * With psi the derivative of a loss: psi(u) / u and psi'(u), for a standardised residual u >= 0.
 */
interface Loss {
  readonly computeWeight: (u: number) => number;
  readonly computePsiDerivative: (u: number) => number;
}

// Both constants give 95% of the efficiency of least squares under Gaussian noise.
const HUBER: Loss = {
  computeWeight: (u) => Math.min(1, 1.345 / u),
  computePsiDerivative: (u) => Number(u <= 1.345),
};
const computeBisquareRatio = (u: number): number => Math.min(1, (u / 4.685) ** 2);
const BISQUARE: Loss = {
  computeWeight: (u) => (1 - computeBisquareRatio(u)) ** 2,
  computePsiDerivative: (u) => (1 - computeBisquareRatio(u)) * (1 - 5 * computeBisquareRatio(u)),
};

/** Converts a median absolute deviation to a Gaussian standard deviation. */
const MAD_TO_SD = 1.4826;
/** The initial fit uses y clipped to this many median absolute deviations from its median. */
const CLIP_MAD_COUNT = 30;
/** The convergence tolerance on the fitted values, relative to the noise's standard deviation. */
const TOLERANCE = 1e-6;
/** After this many iterations without a smaller change, the scale and the lambdas are frozen. */
const MAX_STALL_COUNT = 30;
const MAX_ITERATION_COUNT = 3000;

/**
 * M-estimation by reweighted least squares. At each step the smoothness is that of least squares on
 * the pseudo-data f + s psi(r / s) / mean(psi') (Oh, Nychka and Lee, 2007), which share one
 * decomposition, and whose scale is Huber's sandwich variance. Bisquare has several minima, so it
 * starts from the Huber fit.
 */
export function createRobustEstimator(
  setup: Setup,
  { n, weights }: Dataset,
  lossName: 'huber' | 'bisquare',
): Estimator {
  const { design, penalties } = setup;
  const fitSmooth = createSmoother(setup, design.gram);
  const roots = weights?.map(Math.sqrt) ?? new Float64Array(n).fill(1);
  const computeMagnitudes = (values: Float64Array): Float64Array =>
    values.map((value, row) => roots[row] * Math.abs(value));

  const solveIrls = (
    loss: Loss,
    y: Float64Array,
    start: SmoothedFit,
    minDeviation: number,
    context?: Context,
  ): SmoothedFit => {
    let [smoothed, b] = [start, start.getCoefficients()];
    let [deviation, gain, minChange, stalls] = [0, 1, Infinity, 0];
    for (let step = 0; step < MAX_ITERATION_COUNT; step++) {
      context?.signal?.throwIfAborted();
      const residuals = computeResiduals(design, y, 0, b);
      const magnitudes = computeMagnitudes(residuals);
      // The median, the mean of psi' and the selected lambda are discontinuous, so the iteration
      // can cycle.
      const isFrozen = stalls >= MAX_STALL_COUNT;
      if (!isFrozen) {
        // A fit can interpolate edf of the runs, so the median is taken over the others.
        deviation = Math.max(
          minDeviation,
          MAD_TO_SD * computeQuantile(magnitudes, (1 + smoothed.edf / n) / 2),
        );
        gain =
          1 /
          Math.max(
            0.3,
            mean(magnitudes.map((magnitude) => loss.computePsiDerivative(magnitude / deviation))),
          );
      }
      const robustWeights = magnitudes.map(
        (magnitude) => gain * loss.computeWeight(magnitude / deviation),
      );
      if (!isFrozen) {
        const pseudo = multiplyDesign(design, b).map(
          (value, row) => value + robustWeights[row] * residuals[row],
        );
        smoothed = fitSmooth(createWeightedProblem(design, pseudo, weights, 0));
      }

      const penalty = sumPenalties(penalties, smoothed.logLambdas);
      const reweights = robustWeights.map((weight, row) => weight * roots[row] ** 2);
      const descent = computeScores(design, residuals, reweights).map(
        (score, index) => score - penalty[index] * b[index],
      );
      // A minimum weight keeps the system nonsingular when all the runs of a block are rejected.
      const curvatures = reweights.map((weight, row) => Math.max(weight, 1e-9 * roots[row] ** 2));
      const information = factorInformation(computeGram(design, curvatures), penalty);
      if (!information) throw createSingularFitError();
      const update = solveInformation(information, descent);
      b = b.map((value, index) => value + update[index]);

      const change = extent(computeMagnitudes(multiplyDesign(design, update)))[1];
      if (change <= TOLERANCE * Math.max(deviation, 1000 * minDeviation))
        return { ...smoothed, getCoefficients: () => b };
      if (change >= 0.99 * minChange) stalls++;
      else if (!isFrozen) [minChange, stalls] = [change, 0];
    }
    throw createConvergenceError(
      `the ${lossName} fit was still changing after ${MAX_ITERATION_COUNT} iterations. Use a smaller k, or the squared loss.`,
    );
  };

  return (data, context) => {
    const centre = computeQuantile(data.y, 0.5);
    const y = data.y.map((value) => value - centre);
    const mad = computeQuantile(y.map(Math.abs), 0.5);
    // Without clipping, an extreme outlier can bias the initial fit so far that the iteration
    // cannot recover.
    const bound = CLIP_MAD_COUNT * mad || Infinity;
    const clipped = y.map((value) => Math.max(-bound, Math.min(bound, value)));
    const problem = createWeightedProblem(design, clipped, weights, 0);
    // When most runs lie exactly on the curve, the median residual tends to 0 and needs a lower
    // bound.
    const minDeviation = 1e-7 * Math.sqrt(problem.total / n) || Number.MIN_VALUE;
    let fit = solveIrls(HUBER, y, fitSmooth(problem), minDeviation, context);
    if (lossName === 'bisquare') fit = solveIrls(BISQUARE, y, fit, minDeviation, context);

    const estimate = createEstimate(setup, design.gram, fit, centre);
    const getFitted = memoize(() => multiplyDesign(design, estimate.getCoefficients()));
    // AIC and GCV are undefined: no likelihood was maximised, and outliers would dominate both.
    return {
      ...estimate,
      facts: { fitted: getFitted, aic: () => undefined, gcv: () => undefined },
    };
  };
}
