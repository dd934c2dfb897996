import type { Rng } from '@ridgeline/core';
import { addScaled, checkOptions, rule } from '@ridgeline/core/internal';

/** Draws a new array with an error for each of the inputs `x`. */
export type Noise = (x: Float64Array, rng: Rng) => Float64Array;

/**
 * Creates independent Gaussian noise with mean 0.
 *
 * @param options - `deviation` is the standard deviation. Default 1.
 * @returns The noise generator.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { createRng } from '@ridgeline/core';
 * import { gaussianNoise } from '@ridgeline/datasets';
 *
 * const noise = gaussianNoise({ deviation: 0.5 });
 * console.log(noise(Float64Array.of(0, 0.5, 1), createRng(1)));
 * ```
 */
export function gaussianNoise(options: { readonly deviation?: number } = {}): Noise {
  checkOptions('gaussianNoise', options, { deviation: rule.nonNegative });
  const { deviation = 1 } = options;
  return (x, rng) => drawNormals(x.length, deviation, rng);
}

/**
 * Creates independent exponential noise, which is positive and not centred.
 *
 * @param options - `mean` is the mean. Default 1.
 * @returns The noise generator.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { createRng } from '@ridgeline/core';
 * import { exponentialNoise } from '@ridgeline/datasets';
 *
 * const noise = exponentialNoise({ mean: 2 });
 * console.log(noise(Float64Array.of(0, 0.5, 1), createRng(1)));
 * ```
 */
export function exponentialNoise(options: { readonly mean?: number } = {}): Noise {
  checkOptions('exponentialNoise', options, { mean: rule.positive });
  const { mean = 1 } = options;
  return (x, rng) => {
    const errors = new Float64Array(x.length);
    for (let row = 0; row < x.length; row++) errors[row] = -mean * Math.log(1 - rng.uniform());
    return errors;
  };
}

/**
 * Creates independent lognormal noise, which is positive and not centred.
 *
 * @param options - `median`, and `logDeviation`, the standard deviation of the logarithm. Both
 *   default to 1.
 * @returns The noise generator.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { createRng } from '@ridgeline/core';
 * import { lognormalNoise } from '@ridgeline/datasets';
 *
 * const noise = lognormalNoise({ median: 2 });
 * console.log(noise(Float64Array.of(0, 0.5, 1), createRng(1)));
 * ```
 */
export function lognormalNoise(
  options: { readonly median?: number; readonly logDeviation?: number } = {},
): Noise {
  checkOptions('lognormalNoise', options, {
    median: rule.positive,
    logDeviation: rule.nonNegative,
  });
  const { median = 1, logDeviation = 1 } = options;
  return (x, rng) => {
    const errors = drawNormals(x.length, logDeviation, rng);
    for (let row = 0; row < x.length; row++) errors[row] = median * Math.exp(errors[row]);
    return errors;
  };
}

/**
 * Creates stationary AR(1) noise in row order: each error is `correlation` times the previous one,
 * plus a Gaussian innovation.
 *
 * @param options - `correlation`, in (-1, 1), and the innovation's standard `deviation` (default
 *   1).
 * @returns The noise generator.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { createRng } from '@ridgeline/core';
 * import { autoregressiveNoise } from '@ridgeline/datasets';
 *
 * const noise = autoregressiveNoise({ correlation: 0.8 });
 * console.log(noise(Float64Array.of(0, 0.5, 1), createRng(1)));
 * ```
 */
export function autoregressiveNoise(options: {
  readonly correlation: number;
  readonly deviation?: number;
}): Noise {
  checkOptions('autoregressiveNoise', options, {
    correlation: rule.required(rule.number('between -1 and 1', (value) => Math.abs(value) < 1)),
    deviation: rule.nonNegative,
  });
  const { correlation, deviation = 1 } = options;
  return (x, rng) => {
    const errors = drawNormals(x.length, deviation, rng);
    errors[0] /= Math.sqrt(1 - correlation ** 2);
    for (let row = 1; row < x.length; row++) errors[row] += correlation * errors[row - 1];
    return errors;
  };
}

