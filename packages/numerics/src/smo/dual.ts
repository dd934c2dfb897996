import type { MercerKernel } from './mercer.js';

/** One variable for each point, within bounds. Their sum is constrained to the sum of `start`. */
export interface DualGroup {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  readonly start: Float64Array;
}

/**
 * Minimise a'Ka / 2 - targets'a + epsilon sum |a|, where a is the sum of the groups' variables.
 * Epsilon-SVR is one group about zero, nu-SVR a group on each side of zero, and the smallest
 * enclosing sphere one group that sums to 1. A point whose bounds are both 0 is excluded.
 */
export interface DualProblem {
  readonly kernel: MercerKernel;
  readonly targets: Float64Array;
  readonly epsilon: number;
  readonly groups: readonly DualGroup[];
  /** The maximum gap that counts as optimal, in the units of the targets. */
  readonly tolerance: number;
  readonly iterations: number;
  /** Called periodically with the gap. It may throw to stop the solver. */
  readonly onGap?: (gap: number) => void;
}

export interface DualSolution {
  /** The variables of each group. */
  readonly variables: readonly Float64Array[];
  /** a: their sum. */
  readonly coefficients: Float64Array;
  /** targets - Ka, also at the points that were excluded. */
  readonly residuals: Float64Array;
  /** For each group, the multiplier of its fixed sum. */
  readonly multipliers: readonly number[];
  /** The maximum violation of the optimality conditions, in double precision. */
  readonly gap: number;
  readonly iterations: number;
  /** How many kernel values were computed. */
  readonly kernelValues: number;
  readonly stopped: 'converged' | 'iteration-limit';
}

/**
 * The optimality of a group. It is optimal when no variable's up score exceeds another's down
 * score.
 */
export interface Optimality {
  readonly gap: number;
  /** The mean score of the free variables or, with none, the middle of the range it may take. */
  readonly multiplier: number;
}

/**
 * A variable is set to its breakpoint if the remaining distance is below this fraction of its step.
 */
const BREAKPOINT_TOLERANCE = 1e-12;

/**
 * The current variables of a group. A score is the decrease of the objective per unit increase of a
 * variable.
 */
export class DualVariables {
  readonly values: Float64Array;
  private readonly lower: Float64Array;
  private readonly upper: Float64Array;
  private readonly epsilon: number;
  private readonly residuals: Float64Array;

  constructor({ lower, upper, start }: DualGroup, epsilon: number, residuals: Float64Array) {
    this.values = start.slice();
    this.lower = lower;
    this.upper = upper;
    this.epsilon = epsilon;
    this.residuals = residuals;
  }

  /** The score for an increase; -Infinity at the upper bound. */
  getUpScore(point: number): number {
    const value = this.values[point];
    if (value >= this.upper[point]) return -Infinity;
    return this.residuals[point] + (value < 0 ? this.epsilon : -this.epsilon);
  }

  /** The score for a decrease; Infinity at the lower bound. */
  getDownScore(point: number): number {
    const value = this.values[point];
    if (value <= this.lower[point]) return Infinity;
    return this.residuals[point] + (value > 0 ? -this.epsilon : this.epsilon);
  }

  isFree(point: number): boolean {
    return this.getUpScore(point) === this.getDownScore(point);
  }

  /** The distance from a variable to its next breakpoint in the direction of `sign`. */
  getMaxStep(point: number, sign: number): number {
    return Math.abs(this.getBreakpoint(point, sign) - this.values[point]);
  }

  /** Adds `change` to a variable, and sets it exactly to its breakpoint if the step ends there. */
  moveVariable(point: number, change: number): void {
    const breakpoint = this.getBreakpoint(point, change);
    const value = this.values[point];
    const isAtBreakpoint =
      Math.abs(breakpoint - value) <= (1 + BREAKPOINT_TOLERANCE) * Math.abs(change);
    this.values[point] = isAtBreakpoint ? breakpoint : value + change;
  }

  computeOptimality(): Optimality {
    let [maxUpScore, minDownScore, freeSum, freeCount] = [-Infinity, Infinity, 0, 0];
    for (let point = 0; point < this.values.length; point++) {
      const upScore = this.getUpScore(point);
      const downScore = this.getDownScore(point);
      if (upScore > maxUpScore) maxUpScore = upScore;
      if (downScore < minDownScore) minDownScore = downScore;
      if (upScore !== downScore) continue;
      freeSum += upScore;
      freeCount++;
    }
    return {
      gap: maxUpScore - minDownScore,
      multiplier: freeCount > 0 ? freeSum / freeCount : (maxUpScore + minDownScore) / 2,
    };
  }

  /**
   * The next breakpoint in the direction of `sign`: a bound, or 0, where |a| is not differentiable.
   */
  getBreakpoint(point: number, sign: number): number {
    if (this.epsilon > 0 && sign * this.values[point] < 0) return 0;
    return sign > 0 ? this.upper[point] : this.lower[point];
  }
}
