import { type Context, type Dataset, dataset, RidgelineError, rngOf } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';

export interface FriedmanOptions {
  /** The run count. Default 200. */
  readonly runs?: number;
  /** The input count, at least 5. Only the first five affect the response. Default 10. */
  readonly inputs?: number;
  /** The standard deviation of the Gaussian noise. Default 1. */
  readonly noise?: number;
}

const MAX_VALUE_COUNT = 50_000_000;

/**
 * Evaluates the first test surface of Friedman, "Multivariate adaptive regression splines" (1991).
 *
 * @param point - A point in the unit cube. Coordinates after the fifth are ignored.
 * @returns The noise-free response.
 * @example
 * ```ts
 * import { friedman1Surface } from '@ridgeline/datasets';
 *
 * console.log(friedman1Surface([1, 0.5, 0, 0.3, 0.2])); // 19
 * ```
 */
export function friedman1Surface(point: readonly number[]): number {
  const [x1, x2, x3, x4, x5] = point;
  return 10 * Math.sin(Math.PI * x1 * x2) + 20 * (x3 - 0.5) ** 2 + 10 * x4 + 5 * x5;
}

/**
 * Simulates runs of `friedman1Surface`, uniform on the unit cube, with Gaussian noise.
 *
 * @param options - The size and the noise level. Default: 200 runs of 10 inputs, with deviation 1.
 * @param context - The random stream. Default: a fixed seed.
 * @returns The simulated data set.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, or `too-large` for
 *   over 50 million values.
 * @example
 * ```ts
 * import { createRng } from '@ridgeline/core';
 * import { friedman1 } from '@ridgeline/datasets';
 *
 * console.log(friedman1({ runs: 50 }, { rng: createRng(7) }).n); // 50
 * ```
 */
export function friedman1(options: FriedmanOptions = {}, context?: Context): Dataset {
  checkOptions('friedman1', options, {
    runs: rule.integer(1),
    inputs: rule.integer(5),
    noise: rule.nonNegative,
  });
  const { runs = 200, inputs = 10, noise = 1 } = options;
  if (runs * inputs > MAX_VALUE_COUNT) {
    throw new RidgelineError(
      'too-large',
      `friedman1: ${runs} runs of ${inputs} inputs are more than the limit of ${MAX_VALUE_COUNT} values. Ask for fewer.`,
    );
  }
  const rng = rngOf(context);
  const x = Array.from({ length: runs }, () => Array.from({ length: inputs }, () => rng.uniform()));
  return dataset({ x, y: x.map((point) => rng.normal(friedman1Surface(point), noise)) });
}
