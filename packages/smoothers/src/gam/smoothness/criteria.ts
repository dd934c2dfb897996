import { dot, memoize, sumValues } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import {
  combineColumns,
  computeCrossProduct,
  computeLogDeterminant,
  getColumns,
  getDiagonal,
  mirrorUpper,
  type NewtonPoint,
  zeros,
} from '@ridgeline/numerics/internal';
import type { Method } from '../options.js';
import { computeEdfs, type Likelihood, type Solution, solveInformation } from './likelihood.js';
import { type Penalties, sumPenalties } from './penalties.js';

// The derivatives follow Wood (2011), with rho_j = log lambda_j, S_j the j-th penalty times its
// lambda, and A the inverse of X'WX + S. Diagonal penalties make every trace a sum over entries.
// Where W depends on the fit, the gradients are still exact, but the Hessians hold W fixed.

/** A fit at given log lambdas, with a criterion's value in units of log likelihood. */
export interface ScoredFit extends NewtonPoint {
  readonly solution: Solution;
  /** The diagonal of S. */
  readonly penalty: Float64Array;
}

export function evaluateCriterion(
  likelihood: Likelihood,
  penalties: Penalties,
  method: Method,
  point: Float64Array,
  warmStart?: Solution,
): ScoredFit | undefined {
  const penalty = sumPenalties(penalties, point);
  const solution = likelihood.solve(penalty, warmStart);
  if (!solution) return undefined;
  const getDerivativeTerms = memoize((): DerivativeTerms => {
    const S = penalties.all.map(({ diagonal }, j) => diagonal.map((s) => s * Math.exp(point[j])));
    const penaltyGradients = S.map((Sj) => Sj.map((s, index) => s * solution.coefficients[index]));
    return {
      S,
      penaltyGradients,
      coefficientDerivatives: penaltyGradients.map((penaltyGradient) =>
        solveInformation(solution.observed, penaltyGradient).map((v) => -v),
      ),
    };
  });
  const computeScore = method === 'REML' ? computeRemlScore : computeGcvScore;
  const { value, computeDerivatives: slopes } = computeScore(
    likelihood,
    solution,
    penalty,
    getDerivativeTerms,
  );
  return Number.isFinite(value)
    ? { point, value, computeDerivatives: slopes, solution, penalty }
    : undefined;
}

interface DerivativeTerms {
  readonly S: readonly Float64Array[];
  /** S_j b. */
  readonly penaltyGradients: readonly Float64Array[];
  /** The derivative of b with respect to rho_j. */
  readonly coefficientDerivatives: readonly Float64Array[];
}

type Score = Omit<NewtonPoint, 'point'>;

/**
 * The REML estimate of the scale, the matching term of the criterion, and the penalised deviance
 * Dp.
 */
export function computeRemlScale(
  { profileScale }: Likelihood,
  { deviance, coefficients }: Solution,
  penalty: Float64Array,
): { readonly scale: number; readonly value: number; readonly Dp: number } {
  const Dp = deviance + dot(coefficients, coefficients, penalty);
  const unpenalized = penalty.reduce((count, s) => count + Number(s === 0), 0);
  return { Dp, ...(profileScale?.(Dp, unpenalized) ?? { scale: 1, value: Dp / 2 }) };
}

/** REML: a function of the penalised deviance Dp, plus (log|X'WX + S| - log|S|+) / 2. */
function computeRemlScore(
  likelihood: Likelihood,
  solution: Solution,
  penalty: Float64Array,
  getDerivativeTerms: () => DerivativeTerms,
): Score {
  const { coefficients, observed } = solution;
  const { scale, value, Dp } = computeRemlScale(likelihood, solution, penalty);
  let logPenalty = 0;
  for (const s of penalty) if (s > 0) logPenalty += Math.log(s);
  return {
    value: value + (computeLogDeterminant(observed.factor) - logPenalty) / 2,
    computeDerivatives() {
      const { S, penaltyGradients, coefficientDerivatives } = getDerivativeTerms();
      const A = observed.getInverse();
      const variances = getDiagonal(A);
      const traceGradient = observed.computeTraceGradient?.(A);
      const penaltyFractions = S.map((Sj) => Sj.map((s, index) => s && s / penalty[index]));
      const roughness = penaltyGradients.map(
        (penaltyGradient) => dot(penaltyGradient, coefficients) / scale,
      );
      const fixedWeightGradient = S.map(
        (Sj, j) => (roughness[j] + dot(Sj, variances) - sumValues(penaltyFractions[j])) / 2,
      );
      const computeTrace = createTraceFunction(S, A, A);
      return {
        gradient: Float64Array.from(
          fixedWeightGradient,
          (component, j) =>
            component + (traceGradient ? dot(traceGradient, coefficientDerivatives[j]) / 2 : 0),
        ),
        hessian: buildSymmetricMatrix(
          S.length,
          (j, k) =>
            (j === k ? fixedWeightGradient[j] : 0) +
            dot(penaltyGradients[j], coefficientDerivatives[k]) / scale -
            (likelihood.profileScale ? (roughness[j] * roughness[k] * scale) / (2 * Dp) : 0) +
            (dot(penaltyFractions[j], penaltyFractions[k]) - computeTrace(j, k)) / 2,
        ),
      };
    },
  };
}

