import { createRng, extent, type Goal, type Model, RidgelineError } from '@ridgeline/core';
import {
  checkOptions,
  formatList,
  formatValue,
  type OptionRule,
  rule,
  zipObject,
} from '@ridgeline/core/internal';
import type { Limits } from '@ridgeline/domain';
import { hillClimb, type Recommendation, recommend, surveyOf } from '@ridgeline/optimizers';
import { checkGoals } from '@ridgeline/optimizers/internal';
import { type CandidateModel, selectCandidateFits } from './candidate-models.js';
import { applyGoalToQuadratic } from './classical/quadratic.js';
import { compareCandidateModels } from './compare-models.js';
import type { FittedExperiment } from './fit-experiment.js';
import { planNextRuns } from './next/next-runs.js';
import { buildPlots } from './plots.js';
import { runTask, type StageContext, splitContext } from './progress.js';
import {
  computeExpectedRange,
  type FittedResponse,
  findBestRun,
  findWeakness,
} from './response.js';
import type { Analysis, RecommendedSettings, ResponseAnalysis } from './result.js';
import { applyLimits } from './tested-region.js';
import { collectWarnings } from './warnings.js';
import { describeWeakness } from './wording/fit.js';
import { buildAnalysisText } from './wording/summary.js';

export interface RecommendSettingsOptions {
  /** Each names a response. They may cover any of the fitted responses, in any order. */
  readonly goals: readonly Goal[];
  /** Fixes inputs at a value, or narrows their range: `{ time: 30, temp: [150, 180] }`. Default none. */
  readonly limits?: Limits;
  /** Whether `plots` is computed, as a report requires. Default false. */
  readonly plots?: boolean;
}

export const RECOMMENDATION_RULES: Record<keyof RecommendSettingsOptions, OptionRule> = {
  goals: rule.required(rule.object),
  limits: rule.object,
  plots: rule.boolean,
};

/**
 * Finds the best settings of a fitted experiment, their uncertainty, and the next runs. It fits no
 * model, and the same arguments always give the same result.
 *
 * @param fitted - The result of `fitExperiment`.
 * @param options - The goals, any limits on the inputs, and whether to compute plots.
 * @param context - `signal` aborts the search, and `onProgress` receives its progress.
 * @returns The analysis, as JSON-serialisable data. Goals that cannot be met are listed in `unmet`.
 * @throws `RidgelineError` with the code `invalid-goal` if a goal is malformed or names a response
 * that was not fitted, or `invalid-option` for another invalid argument, such as infeasible `limits`.
 * @example
 * ```ts
 * import { fitExperiment, recommendSettings } from '@ridgeline/analysis';
 *
 * const table = { temp: [150, 160, 170, 180, 190, 200], strength: [61, 72, 78, 79, 74, 65] };
 * const fitted = fitExperiment({ table, responses: ['strength'] });
 * for (const kind of ['maximize', 'minimize'] as const) {
 *   const analysis = recommendSettings(fitted, { goals: [{ response: 'strength', kind }] });
 *   console.log(kind, analysis.recommendation?.settings);
 * }
 * ```
 */
