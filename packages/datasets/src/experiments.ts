import type { Goal } from '@ridgeline/core';

/** A published experiment, with its authors' optimisation goals. */
export interface Experiment<Response extends string = string> {
  readonly source: string;
  /** The inputs by name, coded so that -1 and +1 are the factorial levels. */
  readonly x: Readonly<Record<string, readonly number[]>>;
  readonly responses: Readonly<Record<Response, readonly number[]>>;
  readonly goals: readonly Goal[];
  /** The terms of each response's published polynomial, where it is not the full quadratic. */
  readonly terms?: Readonly<Record<Response, readonly string[]>>;
}

const PAPER =
  '"Local Linear Regression and the problem of dimensionality: a remedial strategy via a new locally adaptive bandwidths selector"';

/** The yield of a chemical process: 11 runs of a central composite design. */
export const chemicalYield: Experiment<'yield'> = {
  source: `Table 3 of ${PAPER}`,
  x: {
    temperature: [-1, 1, -1, 1, -1.414, 1.414, 0, 0, 0, 0, 0],
    time: [-1, -1, 1, 1, 0, 0, -1.414, 1.414, 0, 0, 0],
  },
  responses: { yield: [88.55, 85.8, 86.29, 80.44, 85.5, 85.39, 86.22, 85.7, 90.21, 90.85, 91.31] },
  goals: [{ kind: 'maximize', response: 'yield' }],
};

/** Yield, viscosity and molecular weight of a solution: 13 runs of a central composite design. */
export const chemicalProcess: Experiment<'yield' | 'viscosity' | 'weight'> = {
  source: `Table 8 of ${PAPER}`,
  x: {
    time: [-1, 1, -1, 1, -1.414, 1.414, 0, 0, 0, 0, 0, 0, 0],
    temperature: [-1, -1, 1, 1, 0, 0, -1.414, 1.414, 0, 0, 0, 0, 0],
  },
  responses: {
    yield: [76.5, 78, 77, 79.5, 75.6, 78.4, 77, 78.5, 79.9, 80.3, 80, 79.7, 79.8],
    viscosity: [62, 66, 60, 59, 71, 68, 57, 58, 72, 69, 68, 70, 71],
    weight: [2940, 3680, 3470, 3890, 3020, 3360, 3150, 3630, 3480, 3200, 3410, 3290, 3500],
  },
  goals: [
    { kind: 'maximize', response: 'yield', low: 78.5, high: 80 },
    { kind: 'target', response: 'viscosity', low: 62, target: 65, high: 68 },
    { kind: 'minimize', response: 'weight', low: 3100, high: 3300 },
  ],
};

/**
 * The quality of minced fish after washing: 17 runs of a central composite design. `ratio` is water
 * volume to sample weight, and `acid` is the thiobarbituric acid number.
 */
export const mincedFish: Experiment<'springiness' | 'acid' | 'cookingLoss' | 'whiteness'> = {
  source: `Table 14 of ${PAPER}`,
  x: {
    temperature: [-1, 1, -1, 1, -1, 1, -1, 1, -1.682, 1.682, 0, 0, 0, 0, 0, 0, 0],
    time: [-1, -1, 1, 1, -1, -1, 1, 1, 0, 0, -1.682, 1.682, 0, 0, 0, 0, 0],
    ratio: [-1, -1, -1, -1, 1, 1, 1, 1, 0, 0, 0, 0, -1.682, 1.682, 0, 0, 0],
  },
  responses: {
    springiness: [
      1.83, 1.73, 1.85, 1.67, 1.86, 1.77, 1.88, 1.66, 1.81, 1.37, 1.85, 1.92, 1.88, 1.9, 1.89, 1.88,
      1.87,
    ],
    acid: [
      29.31, 39.32, 25.16, 40.18, 29.82, 32.2, 22.01, 40.02, 33, 51.59, 20.35, 20.53, 23.85, 20.16,
      21.72, 21.21, 21.55,
    ],
    cookingLoss: [
      29.5, 19.4, 25.7, 27.1, 21.4, 24, 19.6, 25.1, 24.2, 30.6, 20.9, 18.9, 23, 21.2, 18.5, 18.6,
      16.8,
    ],
    whiteness: [
      50.36, 48.16, 50.72, 49.69, 50.09, 50.61, 50.36, 50.42, 29.31, 50.67, 48.75, 52.7, 50.19,
      50.86, 50.84, 50.93, 50.98,
    ],
  },
  goals: [
    { kind: 'maximize', response: 'springiness', low: 1.7, high: 1.92 },
    { kind: 'minimize', response: 'acid', low: 20.16, high: 21 },
    { kind: 'minimize', response: 'cookingLoss', low: 16.8, high: 20 },
    { kind: 'maximize', response: 'whiteness', low: 45, high: 50.98 },
  ],
  terms: {
    springiness: ['temperature', 'temperature^2'],
    acid: ['temperature', 'time', 'temperature^2', 'temperature*time'],
    cookingLoss: [
      'temperature',
      'time',
      'ratio',
      'temperature^2',
      'ratio^2',
      'temperature*time',
      'temperature*ratio',
    ],
    whiteness: ['temperature', 'temperature^2'],
  },
};
