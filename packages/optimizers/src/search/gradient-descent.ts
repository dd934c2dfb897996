import type { Optimizer } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import { computeGradient } from './finite-differences.js';
import { createMultiStartOptimizer } from './tracker.js';

export interface GradientDescentOptions {
  /** The step size, which multiplies the gradient; with `decay`, its minimum. Default 0.1. */
  readonly step?: number;
  /**
   * Step n, from 0, has size max(1 / (a + bn + cn^2), step): equation 14 of the metric paper.
   * Default none.
   */
  readonly decay?: { readonly a: number; readonly b: number; readonly c: number };
  /** The maximum number of iterations from each start. Default 200. */
  readonly iterations?: number;
  /** Half the width of the central differences. Default 1e-6. */
  readonly difference?: number;
  /** The number of starting points. Default 1. */
  readonly starts?: number;
}

const MAX_BACKTRACK_COUNT = 30;

/**
 * Creates a gradient descent that is clamped to the bounds and returns the best point evaluated.
 * Its steps depend on the units of the objective and the variables. For a smooth objective
 * `quasiNewton` is better.
 *
 * @param options - The search parameters. Each member states its default.
 * @returns An optimizer.
 * @throws {RidgelineError} `invalid-option` if an option is unknown or invalid. Its `minimize`
 *   throws the same code for invalid bounds or an invalid start.
 * @example
 * ```ts
 * import { gradientDescent } from '@ridgeline/optimizers';
 *
 * const { point } = gradientDescent().minimize({
 *   objective: ([x]) => (x - 1) ** 2,
 *   lower: [-3],
 *   upper: [3],
 * });
 * console.log(point); // about [1]
 * ```
 */
export function gradientDescent(options: GradientDescentOptions = {}): Optimizer {
  checkOptions('gradientDescent', options, {
    step: rule.positive,
    decay: rule.object,
    iterations: rule.integer(1),
    difference: rule.positive,
    starts: rule.integer(1),
  });
  const { step = 0.1, decay, iterations = 200, difference = 1e-6, starts = 1 } = options;
  if (decay) {
    const [a, b] = [rule.required(rule.positive), rule.required(rule.nonNegative)];
    checkOptions('gradientDescent: decay', decay, { a, b, c: b });
  }
  const getStepSize = (n: number): number =>
    decay ? Math.max(1 / (decay.a + decay.b * n + decay.c * n * n), step) : step;

  return createMultiStartOptimizer('gradientDescent', starts, (tracker, start) => {
    const differences = start.point.map(() => difference);
    let current = start;
    for (let iteration = 0; iteration < iterations && current.value < Infinity; iteration++) {
      const previous = current.point;
      const gradient = computeGradient(tracker, current, differences, 'central');
      // Backtracking: the step size is halved while the objective is infinite.
      for (let backtrackCount = 0; backtrackCount < MAX_BACKTRACK_COUNT; backtrackCount++) {
        const stepSize = getStepSize(iteration) / 2 ** backtrackCount;
        const next = tracker.evaluatePoint(
          previous.map((value, axis) => value - stepSize * gradient[axis]),
        );
        if (next.value === Infinity) continue;
        current = next;
        break;
      }
      const isUnchanged = (value: number, axis: number): boolean =>
        Math.abs(value - previous[axis]) <= 1e-12 * tracker.widths[axis];
      if (current.point.every(isUnchanged)) return 'converged';
    }
    return 'iteration-limit';
  });
}