export function recommendSettings(
  fitted: FittedExperiment,
  options: RecommendSettingsOptions,
  context?: StageContext,
): Analysis {
  checkOptions('recommendSettings', options, RECOMMENDATION_RULES);
  checkGoals(options.goals);
  const indexes = findResponseIndexes(fitted, options.goals);
  const { runs, seed } = fitted;
  const responses = indexes.map((index) => fitted.responses[index]);
  const candidates = fitted.candidates.map((candidate) => selectCandidateFits(candidate, indexes));
  const names = responses.map(({ response }) => response);
  const { domain, limits } = applyLimits(fitted.domain, runs.inputs, options.limits);
  const rng = createRng(seed);
  const [searchContext, comparisonContext, nextRunsContext, plotsContext] = splitContext(
    { ...context, rng },
    [3, 3, 1, options.plots ? 3 : 1],
  );

  const models = zipObject(
    names,
    responses.map(({ model }) => model),
  );
  const optimizer = hillClimb({ starts: 1, iterations: 30 });
  const survey = surveyOf(domain);
  const result = runTask({ ...searchContext, rng: rng.fork('search') }, (taskContext) =>
    recommend({ models, goals: options.goals, domain, survey, optimizer }, taskContext),
  );
  const { goals, met } = result;
  const { settings, onEdge } = result.met ? result : result.closest;

  const rivals = compareCandidateModels(
    candidates,
    { goals, domain, survey },
    settings,
    comparisonContext,
  );
  const details = responses.map((response, index) =>
    summarizeResponse(response, goals[index], result.settings),
  );
  const uncertaintyModels = selectUncertaintyModels(responses, candidates);
  const next = runTask(nextRunsContext, () =>
    planNextRuns({
      runs,
      responses,
      uncertaintyModels,
      goals,
      domain,
      survey,
      limits,
      settings,
      met,
      onEdge,
    }),
  );
  const plannedRuns = [
    ...Array.from({ length: next.confirmation?.runs ?? 0 }, () => settings),
    ...next.runs.map((run) => run.settings),
  ];

  const findings: Omit<Analysis, 'text'> = {
    recommendation: buildRecommendedSettings(result, responses),
    unmet: result.met ? [] : result.unmet,
    closest: result.met ? null : result.closest,
    responses: zipObject(names, details),
    rivals,
    next,
    goals,
    inputs: runs.inputs,
    ranges: zipObject(
      runs.inputs,
      runs.inputs.map((name) => extent(runs.tested[name])),
    ),
    limits,
    runs: runs.tested[runs.inputs[0]].length,
    block:
      runs.block === undefined
        ? null
        : {
            name: runs.block,
            levels: [...new Set(responses.flatMap(({ data }) => data.blocks?.names ?? []))],
          },
    domain: fitted.domainName,
    regionKind: fitted.regionKind,
    seed,
    warnings: [...collectWarnings(result, responses, details, rivals), ...fitted.notes],
    plots: runTask(plotsContext, (taskContext) =>
      options.plots
        ? buildPlots(
            { runs, responses, goals, domain: fitted.domain, through: settings, plannedRuns },
            taskContext,
          )
        : null,
    ),
  };
  return { ...findings, text: buildAnalysisText(findings) };
}

/** The index in `fitted.responses` of each goal's response. */
function findResponseIndexes(fitted: FittedExperiment, goals: readonly Goal[]): number[] {
  if (!Array.isArray(fitted?.responses) || !Array.isArray(fitted.candidates)) {
    throw new RidgelineError(
      'invalid-option',
      'The first argument of recommendSettings is not a fitted experiment. Pass the result of fitExperiment.',
    );
  }
  const names = fitted.responses.map(({ response }) => response);
  return goals.map(({ response }) => {
    if (names.includes(response)) return names.indexOf(response);
    throw new RidgelineError(
      'invalid-goal',
      ({ formatOption }) =>
        `A goal names ${formatValue(response)}, which was not fitted. The fitted responses are ${formatList(names)}. Name one of those, or add it to ${formatOption('responses')} of fitExperiment.`,
    );
  });
}

function summarizeResponse(
  response: FittedResponse,
  goal: Goal,
  settings: Record<string, number> | null,
): ResponseAnalysis {
  const weakness = findWeakness(response);
  return {
    model: response.modelName,
    runs: response.data.n,
    heldOut: response.heldOut,
    weakness: weakness && describeWeakness(weakness),
    weaknessCode: weakness?.code ?? null,
    bestRun: findBestRun(response, goal, settings),
    quadratic: applyGoalToQuadratic(response.quadratic, goal),
  };
}

/** For each response, the selected model if it has standard errors, and otherwise a substitute that does. */
function selectUncertaintyModels(
  responses: readonly FittedResponse[],
  candidates: readonly CandidateModel[],
): Model[] {
  const substitute = candidates.find(({ isUncertaintySource }) => isUncertaintySource);
  return responses.map(({ model, polynomial }, index) => {
    if (model.standardErrors) return model;
    return (
      substitute?.fits[index]?.model ??
      (polynomial && polynomial.residualDf > 0 ? polynomial : model)
    );
  });
}

function buildRecommendedSettings(
  result: Recommendation,
  responses: readonly FittedResponse[],
): RecommendedSettings | null {
  if (!result.met) return null;
  const { settings, predicted, desirability, desirabilities, onEdge } = result;
  const intervals = Object.fromEntries(
    responses.map((fitted, index) => [
      fitted.response,
      computeExpectedRange(fitted, result.goals[index], settings),
    ]),
  );
  return { settings, predicted, desirability, desirabilities, intervals, onEdge };
}
