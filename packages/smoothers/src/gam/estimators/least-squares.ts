import { type Context, sumOfSquares } from '@ridgeline/core';
import { memoize, sumValues } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import { computeQuadraticForms, computeScores, type Design, multiplyDesign } from '../design.js';
import { createSingularFitError } from '../errors.js';
import {
  computeEdfs,
  createLeastSquaresProblem,
  createQuadraticLikelihood,
  factorInformation,
  type Information,
  type LeastSquaresProblem,
} from '../smoothness/likelihood.js';
import { listEstimatedPenalties, sumPenalties } from '../smoothness/penalties.js';
import { searchSmoothness } from '../smoothness/search.js';
import { createSpectralSmoother, type SmoothedFit } from '../smoothness/spectral.js';
import type { Estimate, Setup } from './estimate.js';

/** Above this, an eigendecomposition costs more than the iterative search that it replaces. */
const MAX_SPECTRAL_COEFFICIENT_COUNT = 300;

/**
 * Creates a function that selects the smoothing parameters of any least-squares problem with this
 * `gram`.
 */
export function createSmoother(
  { design, penalties, method }: Setup,
  gram: Dense,
): (problem: LeastSquaresProblem, context?: Context) => SmoothedFit {
  const n = design.raw.rows;
  const { all, size } = penalties;
  const hasOneUnknown = all.length === 1 && listEstimatedPenalties(penalties).length === 1;
  if (hasOneUnknown && size <= MAX_SPECTRAL_COEFFICIENT_COUNT) {
    return createSpectralSmoother(gram, all[0].diagonal, n, method);
  }
  return (problem, context) => {
    const likelihood = createQuadraticLikelihood(problem, n);
    const { point, solution, penalty } = searchSmoothness(likelihood, penalties, method, context);
    return {
      logLambdas: point,
      deviance: solution.deviance,
      edf: sumValues(computeEdfs(solution.observed, penalty)),
      getCoefficients: () => solution.coefficients,
    };
  };
}

/** Weighted least squares for y - `centre`. Centring avoids cancellation when the mean is large. */
export function createWeightedProblem(
  design: Design,
  y: Float64Array,
  weights: Float64Array | undefined,
  centre: number,
): LeastSquaresProblem {
  return createLeastSquaresProblem(
    design.gram,
    computeScores(design, y, weights, centre),
    sumOfSquares(y, weights, centre),
    (coefficients) => sumOfSquares(computeResiduals(design, y, centre, coefficients), weights),
  );
}

export function computeResiduals(
  design: Design,
  y: Float64Array,
  centre: number,
  coefficients: Float64Array,
): Float64Array {
  const values = multiplyDesign(design, coefficients);
  for (let row = 0; row < y.length; row++) values[row] = y[row] - centre - values[row];
  return values;
}

function computeInformation(setup: Setup, gram: Dense, logLambdas: Float64Array): Information {
  const information = factorInformation(gram, sumPenalties(setup.penalties, logLambdas));
  if (!information) throw createSingularFitError();
  return information;
}

/** The members common to all least-squares estimates, from a fit to y - `centre`. */
export function createEstimate(
  setup: Setup,
  gram: Dense,
  { logLambdas, edf, deviance, getCoefficients }: SmoothedFit,
  centre: number,
): Omit<Estimate, 'facts'> {
  return {
    logLambdas,
    edf,
    scale: deviance / Math.max(setup.design.raw.rows - edf, Number.EPSILON),
    getCoefficients: memoize(() => addToIntercept(getCoefficients(), centre)),
    getInformation: memoize(() => computeInformation(setup, gram, logLambdas)),
  };
}

export function computeLeverages(
  design: Design,
  information: Information,
  weights: Float64Array | undefined,
): Float64Array {
  const forms = computeQuadraticForms(design, information.getInverse());
  return weights ? forms.map((form, row) => form * weights[row]) : forms;
}

/** Converts the coefficients for y - `centre` to those for y. */
export function addToIntercept(coefficients: Float64Array, centre: number): Float64Array {
  return coefficients.with(0, coefficients[0] + centre);
}
