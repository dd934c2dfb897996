import { checkOptions } from '@ridgeline/core/internal';
import { checkGoals } from '@ridgeline/optimizers/internal';
import {
  FIT_RULES,
  type FitExperimentOptions,
  fitModels,
  readExperiment,
} from './fit-experiment.js';
import { type StageContext, splitContext } from './progress.js';
import {
  RECOMMENDATION_RULES,
  type RecommendSettingsOptions,
  recommendSettings,
} from './recommend-settings.js';
import type { Analysis } from './result.js';
import { applyLimits } from './tested-region.js';

/** The options of both stages. The responses are those that `goals` name. */
export interface AnalyzeOptions
  extends Omit<FitExperimentOptions, 'responses'>,
    RecommendSettingsOptions {}

/**
 * Finds the best settings for a table of runs, their uncertainty, and the next runs.
 * It is `fitExperiment` followed by `recommendSettings`.
 *
 * @param options - The table, the goals, and the options of the two stages.
 * @param context - `signal` aborts the analysis, and `onProgress` receives its progress.
 * @returns The analysis, as JSON-serialisable data.
 * @throws `RidgelineError` with any code that `fitExperiment` or `recommendSettings` throws.
 * @example
 * ```ts
 * import { analyze } from '@ridgeline/analysis';
 *
 * const table = { temp: [150, 160, 170, 180, 190, 200], strength: [61, 72, 78, 79, 74, 65] };
 * const analysis = analyze({ table, goals: [{ response: 'strength', kind: 'maximize' }] });
 * console.log(analysis.recommendation?.settings);
 * ```
 */
export function analyze(options: AnalyzeOptions, context?: StageContext): Analysis {
  checkOptions('analyze', options, { ...FIT_RULES, ...RECOMMENDATION_RULES });
  const { goals, limits, plots } = options;
  checkGoals(goals);
  const [fitContext, recommendationContext] = splitContext(context, [9, 1]);
  const experiment = readExperiment({
    ...options,
    responses: goals.map(({ response }) => response),
  });
  // Invalid `limits` are rejected before the slow stage.
  applyLimits(experiment.domain, experiment.runs.inputs, limits);
  const fitted = fitModels(experiment, options, fitContext);
  return recommendSettings(fitted, { goals, limits, plots }, recommendationContext);
}
