import { mean } from '@ridgeline/core';
import { addScaled, dot, groupRows, memoize } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import { getColumns, selectRows } from '@ridgeline/numerics/internal';
import { computeStandardDeviation, type StandardRuns } from '../common/standard-runs.js';
import type { InverseFactory } from './inverse.js';

/**
 * The distinct settings (sites) among the runs. Replicates affect the fit only through their mean
 * and total weight, so merging them is exact, and keeps the matrix nonsingular when lambda is 0.
 */
export interface DistinctPoints {
  readonly runs: StandardRuns;
  /** The indexes of the runs at each site. */
  readonly members: readonly number[][];
  readonly points: Dense;
  readonly means: Float64Array;
  readonly weights: Float64Array;
}

export interface RidgeSolution {
  /** One for each site. */
  readonly coefficients: Float64Array;
  readonly intercept: number;
  /** The leverage and leave-one-out residual of each run. */
  readonly getLooDiagnostics: () => Record<'leverages' | 'looResiduals', Float64Array>;
}

/** A solution is rejected if its residual exceeds this fraction of the standard deviation of y. */
const MAX_RELATIVE_RESIDUAL = 1e-5;
/**
 * The truncation error of a low-rank K can accumulate over a cluster of runs to half of lambda, so
 * each refinement may only halve the residual.
 */
const MAX_CONVERGENCE_RATIO = 0.75;

export function mergeReplicates(runs: StandardRuns): DistinctPoints {
  const members = groupRows(getColumns(runs.points));
  const gatherWeights = (site: number[]): number[] => site.map((run) => runs.weights[run]);
  return {
    runs,
    members,
    points: selectRows(
      runs.points,
      members.map(([run]) => run),
    ),
    means: Float64Array.from(members, (site) =>
      mean(
        site.map((run) => runs.y[run]),
        gatherWeights(site),
      ),
    ),
    weights: Float64Array.from(members, (site) => site.length * mean(gatherWeights(site))),
  };
}

/**
 * Solves (K + lambda / w) a + b = y subject to sum a = 0, with iterative refinement until the
 * residual is within `tolerance` times the standard deviation of y or stops decreasing. Returns
 * undefined if the matrix is too ill-conditioned.
 */
export function solveRidge(
  sites: DistinctPoints,
  createInverse: InverseFactory,
  lambda: number,
  tolerance: number = MAX_RELATIVE_RESIDUAL,
): RidgeSolution | undefined {
  const { means, weights } = sites;
  const inverse = createInverse(lambda);
  if (!inverse) return undefined;

  const ones = new Float64Array(means.length).fill(1);
  const unit = inverse.multiply(ones);
  const unitSum = dot(unit, ones);
  const [centre, deviation] = [mean(means), computeStandardDeviation(sites.runs.y)];
  const coefficients = new Float64Array(means.length);
  let [shift, residuals, residualNorm] = [0, means.map((value) => value - centre), Infinity];
  for (
    let previousNorm = Infinity;
    residualNorm > tolerance * deviation && residualNorm <= MAX_CONVERGENCE_RATIO * previousNorm;
  ) {
    const step = inverse.multiply(residuals);
    const interceptStep = dot(step, ones) / unitSum;
    addScaled(coefficients, 1, step);
    addScaled(coefficients, -interceptStep, unit);
    shift += interceptStep;
    residuals = inverse
      .multiplyKernel(coefficients)
      .map(
        (sum, index) =>
          means[index] - centre - shift - sum - (lambda * coefficients[index]) / weights[index],
      );
    previousNorm = residualNorm;
    residualNorm = residuals.reduce((max, residual) => Math.max(max, Math.abs(residual)), 0);
    if (!Number.isFinite(residualNorm)) break;
  }
  if (!(residualNorm <= MAX_RELATIVE_RESIDUAL * deviation)) return undefined;
  return {
    coefficients,
    intercept: centre + shift,
    getLooDiagnostics: memoize(() => {
      const precisions = inverse
        .computeDiagonal()
        .map((value, site) => value - unit[site] ** 2 / unitSum);
      return computeLooDiagnostics(sites, lambda, coefficients, precisions);
    }),
  };
}

/**
 * With its whole site left out, a run's residual is the coefficient divided by the diagonal of the
 * bordered inverse. Its replicates then update that prediction as one weighted observation.
 */
function computeLooDiagnostics(
  { runs, members, means, weights }: DistinctPoints,
  lambda: number,
  coefficients: Float64Array,
  precisions: Float64Array,
): ReturnType<RidgeSolution['getLooDiagnostics']> {
  const leverages = new Float64Array(runs.y.length);
  const looResiduals = new Float64Array(runs.y.length);
  members.forEach((replicates, site) => {
    const looPrediction = means[site] - coefficients[site] / precisions[site];
    const variance = Math.max(1 / precisions[site] - lambda / weights[site], 0);
    for (const run of replicates) {
      const [y, weight] = [runs.y[run], runs.weights[run]];
      leverages[run] = weight * variance * (precisions[site] / weights[site]);
      looResiduals[run] = y - looPrediction;
      if (replicates.length === 1) continue;
      const otherWeight = weights[site] - weight;
      const otherMean = means[site] + (weight * (means[site] - y)) / otherWeight;
      looResiduals[run] -=
        ((otherMean - looPrediction) * variance) / (variance + lambda / otherWeight);
    }
  });
  return { leverages, looResiduals };
}
