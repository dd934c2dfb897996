import { addScaled, formatValue } from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import {
  addToDiagonal,
  computeCholeskyFactor,
  computeCrossProduct,
  computeRadialMatrix,
  computeRadialSums,
  getColumn,
  getColumns,
  mirrorUpper,
  selectRows,
  zeros,
} from '@ridgeline/numerics/internal';
import {
  type CovarianceKernel,
  createKernelError,
  getBuiltInTraits,
  type KernelParameters,
} from './kernels.js';

/** The hyperparameters on which the correlation depends. */
export interface CorrelationParameters {
  /** The length scale of each input, as a fraction of its range. */
  readonly scales: readonly number[];
  /** Present only if the kernel declares hyperparameters. */
  readonly kernelParameters?: KernelParameters;
}

/** The relative step of central differences. */
export const DIFFERENCE_STEP: number = 1e-4;
/** Points with a smaller squared distance coincide. A kernel's derivative may be infinite there. */
const MIN_SQUARED_DISTANCE = 1e-20;
/** The rounding error that is tolerated in one correlation. */
const CORRELATION_TOLERANCE = 1e-9;
/** A user's kernel is evaluated at this many queries at a time, which bounds the working memory. */
const QUERY_BATCH_SIZE = 256;

export function isSameCorrelation(
  first: CorrelationParameters,
  second: CorrelationParameters,
): boolean {
  return (
    first.scales.every((scale, input) => scale === second.scales[input]) &&
    Object.entries(first.kernelParameters ?? {}).every(
      ([key, value]) => value === second.kernelParameters?.[key],
    )
  );
}

/** The weights that convert squared differences on [-1, 1] to the kernel's squared distance. */
export function computeDistanceWeights({ scales }: CorrelationParameters): number[] {
  return scales.map((scale) => 1 / (2 * scale) ** 2);
}

/**
 * The correlation between `points` (rows) and `queries` (columns) or, without `queries`, among
 * `points`. In that case a user's kernel is checked for positive definiteness.
 */
export function computeCorrelation(
  kernel: CovarianceKernel,
  parameters: CorrelationParameters,
  points: Dense,
  queries?: Dense,
): Dense {
  const weights = computeDistanceWeights(parameters);
  const profile = getBuiltInTraits(kernel, 'correlation')?.profile;
  if (profile) return computeRadialMatrix(profile, weights, points, queries);
  const { kernelParameters = {} } = parameters;
  const correlation = mapSquaredDistances(weights, points, queries, (squaredDistance) =>
    evaluateKernel(kernel, 'correlation', squaredDistance, kernelParameters),
  );
  if (!queries) checkCorrelationMatrix(kernel, correlation, points.columns);
  return correlation;
}

/** The derivative of the correlation among `points` with respect to their squared distance. */
export function computeCorrelationDerivative(
  kernel: CovarianceKernel,
  parameters: CorrelationParameters,
  points: Dense,
): Dense {
  const weights = computeDistanceWeights(parameters);
  const builtIn = getBuiltInTraits(kernel, 'derivative');
  // A copy of a built-in kernel that overrides `correlation` inherits another function's derivative.
  const isConsistent = !builtIn || builtIn.id === getBuiltInTraits(kernel, 'correlation')?.id;
  if (builtIn?.profile && isConsistent)
    return computeRadialMatrix(builtIn.profile, weights, points);
  const { kernelParameters = {} } = parameters;
  return mapSquaredDistances(weights, points, undefined, (squaredDistance) => {
    if (squaredDistance < MIN_SQUARED_DISTANCE) return 0;
    if (kernel.derivative && isConsistent)
      return evaluateKernel(kernel, 'derivative', squaredDistance, kernelParameters);
    const step = DIFFERENCE_STEP * squaredDistance;
    const above = evaluateKernel(kernel, 'correlation', squaredDistance + step, kernelParameters);
    const below = evaluateKernel(kernel, 'correlation', squaredDistance - step, kernelParameters);
    return (above - below) / (2 * step);
  });
}

