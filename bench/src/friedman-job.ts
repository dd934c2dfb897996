import { dataset, type Regressor, type Rng } from '@ridgeline/core';
import { friedman1Surface } from '@ridgeline/datasets';
import type { Job } from './benchmark.js';
import { computeRmse, simulateRuns } from './simulate.js';

interface FriedmanSize {
  readonly rows: number;
  readonly inputs: number;
  readonly queries?: number;
  readonly noise?: number;
}

/** A fit to Friedman #1, and predictions at new points. The loss is their error against the truth. */
export function createFriedmanJob(
  rng: Rng,
  regressor: Regressor,
  { rows, inputs, queries = 1000, noise = 1 }: FriedmanSize,
): Omit<Job, 'alternatives'> {
  const { x, y, columns } = simulateRuns(rng, friedman1Surface, { rows, inputs, noise });
  const testRuns = simulateRuns(rng, friedman1Surface, { rows: queries, inputs, noise: 0 });
  return {
    run: () => regressor.fit(dataset({ x, y })).predict(testRuns.x),
    loss: (predictions) => computeRmse(predictions, testRuns.truth),
    arrays: { x: columns, y, new_x: testRuns.columns },
  };
}
