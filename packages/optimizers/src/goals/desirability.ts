import { type Goal, mean, RidgelineError } from '@ridgeline/core';

/** A goal whose limits are both known. */
export type LimitedGoal = Goal & { readonly low: number; readonly high: number };

export function hasLimits(goal: Goal): goal is LimitedGoal {
  return goal.low !== undefined && goal.high !== undefined;
}

/**
 * `value` scaled from unacceptable (0) to fully satisfying (1). It is not clamped, so a search has
 * a gradient where the desirability is flat.
 */
export function computeAttainment(goal: LimitedGoal, value: number): number {
  const { low, high } = goal;
  if (goal.kind !== 'target')
    return (goal.kind === 'maximize' ? value - low : high - value) / (high - low);
  if (value < low || value > high) return Math.min(value - low, high - value) / (high - low);
  if (value === goal.target) return 1;
  return value < goal.target
    ? (value - low) / (goal.target - low)
    : (high - value) / (high - goal.target);
}

/**
 * Computes Derringer and Suich's desirability: equations 8 to 10 of the bandwidth paper.
 *
 * @param goal - A goal with both `low` and `high`.
 * @param value - A value of the goal's response.
 * @returns A number from 0 (unacceptable) to 1 (fully satisfying).
 * @throws {RidgelineError} `invalid-goal` if `goal` lacks `low` or `high`.
 * @example
 * ```ts
 * import { desirability, maximize } from '@ridgeline/optimizers';
 *
 * console.log(desirability(maximize('yield', { low: 70, high: 80 }), 75)); // 0.5
 * ```
 */
export function desirability(goal: Goal, value: number): number {
  if (!hasLimits(goal)) {
    throw new RidgelineError(
      'invalid-goal',
      `The goal for ${goal.response} needs both low and high before it has a desirability.`,
    );
  }
  const { exponent = 1 } = goal;
  const isAbove = goal.kind === 'target' && value > goal.target;
  const power = typeof exponent === 'number' ? exponent : exponent[Number(isAbove)];
  return Math.min(Math.max(computeAttainment(goal, value), 0), 1) ** power;
}

/** The geometric mean of the desirabilities, weighted by importance (equation 11). */
export function computeOverallDesirability(
  goals: readonly Goal[],
  values: readonly number[],
): number {
  const logs = goals.map((goal, index) => Math.log(desirability(goal, values[index])));
  if (logs.includes(-Infinity)) return 0;
  return Math.exp(
    mean(
      logs,
      goals.map(({ importance = 1 }) => importance),
    ),
  );
}

/**
 * The distance of `value` outside the limits of `goal`, in units of `high - low`; 0 within them.
 */
export function computeViolation(goal: LimitedGoal, value: number): number {
  return Math.max(-computeAttainment(goal, value), 0);
}

/**
 * The objective that `recommend` maximises, for `goals` as it returns them. For one goal without
 * limits it is the value, negated to minimise. Otherwise it is the overall desirability, extended
 * below 0 by the total violation and above 1 by the minimum attainment.
 */
export function computeMerit(goals: readonly Goal[], values: readonly number[]): number {
  if (!goals.every(hasLimits)) return goals[0].kind === 'minimize' ? -values[0] : values[0];
  const min = Math.min(...goals.map((goal, index) => computeAttainment(goal, values[index])));
  if (min >= 1) return min;
  if (min > 0) return computeOverallDesirability(goals, values);
  return goals.reduce((sum, goal, index) => sum - computeViolation(goal, values[index]), 0);
}
