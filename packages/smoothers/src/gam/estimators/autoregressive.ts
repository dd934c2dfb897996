import { type Dataset, mean } from '@ridgeline/core';
import {
  addScaled,
  computeGaussianAic,
  dot,
  memoize,
  sumLogWeights,
} from '@ridgeline/core/internal';
import { minimizeGoldenSection } from '@ridgeline/numerics/internal';
import { computeGram, computeScores, multiplyDesign } from '../design.js';
import { evaluateCriterion } from '../smoothness/criteria.js';
import {
  createLeastSquaresProblem,
  createQuadraticLikelihood,
  type LeastSquaresProblem,
} from '../smoothness/likelihood.js';
import type { Estimator, Setup } from './estimate.js';
import { computeResiduals, createEstimate, createSmoother } from './least-squares.js';

/** The grid of atanh(correlation). It bounds the correlation's magnitude by 0.995. */
const SCAN_GRID = [-3, -2, -1, -0.5, 0, 0.5, 1, 1.5, 2, 2.5, 3];

/**
 * Errors that follow e_i = c e_{i-1} + noise in row order. Their precision matrix is P0 + c P1 +
 * c^2 P2, where P0 holds the weights, P1 the negated geometric means of adjacent weights, and P2
 * the weights of the interior rows. So three sets of cross-products suffice for every c.
 */
export function createAutoregressiveEstimator(
  setup: Setup,
  runs: Dataset,
  fixedCorrelation: number | undefined,
): Estimator {
  const { design, penalties } = setup;
  const { n, weights = new Float64Array(n).fill(1) } = runs;
  const offDiagonal = weights.map((weight, row) => -Math.sqrt(weight * (weights[row + 1] ?? 0)));
  const inner = weights.with(0, 0).with(-1, 0);
  const lagged = computeGram(
    design,
    offDiagonal.map((entry) => 2 * entry),
    1,
  );
  const grams = [design.gram, lagged, computeGram(design, inner)].map(({ values }) => values);
  const multiplyPrecisionParts = (vector: Float64Array): Float64Array[] => [
    vector.map((value, row) => weights[row] * value),
    vector.map(
      (_, row) =>
        (row > 0 ? offDiagonal[row - 1] * vector[row - 1] : 0) +
        offDiagonal[row] * (vector[row + 1] ?? 0),
    ),
    vector.map((value, row) => inner[row] * value),
  ];
  const logWeight = sumLogWeights(runs);

  return ({ y }, context) => {
    const centre = mean(y, weights);
    const centred = y.map((value) => value - centre);
    const parts = multiplyPrecisionParts(centred);
    const scores = parts.map((part) => computeScores(design, part));
    const totals = parts.map((part) => Float64Array.of(dot(part, centred)));
    const createProblem = (c: number): LeastSquaresProblem =>
      createLeastSquaresProblem(
        { ...design.gram, values: evaluateQuadratic(c, grams) },
        evaluateQuadratic(c, scores),
        evaluateQuadratic(c, totals)[0],
        (coefficients) => {
          const residuals = computeResiduals(design, y, centre, coefficients);
          return dot(residuals, evaluateQuadratic(c, multiplyPrecisionParts(residuals)));
        },
      );

    // GCV is not comparable across correlations, so REML selects the correlation under either
    // method.
    const computeReml = (position: number): number => {
      context?.signal?.throwIfAborted();
      const c = Math.tanh(position);
      const problem = createProblem(c);
      const { logLambdas } = createSmoother({ ...setup, method: 'REML' }, problem.gram)(problem);
      const fit = evaluateCriterion(
        createQuadraticLikelihood(problem, n),
        penalties,
        'REML',
        logLambdas,
      );
      return (fit?.value ?? Infinity) - Math.log(1 - c * c) / 2;
    };
    const ar1 = fixedCorrelation ?? Math.tanh(findMinimizer(computeReml));

    const problem = createProblem(ar1);
    const smoothed = createSmoother(setup, problem.gram)(problem, context);
    const estimate = createEstimate(setup, problem.gram, smoothed, centre);
    const { deviance, edf } = smoothed;
    const parameters = edf + Number(fixedCorrelation === undefined);
    return {
      ...estimate,
      ar1,
      facts: {
        fitted: memoize(() => multiplyDesign(design, estimate.getCoefficients())),
        deviance,
        aic: computeGaussianAic(n, deviance, parameters, logWeight + Math.log(1 - ar1 * ar1)),
      },
    };
  };
}

function evaluateQuadratic(
  c: number,
  [constant, linear, quadratic]: readonly Float64Array[],
): Float64Array {
  const sum = constant.slice();
  addScaled(sum, c, linear);
  addScaled(sum, c * c, quadratic);
  return sum;
}

function findMinimizer(computeCriterion: (position: number) => number): number {
  const values = SCAN_GRID.map(computeCriterion);
  const best = values.indexOf(Math.min(...values));
  const [before, after] = [
    SCAN_GRID[best - 1] ?? SCAN_GRID[best],
    SCAN_GRID[best + 1] ?? SCAN_GRID[best],
  ];
  return minimizeGoldenSection(computeCriterion, [before, after], 1e-5);
}
