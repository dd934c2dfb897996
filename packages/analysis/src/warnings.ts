import { extent, type Goal, type Warning } from '@ridgeline/core';
import type { Recommendation } from '@ridgeline/optimizers';
import {
  computeGoalScore,
  type FittedResponse,
  findWeakness,
  type ResponseModel,
} from './response.js';
import type { BestRun, ModelComparison, ResponseAnalysis } from './result.js';
import {
  createDisagreementWarning,
  createImplausibleGainWarning,
  createModelWarning,
  createSuspectRunWarning,
  createWeakFitWarning,
} from './wording/warnings.js';

/** The warnings about a recommendation, most severe first. */
export function collectWarnings(
  recommendation: Recommendation,
  responses: readonly FittedResponse[],
  details: readonly ResponseAnalysis[],
  comparisons: readonly ModelComparison[],
): Warning[] {
  return [
    ...(recommendation.met
      ? []
      : recommendation.unmet.map(({ message }) => ({ code: 'cannot-be-met', message }))),
    ...findWeakFitWarnings(responses),
    ...recommendation.warnings,
    ...findDisagreementWarnings(comparisons),
    ...responses.flatMap((fitted, index) => [
      ...(recommendation.met
        ? findImplausibleGainWarnings(
            fitted,
            recommendation.goals[index],
            details[index].bestRun,
            recommendation.predicted[fitted.response],
          )
        : []),
      ...findSuspectRunWarnings(fitted.response, details[index]),
      ...listModelWarnings(fitted),
    ]),
  ];
}

function findDisagreementWarnings(comparisons: readonly ModelComparison[]): Warning[] {
  const disagreeingModels = comparisons
    .filter(({ credible, agrees }) => credible && agrees === false)
    .map(({ model }) => model);
  return disagreeingModels.length > 0 ? [createDisagreementWarning(disagreeingModels)] : [];
}

const MAX_SUSPECT_WARNING_COUNT = 3;

function findSuspectRunWarnings(response: string, { quadratic }: ResponseAnalysis): Warning[] {
  return quadratic.diagnostics
    .flatMap(({ row, studentized, suspect }) =>
      suspect && studentized !== null ? [{ row, studentized }] : [],
    )
    .sort((a, b) => Math.abs(b.studentized) - Math.abs(a.studentized))
    .slice(0, MAX_SUSPECT_WARNING_COUNT)
    .map(({ row, studentized }) => createSuspectRunWarning(response, row, studentized));
}

/** As a fraction of the observed range. A smooth peak between runs seldom exceeds them by more. */
const MAX_PLAUSIBLE_GAIN = 0.1;

/** Warns if `predicted` exceeds the `best` run by more than `MAX_PLAUSIBLE_GAIN`. */
function findImplausibleGainWarnings(
  { response, data }: FittedResponse,
  goal: Goal,
  best: BestRun,
  predicted: number,
): Warning[] {
  const expected = best.recommendedInBlock ?? predicted;
  const [min, max] = extent(data.y);
  if (
    goal.kind === 'target' ||
    computeGoalScore(goal, expected) - computeGoalScore(goal, best.value) <=
      MAX_PLAUSIBLE_GAIN * (max - min) + 1e-9 * Math.abs(expected)
  )
    return [];
  return [createImplausibleGainWarning(response, expected, best.value)];
}

/** At most one warning, which covers every response whose model is weak. */
export function findWeakFitWarnings(responses: readonly ResponseModel[]): Warning[] {
  const weakResponses = responses.flatMap((fitted) => {
    const weakness = findWeakness(fitted);
    return weakness ? [{ response: fitted.response, weakness }] : [];
  });
  return weakResponses.length > 0 ? [createWeakFitWarning(weakResponses)] : [];
}

export function listModelWarnings({ response, model }: ResponseModel): Warning[] {
  return model.warnings.map((warning) => createModelWarning(response, warning));
}
