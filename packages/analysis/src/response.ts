import { extent, type Goal, type Model } from '@ridgeline/core';
import { computeTCriticalValue } from '@ridgeline/numerics/internal';
import { intervalAtBest } from '@ridgeline/optimizers';
import type { OlsModel } from '@ridgeline/smoothers';
import type { QuadraticFit } from './classical/quadratic.js';
import type { ResponseRuns } from './columns/runs.js';
import type { HeldOut } from './held-out.js';
import type { BestRun, ExpectedRange, Interval } from './result.js';
import type { Weakness } from './wording/fit.js';

/** One response with its selected model. */
export interface ResponseModel extends ResponseRuns {
  /** The name of the regressor, for display. */
  readonly modelName: string;
  /** Fitted to all the runs in `data`. */
  readonly model: Model;
  /** Null if the model cannot be cross-validated. */
  readonly heldOut: HeldOut | null;
}

/** One response of a `FittedExperiment`. */
export interface FittedResponse extends ResponseModel {
  /** The classical polynomial. Null if the runs cannot support it. */
  readonly polynomial: OlsModel | null;
  /** The goal-independent part of the classical analysis. */
  readonly quadratic: QuadraticFit;
  /** False if the inputs are linearly dependent, as in a mixture. */
  readonly hasIndependentInputs: boolean;
}

const CONFIDENCE_LEVEL = 0.95;
/** Below this held-out R², a model explains less than half of the variation. */
const MIN_RELIABLE_R2 = 0.5;

/** Why the model is unreliable, or null if it is not. */
export function findWeakness({ data, model, heldOut }: ResponseModel): Weakness | null {
  const [min, max] = extent(data.y);
  if (min === max) return { code: 'constant-response', value: min };
  if (model.warnings.some(({ code }) => code === 'aliased-terms')) return { code: 'aliased-terms' };
  if (!heldOut) return { code: 'too-few-runs' };
  const r2 = heldOut.r2 ?? 0;
  return r2 < MIN_RELIABLE_R2 ? { code: 'low-r2', r2 } : null;
}

/**
 * The intervals at `settings`. `run` is for the mean of `runs` new runs. An interval from held-out
 * errors does not shrink with `runs`, since part of that error is model bias.
 */
export function computeExpectedRange(
  { model, heldOut }: FittedResponse,
  goal: Goal,
  settings: Readonly<Record<string, number>>,
  runs: number = 1,
): ExpectedRange {
  if (!model.intervals && heldOut) {
    const [prediction] = model.predict([settings]);
    const halfWidth = computeTCriticalValue(CONFIDENCE_LEVEL, heldOut.runs) * heldOut.rmse;
    return {
      level: CONFIDENCE_LEVEL,
      mean: null,
      run: [prediction - halfWidth, prediction + halfWidth],
      widenedFor: null,
    };
  }
  const isPlain = !model.intervals || goal.kind === 'target' || model.hasClassicalIntervals;
  const widenedFor = isPlain ? null : goal.kind;
  const computeInterval = (of: 'mean' | 'run'): Interval | null =>
    intervalAtBest(model, settings, { goal: widenedFor, of, level: CONFIDENCE_LEVEL, runs }) ??
    null;
  return {
    level: CONFIDENCE_LEVEL,
    mean: computeInterval('mean'),
    run: computeInterval('run'),
    widenedFor,
  };
}

/** A score that increases as `value` approaches `goal`. */
export function computeGoalScore(goal: Goal, value: number): number {
  if (goal.kind === 'target') return -Math.abs(value - goal.target);
  return goal.kind === 'maximize' ? value : -value;
}

export function findBestRun(
  { data, rows, model }: FittedResponse,
  goal: Goal,
  settings: Record<string, number> | null,
): BestRun {
  const scores = data.y.map((value) => computeGoalScore(goal, value));
  const run = scores.indexOf(extent(scores)[1]);
  const block = data.blocks ? data.blocks.names[data.blocks.index[run]] : null;
  const recommendedInBlock =
    block !== null && settings ? model.predict([settings], { blocks: block })[0] : null;
  return { row: rows[run], value: data.y[run], block, recommendedInBlock };
}
