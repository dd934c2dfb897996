import { type ModelLoader, modelFormat, RidgelineError, type SavedModel } from '@ridgeline/core';
import type { Basis } from './bases/basis.js';
import { linearBasis } from './bases/linear.js';
import type { BasisName } from './options.js';
import { createPredictor } from './predictor.js';
import { BASES } from './requests.js';
import type { GamState } from './state.js';
import { createTermFunctions } from './terms.js';

/** A basis is code, so a model file stores its `serialization.id`. Its options are in its shape. */
function loadBasis(id: string): Basis {
  return id === linearBasis.serialization?.id ? linearBasis : BASES[id as BasisName]({});
}

const FORMAT = modelFormat('gam', 1, (state: GamState) => {
  const functions = state.terms.map((term) =>
    createTermFunctions(
      term,
      term.parts.map(({ basis }) => loadBasis(basis)),
    ),
  );
  return { inputs: state.inputs, ...createPredictor(state, functions) };
});

export const gamLoader: ModelLoader = FORMAT;

export function saveGam(state: GamState, bases: readonly Basis[]): SavedModel {
  const custom = bases.find(
    ({ serialization, functions }) => serialization?.functions !== functions,
  );
  if (!custom) return FORMAT.save(state);
  throw new RidgelineError(
    'unsupported',
    `A gam with the custom basis ${custom.name} cannot be saved, since a model file holds no code. Use a built-in basis.`,
  );
}
