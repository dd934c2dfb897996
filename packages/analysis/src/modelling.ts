import {
  type Context,
  type Dataset,
  type DomainCheck,
  type Regressor,
  RidgelineError,
  rngOf,
  type Warning,
} from '@ridgeline/core';
import { memoize, type OptionRule, rule } from '@ridgeline/core/internal';
import { type OlsModel, ols } from '@ridgeline/smoothers';
import {
  type CandidateFit,
  type CandidateModel,
  type CandidatePreset,
  findBestCandidateIndex,
  fitCandidateModel,
  listCandidatePresets,
  selectCandidateFits,
} from './candidate-models.js';
import { fitPolynomial } from './classical/quadratic.js';
import type { TableSource } from './columns/lookup.js';
import type { ResponseRuns, Runs } from './columns/runs.js';
import { fitAndValidate, fitModel } from './held-out.js';
import { requireMembers } from './model-errors.js';
import { namedModel } from './named-models.js';
import { mapTasks, runTask, splitContext } from './progress.js';
import type { ResponseModel } from './response.js';
import { sampleRuns } from './sample.js';
import { formatBuiltInLabel } from './wording/models.js';
import { createModelSelectionNote, createSampledValidationNote } from './wording/notes.js';

/** How a table is read and modelled. */
export interface ModellingOptions {
  /** The runs: a parsed table, an object of columns, or an array of rows. */
  readonly table: TableSource;
  /** The input columns. By default the remaining columns, if all of them are clearly inputs. */
  readonly inputs?: readonly string[];
  /** The column that marks blocks. By default, one headed "block". */
  readonly block?: string;
  /** One of `MODEL_NAMES`, or a regressor. By default kriging or, for a large table, the best that scales. */
  readonly model?: string | Regressor;
  /** The terms of the classical polynomial, which is then also the default model. */
  readonly terms?: readonly string[];
  /** One of `DOMAIN_NAMES`, or a domain check. Default `hull`. */
  readonly domain?: string | DomainCheck;
  /** The seed of every random choice. Default 1. */
  readonly seed?: number;
}

export const MODELLING_RULES: Record<keyof ModellingOptions, OptionRule> = {
  table: rule.required(rule.object),
  inputs: rule.listOf(rule.text),
  block: rule.text,
  model: rule.either(rule.text, rule.strategy('fit', 'a regressor')),
  terms: rule.listOf(rule.text),
  domain: rule.either(rule.text, rule.strategy('fit', 'a domain check')),
  seed: rule.finite,
};

interface ModelledResponse extends ResponseModel {
  /** The classical polynomial or the error that prevents it. It is lazy, since saving a model does not need it. */
  readonly getPolynomial: () => OlsModel | RidgelineError;
}

interface ModellingResult {
  readonly responses: readonly ModelledResponse[];
  readonly candidates: readonly CandidateModel[];
  readonly notes: readonly Warning[];
}

interface ModellingProblem {
  readonly responses: readonly ResponseRuns[];
  /** For each response, the runs on which held-out errors are measured. */
  readonly samples: readonly Dataset[];
  readonly terms: readonly string[] | undefined;
}

/** In a larger table, held-out errors are measured on a sample of this many runs. */
const MAX_VALIDATION_RUN_COUNT = 3000;
/** The entry of `MODEL_NAMES` that the option `terms` configures. */
const POLYNOMIAL_KEY = 'quadratic';

/** Fits the selected model of each response and, with `rivals`, the other candidate models. */
export function modelResponses(
  { responses, inputs }: Runs,
  {
    model,
    terms,
    rivals,
  }: Pick<ModellingOptions, 'model' | 'terms'> & { readonly rivals: boolean },
  context: Context,
): ModellingResult {
  const runCount = Math.max(...responses.map(({ data }) => data.n));
  const presets = listCandidatePresets(runCount, inputs.length);
  const samples = responses.map(({ data }) =>
    sampleRuns(data, MAX_VALIDATION_RUN_COUNT, rngOf(context).fork('sample')),
  );
  const problem = { responses, samples, terms };
  const requested =
    model ?? (terms ? POLYNOMIAL_KEY : presets.find(({ isDefault }) => isDefault)?.key);
  const result = runTask(context, () =>
    requested === undefined
      ? fitBestModels(problem, presets, context)
      : fitRequestedModel(problem, requested, rivals ? presets : [], context),
  );
  return {
    responses: result.responses,
    candidates: rivals ? result.candidates : [],
    notes: [
      ...result.notes,
      ...(runCount > MAX_VALIDATION_RUN_COUNT
        ? [createSampledValidationNote(MAX_VALIDATION_RUN_COUNT, runCount)]
        : []),
    ],
  };
}

