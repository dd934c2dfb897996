import { type Bandwidths, type ModelFormat, modelFormat, type Predictor } from '@ridgeline/core';
import { type Coding, readQueries } from '@ridgeline/core/internal';
import { getColumns } from '@ridgeline/numerics/internal';
import { withLocalPlane } from './local-plane.js';
import type { LocalRuns } from './local-runs.js';

interface LlrState {
  readonly inputs: readonly string[];
  readonly coding: Coding;
  readonly runs: LocalRuns;
  readonly bandwidths: Bandwidths;
}

function createLlrPredictor({ inputs, coding, runs, bandwidths }: LlrState): Predictor {
  return {
    inputs,
    predict(x) {
      const queries = getColumns(readQueries(x, { inputs, ranges: coding }));
      return withLocalPlane(runs, bandwidths, (plane) =>
        queries[0].map((_, row) => {
          for (let input = 0; input < queries.length; input++)
            plane.query[input] = queries[input][row];
          plane.computeMoments();
          plane.solve();
          return plane.value;
        }),
      );
    },
  };
}

export const LLR_FORMAT: ModelFormat<LlrState> = modelFormat('llr', 1, createLlrPredictor);
