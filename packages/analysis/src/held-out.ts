import {
  type Context,
  type Dataset,
  type Model,
  type Regressor,
  RidgelineError,
  rngOf,
} from '@ridgeline/core';
import { type CrossValidation, crossValidate, kFold } from '@ridgeline/pipelines';
import { poolResiduals } from '@ridgeline/pipelines/internal';
import { computeWithinBlockVariation } from './classical/anova.js';
import { runTask, splitContext } from './progress.js';

/** The prediction error of a model on held-out runs. */
export interface HeldOut {
  readonly rmse: number;
  /** The standard error of `rmse`. */
  readonly rmseError: number;
  /** Relative to the variation within blocks, so that block effects do not inflate it. Null for a constant response. */
  readonly r2: number | null;
  /** How many runs were predicted. */
  readonly runs: number;
}

const MAX_TEN_FOLD_RUN_COUNT = 200;

/** Fits `regressor` to `data`, and measures its held-out error on `sample`, which may be `data` itself. */
export function fitAndValidate(
  regressor: Regressor,
  data: Dataset,
  sample: Dataset,
  context: Context,
): { model: Model; heldOut: HeldOut | null } {
  const [fitContext, validationContext] = splitContext(context, [1, 1]);
  const model = fitModel(regressor, data, fitContext);
  const heldOut = runTask(validationContext, (taskContext) =>
    measureHeldOutError(regressor, sample, sample === data ? model : undefined, taskContext),
  );
  return { model, heldOut };
}

export function fitModel(regressor: Regressor, data: Dataset, context: Context): Model {
  return runTask({ ...context, rng: rngOf(context).fork('fit') }, (taskContext) =>
    regressor.fit(data, taskContext),
  );
}

/**
 * Cross-validates with any tuning repeated in each fold, since a minimised PRESS is biased low.
 * `model` was fitted to `data`; its leave-one-out residuals are used instead if it declares
 * `hasUntunedLooResiduals`. Null if the regressor rejects a training fold.
 */
function measureHeldOutError(
  regressor: Regressor,
  data: Dataset,
  model: Model | undefined,
  context: Context,
): HeldOut | null {
  const residuals = model?.hasUntunedLooResiduals ? model.summary().looResiduals : undefined;
  const validation = residuals
    ? poolResiduals(data, [...residuals.keys()], residuals)
    : runCrossValidation(regressor, data, context);
  if (!validation) return null;
  const { mse, rmse, rmseError, rows } = validation;
  const variance = computeWithinBlockVariation(data).ss / data.n;
  return { rmse, rmseError, r2: variance > 0 ? 1 - mse / variance : null, runs: rows.length };
}

function runCrossValidation(
  regressor: Regressor,
  data: Dataset,
  context: Context,
): CrossValidation | undefined {
  const foldCount = data.n <= MAX_TEN_FOLD_RUN_COUNT ? 10 : 5;
  const foldContexts = splitContext(
    context,
    Array.from({ length: foldCount }, () => 1),
  );
  // Each fold's fit reports into its own fraction of the progress.
  const reportingRegressor: Regressor = {
    name: regressor.name,
    fit: (trainingData, fitContext) =>
      runTask({ ...fitContext, onProgress: foldContexts.shift()?.onProgress }, (taskContext) =>
        regressor.fit(trainingData, taskContext),
      ),
  };
  try {
    const resampling = kFold({ folds: foldCount });
    return crossValidate(
      reportingRegressor,
      data,
      { resampling },
      { ...context, onProgress: undefined },
    );
  } catch (error) {
    if (error instanceof RidgelineError) return undefined;
    throw error;
  }
}
