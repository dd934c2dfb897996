import type { Rng } from '@ridgeline/core';
import { drawFolds } from '@ridgeline/core/internal';
import type { StandardRuns } from './standard-runs.js';

/** A fold as weights on all the runs: a run has its weight in `train` or in `test`, and 0 in the other. */
interface WeightedFold {
  readonly train: Float64Array;
  readonly test: Float64Array;
}

export function drawWeightedFolds(
  { sorted, weights }: StandardRuns,
  foldCount: number,
  rng: Rng,
): WeightedFold[] {
  return drawFolds(sorted, foldCount, rng).map((fold) => {
    const [train, test] = [weights.slice(), new Float64Array(weights.length)];
    for (const run of fold.test) [train[run], test[run]] = [0, weights[run]];
    return { train, test };
  });
}
