import {
  type Dataset,
  dataset,
  type Optimizer,
  type Rng,
  type SearchProblem,
  toRows,
} from '@ridgeline/core';
import { computeCoding, encodeColumns } from '@ridgeline/core/internal';
import { mmaDataset } from '@ridgeline/datasets';
import { knn, lmnnr } from '@ridgeline/metric-learning';
import type { Benchmark } from '../benchmark.js';
import { computeReferenceMargin } from '../literal-margin.js';
import { computeRmse, simulateRuns } from '../simulate.js';

const evaluateSurface = ([a, b, c]: number[]): number => Math.sin(6 * a) + 2 * b * b + c;

function createKnnBenchmark(inputs: number): Benchmark {
  return {
    name: `knn: k = 5, 100,000 rows, 10,000 queries, ${inputs} inputs`,
    target: 2,
    lossTolerance: 1e-9,
    prepare(rng) {
      const { x, y, columns } = simulateRuns(rng, evaluateSurface, {
        rows: 100_000,
        inputs,
        noise: 0.3,
      });
      const queries = simulateRuns(rng, evaluateSurface, { rows: 10_000, inputs, noise: 0 });
      const coding = computeCoding(columns);
      const regressor = knn({ k: 5, weights: 'uniform' });
      return {
        run: () => regressor.fit(dataset({ x, y })).predict(queries.x),
        loss: (predictions) => computeRmse(predictions, queries.truth),
        arrays: {
          x: encodeColumns(coding, columns),
          y,
          queries: encodeColumns(coding, queries.columns),
        },
        alternatives: ['kd_tree', 'brute'].map((algorithm) => ({
          name: `scikit-learn (${algorithm})`,
          script: 'sklearn-knn.py',
          parameters: { k: 5, algorithm },
        })),
      };
    },
  };
}

/** The function that `lmnnr` passes to its optimizer. */
function captureObjective(data: Dataset): SearchProblem['objective'] {
  const problems: SearchProblem[] = [];
  const optimizer: Optimizer = {
    name: 'recorder',
    minimize(problem) {
      problems.push(problem);
      return { point: [...problem.upper], value: 0, evaluations: 0, stopped: 'converged' };
    },
  };
  lmnnr({ optimizer }).fit(data);
  return problems[0].objective;
}

/** Repeating one metric would let the branch predictor learn every branch. */
const METRIC_COUNT = 20;

function createMarginBenchmark(description: string, draw: (rng: Rng) => Dataset): Benchmark {
  return {
    name: `lmnnr: ${METRIC_COUNT} evaluations of the objective, ${description}, 3 inputs`,
    target: 10,
    // The search sees coded values rounded to 4e-9, and the literal form sees them unrounded.
    lossTolerance: 1e-4,
    prepare(rng) {
      const data = draw(rng);
      const metrics = Array.from({ length: METRIC_COUNT }, () =>
        data.inputs.map(() => rng.uniform(0.001, 10)),
      );
      const columns = [data.y, ...data.columns];
      const [y, ...inputs] = encodeColumns(computeCoding(columns), columns);
      const x = toRows(inputs);
      const evaluateReference = (): number[] =>
        metrics.map((metric) => {
          const { f1, f2 } = computeReferenceMargin(x, y, () => metric, 3);
          return f1 + Math.sqrt(f2);
        });
      const [objective, expected] = [captureObjective(data), evaluateReference()];
      return {
        run: () => metrics.map((metric) => objective(metric)),
        // The maximum ratio to the reference value, or its reciprocal.
        loss: (values) =>
          Math.max(
            ...expected.flatMap((value, index) => [value / values[index], values[index] / value]),
          ),
        alternatives: [{ name: 'all pairs', run: evaluateReference }],
      };
    },
  };
}

export const benchmarks: Benchmark[] = [
  createKnnBenchmark(3),
  createKnnBenchmark(10),
  createMarginBenchmark('350 scattered rows', (rng) => {
    const { x, y } = simulateRuns(rng, evaluateSurface, { rows: 350, inputs: 3, noise: 0.3 });
    return dataset({ x, y });
  }),
  createMarginBenchmark('351 polymerisation rows', () => mmaDataset({ response: 'conversion' })),
];
