import { mean, type Rng, sumOfSquares } from '@ridgeline/core';
import type { Progress } from '@ridgeline/core/internal';
import { drawWeightedFolds } from '../common/held-out.js';
import {
  type Axis,
  createAxis,
  hasChoice,
  searchLattice,
  sumFoldErrors,
} from '../common/lattice-search.js';
import {
  computeStandardDeviation,
  type StandardRuns,
  subsampleRuns,
} from '../common/standard-runs.js';
import { buildGammaAxis, computeKernelScale } from '../kernel-machines/kernel.js';
import type { SvrOptions } from './options.js';
import { computeDefaultTolerance, type Setting, type Tube, withTubeSolver } from './tube.js';

interface Choice extends Setting {
  readonly searched: boolean;
  /** The number of solves in the search that stopped at the iteration limit. */
  readonly unconvergedCount: number;
}

/** Omitted parameters are tuned on at most this many runs. Given lists are searched on all runs. */
const MAX_TUNING_RUN_COUNT = 1000;

/**
 * Cross-validation with pooled held-out errors. A fold is the full problem with the held-out runs'
 * bounds set to zero, so all folds and values of C use the same cached kernel rows, the solution
 * includes the held-out predictions, and each solve is warm-started from the previous one of its
 * fold.
 */
export function chooseSetting(
  all: StandardRuns,
  options: SvrOptions,
  rng: Rng,
  progress: Progress,
): Choice {
  const axes = buildAxes(all, options);
  if (!hasChoice(axes)) {
    return {
      ...createSetting(axes.map(({ values }) => values[0])),
      searched: false,
      unconvergedCount: 0,
    };
  }
  const hasList = axes.some(({ given, values }) => given && values.length > 1);
  const runs = hasList ? all : subsampleRuns(all, MAX_TUNING_RUN_COUNT, rng.fork('sample'));
  const folds = drawWeightedFolds(runs, options.folds ?? 5, rng.fork('folds'));
  const defaultTolerance = computeDefaultTolerance(runs);
  let unconvergedCount = 0;

  const values = withTubeSolver(runs, options, (solve) => {
    const latest: { setting: Setting; tube: Tube }[] = [];
    const computeHeldOutError = (
      candidate: number[],
      report: Progress,
      errorBound: number,
    ): number => {
      const setting = createSetting(candidate);
      // Ranking needs less precision than the final fit, provided the tolerance is far below
      // epsilon.
      const coarseTolerance =
        options.nu === undefined ? Math.min(10 * defaultTolerance, setting.width / 10) : 0;
      const { tolerance = Math.max(defaultTolerance, coarseTolerance) } = options;
      return sumFoldErrors(errorBound, folds, ({ train, test }, fold) => {
        const last = latest.at(fold);
        const tube = solve({
          setting,
          weights: train,
          tolerance,
          previous: last && canWarmStart(last.setting, setting, options) ? last.tube : undefined,
          progress: (fraction) => report((fold + fraction) / folds.length),
        });
        latest[fold] = { setting, tube };
        if (tube.stopped !== 'converged') unconvergedCount++;
        return sumOfSquares(tube.residuals, test, tube.intercept);
      });
    };
    return searchLattice(axes, runs.y.length, computeHeldOutError, progress);
  });
  return { ...createSetting(values), searched: true, unconvergedCount };
}

function createSetting([gamma, width, C]: readonly number[]): Setting {
  return { gamma, width, C };
}

/** A different nu changes the equality constraints, so the `last` solution would be infeasible. */
function canWarmStart(last: Setting, next: Setting, { nu }: SvrOptions): boolean {
  return nu === undefined || last.width === next.width;
}

/** The grids are scaled by y, the weights and the kernel, so the search is independent of units. */
function buildAxes({ points, y, weights }: StandardRuns, options: SvrOptions): Axis[] {
  const gamma = buildGammaAxis(options, points);
  const computeDeviation = (): number => computeStandardDeviation(y, weights) || 1;
  const width = createAxis(options.nu ?? options.epsilon, () => ({
    centre: 0.05 * computeDeviation(),
    ratio: 2.5,
    steps: [4, 3],
    spread: 1,
  }));
  const cost = createAxis(options.C, () => ({
    centre: (8 * computeDeviation()) / (mean(weights) * computeKernelScale(options, gamma, points)),
    ratio: 3,
    steps: [5, 4],
    spread: 1.5,
  }));
  return [gamma, width, cost];
}
