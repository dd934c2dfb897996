import { dataset, mean, type Regressor, type Rng } from '@ridgeline/core';
import type { Job, Peer, Stages } from './benchmark.js';
import { SMALL_ROW_COUNT } from './feature.js';
import { computeRmse, evaluateWave, simulateRuns } from './simulate.js';

export const INPUTS = 3;
export const NOISE = 0.2;
const QUERIES = 1000;
/** The time and error of one small fit are noisy, so several responses are fitted. */
const SMALL_SIZE_RESPONSE_COUNT = 8;

/** A peer, or a Ridgeline model as a baseline. */
export type Alternative = Peer | { readonly name: string; readonly regressor: Regressor };

/** A fit from plain columns, then predictions at new points. The loss is their error against the truth. */
export function createModelJob(
  rng: Rng,
  rows: number,
  regressorUnderTest: Regressor,
  alternatives: readonly Alternative[],
): Job {
  const { x, columns, truth } = simulateRuns(rng, evaluateWave, { rows, inputs: INPUTS, noise: 0 });
  const queries = simulateRuns(rng, evaluateWave, { rows: QUERIES, inputs: INPUTS, noise: 0 });
  const responses = Array.from(
    { length: rows < SMALL_ROW_COUNT ? SMALL_SIZE_RESPONSE_COUNT : 1 },
    () => truth.map((value) => rng.normal(value, NOISE)),
  );
  const createStages = (regressor: Regressor): Stages => {
    const predictions = new Float64Array(responses.length * QUERIES);
    return {
      fit() {
        const fits = responses.map((y) => regressor.fit(dataset({ x, y })));
        return () => {
          fits.forEach((model, index) =>
            predictions.set(model.predict(queries.x), index * QUERIES),
          );
          return predictions;
        };
      },
    };
  };
  return {
    run: createStages(regressorUnderTest),
    repeats: responses.length,
    loss(answer) {
      const predictions = Array.from(answer);
      return mean(
        responses.map((_, index) =>
          computeRmse(predictions.slice(index * QUERIES, (index + 1) * QUERIES), queries.truth),
        ),
      );
    },
    arrays: { x: columns, responses, queries: queries.columns },
    alternatives: alternatives.map((alternative) =>
      'regressor' in alternative
        ? { name: alternative.name, run: createStages(alternative.regressor) }
        : alternative,
    ),
  };
}
