import type { Optimizer, StopReason } from '@ridgeline/core';
import { checkOptions, decodePoint, encodePoint, rule } from '@ridgeline/core/internal';
import { minimizeLbfgs } from '@ridgeline/numerics/internal';
import { computeGradient } from './finite-differences.js';
import { isNear, refineWithSimplex } from './simplex.js';
import { createMultiStartOptimizer, type Sample, type Tracker } from './tracker.js';

export interface QuasiNewtonOptions {
  /** The maximum number of iterations from each start. Default 200. */
  readonly iterations?: number;
  /**
   * It stops when a step improves by less than this fraction of the total improvement. Default
   * 1e-10.
   */
  readonly tolerance?: number;
  /**
   * The accuracy along the boundary of a region of infinite values, as a fraction of each range.
   * Default 1e-7.
   */
  readonly edgeTolerance?: number;
  /** The number of starting points. Default 1. */
  readonly starts?: number;
}

/** Both are fractions of each range. `DIFFERENCE_STEP` balances truncation and rounding error. */
const DIFFERENCE_STEP = 3e-8;
const INITIAL_STEP = 0.05;
/**
 * Nearer than this fraction of each range to an infinite value, L-BFGS takes tiny steps and stalls
 * at a point that depends on rounding.
 */
const MIN_BARRIER_DISTANCE = 0.005;

/**
 * Creates a bounded limited-memory BFGS search, with the problem's gradient or forward differences.
 * It is the fastest method for a local minimum of a smooth objective, in any units. Near infinite
 * values it switches to a simplex search, which can follow the boundary of such a region.
 *
 * @param options - The search parameters. Each member states its default.
 * @returns An optimizer.
 * @throws {RidgelineError} `invalid-option` if an option is unknown or invalid. Its `minimize`
 *   throws the same code for invalid bounds or an invalid start.
 * @example
 * ```ts
 * import { quasiNewton } from '@ridgeline/optimizers';
 *
 * const { point } = quasiNewton().minimize({
 *   objective: ([x]) => (x - 1) ** 2,
 *   lower: [-3],
 *   upper: [3],
 * });
 * console.log(point); // about [1]
 * ```
 */
export function quasiNewton(options: QuasiNewtonOptions = {}): Optimizer {
  checkOptions('quasiNewton', options, {
    iterations: rule.integer(1),
    tolerance: rule.nonNegative,
    edgeTolerance: rule.positive,
    starts: rule.integer(1),
  });
  const { iterations = 200, tolerance = 1e-10, edgeTolerance, starts = 1 } = options;

  const runDescent = (tracker: Tracker, start: Sample): StopReason => {
    const { problem, widths } = tracker;
    const differences = widths.map((width) => DIFFERENCE_STEP * width);
    let latest: Sample | undefined;
    let iterate = start;
    let isAtBarrier = false;
    const codedProblem = {
      value(coded: Float64Array): number {
        if (isAtBarrier) return Infinity;
        // The first evaluation is at `start`, whose value is known.
        latest = latest ? tracker.evaluatePoint(decodePoint(problem, [...coded])) : start;
        if (latest.value < Infinity) return latest.value;
        isAtBarrier = isNear(tracker, latest, iterate, MIN_BARRIER_DISTANCE);
        return Infinity;
      },
      gradient(): Float64Array {
        iterate = latest ?? start;
        return Float64Array.from(
          computeGradient(tracker, iterate, differences, 'forward'),
          (derivative, axis) => derivative * widths[axis],
        );
      },
      start: encodePoint(problem, start.point),
      lower: widths.map(() => 0),
      upper: widths.map(() => 1),
    };
    const { stopped } = minimizeLbfgs(codedProblem, {
      iterations,
      tolerance,
      firstStep: INITIAL_STEP,
    });
    return isAtBarrier ? refineWithSimplex(tracker, iterate, edgeTolerance) : stopped;
  };
  // The last improvements are tiny but are not rounding error, so values are compared exactly.
  return createMultiStartOptimizer(
    'quasiNewton',
    starts,
    runDescent,
    (value, best) => value < best,
  );
}
