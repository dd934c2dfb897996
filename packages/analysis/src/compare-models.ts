import type { Context } from '@ridgeline/core';
import { encodePoint, zipObject } from '@ridgeline/core/internal';
import { type RecommendOptions, recommend } from '@ridgeline/optimizers';
import { type CandidateModel, listHeldOutErrors } from './candidate-models.js';
import { mapTasks } from './progress.js';
import type { ModelComparison, VerdictCode } from './result.js';
import { VERDICTS } from './wording/models.js';

type Settings = Readonly<Record<string, number>>;

/** Two optima agree if every input differs by at most this fraction of its range. */
const AGREEMENT_TOLERANCE = 0.15;
/** A candidate is credible if its held-out error is at most this multiple of the minimum. */
const MAX_CREDIBLE_ERROR_RATIO = 1.5;

/** Compares each candidate's optimum with `bestSettings`. The selected candidate is not searched again. */
export function compareCandidateModels(
  candidates: readonly CandidateModel[],
  problem: Pick<RecommendOptions, 'goals' | 'domain' | 'survey'>,
  bestSettings: Settings,
  context: Context,
): ModelComparison[] {
  const { goals, domain } = problem;
  const responses = goals.map(({ response }) => response);
  const encodeSettings = (settings: Settings): number[] =>
    encodePoint(
      domain,
      domain.inputs.map((name) => settings[name]),
    );
  const bestPoint = encodeSettings(bestSettings);
  const minErrors = responses.map((_, index) => Math.min(...listHeldOutErrors(candidates, index)));
  const findOptimum = (fits: CandidateModel['fits'], searchContext: Context): Settings | null => {
    if (!fits.every((fit) => fit !== null)) return null;
    if (fits.every(({ isSelected }) => isSelected)) return bestSettings;
    const models = zipObject(
      responses,
      fits.map(({ model }) => model),
    );
    const result = recommend({ models, ...problem, effort: 'rough' }, searchContext);
    return (result.met ? result : result.closest).settings;
  };
  return mapTasks(candidates, context, ({ label, fits }, searchContext) => {
    const settings = findOptimum(fits, searchContext);
    const errors = fits.map((fit) => fit?.heldOut ?? null);
    const credible = errors.every(
      (error, index) => error !== null && error.rmse <= MAX_CREDIBLE_ERROR_RATIO * minErrors[index],
    );
    const agrees =
      settings &&
      encodeSettings(settings).every(
        (value, axis) => Math.abs(value - bestPoint[axis]) <= AGREEMENT_TOLERANCE,
      );
    const verdictCode = getVerdictCode(agrees, credible);
    return {
      model: label,
      heldOut: zipObject(responses, errors),
      selectedFor: responses.filter((_, index) => fits[index]?.isSelected),
      credible,
      settings,
      agrees,
      verdict: VERDICTS[verdictCode],
      verdictCode,
    };
  });
}

function getVerdictCode(agrees: boolean | null, credible: boolean): VerdictCode {
  if (agrees === null) return 'not-fitted';
  if (agrees) return 'agrees';
  return credible ? 'disagrees' : 'less-accurate';
}
