import { dot, memoize } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import {
  addToDiagonal,
  computeCholeskyFactor,
  computeCrossProduct,
  computeInverseFactor,
  multiplyTransposed,
  solveFactored,
} from '@ridgeline/numerics/internal';
import { createGaussianProfile, type ScaleProfile } from './scale-profiles.js';

/** A deviance that is quadratic in the coefficients b: a constant - 2 b'scores + b'(gram)b. */
export interface Quadratic {
  readonly gram: Dense;
  readonly scores: Float64Array;
  readonly computeDeviance: (coefficients: Float64Array) => number;
}

export interface LeastSquaresProblem extends Quadratic {
  /** The deviance when every coefficient is 0. */
  readonly total: number;
}

/** The information X'WX under some weights W, with a penalty S added. */
export interface Information {
  readonly gram: Dense;
  /** The Cholesky factor of X'WX + S. */
  readonly factor: Dense;
  /** The inverse of X'WX + S. */
  readonly getInverse: () => Dense;
  /** If W depends on the coefficients: the gradient of tr(M X'WX) with respect to them. */
  readonly computeTraceGradient?: (matrix: Dense) => Float64Array;
}

/** The coefficients that minimise the deviance plus b'Sb. */
export interface Solution {
  readonly coefficients: Float64Array;
  readonly deviance: number;
  readonly observed: Information;
  /** The same as `observed` under a canonical link. */
  readonly getExpected: () => Information;
  /** For a non-quadratic deviance, its second-order expansion about `coefficients`. */
  readonly expansion?: Quadratic;
}

export interface Likelihood {
  readonly n: number;
  /** `penalty` is the diagonal of S. Returns undefined if there is no solution. */
  readonly solve: (penalty: Float64Array, warmStart?: Solution) => Solution | undefined;
  /** Undefined when the scale is known to be 1. */
  readonly profileScale?: ScaleProfile;
  /** The log information of a run, relative to a Gaussian run of the same weight. */
  readonly logInformation: number;
  /** Creates the error to throw when there is no solution. */
  readonly createError?: () => Error;
}

export function createQuadraticLikelihood(quadratic: Quadratic, n: number): Likelihood {
  return {
    n,
    profileScale: createGaussianProfile(n),
    logInformation: 0,
    solve(penalty) {
      const observed = factorInformation(quadratic.gram, penalty);
      if (!observed) return undefined;
      const coefficients = solveInformation(observed, quadratic.scores);
      const deviance = quadratic.computeDeviance(coefficients);
      return { coefficients, deviance, observed, getExpected: () => observed };
    },
  };
}

/**
 * Below this fraction of the total, a difference of sums of squares has lost too much to
 * cancellation.
 */
export const CANCELLATION_THRESHOLD = 1e-5;

/**
 * A least-squares problem from its cross-products. For a nearly exact fit the deviance comes from
 * `sumSquaredResiduals`. A small lower bound is always added, so that its logarithm is finite.
 */
export function createLeastSquaresProblem(
  gram: Dense,
  scores: Float64Array,
  total: number,
  sumSquaredResiduals: (coefficients: Float64Array) => number,
): LeastSquaresProblem {
  const lowerBound = Math.max(1e-22 * total, 1e-290);
  return {
    gram,
    scores,
    total,
    computeDeviance(b) {
      const expanded = total - 2 * dot(b, scores) + dot(b, multiplyTransposed(gram, b));
      const threshold = CANCELLATION_THRESHOLD * Math.max(total, gram.values[0] * dot(b, b));
      return lowerBound + (expanded > threshold ? expanded : sumSquaredResiduals(b));
    },
  };
}

export function factorInformation(gram: Dense, penalty: Float64Array): Information | undefined {
  const factor = computeCholeskyFactor(addToDiagonal(gram, penalty));
  return (
    factor && {
      gram,
      factor,
      getInverse: memoize(() => computeCrossProduct(computeInverseFactor(factor))),
    }
  );
}

/** (X'WX + S)^-1 times a vector. */
export function solveInformation({ factor }: Information, vector: Float64Array): Float64Array {
  const right = { rows: vector.length, columns: 1, values: vector };
  return solveFactored(factor, right).values;
}

/** Each coefficient's effective degrees of freedom: the diagonal of I - (X'WX + S)^-1 S. */
export function computeEdfs(information: Information, penalty: Float64Array): Float64Array {
  const { rows, values } = information.getInverse();
  return penalty.map((entry, index) => 1 - entry * values[index * rows + index]);
}
