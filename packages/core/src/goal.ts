interface GoalBase {
  /** The response's name. */
  readonly response: string;
  /** Its weight among several goals. Default 1. */
  readonly importance?: number;
}

/**
 * A goal to maximise or minimise. To maximise, `low` is the minimum acceptable value and `high` is
 * fully satisfying; to minimise, `low` is fully satisfying and `high` is the maximum acceptable
 * value.
 */
export interface OneSidedGoal extends GoalBase {
  readonly kind: 'maximize' | 'minimize';
  /** The lower limit. By default `recommend` uses the minimum prediction over the domain. */
  readonly low?: number;
  /** The upper limit. By default `recommend` uses the maximum prediction over the domain. */
  readonly high?: number;
  /**
   * The exponent of the desirability. Above 1, it favours values near the satisfying limit. Default
   * 1.
   */
  readonly exponent?: number;
}

/** `target` is best, and nothing outside `low` to `high` is acceptable. */
export interface TargetGoal extends GoalBase {
  readonly kind: 'target';
  /** The minimum acceptable value. */
  readonly low: number;
  /** The value with a desirability of 1. */
  readonly target: number;
  /** The maximum acceptable value. */
  readonly high: number;
  /** One for both sides, or `[below, above]` the target. Default 1. */
  readonly exponent?: number | readonly [number, number];
}

/** The objective for one response. */
export type Goal = OneSidedGoal | TargetGoal;
