import { type SvrOptions, svr } from '@ridgeline/smoothers';
import type { Benchmark } from '../benchmark.js';
import { createFriedmanJob } from '../friedman-job.js';

/** Both sides standardise, fit and predict. */
function createSvrBenchmark(
  name: string,
  rows: number,
  inputs: number,
  target: number,
  options: SvrOptions,
  noise?: number,
): Benchmark {
  const isGridSearch = Array.isArray(options.C);
  return {
    name: `svr: ${name}, ${rows} rows, ${inputs} inputs`,
    target,
    // Each side stops within the same tolerance of one solution; their searches draw different folds.
    lossTolerance: isGridSearch ? 0.02 : 0.002,
    prepare: (rng) => ({
      ...createFriedmanJob(rng, svr(options), {
        rows,
        inputs,
        queries: Math.min(rows, 1000),
        noise,
      }),
      alternatives: [
        {
          name: isGridSearch ? 'GridSearchCV' : 'SVR',
          script: 'sklearn-svr.py',
          parameters: { ...options },
        },
      ],
    }),
  };
}

const FIXED = { C: 10, gamma: 0.1, epsilon: 0.1 };
/** What a search chooses for nearly exact runs, and the hardest kind of problem for SMO. */
const TIGHT = { C: 600, gamma: 0.05, epsilon: 0.01 };
const GRID = { C: [0.1, 1, 10, 100, 1000], gamma: [0.003, 0.01, 0.03, 0.1, 0.3], epsilon: 0.1 };

export const benchmarks: Benchmark[] = [
  createSvrBenchmark('fit and predict', 200, 8, 3, FIXED),
  createSvrBenchmark('fit and predict', 5000, 10, 3, FIXED),
  createSvrBenchmark('fit and predict', 20_000, 10, 3, FIXED),
  createSvrBenchmark('fit and predict, little noise', 1000, 5, 3, TIGHT, 0.05),
  createSvrBenchmark('5 x 5 search, 5 folds', 800, 8, 6, GRID),
];
