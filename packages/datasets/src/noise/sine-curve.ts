import type { Rng } from '@ridgeline/core';
import { addScaled, checkOptions, rule } from '@ridgeline/core/internal';
import {
  autoregressiveNoise,
  exponentialNoise,
  gaussianNoise,
  lognormalNoise,
  type Noise,
  outlierNoise,
  scaledNoise,
  sumOfNoises,
} from './generators.js';

export type SineNoiseName =
  'gaussian' | 'exponential' | 'lognormal' | 'correlated' | 'heteroscedastic' | 'outliers';

const gaussian = gaussianNoise({ deviation: 0.6 });

/**
 * The six kinds of noise in Tables 1 and 2 of the paper on GAMs under noise. The tables come from
 * six times the noise that its text describes, and so do these; the outliers' shift is as stated.
 */
export const sineNoises: Readonly<Record<SineNoiseName, Noise>> = {
  gaussian,
  exponential: exponentialNoise({ mean: 6 }),
  lognormal: lognormalNoise({ median: 6 }),
  correlated: autoregressiveNoise({ correlation: 0.8, deviation: 0.6 }),
  heteroscedastic: scaledNoise(gaussian, (x) => x * x),
  outliers: sumOfNoises(gaussian, outlierNoise({ share: 0.2, mean: 5 })),
};

/** A simulated design, from which any number of responses can be drawn. */
export interface SineCurve {
  /** Evenly spaced from 0 to 1. */
  readonly x: Float64Array;
  /** sin(2 pi x). */
  readonly truth: Float64Array;
  /** The truth plus new noise. */
  readonly draw: (rng: Rng) => Float64Array;
}

/**
 * Creates the simulation of the paper on GAMs under noise: sin(2 pi x) on a uniform grid over [0,
 * 1].
 *
 * @param options - `runs` is the grid size, at least 2. `noise` is a key of `sineNoises` or a
 *   generator; default `'gaussian'`.
 * @returns The grid, the true values and a function that draws responses.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { createRng } from '@ridgeline/core';
 * import { sineCurve } from '@ridgeline/datasets';
 *
 * console.log(sineCurve({ runs: 5, noise: 'outliers' }).draw(createRng(1)));
 * ```
 */
export function sineCurve(options: {
  readonly runs: number;
  readonly noise?: SineNoiseName | Noise;
}): SineCurve {
  checkOptions('sineCurve', options, {
    runs: rule.required(rule.integer(2)),
    noise: rule.either(rule.oneOf(...Object.keys(sineNoises)), {
      expected: 'a noise function',
      accepts: (value) => typeof value === 'function',
    }),
  });
  const { runs, noise = 'gaussian' } = options;
  const drawErrors = typeof noise === 'string' ? sineNoises[noise] : noise;
  const x = new Float64Array(runs).map((_, row) => row / (runs - 1));
  const truth = x.map((value) => Math.sin(2 * Math.PI * value));
  return {
    x,
    truth,
    draw(rng) {
      const y = drawErrors(x, rng);
      addScaled(y, 1, truth);
      return y;
    },
  };
}
