// The study of GAMs under noise, Tables 1 and 2, whole: a simulated sine curve under 6 kinds of
// noise at 6 sizes, fitted with 4 bases, 1,000 times each. The paper drew its correlated noise only
// once; here it is redrawn in each replicate like the others.
import { dataset, withResponse } from '@ridgeline/core';
import { type SineNoiseName, sineCurve, sineNoises } from '@ridgeline/datasets';
import { fitStatistic, type Scenario, study } from '@ridgeline/pipelines';
import { gam } from '@ridgeline/smoothers';

function createScenario(noise: SineNoiseName, runs: number): Scenario {
  const { x, truth, draw } = sineCurve({ noise, runs });
  const design = dataset({ x: { x }, y: truth });
  return (rng) => withResponse(design, draw(rng));
}

export default study({
  scenarios: Object.fromEntries(
    (Object.keys(sineNoises) as SineNoiseName[]).flatMap((noise) =>
      [50, 100, 200, 300, 400, 500].map((runs) => [
        `${noise}, n = ${runs}`,
        createScenario(noise, runs),
      ]),
    ),
  ),
  models: Object.fromEntries(
    (['cr', 'ps', 'tp', 'gp'] as const).map((basis) => [
      basis,
      gam({ terms: [{ smooth: ['x'], basis, k: 25 }], method: 'GCV' }),
    ]),
  ),
  measures: {
    AIC: fitStatistic('aic'),
    deviance: fitStatistic('deviance'),
    GCV: fitStatistic('gcv'),
  },
  replicates: 1000,
});
