import {
  type Context,
  type Optimizer,
  RidgelineError,
  type Rng,
  rngOf,
  type SearchProblem,
  type StopReason,
} from '@ridgeline/core';
import { clampPoint, formatValue } from '@ridgeline/core/internal';
import { isLowerBeyondTolerance } from '@ridgeline/numerics/internal';

export interface Sample {
  readonly point: number[];
  readonly value: number;
}

/**
 * The state of a search. It clamps points to the bounds, counts evaluations and records the best
 * sample, so that each optimizer implements only its algorithm.
 */
export interface Tracker {
  readonly problem: SearchProblem;
  /** upper - lower. */
  readonly widths: readonly number[];
  readonly rng: Rng;
  /** The objective at the nearest point within the bounds. NaN counts as Infinity. */
  readonly evaluatePoint: (point: readonly number[]) => Sample;
  readonly drawPoint: () => number[];
  readonly getBest: () => Sample;
}

type Comparison = (value: number, best: number) => boolean;

const MAX_START_DRAW_COUNT = 100;

/**
 * An optimizer that runs `search` from `startCount` points: first `problem.start` or the midpoint
 * of the bounds, and then random points.
 */
export function createMultiStartOptimizer(
  name: string,
  startCount: number,
  search: (tracker: Tracker, start: Sample) => StopReason,
  isBetter: Comparison = isLowerBeyondTolerance,
): Optimizer {
  return {
    name,
    minimize(problem, context) {
      const { tracker, getEvaluationCount } = createTracker(name, problem, isBetter, context);
      let stopped: StopReason = 'no-finite-value';
      for (let startIndex = 0; startIndex < startCount; startIndex++) {
        const previousBest = tracker.getBest();
        const reason = search(
          tracker,
          findFiniteStart(tracker, startIndex === 0 ? previousBest : undefined),
        );
        if (startIndex === 0 || tracker.getBest() !== previousBest) stopped = reason;
        context?.onProgress?.(startIndex + 1, startCount);
      }
      const { point, value } = tracker.getBest();
      return {
        point,
        value,
        evaluations: getEvaluationCount(),
        stopped: value < Infinity ? stopped : 'no-finite-value',
      };
    },
  };
}

function findFiniteStart({ evaluatePoint, drawPoint }: Tracker, first: Sample | undefined): Sample {
  let start = first ?? evaluatePoint(drawPoint());
  for (let draw = 0; start.value === Infinity && draw < MAX_START_DRAW_COUNT; draw++) {
    start = evaluatePoint(drawPoint());
  }
  return start;
}

function createTracker(
  name: string,
  problem: SearchProblem,
  isBetter: Comparison,
  context: Context | undefined,
): { tracker: Tracker; getEvaluationCount: () => number } {
  checkBounds(name, problem);
  const { objective, lower, upper } = problem;
  const rng = rngOf(context);
  let evaluationCount = 0;
  const evaluateCandidate = (candidate: readonly number[]): Sample => {
    context?.signal?.throwIfAborted();
    const point = clampPoint(candidate, lower, upper);
    const value = objective([...point]);
    evaluationCount++;
    return { point, value: value < Infinity ? value : Infinity };
  };

  let best = evaluateCandidate(problem.start ?? lower.map((min, axis) => (min + upper[axis]) / 2));
  const tracker: Tracker = {
    problem,
    widths: lower.map((min, axis) => upper[axis] - min),
    rng,
    evaluatePoint(point) {
      const sample = evaluateCandidate(point);
      if (isBetter(sample.value, best.value)) best = sample;
      return sample;
    },
    drawPoint: () => lower.map((min, axis) => rng.uniform(min, upper[axis])),
    getBest: () => best,
  };
  return { tracker, getEvaluationCount: () => evaluationCount };
}

function checkBounds(name: string, { lower, upper, start = lower }: SearchProblem): void {
  const isValid =
    lower.length > 0 &&
    [upper, start].every(({ length }) => length === lower.length) &&
    lower.every(
      (min, axis) => min <= upper[axis] && Number.isFinite(upper[axis] - min + start[axis]),
    );
  if (isValid) return;
  throw new RidgelineError(
    'invalid-option',
    `${name}: lower is ${formatValue(lower)}, upper is ${formatValue(upper)} and the start is ${formatValue(start)}. Give finite lists of one length, with no lower bound above its upper.`,
  );
}
