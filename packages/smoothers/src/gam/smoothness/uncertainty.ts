import { mean } from '@ridgeline/core';
import { addScaled, dot, sumValues } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import {
  addOuterProduct,
  addToDiagonal,
  applyCongruence,
  combineColumns,
  computeCrossProduct,
  computeSymmetricEigensystem,
  createDiagonalMatrix,
  multiplyTransposed,
  selectColumns,
  selectSubmatrix,
  transpose,
  zeros,
} from '@ridgeline/numerics/internal';
import { createSingularFitError } from '../errors.js';
import { computeEdfs, factorInformation, solveInformation } from './likelihood.js';
import { listEstimatedPenalties, type Penalties, sumPenalties } from './penalties.js';

/** A fit, about which the deviance is approximated as quadratic. */
interface Mode {
  readonly n: number;
  readonly gram: Dense;
  readonly logLambdas: Float64Array;
  readonly coefficients: Float64Array;
  readonly edf: number;
  /** Undefined when it is known to be 1. */
  readonly scale?: number;
}

/** The posterior moments from which intervals are computed. */
export interface PosteriorMoments {
  /** The mean square of the coefficients about their estimate. */
  readonly covariance: Dense;
  readonly scale: number;
  /** The degrees of freedom of `scale`. */
  readonly df: number;
}

/** With this many degrees of freedom, Student's t distribution is effectively Gaussian. */
const KNOWN_SCALE_DF = 1e7;
/**
 * A larger ratio of penalty to information gives the same fit, and leaves no precision for the
 * update.
 */
const MAX_PENALTY_RATIO = 1e4;
/** The quadrature's spacing in log lambda, and its node count on each side of the estimate. */
const [NODE_SPACING, NODES_PER_SIDE] = [0.25, 160];

/**
 * Posterior moments that account for the uncertainty of the lambdas. With few runs a nonlinear
 * effect is often estimated as linear, and intervals conditional on that estimate undercover. So
 * each log lambda in turn is averaged over its REML posterior, under a prior that is uniform in its
 * edf, and the corrections are summed.
 */
export function computePosteriorMoments(mode: Mode, penalties: Penalties): PosteriorMoments {
  const estimated = listEstimatedPenalties(penalties).filter((index) =>
    penalties.all[index].diagonal.some(Boolean),
  );
  const computeAverages = (logLambdas: Float64Array, reference: ReferenceFit): Average[] =>
    estimated.map((index) =>
      averageOverLambda(
        penalties.all[index].diagonal.map((s) => s * Math.exp(logLambdas[index])),
        reference,
      ),
    );
  const logLambdas = mode.logLambdas.map((rho, index) => {
    if (!estimated.includes(index)) return rho;
    const minPenalty = Math.min(...penalties.all[index].diagonal.filter(Boolean));
    return Math.min(rho, Math.log((MAX_PENALTY_RATIO * mode.gram.values[0]) / minPenalty));
  });
  let reference = fitReference(mode, penalties, logLambdas);
  let averages = computeAverages(logLambdas, reference);
  // Each average holds the other lambdas fixed, so they are first moved to their posterior means.
  if (estimated.length > 1) {
    estimated.forEach((index, position) => {
      logLambdas[index] += averages[position].shift;
    });
    reference = fitReference(mode, penalties, logLambdas);
    averages = computeAverages(logLambdas, reference);
  }

  const { A, b, Dp, residualDf } = reference;
  const variance = A.values.slice();
  const covariance = zeros(A.rows, A.rows);
  const bias = b.map((value, index) => value - mode.coefficients[index]);
  let [scale, edf] = [Dp === undefined ? 1 : Dp / residualDf, reference.edf];
  for (const average of averages) {
    addScaled(variance, 1, average.variance.values);
    addScaled(covariance.values, 1, average.scatter.values);
    addScaled(bias, 1, average.bias);
    scale *= average.scaleFactor;
    edf += average.edf;
  }
  // The biases of oversmoothed terms are correlated, so they are summed before the outer product.
  addOuterProduct(covariance, 1, bias);
  addScaled(covariance.values, scale, variance);
  return { covariance, scale, df: Dp === undefined ? KNOWN_SCALE_DF : Math.max(1, mode.n - edf) };
}

function fitReference(mode: Mode, penalties: Penalties, logLambdas: Float64Array): ReferenceFit {
  const { n, gram, coefficients, scale } = mode;
  const [modePenalty, penalty] = [mode.logLambdas, logLambdas].map((rhos) =>
    sumPenalties(penalties, rhos),
  );
  const information = factorInformation(gram, penalty);
  if (!information) throw createSingularFitError();
  const b = solveInformation(
    information,
    combineColumns(addToDiagonal(gram, modePenalty), coefficients),
  );
  const change = b.map((value, index) => value - coefficients[index]);
  const devianceIncrease =
    dot(change, combineColumns(gram, change)) - 2 * dot(change, coefficients, modePenalty);
  return {
    A: information.getInverse(),
    b,
    penalty,
    edf: sumValues(computeEdfs(information, penalty)),
    Dp:
      scale === undefined
        ? undefined
        : Math.max(0, scale * (n - mode.edf) + devianceIncrease) + dot(b, b, penalty),
    residualDf: n - penalty.filter((s) => s === 0).length,
  };
}

