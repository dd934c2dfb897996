// The same paper's Table 22: six simulated surfaces, each a quadratic with none, half or all of a
// ripple. The paper reports training error, which rewards interpolation; error against the truth
// is added. To finish in about a minute this has 50 replicates, not 1,000, and a short search.
import {
  adaptiveBandwidth,
  fixedBandwidth,
  pointAdaptiveBandwidth,
} from '@ridgeline/bandwidth-selectors';
import { rippledPolynomial } from '@ridgeline/datasets';
import { geneticAlgorithm, nelderMead } from '@ridgeline/optimizers';
import { fitStatistic, study, truthError } from '@ridgeline/pipelines';
import { kriging, llr, ols } from '@ridgeline/smoothers';

const search = { optimizer: geneticAlgorithm({ population: 30, generations: 30 }), starts: 1 };

export default study({
  scenarios: Object.fromEntries(
    [1, 2, 3, 4, 5, 6].flatMap((model) =>
      [0, 0.5, 1].map((gamma) => [
        `model ${model}, gamma ${gamma}`,
        rippledPolynomial(model, gamma).draw,
      ]),
    ),
  ),
  models: {
    quadratic: ols(),
    FB: llr({ bandwidths: fixedBandwidth({ optimizer: nelderMead() }) }),
    AB: llr({ bandwidths: adaptiveBandwidth(search) }),
    PAB: llr({ bandwidths: pointAdaptiveBandwidth(search) }),
    kriging: kriging(),
  },
  measures: { SSE: fitStatistic('sse'), error: truthError() },
  replicates: 50,
});
