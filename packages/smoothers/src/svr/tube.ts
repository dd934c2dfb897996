import { mean } from '@ridgeline/core';
import type { Progress } from '@ridgeline/core/internal';
import { sumValues } from '@ridgeline/core/internal';
import {
  type DualGroup,
  type DualSolution,
  type SmoSolver,
  withSmo,
} from '@ridgeline/numerics/internal';
import { computeStandardDeviation, type StandardRuns } from '../common/standard-runs.js';
import { createKernel } from '../kernel-machines/kernel.js';
import type { SvrOptions } from './options.js';

/** One choice of the parameters. `width` is nu if the options give nu, and otherwise epsilon. */
export interface Setting {
  readonly gamma: number;
  readonly width: number;
  readonly C: number;
}

/** A solved problem, in the units of the runs. */
export interface Tube extends DualSolution {
  readonly C: number;
  readonly intercept: number;
  readonly epsilon: number;
}

interface TubeRequest {
  readonly setting: Setting;
  /** A run of weight 0 is held out. */
  readonly weights: Float64Array;
  readonly tolerance: number;
  /** A warm start: a solution with the same `weights`. */
  readonly previous?: Tube;
  readonly progress: Progress;
}

type TubeSolver = (request: TubeRequest) => Tube;

/**
 * LIBSVM's tolerance of 1e-3, scaled down if the standard deviation of y is below 1. Otherwise
 * small units would stop the solver immediately.
 */
export function computeDefaultTolerance({ y }: StandardRuns): number {
  return 1e-3 * Math.min(1, computeStandardDeviation(y) || 1);
}

/**
 * Calls `use` with a solver of the dual problem (18) of Kocsis and Mankovits (2013), or of its nu
 * form. The solver is valid only during the call.
 */
export function withTubeSolver<Result>(
  runs: StandardRuns,
  options: SvrOptions,
  use: (solve: TubeSolver) => Result,
): Result {
  const { cacheMegabytes = 200 } = options;
  // The copies of the runs and the work vectors also count towards `cacheMegabytes`.
  const workspaceBytes = 8 * runs.points.rows * (5 * runs.points.columns + 35);
  return withSmo(runs.points, Math.max(cacheMegabytes * 2 ** 20 - workspaceBytes, 0), (solve) =>
    use((request) => solveTube(solve, runs.y, options, request)),
  );
}

function solveTube(
  solve: SmoSolver,
  targets: Float64Array,
  options: SvrOptions,
  request: TubeRequest,
): Tube {
  const { setting, tolerance, progress } = request;
  const { iterations = Math.max(1e7, 100 * targets.length) } = options;
  const isNuForm = options.nu !== undefined;
  let firstGap = Infinity;
  const solution = solve({
    kernel: createKernel(options, setting.gamma),
    targets,
    epsilon: isNuForm ? 0 : setting.width,
    groups: isNuForm ? buildNuGroups(request) : [buildEpsilonGroup(request)],
    tolerance,
    iterations,
    onGap(gap) {
      if (firstGap === Infinity) firstGap = gap;
      // The gap decreases about geometrically, so progress is linear in its logarithm.
      const fraction = Math.log(firstGap / gap) / Math.log(firstGap / tolerance);
      progress(fraction > 0 ? Math.min(fraction, 0.99) : 0);
    },
  });
  const [above, below] = solution.multipliers;
  const epsilon = isNuForm ? Math.max(0, (above - below) / 2) : setting.width;
  return Object.assign(solution, { C: setting.C, intercept: mean(solution.multipliers), epsilon });
}

function scaleValues(values: Float64Array, factor: number): Float64Array {
  const product = new Float64Array(values.length);
  for (let index = 0; index < values.length; index++) product[index] = factor * values[index];
  return product;
}

/**
 * Rescales the `previous` solution to the new C. Variables at a bound are set exactly to the new
 * bound.
 */
function rescaleWarmStart(
  previous: Tube,
  group: number,
  { setting, weights }: TubeRequest,
): Float64Array {
  const values = previous.variables[group];
  const start = scaleValues(values, setting.C / previous.C);
  for (let index = 0; index < start.length; index++) {
    if (Math.abs(values[index]) < previous.C * weights[index]) continue;
    start[index] = Math.sign(values[index]) * setting.C * weights[index];
  }
  return start;
}

function buildEpsilonGroup(request: TubeRequest): DualGroup {
  const { setting, weights, previous } = request;
  return {
    lower: scaleValues(weights, -setting.C),
    upper: scaleValues(weights, setting.C),
    start: previous ? rescaleWarmStart(previous, 0, request) : new Float64Array(weights.length),
  };
}

/** The multipliers above and below the tube each sum to nu / 2 of the bounds (Chang and Lin 2002). */
function buildNuGroups(request: TubeRequest): DualGroup[] {
  const { setting, weights, previous } = request;
  const upper = scaleValues(weights, setting.C);
  const zero = new Float64Array(weights.length);
  const total = (setting.width / 2) * sumValues(upper);
  // A remainder of rounding error would count as a free variable and determine the intercept.
  const rounding = 1e-11 * total;
  let remaining = total;
  const filled = upper.map((bound) => {
    if (remaining <= rounding) return 0;
    const multiplier = remaining > bound - rounding ? bound : remaining;
    remaining -= multiplier;
    return multiplier;
  });
  const [above, below] = previous
    ? [0, 1].map((group) => rescaleWarmStart(previous, group, request))
    : [filled, scaleValues(filled, -1)];
  return [
    { lower: zero, upper, start: above },
    { lower: scaleValues(upper, -1), upper: zero, start: below },
  ];
}
