import type { StopReason } from '@ridgeline/core';
import { dot } from '@ridgeline/core/internal';
import { createArrayPool } from '../array-pool.js';
import { withLbfgsHistory } from './lbfgs-history.js';

/** A smooth function to minimise. Without bounds, the variables are free. */
export interface SmoothProblem {
  /** May be Infinity, which makes the line search backtrack. */
  readonly value: (point: Float64Array) => number;
  /** Called only at the point last passed to `value`, so it may reuse that computation. */
  readonly gradient: (point: Float64Array) => Float64Array;
  readonly start: ArrayLike<number>;
  readonly lower?: ArrayLike<number>;
  readonly upper?: ArrayLike<number>;
}

export interface LbfgsOptions {
  readonly iterations: number;
  /** The search converges when a step's decrease is at most this fraction of the total decrease. */
  readonly tolerance: number;
  /** The largest change of any variable in the first trial step. */
  readonly firstStep: number;
}

export interface LbfgsResult {
  readonly point: Float64Array;
  readonly value: number;
  readonly stopped: StopReason;
}

interface Iterate {
  readonly point: Float64Array;
  readonly value: number;
  readonly gradient: Float64Array;
}

interface LineSearchResult extends Iterate {
  readonly step: Float64Array;
}

/**
 * Limited-memory BFGS, projected onto the bounds (Nocedal and Wright, Numerical Optimization,
 * section 7.2). Scaling or shifting the function changes none of its steps.
 */
export function minimizeLbfgs(problem: SmoothProblem, options: LbfgsOptions): LbfgsResult {
  const { iterations, tolerance, firstStep } = options;
  const start = Float64Array.from(problem.start);
  const startValue = problem.value(start);
  if (!Number.isFinite(startValue)) {
    return { point: start, value: startValue, stopped: 'no-finite-value' };
  }

  let current: Iterate = { point: start, value: startValue, gradient: problem.gradient(start) };
  const allocateArray = createArrayPool(start.length);
  const stopped = withLbfgsHistory(start.length, (history): StopReason => {
    for (let iteration = 0; iteration < iterations; iteration++) {
      const direction = history.computeDirection(
        current.gradient,
        findActiveBounds(problem, current),
        firstStep,
      );
      const next = searchLine(problem, current, direction, allocateArray);
      if (!next) {
        if (history.isEmpty()) return 'converged';
        history.clear();
        continue;
      }
      const decrease = current.value - next.value;
      history.addPair(next.step, current.gradient, next.gradient);
      current = next;
      if (decrease <= tolerance * (startValue - current.value)) return 'converged';
    }
    return 'iteration-limit';
  });
  return { point: current.point.slice(), value: current.value, stopped };
}

/** The indexes of the variables at a bound that the negative gradient points out of. */
function findActiveBounds({ lower, upper }: SmoothProblem, { point, gradient }: Iterate): number[] {
  if (!lower && !upper) return [];
  return [...point.keys()].filter(
    (index) => point[index] === (gradient[index] > 0 ? lower : upper)?.[index],
  );
}

const ARMIJO_CONSTANT = 1e-4;
const CURVATURE_CONSTANT = 0.9;
const MAX_TRIALS = 25;

/**
 * Brackets a step that meets the weak Wolfe conditions, which also apply to a non-smooth function.
 */
function searchLine(
  problem: SmoothProblem,
  from: Iterate,
  direction: Float64Array,
  allocateArray: () => Float64Array,
): LineSearchResult | undefined {
  const { lower, upper } = problem;
  if (!Number.isFinite(dot(direction, from.gradient))) return undefined;
  let [minLength, maxLength, length] = [0, Infinity, 1];
  let best: LineSearchResult | undefined;
  for (let trial = 0; trial < MAX_TRIALS; trial++) {
    const [point, step] = [allocateArray(), allocateArray()];
    for (let index = 0; index < point.length; index++) {
      let coordinate = from.point[index] + length * direction[index];
      if (lower && coordinate < lower[index]) coordinate = lower[index];
      if (upper && coordinate > upper[index]) coordinate = upper[index];
      step[index] = coordinate - from.point[index];
      point[index] = coordinate;
    }
    const predictedChange = dot(from.gradient, step);
    // A decrease below the rounding error of the value is undetectable.
    if (!(predictedChange < -Number.EPSILON * Math.abs(from.value))) break;

    const value = problem.value(point);
    if (value <= from.value + ARMIJO_CONSTANT * predictedChange && value < (best ?? from).value) {
      best = { point, step, value, gradient: problem.gradient(point) };
      if (dot(best.gradient, step) >= CURVATURE_CONSTANT * predictedChange) break;
      minLength = length;
      length = maxLength < Infinity ? (minLength + maxLength) / 2 : 3 * length;
    } else {
      if (best) break;
      maxLength = length;
      // The minimiser of the quadratic through both values and the initial derivative, clamped to
      // [0.1, 0.5].
      const fraction = predictedChange / (2 * (predictedChange - (value - from.value)));
      length *= Number.isFinite(value) ? Math.min(Math.max(fraction, 0.1), 0.5) : 0.5;
    }
  }
  return best;
}