/** GCV as (n/2) log D - n log(n - edf) or, when the scale is known, UBRE as D/2 + edf. */
function computeGcvScore(
  { n, profileScale }: Likelihood,
  solution: Solution,
  penalty: Float64Array,
  getDerivativeTerms: () => DerivativeTerms,
): Score {
  const { coefficients, deviance: D, observed } = solution;
  const expected = solution.getExpected();
  const edf = sumValues(computeEdfs(expected, penalty));
  const [perDeviance, perEdf] = profileScale ? [n / (2 * D), n / (n - edf)] : [0.5, 1];
  return {
    value: profileScale ? (n / 2) * Math.log(D) - n * Math.log(n - edf) : D / 2 + edf,
    computeDerivatives() {
      const { S, coefficientDerivatives } = getDerivativeTerms();
      const penaltyGradient = penalty.map((s, index) => s * coefficients[index]);
      const shrinkage = solveInformation(observed, penaltyGradient);
      const dD = coefficientDerivatives.map(
        (derivative) => -2 * perDeviance * dot(penaltyGradient, derivative),
      );
      const gramProducts = coefficientDerivatives.map((derivative) =>
        combineColumns(observed.gram, derivative),
      );

      const A = expected.getInverse();
      const ASA = computeSandwichProduct(A, penalty);
      const [variances, sandwichDiagonal] = [getDiagonal(A), getDiagonal(ASA)];
      const traceGradient = expected.computeTraceGradient?.(ASA);
      const fixedWeightGradient = S.map(
        (Sj) => perEdf * (dot(Sj, sandwichDiagonal) - dot(Sj, variances)),
      );
      const dEdf = fixedWeightGradient.map(
        (component, j) =>
          component + (traceGradient ? perEdf * dot(traceGradient, coefficientDerivatives[j]) : 0),
      );
      const difference = {
        ...A,
        values: A.values.map((value, index) => value - ASA.values[index]),
      };
      const computeTrace = createTraceFunction(S, A, difference);
      return {
        gradient: Float64Array.from(dD, (component, j) => component + dEdf[j]),
        hessian: buildSymmetricMatrix(S.length, (j, k) => {
          const crossTerm =
            dot(shrinkage, coefficientDerivatives[k], S[j]) +
            dot(shrinkage, coefficientDerivatives[j], S[k]);
          return (
            (j === k ? dD[j] + fixedWeightGradient[j] : 0) +
            2 * perDeviance * (dot(coefficientDerivatives[j], gramProducts[k]) + crossTerm) +
            2 * perEdf * computeTrace(j, k) +
            (profileScale ? (dEdf[j] * dEdf[k] - 2 * dD[j] * dD[k]) / n : 0)
          );
        }),
      };
    },
  };
}

/** A diag(d) A. */
function computeSandwichProduct(A: Dense, diagonal: Float64Array): Dense {
  const root = { ...A, values: A.values.slice() };
  const roots = diagonal.map(Math.sqrt);
  for (const column of getColumns(root)) {
    for (let row = 0; row < column.length; row++) column[row] *= roots[row];
  }
  return computeCrossProduct(root);
}

/** tr(S_j A S_k B), for symmetric A and B. */
function createTraceFunction(
  S: readonly Float64Array[],
  A: Dense,
  B: Dense,
): (j: number, k: number) => number {
  const size = A.rows;
  const weighted = S.map((Sj) => {
    const sums = new Float64Array(size);
    for (let column = 0; column < size; column++) {
      if (Sj[column] === 0) continue;
      for (let row = 0, index = column * size; row < size; row++, index++) {
        sums[row] += Sj[column] * A.values[index] * B.values[index];
      }
    }
    return sums;
  });
  return (j, k) => dot(weighted[j], S[k]);
}

function buildSymmetricMatrix(size: number, computeEntry: (j: number, k: number) => number): Dense {
  const matrix = zeros(size, size);
  for (let k = 0; k < size; k++) {
    for (let j = 0; j <= k; j++) matrix.values[k * size + j] = computeEntry(j, k);
  }
  return mirrorUpper(matrix);
}
