import { createRng, type ModelLoader, type Warning } from '@ridgeline/core';
import {
  checkOptions,
  gatherValues,
  rule,
  selectEvenRanks,
  zipObject,
} from '@ridgeline/core/internal';
import { readRuns } from './columns/runs.js';
import { createInvalidPredictionError } from './model-errors.js';
import { createModelFile, type ModelFile } from './model-file.js';
import { MODELLING_RULES, type ModellingOptions, modelResponses } from './modelling.js';
import { resolveDomainCheck } from './named-domains.js';
import { runTask, type StageContext, splitContext } from './progress.js';
import type { ResponseModel } from './response.js';
import type { ResponseAnalysis } from './result.js';
import { saveDomain } from './save-domain.js';
import { findWeakFitWarnings, listModelWarnings } from './warnings.js';

/** Enough runs to detect non-finite predictions, at little cost relative to the fit. */
const MAX_PROBED_RUN_COUNT = 200;

export interface FitTableOptions extends ModellingOptions {
  /** The name of the column to model. */
  readonly response: string;
  /**
   * The plug-in loaders that the file will be opened with. By default a model is verified with the
   * `modelFormat` that saved it.
   */
  readonly loaders?: readonly ModelLoader[];
}

export interface FittedTable extends Pick<ResponseAnalysis, 'model' | 'runs' | 'heldOut'> {
  readonly file: ModelFile;
  readonly inputs: readonly string[];
  readonly warnings: readonly Warning[];
}

/**
 * Fits one response of a table for saving. Columns and model are selected as in `analyze`.
 *
 * @param options - The table, the response, and how to model it.
 * @param context - `signal` aborts the fit, and `onProgress` receives its progress.
 * @returns The model file, with the held-out error and any warnings.
 * @throws `RidgelineError` with any code that `fitExperiment` throws, `no-valid-fit` if the model
 * predicts a non-finite value, or `unsupported` if the model or domain would change on loading.
 * @example
 * ```ts
 * import { fitTable } from '@ridgeline/analysis';
 *
 * const table = { temp: [150, 160, 170, 180, 190, 200], strength: [61, 72, 78, 79, 74, 65] };
 * const { file, heldOut } = fitTable({ table, response: 'strength' });
 * console.log(file.model.kind, heldOut?.rmse);
 * ```
 */
export function fitTable(options: FitTableOptions, context?: StageContext): FittedTable {
  checkOptions('fitTable', options, {
    ...MODELLING_RULES,
    response: rule.required(rule.text),
    loaders: rule.loaders,
  });
  const { table, response, inputs, block, model, terms, domain, seed, loaders } = options;
  const check = resolveDomainCheck(domain);
  const runs = readRuns(table, { responses: [response], inputs, block });
  const savedDomain = saveDomain(check.fit(runs.tested));
  const [modelContext, saveContext] = splitContext({ ...context, rng: createRng(seed) }, [19, 1]);
  const { responses, notes } = modelResponses(runs, { model, terms, rivals: false }, modelContext);
  const [fitted] = responses;
  requireFinitePredictions(fitted);
  return {
    file: runTask(saveContext, () => createModelFile(fitted, runs.block, savedDomain, loaders)),
    model: fitted.modelName,
    runs: fitted.data.n,
    heldOut: fitted.heldOut,
    inputs: runs.inputs,
    warnings: [
      ...findWeakFitWarnings(responses),
      ...listModelWarnings(fitted),
      ...runs.notes,
      ...notes,
    ],
  };
}

function requireFinitePredictions({ response, model, data, rows, heldOut }: ResponseModel): void {
  const probedRuns = selectEvenRanks(data.n, MAX_PROBED_RUN_COUNT);
  const predictions = model.predict(
    zipObject(
      data.inputs,
      data.columns.map((column) => gatherValues(column, probedRuns)),
    ),
  );
  const invalidIndex = predictions.findIndex((value) => !Number.isFinite(value));
  if (invalidIndex >= 0)
    throw createInvalidPredictionError(
      response,
      predictions[invalidIndex],
      `at row ${rows[probedRuns[invalidIndex]]}`,
    );
  if (heldOut && Number.isNaN(heldOut.rmse))
    throw createInvalidPredictionError(response, heldOut.rmse, 'for a held-out run');
}
