import { type Dataset, dataset, RidgelineError, type Rng } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';

/** A known surface on a design, from which noisy runs are simulated. */
export interface RippledPolynomial {
  /** The design, coded to [0, 1]. */
  readonly x: readonly number[][];
  readonly truth: (point: number[]) => number;
  /** Simulated runs, with noise of standard deviation 1. It can serve as a study's scenario. */
  readonly draw: (rng: Rng) => { data: Dataset; truth: (point: number[]) => number };
}

type SurfaceTerm = (x: number, z: number, w: number) => number;

const sinPi = (t: number): number => Math.sin(Math.PI * t);
const cosPi = (t: number): number => Math.cos(Math.PI * t);

/** Tables 20 and 21 of the bandwidth paper: central composite designs. */
const TWO_INPUTS = [
  [0.8536, 0.8536],
  [0.1464, 0.8536],
  [0.8536, 0.1464],
  [0.1464, 0.1464],
  [1, 0.5],
  [0, 0.5],
  [0.5, 1],
  [0.5, 0],
  [0.5, 0.5],
  [0.5, 0.5],
  [0.5, 0.5],
  [0.5, 0.5],
  [0.5, 0.5],
];
const THREE_INPUTS = [
  [0.203, 0.203, 0.203],
  [0.797, 0.203, 0.203],
  [0.203, 0.797, 0.203],
  [0.797, 0.797, 0.203],
  [0.203, 0.203, 0.797],
  [0.797, 0.203, 0.797],
  [0.203, 0.797, 0.797],
  [0.797, 0.797, 0.797],
  [0, 0.5, 0.5],
  [1, 0.5, 0.5],
  [0.5, 0, 0.5],
  [0.5, 1, 0.5],
  [0.5, 0.5, 0],
  [0.5, 0.5, 1],
  [0.5, 0.5, 0.5],
  [0.5, 0.5, 0.5],
  [0.5, 0.5, 0.5],
];

/**
 * Section 3.5 of the bandwidth paper. As printed, models 1 and 2 have lost their squares and models
 * 3 and 6 their gamma; those are restored. Model 6's cos(13 pi z) is read as cos(3 pi z), a guess.
 */
const MODELS: readonly { inputs: number; polynomial: SurfaceTerm; ripple: SurfaceTerm }[] = [
  { inputs: 1, polynomial: (x) => 70 + 12 * x - 24 * x * x, ripple: (x) => 3 * sinPi(3 * x) },
  { inputs: 1, polynomial: (x) => 33 - 31 * x + 20 * x * x, ripple: (x) => -2 * cosPi(4 * x) },
  {
    inputs: 2,
    polynomial: (x, z) => 20 - 10 * x - 25 * z - 15 * x * z + 20 * x * x + 50 * z * z,
    ripple: (x, z) => 2 * sinPi(4 * x) + 2 * cosPi(4 * z) - 2 * sinPi(4 * x * z),
  },
  {
    inputs: 2,
    polynomial: (x, z) => 66 + 22 * x + 10 * z + 13 * x * z - 23 * x * x - 25 * z * z,
    ripple: (x, z) => 2 * sinPi(3 * x) - 2 * cosPi(3 * z) + 2 * sinPi(2 * x * z),
  },
  {
    inputs: 3,
    polynomial: (x, z, w) =>
      45 + x * (27 - 22 * z - 8 * w + 10 * x) + z * (9 - 17 * w + 13 * z) + w * (19 + 13 * w),
    ripple: (x, z, w) =>
      2 * (sinPi(3 * x) - cosPi(3 * z) + sinPi(3 * x * z) + cosPi(3 * z * w) + sinPi(3 * x * w)) -
      3 * cosPi(4 * w),
  },
  {
    inputs: 3,
    polynomial: (x, z, w) =>
      83 + x * (19 - 36 * z + 28 * w + 15 * x) + z * (25 * z - 41 - 15 * w) - w * (14 + 11 * w),
    ripple: (x, z, w) =>
      5 * cosPi(2 * x * w) -
      3 * cosPi(4 * z * w) -
      2 * (sinPi(4 * x) - cosPi(3 * z) + sinPi(2 * w) + sinPi(3 * x * z)),
  },
];

/**
 * Creates one of the bandwidth paper's six simulation models: a quadratic plus `gamma` times a
 * trigonometric term.
 *
 * @param model - The model number, from 1 to 6.
 * @param gamma - The weight of the trigonometric term. At 0 the surface is quadratic.
 * @returns The design, the true surface and a function that draws noisy runs.
 * @throws `RidgelineError` with code `invalid-option` if `model` is out of range or `gamma` is not
 *   finite.
 * @example
 * ```ts
 * import { createRng } from '@ridgeline/core';
 * import { rippledPolynomial } from '@ridgeline/datasets';
 *
 * console.log(rippledPolynomial(3, 0.5).draw(createRng(1)).data.n); // 13
 * ```
 */
export function rippledPolynomial(model: number, gamma: number): RippledPolynomial {
  if (!MODELS[model - 1] || !Number.isFinite(gamma)) {
    throw new RidgelineError(
      'invalid-option',
      `rippledPolynomial takes a model from 1 to 6 and a number, not ${formatValue([model, gamma])}.`,
    );
  }
  const { inputs, polynomial, ripple } = MODELS[model - 1];
  const design = (inputs === 3 ? THREE_INPUTS : TWO_INPUTS).map((point) => point.slice(0, inputs));
  const computeTruth = ([x, z, w]: number[]): number =>
    polynomial(x, z, w) + gamma * ripple(x, z, w);
  return {
    x: design,
    truth: computeTruth,
    draw: (rng) => ({
      data: dataset({ x: design, y: design.map((point) => rng.normal(computeTruth(point))) }),
      truth: computeTruth,
    }),
  };
}
