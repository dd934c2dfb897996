// "Local Linear Regression and the problem of dimensionality", Tables 6, 12 and 18: the three real
// experiments, with every bandwidth retuned. The last measure is the one that the paper lacks:
// the error on a run that was held out of the tuning.
import { namedModel } from '@ridgeline/analysis';
import { type Dataset, dataset } from '@ridgeline/core';
import { chemicalProcess, chemicalYield, type Experiment, mincedFish } from '@ridgeline/datasets';
import { fitStatistic, heldOutError, leaveOneOut, study } from '@ridgeline/pipelines';

/** Each response, on the inputs that the paper's polynomial for it uses. */
function listResponseDatasets(
  name: string,
  { x, responses, terms }: Experiment,
): [string, Dataset][] {
  return Object.entries(responses).map(([response, y]) => {
    const inputs = Object.keys(x).filter((input) => terms?.[response].includes(input) ?? true);
    return [`${name}, ${response}`, dataset({ x, y, inputs })];
  });
}

export default study({
  scenarios: Object.fromEntries([
    ...listResponseDatasets('single', chemicalYield),
    ...listResponseDatasets('chemical', chemicalProcess),
    ...listResponseDatasets('fish', mincedFish),
  ]),
  models: {
    quadratic: namedModel('quadratic'),
    FB: namedModel('llr-fb'),
    AB: namedModel('llr-ab'),
    PAB: namedModel('llr-pab'),
  },
  measures: {
    SSE: fitStatistic('sse'),
    'PRESS**': fitStatistic('pressStarStar'),
    'retuned error': heldOutError({ resampling: leaveOneOut() }),
  },
});
