import { addScaled, dot } from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import {
  combineColumns,
  computeCrossProduct,
  getColumns,
  getDiagonal,
  multiplyTransposed,
  transpose,
} from '@ridgeline/numerics/internal';
import {
  computeCorrelation,
  computeCorrelationDerivative,
  computeDistanceWeights,
  DIFFERENCE_STEP,
} from './correlation.js';
import { computePrecisionFactors, type Posterior } from './posterior.js';
import type { Process } from './process.js';

/**
 * Derivatives of the log likelihood with respect to the logarithms of `signal`, each scale, each
 * kernel parameter and `curvature`, for a process without an input metric.
 */
interface LikelihoodGradient {
  readonly gradient: Float64Array;
  /** A positive semidefinite estimate of the negative Hessian. */
  readonly information: Dense;
}

/** What the gradient needs of K_j, the derivative of K with respect to one log hyperparameter. */
interface CovarianceDerivative {
  /** tr(P K_j). */
  readonly trace: number;
  /** K_j a. */
  readonly product: Float64Array;
}

/**
 * With a the run weights, s2 the noise variance, P the precision and K_j the derivative of K, the
 * gradient is (a'K_j a / s2 - tr(P K_j)) / 2. The information is the "average information" of
 * Gilmour, Thompson and Cullis (1995), which needs only the vectors K_j a.
 */
export function computeLikelihoodGradient(
  process: Process,
  posterior: Posterior,
): LikelihoodGradient {
  const { runs, noise, df } = process;
  const { hyperparameters, runWeights } = posterior;
  const { curvature } = hyperparameters;
  const noiseVariance = posterior.residual / df;
  const [inverseFactor, trendCorrection] = computePrecisionFactors(posterior);
  const precision = computeCrossProduct(inverseFactor);
  addScaled(precision.values, -1, computeCrossProduct(trendCorrection).values);

  // With G the shrunk terms, this K_j is curvature * GG'.
  const [shrunk] = runs.shrunk;
  const terms = transpose(shrunk);
  const byCurvature = {
    trace: curvature * dot(terms.values, computeCrossProduct(precision, terms).values),
    product: multiplyTransposed(shrunk, multiplyTransposed(terms, runWeights)).map(
      (value) => curvature * value,
    ),
  };
  // The three terms of K sum to K, tr(PK) = df and Ka = y - F beta, so this follows by subtraction.
  const bySignal = {
    trace: df - dot(getDiagonal(precision), noise) - byCurvature.trace,
    product: combineColumns(process.trendAndResponse, [
      ...posterior.coefficients.map((coefficient) => -coefficient),
      1,
    ]).map((residual, run) => residual - noise[run] * runWeights[run] - byCurvature.product[run]),
  };

  const derivatives = [
    bySignal,
    ...differentiateScales(process, posterior, precision),
    ...differentiateKernelParameters(process, posterior, precision),
    byCurvature,
  ];
  const quadraticForms = derivatives.map(({ product }) => dot(runWeights, product) / noiseVariance);
  const products = fromColumns(derivatives.map(({ product }) => product));
  const { rows, columns, values } = computeCrossProduct(
    products,
    computeCrossProduct(precision, products),
  );
  // The second term is the information that is lost by estimating the noise variance.
  const information = values.map((value, index) => {
    const [row, column] = [index % rows, Math.floor(index / rows)];
    return (value / noiseVariance - (quadraticForms[row] * quadraticForms[column]) / df) / 2;
  });
  return {
    gradient: Float64Array.from(
      derivatives,
      ({ trace }, index) => (quadraticForms[index] - trace) / 2,
    ),
    information: { rows, columns, values: information },
  };
}

/**
 * For each input u, entry (r, c) of K_j is a multiple of the kernel's derivative times
 * (u_r - u_c)^2. With that square expanded, two matrix products serve all the inputs.
 */
function differentiateScales(
  { kernel, runs: { points } }: Process,
  { hyperparameters, runWeights }: Posterior,
  precision: Dense,
): CovarianceDerivative[] {
  const { rows, columns: inputCount } = points;
  const distanceWeights = computeDistanceWeights(hyperparameters);
  const coordinates = getColumns(points);
  const derivative = computeCorrelationDerivative(kernel, hyperparameters, points);
  const { values } = derivative;
  // A run's distance from itself is 0, so the diagonal would only add terms that cancel.
  for (let run = 0; run < rows; run++) values[run * rows + run] = 0;

  const multiplyEntries = (first: Float64Array, second: Float64Array): Float64Array =>
    first.map((value, run) => value * second[run]);
  const byFirstPowers = coordinates.map((u) => multiplyEntries(u, runWeights));
  const bySquares = coordinates.map((u, input) => multiplyEntries(u, byFirstPowers[input]));
  const [constantSums, ...sums] = getColumns(
    computeCrossProduct(derivative, fromColumns([runWeights, ...byFirstPowers, ...bySquares])),
  );

  for (let index = 0; index < values.length; index++) values[index] *= precision.values[index];
  const [totals, ...moments] = getColumns(
    computeCrossProduct(derivative, fromColumns([new Float64Array(rows).fill(1), ...coordinates])),
  );
  return coordinates.map((u, input) => {
    const factor = -2 * hyperparameters.signal * distanceWeights[input];
    const [first, second] = [sums[input], sums[inputCount + input]];
    return {
      trace: 2 * factor * (dot(u, u, totals) - dot(u, moments[input])),
      product: u.map(
        (value, run) =>
          factor * (value * (value * constantSums[run] - 2 * first[run]) + second[run]),
      ),
    };
  });
}

/** K_j by central differences in the logarithm of each of the kernel's hyperparameters. */
function differentiateKernelParameters(
  { kernel, runs }: Process,
  { hyperparameters, runWeights }: Posterior,
  precision: Dense,
): CovarianceDerivative[] {
  const { signal, scales, kernelParameters = {} } = hyperparameters;
  return Object.entries(kernelParameters).map(([key, value]) => {
    // The steps stay within the declared range, outside which the kernel may be invalid.
    const [min, max] = kernel.hyperparameters?.[key] ?? [0, Infinity];
    const lower = Math.max(value * Math.exp(-DIFFERENCE_STEP), min);
    const upper = Math.min(value * Math.exp(DIFFERENCE_STEP), max);
    const [difference, below] = [upper, lower].map((shifted) =>
      computeCorrelation(
        kernel,
        { scales, kernelParameters: { ...kernelParameters, [key]: shifted } },
        runs.points,
      ),
    );
    addScaled(difference.values, -1, below.values);
    const factor = signal / Math.log(upper / lower);
    return {
      trace: factor * dot(precision.values, difference.values),
      product: combineColumns(difference, runWeights).map((sum) => factor * sum),
    };
  });
}
