import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { RidgelineError } from './errors.js';
import { formatValue } from './format.js';
import { hashText } from './hash.js';

/** A seeded stream of random numbers. */
export interface Rng {
  /** Uniform on [lower, upper); by default [0, 1). */
  uniform(lower?: number, upper?: number): number;
  /** Gaussian; by default standard. */
  normal(mean?: number, deviation?: number): number;
  /** One of 0, 1, ... count - 1. */
  integer(count: number): number;
  /** A shuffled copy. */
  shuffle<Item>(items: readonly Item[]): Item[];
  /** An independent stream that depends on the seed and the labels, not on earlier draws. */
  fork(...labels: readonly (string | number)[]): Rng;
}

const DEFAULT_SEED = 1;

/**
 * Creates a seeded random number generator. A seed gives the same numbers on every machine.
 *
 * @param seed - A safe integer. Default 1.
 * @returns A generator at the start of the seed's stream.
 * @throws {RidgelineError} `invalid-option` if `seed` is not a safe integer.
 * @example
 * ```ts
 * import { createRng } from '@ridgeline/core';
 *
 * console.log(createRng(7).uniform() === createRng(7).uniform()); // true
 * ```
 */
export function createRng(seed: number = DEFAULT_SEED): Rng {
  if (!Number.isSafeInteger(seed)) {
    throw new RidgelineError(
      'invalid-option',
      `The seed must be a whole number, but it is ${formatValue(seed)}.`,
    );
  }
  return createStream([seed]);
}

/**
 * Resolves the random number generator of a context.
 *
 * @param context - The context passed to a strategy, if any.
 * @returns `context.rng`, or a new generator with the default seed.
 * @example
 * ```ts
 * import { createRng, rngOf } from '@ridgeline/core';
 *
 * const rng = createRng(7);
 * console.log(rngOf({ rng }) === rng, rngOf(undefined).uniform());
 * ```
 */
export function rngOf(context: { readonly rng?: Rng } | undefined): Rng {
  return context?.rng ?? createRng();
}

function createStream(path: readonly (string | number)[]): Rng {
  const generator = xoroshiro128plusFromState(hashToState(JSON.stringify(path)));
  const drawUniform = (lower = 0, upper = 1): number =>
    lower + (upper - lower) * uniformFloat64(generator);
  const drawInteger = (count: number): number => uniformInt(generator, 0, count - 1);
  return {
    uniform: drawUniform,
    integer: drawInteger,
    // Box and Muller (1958). 1 - u is never 0, so the logarithm is finite.
    normal: (mean = 0, deviation = 1) =>
      mean +
      deviation *
        Math.sqrt(-2 * Math.log(1 - drawUniform())) *
        Math.cos(drawUniform(0, 2 * Math.PI)),
    shuffle(items) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const swapIndex = drawInteger(last + 1);
        [shuffled[last], shuffled[swapIndex]] = [shuffled[swapIndex], shuffled[last]];
      }
      return shuffled;
    },
    fork: (...labels) => createStream([...path, ...labels]),
  };
}

/** The generator is linear, so neighbouring seeds used directly would give related streams. */
function hashToState(key: string): number[] {
  return [1, 2, 3, 4].map((word) => hashText(key, word));
}
