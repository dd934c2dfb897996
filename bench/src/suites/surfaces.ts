import { kriging, ols } from '@ridgeline/smoothers';
import type { Benchmark } from '../benchmark.js';
import { createFriedmanJob } from '../friedman-job.js';

export const benchmarks: Benchmark[] = [
  {
    name: 'ols: a quadratic, 1,000,000 rows, 5 inputs',
    target: 2,
    lossTolerance: 1e-9,
    prepare: (rng) => ({
      ...createFriedmanJob(rng, ols({ terms: 'quadratic' }), { rows: 1_000_000, inputs: 5 }),
      alternatives: [{ name: 'LinearRegression', script: 'sklearn-quadratic.py' }],
    }),
  },
  {
    name: 'kriging: fit and predict, 300 rows, 6 inputs',
    target: 2,
    lossTolerance: 0.1,
    prepare: (rng) => ({
      ...createFriedmanJob(rng, kriging(), { rows: 300, inputs: 6 }),
      alternatives: [{ name: 'GaussianProcessRegressor', script: 'sklearn-process.py' }],
    }),
  },
];
