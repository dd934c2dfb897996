import { namedModel } from '@ridgeline/analysis';
import {
  adaptiveBandwidth,
  fixedBandwidth,
  perInputBandwidth,
  pointAdaptiveBandwidth,
} from '@ridgeline/bandwidth-selectors';
import {
  type BandwidthSelector,
  type Criterion,
  type Dataset,
  dataset,
  press,
  pressStarStar,
  type Regressor,
  type Rng,
} from '@ridgeline/core';
import { computeCoding, encodeColumns } from '@ridgeline/core/internal';
import { hillClimb } from '@ridgeline/optimizers';
import { type LlrModel, llr } from '@ridgeline/smoothers';
import type { Call, Job } from '../benchmark.js';
import { type Feature, PAIRS } from '../feature.js';
import { NOISE } from '../model-job.js';
import { evaluateWave, simulateRuns } from '../simulate.js';

const optimizer = hillClimb({ starts: 1, iterations: 1, candidates: 2 });
const SHORT_SEARCH = { optimizer, starts: 1 };

/** The best of 50 fixed bandwidths, evenly spaced on a logarithmic scale. */
const gridSearch: BandwidthSelector = {
  name: 'grid',
  select({ assess }) {
    const grid = Array.from({ length: 50 }, (_, step) => 0.02 ** (step / 49));
    const scores = grid.map((b) => pressStarStar.score(assess(b)));
    return grid[scores.indexOf(Math.min(...scores))];
  },
};

function drawRuns(rng: Rng, rows: number): Dataset {
  const { x, y } = simulateRuns(rng, evaluateWave, { rows, inputs: 2, noise: NOISE });
  return dataset({ x, y });
}

/** A call that fits `regressor` and returns the selected bandwidths. */
export function createTuningCall(regressor: Regressor, data: Dataset): Call {
  return () => [(regressor.fit(data) as LlrModel).bandwidths].flat(2);
}

/** The criterion at some bandwidths: one, one for each input, or one for each run and input. */
export function createCriterionLoss(criterion: Criterion, data: Dataset): NonNullable<Job['loss']> {
  return (answer) => {
    const flat = Array.from(answer);
    const bandwidths = Array.from(data.y, (_, run) =>
      data.inputs.map((_, input) => flat[(run * data.inputs.length + input) % flat.length]),
    );
    const given = llr({ bandwidths: { name: 'given', select: () => bandwidths } });
    return criterion.score(given.fit(data).summary());
  };
}

/** A selector that no other program has. Its PRESS** must be as low as the baseline's. */
function createBaselineComparison(
  name: string,
  baseline: Regressor,
  ours: Regressor,
): Feature['draw'] {
  return (rng, rows) => {
    const data = drawRuns(rng, rows);
    return {
      run: createTuningCall(ours, data),
      loss: createCriterionLoss(pressStarStar, data),
      alternatives: [{ name, run: createTuningCall(baseline, data) }],
    };
  };
}

export const selectors: Feature[] = [
  {
    name: 'llr: tuning FB',
    shortRegressor: llr({ bandwidths: fixedBandwidth(SHORT_SEARCH) }),
    lossTolerance: 1e-8,
    sizes: [15, 500, 2000],
    scalingSize: 200,
    growth: PAIRS,
    draw: createBaselineComparison(
      'a grid of 50',
      llr({ bandwidths: gridSearch }),
      namedModel('llr-fb'),
    ),
  },
  {
    name: 'llr: tuning per-input bandwidths',
    shortRegressor: llr({ bandwidths: perInputBandwidth(SHORT_SEARCH) }),
    target: 2,
    // np has no upper bound on a bandwidth.
    lossTolerance: 1e-4,
    // With few runs our search stops within about 5% of a bandwidth.
    smallSizeLossTolerance: 0.01,
    // suites/llr.ts has 500 rows.
    sizes: [15, 1000],
    scalingSize: 200,
    growth: PAIRS,
    draw(rng, rows) {
      const data = drawRuns(rng, rows);
      return {
        run: createTuningCall(namedModel('llr'), data),
        loss: createCriterionLoss(press, data),
        arrays: { x: encodeColumns(computeCoding(data.columns), data.columns), y: data.y },
        alternatives: [{ name: 'np::npregbw', script: 'np-bandwidths.R' }],
      };
    },
  },
  {
    name: 'llr: tuning AB',
    shortRegressor: llr({ bandwidths: adaptiveBandwidth(SHORT_SEARCH) }),
    // FB is one of its cases.
    lossTolerance: 1e-6,
    sizes: [15, 500],
    scalingSize: 50,
    growth: PAIRS,
    draw: createBaselineComparison('tuning FB', namedModel('llr-fb'), namedModel('llr-ab')),
  },
  {
    name: 'llr: tuning PAB',
    shortRegressor: llr({ bandwidths: pointAdaptiveBandwidth(SHORT_SEARCH) }),
    // Its bandwidths can come within 4% of being equal.
    lossTolerance: 0.01,
    sizes: [15, 500],
    scalingSize: 50,
    growth: PAIRS,
    draw: createBaselineComparison('tuning FB', namedModel('llr-fb'), namedModel('llr-pab')),
  },
];
