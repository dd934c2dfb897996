import type { Optimizer } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import { refineWithSimplex } from './simplex.js';
import { createMultiStartOptimizer } from './tracker.js';

export interface NelderMeadOptions {
  /** The number of starting points. Default 1. */
  readonly starts?: number;
  /** The size at which the simplex stops, as a fraction of each range. Default 1e-7. */
  readonly tolerance?: number;
}

/**
 * Creates a Nelder-Mead simplex search for a local minimum in a few variables. It only compares
 * values, so it tolerates non-smooth objectives, infinite values and rounding noise.
 *
 * @param options - The search parameters. Each member states its default.
 * @returns An optimizer.
 * @throws {RidgelineError} `invalid-option` if an option is unknown or invalid. Its `minimize`
 *   throws the same code for invalid bounds or an invalid start.
 * @example
 * ```ts
 * import { nelderMead } from '@ridgeline/optimizers';
 *
 * const { point } = nelderMead().minimize({
 *   objective: ([x]) => (x - 1) ** 2,
 *   lower: [-3],
 *   upper: [3],
 * });
 * console.log(point); // about [1]
 * ```
 */
export function nelderMead(options: NelderMeadOptions = {}): Optimizer {
  checkOptions('nelderMead', options, { starts: rule.integer(1), tolerance: rule.positive });
  const { starts = 1, tolerance } = options;
  return createMultiStartOptimizer('nelderMead', starts, (tracker, start) =>
    refineWithSimplex(tracker, start, tolerance),
  );
}