/**
 * Returns a function that evaluates weighted sums of the kernel about `points`, with a row for each
 * query and a column for each sum. `coefficients` has a column for each sum, and a row for each
 * point under one member of `parameterSets` after another.
 */
export function createKernelExpansion(
  kernel: CovarianceKernel,
  parameterSets: readonly CorrelationParameters[],
  points: Dense,
  coefficients: Dense,
): (queries: Dense) => Dense {
  const profile = getBuiltInTraits(kernel, 'correlation')?.profile;
  if (profile) {
    const metrics = fromColumns(parameterSets.map(computeDistanceWeights));
    return (queries) => computeRadialSums({ profile, points, metrics, coefficients }, queries);
  }
  const coefficientsBySet = parameterSets.map((_, set) =>
    sliceRows(coefficients, set * points.rows, points.rows),
  );
  return (queries) => {
    const sums = zeros(queries.rows, coefficients.columns);
    for (let start = 0; start < queries.rows; start += QUERY_BATCH_SIZE) {
      const batch = sliceRows(queries, start, Math.min(QUERY_BATCH_SIZE, queries.rows - start));
      parameterSets.forEach((parameters, set) => {
        const correlation = computeCorrelation(kernel, parameters, points, batch);
        getColumns(computeCrossProduct(correlation, coefficientsBySet[set])).forEach(
          (column, sum) =>
            addScaled(getColumn(sums, sum).subarray(start, start + batch.rows), 1, column),
        );
      });
    }
    return sums;
  };
}

function sliceRows(matrix: Dense, start: number, rowCount: number): Dense {
  return selectRows(
    matrix,
    Array.from({ length: rowCount }, (_, offset) => start + offset),
  );
}

/** As `computeRadialMatrix`, for a scalar function of the squared distance. */
function mapSquaredDistances(
  weights: readonly number[],
  points: Dense,
  queries: Dense | undefined,
  transform: (squaredDistance: number) => number,
): Dense {
  // A profile that does nothing leaves the squared distances.
  const matrix = computeRadialMatrix(() => {}, weights, points, queries);
  const { rows, columns, values } = matrix;
  for (let column = 0; column < columns; column++) {
    const end = column * rows + (queries ? rows : column + 1);
    for (let index = column * rows; index < end; index++) values[index] = transform(values[index]);
  }
  return queries ? matrix : mirrorUpper(matrix);
}

function evaluateKernel(
  kernel: CovarianceKernel,
  method: 'correlation' | 'derivative',
  squaredDistance: number,
  parameters: KernelParameters,
): number {
  const value = kernel[method]?.(squaredDistance, parameters);
  if (value !== undefined && Number.isFinite(value)) return value;
  throw createKernelError(
    kernel,
    `returned ${formatValue(value)} from ${method}(${squaredDistance}, ${JSON.stringify(parameters)}). It must return a finite number.`,
  );
}

/** The noise on the covariance's diagonal would otherwise hide an indefinite kernel. */
function checkCorrelationMatrix(
  kernel: CovarianceKernel,
  correlation: Dense,
  inputCount: number,
): void {
  const { rows, values } = correlation;
  if (Math.abs(values[0] - 1) > CORRELATION_TOLERANCE) {
    throw createKernelError(
      kernel,
      `has correlation ${values[0]} at distance 0. Scale it to 1: the model estimates the variance.`,
    );
  }
  const jitter = new Float64Array(rows).fill(CORRELATION_TOLERANCE * rows);
  if (computeCholeskyFactor(addToDiagonal(correlation, jitter))) return;
  throw createKernelError(
    kernel,
    `is not positive definite: its correlation matrix at ${rows} points has a negative eigenvalue. Use a function of the squared distance that is a valid covariance in dimension ${inputCount}.`,
  );
}
