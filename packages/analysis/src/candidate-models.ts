import {
  type Context,
  type Dataset,
  type Model,
  type Regressor,
  RidgelineError,
} from '@ridgeline/core';
import { fitAndValidate, type HeldOut } from './held-out.js';
import { mapTasks } from './progress.js';

/** One kind of model, fitted to each response or, in a large table, to a sample of its runs. */
export interface CandidateModel {
  /** For display. */
  readonly label: string;
  /** One for each response. Null where the regressor rejected the data. */
  readonly fits: readonly (CandidateFit | null)[];
  /** Whether it supplies standard errors for planning runs when the selected model has none. */
  readonly isUncertaintySource: boolean;
}

export interface CandidateFit {
  readonly model: Model;
  readonly heldOut: HeldOut | null;
  /** Whether the recommendation uses this kind of model for the response. */
  readonly isSelected: boolean;
}

/** A built-in candidate, with the table sizes at which it is fast enough to cross-validate. */
export interface CandidatePreset {
  /** One of `MODEL_NAMES`. */
  readonly key: string;
  readonly maxRunCount?: number;
  readonly minInputCount?: number;
  readonly maxInputCount?: number;
  /** Whether it is selected without a comparison when no model is requested. */
  readonly isDefault?: boolean;
  readonly isUncertaintySource?: boolean;
}

const CANDIDATE_PRESETS: readonly CandidatePreset[] = [
  { key: 'linear', minInputCount: 31 },
  { key: 'quadratic', maxInputCount: 30 },
  {
    key: 'kriging',
    maxRunCount: 1000,
    maxInputCount: 30,
    isDefault: true,
    isUncertaintySource: true,
  },
  { key: 'llr', maxRunCount: 300, maxInputCount: 8 },
  { key: 'gam', maxInputCount: 30 },
  { key: 'svr', maxRunCount: 1000 },
  { key: 'knn' },
];

/** Held-out errors within this ratio of the minimum are tied. */
const TIE_ERROR_RATIO = 1.01;

export function listCandidatePresets(runCount: number, inputCount: number): CandidatePreset[] {
  return CANDIDATE_PRESETS.filter(
    ({ maxRunCount = Infinity, minInputCount = 0, maxInputCount = Infinity }) =>
      runCount <= maxRunCount && inputCount >= minInputCount && inputCount <= maxInputCount,
  );
}

export function fitCandidateModel(
  regressor: Regressor,
  { isUncertaintySource = false }: CandidatePreset,
  samples: readonly Dataset[],
  context: Context,
): CandidateModel {
  const fits = mapTasks(samples, context, (data, taskContext) => {
    try {
      return { ...fitAndValidate(regressor, data, data, taskContext), isSelected: false };
    } catch (error) {
      if (error instanceof RidgelineError) return null;
      throw error;
    }
  });
  return { label: regressor.name, fits, isUncertaintySource };
}

/** `candidate` for the responses at `indexes`. A search needs them all, so one missing fit voids the rest. */
export function selectCandidateFits(
  candidate: CandidateModel,
  indexes: readonly number[],
): CandidateModel {
  const fits = indexes.map((index) => candidate.fits[index]);
  return { ...candidate, fits: fits.includes(null) ? fits.map(() => null) : fits };
}

/** Each candidate's held-out RMSE for one response, or Infinity where it has none. */
export function listHeldOutErrors(
  candidates: readonly CandidateModel[],
  responseIndex: number,
): number[] {
  return candidates.map(({ fits }) => fits[responseIndex]?.heldOut?.rmse ?? Infinity);
}

/** The index of the candidate with the minimum held-out error. The first wins a tie. */
export function findBestCandidateIndex(
  candidates: readonly CandidateModel[],
  responseIndex: number,
): number {
  const errors = listHeldOutErrors(candidates, responseIndex);
  return errors.findIndex((error) => error <= TIE_ERROR_RATIO * Math.min(...errors));
}
