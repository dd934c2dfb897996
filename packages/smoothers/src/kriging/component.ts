import { type Posterior, requirePosterior } from './posterior.js';
import type { Hyperparameters, Process } from './process.js';

/** One component of the mixture over hyperparameters. */
export interface Component {
  /** Up to a constant that is common to the components of its process. */
  readonly logWeight: number;
  readonly hyperparameters: Hyperparameters;
  readonly residual: number;
  readonly runWeights: Float64Array;
  readonly trendCoefficients: Float64Array;
  readonly getPosterior: () => Posterior;
}

/** The mixture over hyperparameters under one warp. The model is a weighted average of these. */
export interface WarpedProcess {
  readonly logWeight: number;
  readonly process: Process;
  readonly components: readonly Component[];
}

export interface FittedWarpedProcess extends WarpedProcess {
  /** The log posterior odds of the warp, from which `logWeight` was computed. */
  readonly logOdds: number;
}

/** With more runs, a component discards its n by n factor and recomputes it on demand. */
const MAX_CACHED_RUN_COUNT = 150;

export function createComponent(
  process: Process,
  posterior: Posterior,
  logWeight: number,
): Component {
  const { hyperparameters, residual, runWeights } = posterior;
  const cached = process.data.n <= MAX_CACHED_RUN_COUNT ? posterior : undefined;
  return {
    logWeight,
    hyperparameters,
    residual,
    runWeights,
    trendCoefficients: posterior.coefficients,
    getPosterior: () => cached ?? requirePosterior(process, hyperparameters),
  };
}

/** A component's estimate of the noise variance on the warped scale, for a run of average weight. */
export function estimateNoiseVariance({ spread, df }: Process, { residual }: Component): number {
  return (spread ** 2 * residual) / df;
}
