import { dataset, mean, sumOfSquares } from '@ridgeline/core';
import { friedman1Surface } from '@ridgeline/datasets';
import { network } from '@ridgeline/smoothers';
import type { Benchmark } from '../benchmark.js';
import { simulateRuns } from '../simulate.js';

/** Each side trains ReLU units until its mean squared error is `goal` of the variance of y. */
function createNetworkBenchmark(hidden: number, goal: number): Benchmark {
  return {
    name: `network: ${hidden} units to a loss of ${goal}, 500 rows, 8 inputs`,
    target: 2,
    lossTolerance: 0,
    prepare(rng) {
      const { x, y, columns } = simulateRuns(rng, friedman1Surface, {
        rows: 500,
        inputs: 8,
        noise: 1,
      });
      const total = sumOfSquares(y, undefined, mean(y));
      const regressor = network({ hidden, activation: 'relu', trainTo: goal });
      return {
        run: () => regressor.fit(dataset({ x, y })).summary().fitted,
        // Clamped to `goal`, so that overshooting it in the last iteration does not count.
        loss: (fitted) => Math.max(goal, sumOfSquares(y, undefined, fitted) / total),
        arrays: { x: columns, y },
        alternatives: [
          { name: 'MLPRegressor', script: 'sklearn-network.py', parameters: { hidden, goal } },
        ],
      };
    },
  };
}

export const benchmarks: Benchmark[] = [
  createNetworkBenchmark(10, 0.05),
  createNetworkBenchmark(100, 0.001),
];