function createRegressor(key: string, terms: ModellingProblem['terms']): Regressor {
  return terms && key.toLowerCase() === POLYNOMIAL_KEY
    ? { ...ols({ terms }), name: POLYNOMIAL_KEY }
    : namedModel(key);
}

function fitPresets(
  { samples, terms }: ModellingProblem,
  presets: readonly CandidatePreset[],
  context: Context,
): CandidateModel[] {
  return mapTasks(presets, context, (preset, taskContext) =>
    fitCandidateModel(createRegressor(preset.key, terms), preset, samples, taskContext),
  );
}

/** Cross-validates every preset, and refits the best one for each response to all of its runs. */
function fitBestModels(
  problem: ModellingProblem,
  presets: readonly CandidatePreset[],
  context: Context,
): ModellingResult {
  const { terms } = problem;
  const [candidateContext, responseContext] = splitContext(context, [presets.length, 1]);
  const candidates = fitPresets(problem, presets, candidateContext).map((candidate) =>
    selectCandidateFits(candidate, [...problem.responses.keys()]),
  );
  const bestIndexes = problem.responses.map((_, index) =>
    findBestCandidateIndex(candidates, index),
  );
  return {
    responses: mapTasks(problem.responses, responseContext, (runs, taskContext, index) => {
      const regressor = createRegressor(presets[bestIndexes[index]].key, terms);
      return fitResponse(runs, regressor.name, terms, () => ({
        model: fitModel(regressor, runs.data, taskContext),
        heldOut: candidates[bestIndexes[index]].fits[index]?.heldOut ?? null,
      }));
    }),
    candidates: candidates.map((candidate, candidateIndex) => ({
      ...candidate,
      fits: candidate.fits.map(
        (fit, index) => fit && { ...fit, isSelected: bestIndexes[index] === candidateIndex },
      ),
    })),
    notes: [createModelSelectionNote(candidates.map(({ label }) => label))],
  };
}

/** Fits `requested` to every response, and the other `presets` for comparison. */
function fitRequestedModel(
  problem: ModellingProblem,
  requested: string | Regressor,
  presets: readonly CandidatePreset[],
  context: Context,
): ModellingResult {
  const { samples, terms } = problem;
  const regressor = typeof requested === 'string' ? createRegressor(requested, terms) : requested;
  const otherPresets = presets.filter(
    ({ key }) => typeof requested !== 'string' || key !== requested.toLowerCase(),
  );
  const [responseContext, candidateContext] = splitContext(context, [2, otherPresets.length]);
  const responses = mapTasks(problem.responses, responseContext, (runs, taskContext, index) =>
    fitResponse(runs, regressor.name, terms, () =>
      fitAndValidate(regressor, runs.data, samples[index], taskContext),
    ),
  );
  responses.forEach(requireMembers);
  const selected: CandidateModel = {
    label: regressor.name,
    fits: responses.map(({ model, heldOut }) => ({ model, heldOut, isSelected: true })),
    isUncertaintySource: false,
  };
  const others = fitPresets(problem, otherPresets, candidateContext).flatMap((candidate) =>
    resolveLabelCollision(candidate, selected),
  );
  return { responses, candidates: [selected, ...others], notes: [] };
}

/** A `candidate` that repeats the label of `selected` is dropped if it repeats its errors too, and otherwise relabelled. */
function resolveLabelCollision(
  candidate: CandidateModel,
  selected: CandidateModel,
): CandidateModel[] {
  if (candidate.label !== selected.label) return [candidate];
  const isDuplicate = candidate.fits.every(
    (fit, index) => fit?.heldOut?.rmse === selected.fits[index]?.heldOut?.rmse,
  );
  return isDuplicate ? [] : [{ ...candidate, label: formatBuiltInLabel(candidate.label) }];
}

/** Calls `fitSelectedModel`, and adds the response's name to any `RidgelineError`. */
function fitResponse(
  runs: ResponseRuns,
  modelName: string,
  terms: ModellingProblem['terms'],
  fitSelectedModel: () => Pick<CandidateFit, 'model' | 'heldOut'>,
): ModelledResponse {
  try {
    const getPolynomial = memoize(() => fitPolynomial(runs.data, terms));
    // Invalid `terms` are rejected even if the polynomial is never used.
    if (terms) getPolynomial();
    return { ...runs, modelName, ...fitSelectedModel(), getPolynomial };
  } catch (cause) {
    if (!(cause instanceof RidgelineError)) throw cause;
    throw new RidgelineError(
      cause.code,
      (notation) => `Cannot model ${runs.response}. ${cause.formatMessage(notation)}`,
      { cause },
    );
  }
}
