import type { Optimizer } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import { isLowerBeyondTolerance } from '@ridgeline/numerics/internal';
import { createMultiStartOptimizer } from './tracker.js';

export interface HillClimbOptions {
  /** The number of starting points. Default 5. */
  readonly starts?: number;
  /** The maximum number of iterations from each start. Default 80. */
  readonly iterations?: number;
  /** The number of neighbours evaluated in each iteration. Default 10. */
  readonly candidates?: number;
  /**
   * The maximum offset of a neighbour in each variable, as a fraction of its range. Default 0.2.
   */
  readonly radius?: number;
  /**
   * Whether the radius shrinks when no neighbour is better, and grows when one is. Default true.
   */
  readonly adaptive?: boolean;
}

const SHRINK_FACTOR = 0.6;
const GROWTH_FACTOR = 1.2;
const MIN_RADIUS = 1e-7;

/**
 * Creates a multi-start stochastic hill climber, which moves to the best of some random neighbours
 * if that is an improvement.
 *
 * @param options - The search parameters. Each member states its default.
 * @returns An optimizer.
 * @throws {RidgelineError} `invalid-option` if an option is unknown or invalid. Its `minimize`
 *   throws the same code for invalid bounds or an invalid start.
 * @example
 * ```ts
 * import { hillClimb } from '@ridgeline/optimizers';
 *
 * const { point } = hillClimb().minimize({
 *   objective: ([x]) => (x - 1) ** 2,
 *   lower: [-3],
 *   upper: [3],
 * });
 * console.log(point); // about [1]
 * ```
 */
export function hillClimb(options: HillClimbOptions = {}): Optimizer {
  checkOptions('hillClimb', options, {
    starts: rule.integer(1),
    iterations: rule.integer(1),
    candidates: rule.integer(1),
    radius: rule.positive,
    adaptive: rule.boolean,
  });
  const {
    starts = 5,
    iterations = 80,
    candidates = 10,
    radius: maxRadius = 0.2,
    adaptive = true,
  } = options;

  return createMultiStartOptimizer('hillClimb', starts, ({ widths, rng, evaluatePoint }, start) => {
    let [current, radius] = [start, maxRadius];
    for (let step = 0; step < iterations; step++) {
      const previous = current;
      for (let candidateIndex = 0; candidateIndex < candidates; candidateIndex++) {
        const neighbour = evaluatePoint(
          previous.point.map((value, axis) => value + widths[axis] * rng.uniform(-radius, radius)),
        );
        if (isLowerBeyondTolerance(neighbour.value, current.value)) current = neighbour;
      }
      if (!adaptive) continue;
      radius =
        current === previous ? radius * SHRINK_FACTOR : Math.min(radius * GROWTH_FACTOR, maxRadius);
      if (radius < MIN_RADIUS) return 'converged';
    }
    return 'iteration-limit';
  });
}
