import {
  type ModelLoader,
  modelFormat,
  type Predictor,
  RidgelineError,
  type SavedModel,
} from '@ridgeline/core';
import { readQueries } from '@ridgeline/core/internal';
import { convertPredictions, type Units } from '../common/standard-runs.js';
import { createBuiltInActivation } from './activations.js';
import { type Architecture, withPasses } from './passes.js';

/** All that a fitted network needs to predict. */
interface Ensemble extends Architecture {
  readonly units: Units;
  readonly members: readonly Float64Array[];
}

/** With no members, as for a constant y, it predicts the mean. */
export function createPredictor(ensemble: Ensemble): Predictor {
  const { units, members } = ensemble;
  const averaged = { ...units, y: { ...units.y, spread: units.y.spread / (members.length || 1) } };
  return {
    inputs: units.inputs,
    predict(x) {
      const queries = readQueries(x, units);
      const sums = new Float64Array(queries.rows);
      withPasses(ensemble, queries, (passes) => {
        for (const member of members) passes.computeOutputs(member, sums);
      });
      return convertPredictions(sums, averaged);
    },
  };
}

/** An activation is code, so a model file stores its serialization ID (as `name`) and constants. */
type SavedEnsemble = Omit<Ensemble, 'activation'> &
  Pick<Ensemble['activation'], 'name' | 'parameters'>;

const FORMAT = modelFormat('network', 1, ({ name, parameters, ...rest }: SavedEnsemble) =>
  createPredictor({ ...rest, activation: createBuiltInActivation(name, parameters) }),
);

export const networkLoader: ModelLoader = FORMAT;

export function saveEnsemble({ activation, ...rest }: Ensemble): SavedModel {
  const { name, serialization, apply } = activation;
  if (serialization?.apply === apply) {
    return FORMAT.save({ ...rest, name: serialization.id, parameters: serialization.parameters });
  }
  throw new RidgelineError(
    'unsupported',
    `A network with its own activation, ${name}, cannot be saved. Use a built-in activation.`,
  );
}
