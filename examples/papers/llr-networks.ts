// The same paper's Tables 23 to 25: networks trained until they have memorised the runs. Each ends
// at the pure-error lower bound, so the losses cannot rank the activations.
import { type Dataset, dataset } from '@ridgeline/core';
import { chemicalProcess, chemicalYield, type Experiment, mincedFish } from '@ridgeline/datasets';
import { study } from '@ridgeline/pipelines';
import { network } from '@ridgeline/smoothers';

const experiments: Record<string, Experiment> = {
  single: chemicalYield,
  chemical: chemicalProcess,
  fish: mincedFish,
};
const activations = ['relu', 'leaky-relu', 'selu', 'spocu'] as const;

export default study({
  scenarios: Object.fromEntries(
    Object.entries(experiments).flatMap(([name, { x, responses }]) =>
      Object.entries(responses).map(([response, y]): [string, Dataset] => [
        `${name}, ${response}`,
        dataset({ x, y }),
      ]),
    ),
  ),
  models: Object.fromEntries(
    activations.map((activation) => [activation, network({ activation, trainTo: 'floor' })]),
  ),
  // The mean squared error of y over its variance, which is the paper's loss.
  measures: { loss: ({ model }) => 1 - (model.summary().r2 ?? 1) },
  replicates: 3,
});
