import { RidgelineError } from '@ridgeline/core';
import type { ResponseModel } from './response.js';

/** The error for a non-finite prediction. `location` is a phrase such as "at row 3". */
export function createInvalidPredictionError(
  response: string,
  value: number,
  location: string,
): RidgelineError {
  return new RidgelineError(
    'no-valid-fit',
    `The model of ${response} predicts ${value} ${location}. Use another model or, if it is your own, look there for a division by zero.`,
  );
}

/** A plug-in is loaded without a check of its types, so its model may lack a member. */
export function requireMembers({ response, modelName, model }: ResponseModel): void {
  for (const member of ['inputs', 'warnings'] as const) {
    if (Array.isArray(model[member])) continue;
    throw new RidgelineError(
      'invalid-option',
      `The ${modelName} model of ${response} has no list of ${member}. Return { inputs: data.inputs, warnings: [], predict, summary } from fit.`,
    );
  }
}
