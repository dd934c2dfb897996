import { type ModelFormat, modelFormat, type Predictor } from '@ridgeline/core';
import { readQueries } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import { computeMercerSums, type MercerKernel } from '@ridgeline/numerics/internal';
import { convertPredictions, type Units } from '../common/standard-runs.js';

/** f(x) = sum_i a_i k(x, x_i) + b: all that a fitted kernel machine needs to predict. */
export interface Expansion {
  readonly units: Units;
  readonly kernel: MercerKernel;
  readonly points: Dense;
  readonly coefficients: Float64Array;
  readonly intercept: number;
}

function createPredictor({ units, kernel, points, coefficients, intercept }: Expansion): Predictor {
  return {
    inputs: units.inputs,
    predict(x) {
      const sums = computeMercerSums(kernel, points, coefficients, readQueries(x, units));
      for (let row = 0; row < sums.length; row++) sums[row] += intercept;
      return convertPredictions(sums, units);
    },
  };
}

export const EXPANSION_FORMAT: ModelFormat<Expansion> = modelFormat(
  'kernel-expansion',
  1,
  createPredictor,
);
