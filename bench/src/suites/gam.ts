import { dataset, type Rng } from '@ridgeline/core';
import { gam } from '@ridgeline/smoothers';
import type { Benchmark, Job } from '../benchmark.js';
import { computeRmse, simulateRuns } from '../simulate.js';

interface Task {
  readonly rows: number;
  readonly inputs: number;
  readonly basis: 'cr' | 'ps' | 'tp' | 'gp';
  readonly k: number;
  readonly method: 'REML' | 'GCV';
  /** Whether the peer is `bam`, which rounds each input to a grid. */
  readonly discrete: boolean;
}

const CURVES: readonly ((x: number) => number)[] = [
  (x) => Math.sin(2 * Math.PI * x),
  (x) => Math.exp(2 * x) / 3,
  (x) => 2 * Math.exp(-50 * (x - 0.3) ** 2),
  (x) => 4 * x * (1 - x),
];

const evaluateSurface = (point: number[]): number =>
  point.reduce((sum, x, index) => sum + CURVES[index](x), 0);

/** A fit, and predictions at as many new points as there are rows, up to 10,000. */
function createJob(rng: Rng, { rows, inputs, basis, k, method, discrete }: Task): Job {
  const { x, y } = simulateRuns(rng, evaluateSurface, { rows, inputs, noise: 0.6 });
  const queries = simulateRuns(rng, evaluateSurface, {
    rows: Math.min(rows, 10_000),
    inputs,
    noise: 0,
  });
  const data = dataset({ x, y });
  const model = gam({ terms: data.inputs.map((input) => ({ smooth: [input], basis, k })), method });
  return {
    run: () => model.fit(data).predict(queries.x),
    loss: (predictions) => computeRmse(predictions, queries.truth),
    arrays: { x: data.columns, y: data.y, queries: queries.columns },
    alternatives: [
      {
        name: discrete ? 'mgcv::bam' : 'mgcv::gam',
        script: 'mgcv-gam.R',
        parameters: { basis, k, method: method === 'GCV' ? 'GCV.Cp' : method, discrete },
      },
    ],
  };
}

const oneSmooth = { rows: 500, inputs: 1, k: 25, discrete: false };
const fourSmooths = { inputs: 4, basis: 'cr', k: 20, method: 'REML', discrete: true } as const;
/** The peer rounds its inputs, so its fit differs a little and may have the lower loss by chance. */
const DISCRETE_LOSS_TOLERANCE = 0.01;

const ONE_SMOOTH_BENCHMARKS = (['cr', 'ps', 'tp', 'gp'] as const).flatMap((basis) =>
  (['REML', 'GCV'] as const).map(
    (method): Benchmark => ({
      name: `gam: one ${basis} smooth, 500 rows, ${method}`,
      target: 5,
      // Both sides optimise the same criterion, and the peer converges to about this tolerance.
      lossTolerance: 1e-3,
      prepare: (rng) => createJob(rng, { ...oneSmooth, basis, method }),
    }),
  ),
);

export const benchmarks: Benchmark[] = [
  ...ONE_SMOOTH_BENCHMARKS,
  ...ONE_SMOOTH_BENCHMARKS.map((benchmark) => ({
    ...benchmark,
    name: `${benchmark.name}, first 21 fits`,
    firstCallCount: 21,
  })),
  {
    name: 'gam: four cr smooths, 10,000 rows',
    target: 2,
    lossTolerance: DISCRETE_LOSS_TOLERANCE,
    prepare: (rng) => createJob(rng, { ...fourSmooths, rows: 10_000 }),
  },
  {
    name: 'gam: four cr smooths, 1,000,000 rows',
    target: 4,
    maxMemoryFraction: 0.5,
    lossTolerance: DISCRETE_LOSS_TOLERANCE,
    prepare: (rng) => createJob(rng, { ...fourSmooths, rows: 1_000_000 }),
  },
];
