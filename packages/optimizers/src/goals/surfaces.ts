import { type Domain, type Model, RidgelineError } from '@ridgeline/core';
import { createInputNames, formatList } from '@ridgeline/core/internal';

/** One response's predictions at points given in the order of a domain's inputs. */
export type Surface = (points: number[][]) => Float64Array;

/** Finds the point of the domain where a function of some responses' predictions is lowest. */
export type SurfaceSearch = (
  surfaces: readonly Surface[],
  computeCost: (values: number[]) => number,
) => number[];

export function createSurface(
  response: string,
  models: Readonly<Record<string, Model>>,
  inputs: readonly string[],
): Surface {
  if (!Object.hasOwn(models, response)) {
    throw new RidgelineError(
      'invalid-goal',
      `There is a goal for ${response}, but no model of it. The models are for ${formatList(Object.keys(models))}.`,
    );
  }
  const model = models[response];
  const inputIndexes = model.inputs.map((name) => inputs.indexOf(name));
  if (inputIndexes.includes(-1)) {
    throw new RidgelineError(
      'unknown-column',
      `The model of ${response} needs ${formatList(model.inputs)}, but the domain has ${formatList(inputs)}. Fit the domain to the same named inputs, as in convexHull().fit(data.x).`,
    );
  }
  return (points) => {
    const predictions = model.predict(
      points.map((point) => inputIndexes.map((index) => point[index])),
    );
    const nonFiniteIndex = predictions.findIndex((value) => !Number.isFinite(value));
    if (nonFiniteIndex < 0) return predictions;
    throw new RidgelineError(
      'no-valid-fit',
      `The model of ${response} predicts ${predictions[nonFiniteIndex]} at ${formatList(points[nonFiniteIndex])}, inside the domain. Use another model or a smaller domain.`,
    );
  };
}

/**
 * The input names of `domain` or, if it was fitted to unnamed rows, those of a model with as many
 * inputs.
 */
export function resolveInputNames(domain: Domain, models: readonly Model[]): readonly string[] {
  const hasDefaultNames = createInputNames(domain.inputs.length).every(
    (name, index) => domain.inputs[index] === name,
  );
  const modelInputs = [...new Set(models.flatMap(({ inputs }) => inputs))];
  const fullModel = models.find(({ inputs }) => inputs.length === domain.inputs.length);
  return hasDefaultNames && fullModel && !modelInputs.some((name) => domain.inputs.includes(name))
    ? fullModel.inputs
    : domain.inputs;
}
