import type { Goal, Model } from '@ridgeline/core';
import { clampPoint, zipObject } from '@ridgeline/core/internal';
import { computeMerit } from '@ridgeline/optimizers/internal';

/** For each input: the width of its tested range, and the bounds of the path. */
export interface SearchBounds {
  readonly inputs: readonly string[];
  readonly widths: readonly number[];
  readonly lower: readonly number[];
  readonly upper: readonly number[];
}

/** `STEP_LENGTH` and `FINITE_DIFFERENCE_STEP` are fractions of the tested ranges. */
const STEP_LENGTH = 0.1;
const SUBSTEP_COUNT = 10;
const FINITE_DIFFERENCE_STEP = 1e-4;

/** Follows the merit gradient from `start`, with one run per step, until `count` runs or no further gain. */
export function traceSteepestAscent(
  models: readonly Model[],
  goals: readonly Goal[],
  { inputs, widths, lower, upper }: SearchBounds,
  start: Readonly<Record<string, number>>,
  count: number,
): Record<string, number>[] {
  const evaluateMerit = (point: readonly number[]): number =>
    computeMerit(
      goals,
      models.map((model) => model.predict([zipObject(inputs, point)])[0]),
    );
  const movePoint = (point: readonly number[], offsets: readonly number[]): number[] =>
    clampPoint(
      point.map((value, axis) => value + offsets[axis] * widths[axis]),
      lower,
      upper,
    );
  const takeSubstep = (point: readonly number[]): number[] => {
    const currentMerit = evaluateMerit(point);
    const gradient = point.map((_, axis) => {
      const [forwardGain, backwardGain] = [1, -1].map(
        (sign) =>
          evaluateMerit(
            movePoint(
              point,
              point.map((_, index) => (index === axis ? sign * FINITE_DIFFERENCE_STEP : 0)),
            ),
          ) - currentMerit,
      );
      // The component is zero if merit improves in neither direction, as at a bound.
      return Math.max(forwardGain, backwardGain) > 0 ? forwardGain - backwardGain : 0;
    });
    const length = Math.hypot(...gradient) || 1;
    return movePoint(
      point,
      gradient.map((component) => (component * STEP_LENGTH) / SUBSTEP_COUNT / length),
    );
  };

  const path: number[][] = [];
  for (let from = inputs.map((name) => start[name]); path.length < count;) {
    let to = from;
    for (let substep = 0; substep < SUBSTEP_COUNT; substep++) to = takeSubstep(to);
    const distance = Math.hypot(...to.map((value, axis) => (value - from[axis]) / widths[axis]));
    if (distance < STEP_LENGTH / 4 || evaluateMerit(to) <= evaluateMerit(from)) break;
    path.push(to);
    from = to;
  }
  return path.map((point) => zipObject(inputs, point));
}
