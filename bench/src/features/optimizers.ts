import type { Optimizer } from '@ridgeline/core';
import {
  geneticAlgorithm,
  gradientDescent,
  hillClimb,
  nelderMead,
  quasiNewton,
} from '@ridgeline/optimizers';
import type { Call, Peer } from '../benchmark.js';
import { type Feature, LINEAR } from '../feature.js';

interface OptimizerFeature extends Omit<Feature, 'draw'> {
  readonly optimizer: Optimizer;
  /** The loss is clamped to this value, which counts as the minimum. */
  readonly goal: number;
  /** The height of ripples that add local minima. */
  readonly ripple?: number;
  readonly alternative: Peer | Optimizer;
}

/** A curved valley on [-1, 1] in each variable, with its minimum of 0 at `centre`. The peers have it too. */
function evaluateValley(point: ArrayLike<number>, centre: Float64Array, ripple: number): number {
  let [sum, previous] = [0, 0];
  for (let index = 0; index < centre.length; index++) {
    const z = point[index] - centre[index];
    sum += z * z + (z - previous * (previous + 0.5)) ** 2;
    if (ripple > 0) sum += ripple * (1 - Math.cos(6 * Math.PI * z));
    previous = z;
  }
  return sum;
}

const createOptimPeer = (method: string): Peer => ({
  name: `R optim, ${method}`,
  script: 'r-optim.R',
  parameters: { method },
});

/** A finite-difference gradient takes one evaluation per variable, each linear in the variable count. */
const FINITE_DIFFERENCE_GROWTH = { time: 2, memory: 1 };

const OPTIMIZERS: readonly OptimizerFeature[] = [
  {
    name: 'geneticAlgorithm',
    optimizer: geneticAlgorithm(),
    alternative: { name: 'SciPy differential_evolution', script: 'scipy-evolution.py' },
    target: 2,
    goal: 1e-8,
    ripple: 0.05,
    sizes: [2, 6, 15],
    scalingSize: 3,
    // Its final refinement is a simplex search.
    growth: { time: 3, memory: 2 },
  },
  {
    name: 'hillClimb',
    optimizer: hillClimb(),
    alternative: nelderMead(),
    goal: 1e-4,
    sizes: [2, 6, 15],
    scalingSize: 6,
    growth: LINEAR,
  },
  {
    name: 'gradientDescent',
    optimizer: gradientDescent(),
    alternative: quasiNewton(),
    goal: 1e-8,
    sizes: [2, 15, 100],
    scalingSize: 15,
    growth: FINITE_DIFFERENCE_GROWTH,
  },
  {
    name: 'quasiNewton',
    optimizer: quasiNewton(),
    alternative: createOptimPeer('L-BFGS-B'),
    target: 2,
    goal: 1e-8,
    sizes: [2, 15, 500],
    scalingSize: 50,
    growth: FINITE_DIFFERENCE_GROWTH,
  },
  {
    name: 'nelderMead',
    optimizer: nelderMead(),
    alternative: createOptimPeer('Nelder-Mead'),
    target: 2,
    goal: 1e-10,
    sizes: [2, 6, 15],
    scalingSize: 3,
    // Its iteration count is quadratic in the variable count, and each iteration is linear in it.
    growth: { time: 3, memory: 2 },
  },
];

export const optimizers: Feature[] = OPTIMIZERS.map(
  ({ optimizer, alternative, goal, ripple = 0, ...feature }) => ({
    ...feature,
    name: `${feature.name}: a ${ripple ? 'rippled ' : ''}valley`,
    unit: 'variables',
    draw(rng, variables) {
      const [centre, start] = [0.5, 1].map((halfWidth) =>
        new Float64Array(variables).map(() => rng.uniform(-halfWidth, halfWidth)),
      );
      const problem = {
        objective: (point: number[]) => evaluateValley(point, centre, ripple),
        lower: Array.from(centre, () => -1),
        upper: Array.from(centre, () => 1),
        start: [...start],
      };
      const createSearchCall =
        (method: Optimizer): Call =>
        () =>
          method.minimize(problem).point;
      return {
        run: createSearchCall(optimizer),
        loss: (point) => Math.max(goal, evaluateValley(point, centre, ripple)),
        arrays: { centre, start },
        alternatives: [
          'script' in alternative
            ? { ...alternative, parameters: { ...alternative.parameters, ripple } }
            : { name: alternative.name, run: createSearchCall(alternative) },
        ],
      };
    },
  }),
);