/**
 * Creates noise that is a Gaussian shift in a random subset of rows, and 0 elsewhere.
 *
 * @param options - `share` is the fraction of rows, with the count rounded up. `mean` and
 *   `deviation` (default 1) describe the shift.
 * @returns The noise generator.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { createRng } from '@ridgeline/core';
 * import { outlierNoise } from '@ridgeline/datasets';
 *
 * const noise = outlierNoise({ share: 0.3, mean: 5 });
 * console.log(noise(Float64Array.of(0, 0.5, 1), createRng(1)));
 * ```
 */
export function outlierNoise(options: {
  readonly share: number;
  readonly mean: number;
  readonly deviation?: number;
}): Noise {
  checkOptions('outlierNoise', options, {
    share: rule.required(rule.fraction),
    mean: rule.required(rule.finite),
    deviation: rule.nonNegative,
  });
  const { share, mean, deviation = 1 } = options;
  return (x, rng) => {
    const errors = new Float64Array(x.length);
    // The product may round up past a whole number, as 0.07 * 100 does.
    let remainingCount = Math.ceil(share * x.length * (1 - 1e-12));
    const shifts = drawNormals(remainingCount, deviation, rng);
    // Selection sampling (Knuth, The Art of Computer Programming, section 3.4.2).
    for (let row = 0; remainingCount > 0; row++) {
      if (rng.uniform() * (x.length - row) < remainingCount)
        errors[row] = mean + shifts[--remainingCount];
    }
    return errors;
  };
}

/**
 * Creates heteroscedastic noise by scaling another noise by a function of the input.
 *
 * @param noise - The noise to scale.
 * @param getFactor - Returns the multiplier at an input value.
 * @returns The noise generator.
 * @example
 * ```ts
 * import { createRng } from '@ridgeline/core';
 * import { gaussianNoise, scaledNoise } from '@ridgeline/datasets';
 *
 * const noise = scaledNoise(gaussianNoise(), (x) => x * x);
 * console.log(noise(Float64Array.of(0, 0.5, 1), createRng(1)));
 * ```
 */
export function scaledNoise(noise: Noise, getFactor: (x: number) => number): Noise {
  return (x, rng) => {
    const errors = noise(x, rng);
    for (let row = 0; row < x.length; row++) errors[row] *= getFactor(x[row]);
    return errors;
  };
}

/**
 * Creates the sum of several noises, drawn in order from one random stream.
 *
 * @param first - The first noise.
 * @param others - The remaining noises.
 * @returns The noise generator.
 * @example
 * ```ts
 * import { createRng } from '@ridgeline/core';
 * import { exponentialNoise, gaussianNoise, sumOfNoises } from '@ridgeline/datasets';
 *
 * const noise = sumOfNoises(gaussianNoise(), exponentialNoise());
 * console.log(noise(Float64Array.of(0, 0.5, 1), createRng(1)));
 * ```
 */
export function sumOfNoises(first: Noise, ...others: readonly Noise[]): Noise {
  return (x, rng) => {
    const errors = first(x, rng);
    for (const noise of others) addScaled(errors, 1, noise(x, rng));
    return errors;
  };
}

/** Marsaglia's polar method, which yields two values for each logarithm. A study draws millions. */
function drawNormals(count: number, deviation: number, rng: Rng): Float64Array {
  const values = new Float64Array(count);
  for (let index = 0; index < count;) {
    const u = rng.uniform(-1, 1);
    const v = rng.uniform(-1, 1);
    const square = u * u + v * v;
    if (square >= 1 || square === 0) continue;
    const factor = deviation * Math.sqrt((-2 * Math.log(square)) / square);
    values[index++] = u * factor;
    if (index < count) values[index++] = v * factor;
  }
  return values;
}
