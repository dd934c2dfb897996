// Which model recommends the best settings? A study for `ridgeline bench`; scores.ts summarises it.
import { MODEL_NAMES, namedModel } from '@ridgeline/analysis';
import { coverageAtBest, regret, study, truthError } from '@ridgeline/pipelines';
import { listCases } from './scenarios.js';

const { HALF, MODELS, REPLICATES = '2' } = process.env;

export const cases = listCases(HALF === 'tuning' ? 'tuning' : 'held-out');

/** Every score is relative to the quadratic's, so it is always included. */
const models = new Set(['quadratic', ...(MODELS?.split(',') ?? MODEL_NAMES)]);

export default study({
  scenarios: Object.fromEntries(cases.map(({ name, draw }) => [name, draw])),
  models: Object.fromEntries([...models].map((name) => [name, namedModel(name)])),
  measures: {
    error: truthError(),
    highRegret: regret({ goal: 'maximize', relative: true }),
    lowRegret: regret({ goal: 'minimize', relative: true }),
    highCoverage: coverageAtBest({ goal: 'maximize' }),
    lowCoverage: coverageAtBest({ goal: 'minimize' }),
  },
  replicates: Number(REPLICATES),
});
