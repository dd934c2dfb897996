import { createRng, type Domain, RidgelineError, type Warning } from '@ridgeline/core';
import {
  checkOptions,
  fitReferencePolynomial,
  type OptionRule,
  removeBlocks,
  rule,
} from '@ridgeline/core/internal';
import type { CandidateModel } from './candidate-models.js';
import { analyzeQuadratic } from './classical/quadratic.js';
import { type Runs, readRuns } from './columns/runs.js';
import { MODELLING_RULES, type ModellingOptions, modelResponses } from './modelling.js';
import { resolveDomainCheck } from './named-domains.js';
import { mapTasks, type StageContext, splitContext } from './progress.js';
import type { FittedResponse } from './response.js';
import type { RegionKind } from './result.js';
import { classifyRegion, fitTestedRegion } from './tested-region.js';

export interface FitExperimentOptions extends ModellingOptions {
  /** The names of the columns to model. */
  readonly responses: readonly string[];
  /** Whether the other candidate models are fitted for comparison. Default true. */
  readonly rivals?: boolean;
}

/** A table read as an experiment, before any model is fitted. */
interface Experiment {
  /** The table, the role of each column, and the settings of the runs. */
  readonly runs: Runs;
  /** The tested region, over the runs at which any of the responses was measured. */
  readonly domain: Domain;
  /** The name of the check that `domain` came from, for display. */
  readonly domainName: string;
  readonly regionKind: RegionKind;
  /** Notes on how the table was read and sampled. */
  readonly notes: readonly Warning[];
}

/**
 * Everything about an experiment that is independent of goals and limits. Later stages only read
 * it. It holds fitted models, so it is not JSON; `fitTable` saves a model.
 */
export interface FittedExperiment extends Experiment {
  /** In the order of the option `responses`. */
  readonly responses: readonly FittedResponse[];
  /** The models to compare, the selected ones included. Empty with `rivals: false`. */
  readonly candidates: readonly CandidateModel[];
  /** The seed of the fits, which later stages use too. */
  readonly seed: number;
}

export const FIT_RULES: Record<Exclude<keyof FitExperimentOptions, 'responses'>, OptionRule> = {
  ...MODELLING_RULES,
  rivals: rule.boolean,
};

/**
 * Fits and cross-validates the models of an experiment. This is the slow stage: its result serves
 * any number of calls to `recommendSettings`.
 *
 * @param options - The table, its responses, and how to model them.
 * @param context - `signal` aborts the fit, and `onProgress` receives its progress.
 * @returns The selected model, the quadratic and the candidate models of each response.
 * @throws `RidgelineError` with the code `invalid-option`, `invalid-table`, `unknown-column`,
 * `ambiguous-columns`, `ambiguous-number` or `too-few-runs`, or the code that the model's `fit` throws.
 * @example
 * ```ts
 * import { fitExperiment } from '@ridgeline/analysis';
 *
 * const table = { temp: [150, 160, 170, 180, 190, 200], strength: [61, 72, 78, 79, 74, 65] };
 * const fitted = fitExperiment({ table, responses: ['strength'] });
 * console.log(fitted.responses[0].heldOut?.rmse);
 * ```
 */
export function fitExperiment(
  options: FitExperimentOptions,
  context?: StageContext,
): FittedExperiment {
  checkOptions('fitExperiment', options, {
    ...FIT_RULES,
    responses: rule.required(rule.listOf(rule.text)),
  });
  if (options.responses.length === 0) {
    throw new RidgelineError(
      'invalid-option',
      ({ formatOption }) =>
        `There is no response to fit. Name at least one column in ${formatOption('responses')}.`,
    );
  }
  return fitModels(readExperiment(options), options, context);
}

export function readExperiment({
  table,
  responses,
  inputs,
  block,
  domain: domainOption,
}: FitExperimentOptions): Experiment {
  const check = resolveDomainCheck(domainOption);
  const runs = readRuns(table, { responses, inputs, block });
  const { domain, notes } = fitTestedRegion(runs, check);
  return { runs, domain, domainName: check.name, regionKind: classifyRegion(domain, runs), notes };
}

export function fitModels(
  experiment: Experiment,
  { model, terms, rivals = true, seed = 1 }: Omit<FitExperimentOptions, 'responses'>,
  context: StageContext | undefined,
): FittedExperiment {
  const { runs, domain } = experiment;
  const [modelContext, quadraticContext] = splitContext(
    { ...context, rng: createRng(seed) },
    [19, 1],
  );
  const { responses, candidates, notes } = modelResponses(
    runs,
    { model, terms, rivals },
    modelContext,
  );
  return {
    ...experiment,
    responses: mapTasks(responses, quadraticContext, ({ getPolynomial, ...response }) => {
      const { data } = response;
      const polynomial = getPolynomial();
      return {
        ...response,
        polynomial: polynomial instanceof RidgelineError ? null : polynomial,
        quadratic: analyzeQuadratic(response, polynomial, domain),
        hasIndependentInputs:
          fitReferencePolynomial(removeBlocks(data), 1).rank > data.inputs.length,
      };
    }),
    candidates,
    seed,
    notes: [...runs.notes, ...notes, ...experiment.notes],
  };
}