/** The posterior mean change of each quantity as one lambda varies. */
interface Average {
  /** The mean change of log lambda. */
  readonly shift: number;
  /** The mean change of A. */
  readonly variance: Dense;
  /** The mean change of b; `scatter` is its covariance. */
  readonly bias: Float64Array;
  readonly scatter: Dense;
  readonly scaleFactor: number;
  readonly edf: number;
}

/** The fit at the lambdas about which averages are taken. */
interface ReferenceFit {
  /** The inverse of X'WX + S. */
  readonly A: Dense;
  readonly b: Float64Array;
  readonly penalty: Float64Array;
  /** The penalised deviance, if the scale is estimated. */
  readonly Dp?: number;
  readonly edf: number;
  readonly residualDf: number;
}

/**
 * Multiplying one penalty S_j by 1 + t subtracts U diag(g) U' from A, and U diag(g) z from b. Here
 * g = t / (1 + t e), (e, Q) are the eigenpairs of S_j^1/2 A S_j^1/2, U = A S_j^1/2 Q, and z =
 * Q'S_j^1/2 b.
 */
function averageOverLambda(
  Sj: Float64Array,
  { A, b, penalty, Dp, residualDf }: ReferenceFit,
): Average {
  const support = [...Sj.keys()].filter((index) => Sj[index] > 0);
  const mapSupport = (getValue: (index: number) => number): Float64Array =>
    Float64Array.from(support, getValue);
  const root = createDiagonalMatrix(mapSupport((index) => Math.sqrt(Sj[index])));
  const { values, vectors } = computeSymmetricEigensystem(
    applyCongruence(selectSubmatrix(A, support), root),
  );
  const e = values.map((value) => Math.min(1 - 1e-14, Math.max(1e-300, value)));
  const rootQ = computeCrossProduct(root, vectors);
  const z = multiplyTransposed(
    rootQ,
    mapSupport((index) => b[index]),
  );
  const penaltyFractions = mapSupport((index) => Sj[index] / penalty[index]);

  const nodes = Array.from({ length: 2 * NODES_PER_SIDE + 1 }, (_, node) => {
    const ratio = Math.exp((node - NODES_PER_SIDE) * NODE_SPACING);
    const g = new Float64Array(e.length);
    let [logRatio, gain, edf, prior] = [0, 0, 0, 0];
    for (let i = 0; i < e.length; i++) {
      const growth = 1 - e[i] + ratio * e[i];
      const retained = (1 - e[i]) / growth;
      g[i] = (ratio - 1) / growth;
      logRatio += Math.log(growth / (1 - penaltyFractions[i] + ratio * penaltyFractions[i]));
      gain += g[i] * z[i] * z[i];
      edf += retained - (1 - e[i]);
      prior += (retained * ratio * e[i]) / growth;
    }
    const scaleFactor = Dp ? Math.max(1e-6, 1 + gain / Dp) : 1;
    const misfit = Dp ? residualDf * Math.log(scaleFactor) : gain;
    return { g, edf, scaleFactor, logWeight: Math.log(prior) - (misfit + logRatio) / 2 };
  });
  const maxLogWeight = Math.max(...nodes.map(({ logWeight }) => logWeight));

  const [meanG, products] = [new Float64Array(e.length), zeros(e.length, e.length)];
  // An improbable lambda can have a far larger scale, which would dominate an arithmetic mean while
  // barely changing a quantile. So the scale is averaged geometrically, and each change of b is
  // standardised by the scale at its node.
  const weights = nodes.map(({ logWeight }) => Math.exp(logWeight - maxLogWeight));
  const normalizer = 1 / sumValues(weights);
  const scaleFactor = Math.exp(
    mean(
      nodes.map((node) => Math.log(node.scaleFactor)),
      weights,
    ),
  );
  const edf = mean(
    nodes.map((node) => node.edf),
    weights,
  );
  const meanChange = new Float64Array(e.length);
  nodes.forEach((node, index) => {
    const weight = normalizer * weights[index];
    if (weight < 1e-12) return;
    const change = node.g.map((g, i) => g * z[i] * Math.sqrt(scaleFactor / node.scaleFactor));
    addOuterProduct(products, weight, change);
    addScaled(meanChange, -weight, change);
    addScaled(meanG, -weight, node.g);
  });
  addOuterProduct(products, -1, meanChange);
  const Ut = computeCrossProduct(rootQ, transpose(selectColumns(A, support)));
  return {
    shift: mean(
      nodes.map((_, node) => (node - NODES_PER_SIDE) * NODE_SPACING),
      weights,
    ),
    variance: applyCongruence(createDiagonalMatrix(meanG), Ut),
    bias: multiplyTransposed(Ut, meanChange),
    scatter: applyCongruence(products, Ut),
    scaleFactor,
    edf,
  };
}
