import { dot } from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import {
  applyCongruence,
  type Curvature,
  combineColumns,
  computeCrossProduct,
  computeSymmetricEigensystem,
  createDiagonalMatrix,
  getColumns,
  identity,
  minimizeScalarNewton,
  multiplyTransposed,
  solveUpper,
  zeros,
} from '@ridgeline/numerics/internal';
import { createSingularFitError } from '../errors.js';
import type { Method } from '../options.js';
import {
  CANCELLATION_THRESHOLD,
  factorInformation,
  type LeastSquaresProblem,
} from './likelihood.js';

/** A least-squares fit at the selected smoothing parameters. */
export interface SmoothedFit {
  readonly logLambdas: Float64Array;
  readonly deviance: number;
  readonly edf: number;
  readonly getCoefficients: () => Float64Array;
}

/** The spacing of the scan in log lambda. Minima of either criterion lie further apart. */
const SCAN_STEP = 0.5;
/**
 * How far the scan extends beyond the lambdas that halve a component, and how much further Newton's
 * method may go.
 */
const [SCAN_MARGIN, NEWTON_MARGIN] = [5, 25];

/**
 * Least squares with one penalty, in the basis of Demmler and Reinsch (1975). There the fit retains
 * 1 - a_i of each component z_i of the response, with a_i = lambda d_i / (1 + lambda d_i), so a
 * criterion costs O(1) per coefficient and the whole range of lambda can be scanned. Only z depends
 * on the response; everything else is computed once.
 */
export function createSpectralSmoother(
  gram: Dense,
  penalty: Float64Array,
  n: number,
  method: Method,
): (problem: LeastSquaresProblem) => SmoothedFit {
  const { basis, d } = computeDemmlerReinschBasis(gram, penalty);
  const isReml = method === 'REML';
  const residualDf = n - basis.columns;
  // Both criteria are logFactor * log(baseDeviance + sum of a_i^power z_i^2), plus a cost that is
  // independent of z.
  const logFactor = (isReml ? residualDf + d.length : n) / 2;

  const evaluateScore = (rho: number, squares: Float64Array, baseDeviance: number): Curvature => {
    const lambda = Math.exp(rho);
    let [misfit, misfit1, misfit2] = [baseDeviance, 0, 0];
    let [cost, cost1, cost2] = [isReml ? 0 : residualDf, 0, 0];
    for (let i = 0; i < d.length; i++) {
      const retained = 1 / (1 + lambda * d[i]);
      const a = lambda * d[i] * retained;
      const a1 = a * retained;
      const a2 = a1 * (retained - a);
      misfit += squares[i] * (isReml ? a : a * a);
      misfit1 += squares[i] * (isReml ? a1 : 2 * a * a1);
      misfit2 += squares[i] * (isReml ? a2 : 2 * (a1 * a1 + a * a2));
      cost += isReml ? Math.log(a) : a;
      cost1 += isReml ? retained : a1;
      cost2 += isReml ? -a1 : a2;
    }
    const [misfitRatio, costRatio] = [misfit1 / misfit, cost1 / cost];
    return {
      value: logFactor * Math.log(misfit) - (isReml ? cost / 2 : n * Math.log(cost)),
      slope: logFactor * misfitRatio - (isReml ? cost1 / 2 : n * costRatio),
      curvature:
        logFactor * (misfit2 / misfit - misfitRatio ** 2) -
        (isReml ? cost2 / 2 : n * (cost2 / cost - costRatio ** 2)),
    };
  };

  const minRho = d.length > 0 ? -Math.log(Math.max(...d)) - SCAN_MARGIN : 0;
  const maxRho = d.length > 0 ? -Math.log(Math.min(...d)) + SCAN_MARGIN : 0;
  const grid = new Float64Array(Math.ceil((maxRho - minRho) / SCAN_STEP) + 1).map(
    (_, index) => minRho + index * SCAN_STEP,
  );
  const zeroSquares = new Float64Array(d.length);
  const costs = grid.map((rho) => evaluateScore(rho, zeroSquares, 1).value);
  const losses = zeros(d.length, grid.length);
  getColumns(losses).forEach((loss, index) => {
    writeShrinkages(d, grid[index], loss);
    if (!isReml) for (let i = 0; i < d.length; i++) loss[i] *= loss[i];
  });

  // Reused between fits: a study fits thousands of responses, and allocation would be 10% of each
  // fit.
  const [values, squares, a] = [grid, d, d].map(({ length }) => new Float64Array(length));

  const findBestRho = (baseDeviance: number): number => {
    multiplyTransposed(losses, squares, values);
    const last = grid.length - 1;
    let min = Infinity;
    for (let index = 0; index <= last; index++) {
      values[index] = logFactor * Math.log(baseDeviance + values[index]) + costs[index];
      min = Math.min(min, values[index]);
    }
    let best = { point: maxRho, value: Infinity };
    for (let index = last; index >= 0; index--) {
      const value = values[index];
      const isLocalMinimum =
        (index === last || value < values[index + 1]) &&
        (index === 0 || value <= values[index - 1]);
      if (!isLocalMinimum || (index > 0 && value > min + 1)) continue;
      const minimum = minimizeScalarNewton(
        (rho) => evaluateScore(rho, squares, baseDeviance),
        grid[index],
        [
          grid[index] - (index === 0 ? NEWTON_MARGIN : SCAN_STEP),
          grid[index] + (index === last ? NEWTON_MARGIN : SCAN_STEP),
        ],
      );
      // A tie is resolved in favour of the larger lambda.
      if (minimum.value < best.value - 1e-7) best = minimum;
    }
    return best.point;
  };

  return ({ scores, total, computeDeviance }) => {
    const z = multiplyTransposed(basis, scores);
    for (let i = 0; i < d.length; i++) squares[i] = z[i] * z[i];
    const expanded = total - dot(z, z);
    const baseDeviance =
      expanded > CANCELLATION_THRESHOLD * total
        ? expanded
        : computeDeviance(combineColumns(basis, z));
    const rho = findBestRho(baseDeviance);
    writeShrinkages(d, rho, a);
    let edf = basis.columns;
    for (let i = 0; i < a.length; i++) edf -= a[i];
    return {
      logLambdas: Float64Array.of(rho),
      deviance: baseDeviance + dot(a, a, squares),
      edf,
      getCoefficients: () =>
        combineColumns(
          basis,
          z.map((value, i) => (i < d.length ? value / (1 + Math.exp(rho) * d[i]) : value)),
        ),
    };
  };
}

function writeShrinkages(d: Float64Array, rho: number, a: Float64Array): void {
  const lambda = Math.exp(rho);
  for (let i = 0; i < d.length; i++) a[i] = (lambda * d[i]) / (1 + lambda * d[i]);
}

/**
 * Coefficient vectors whose curves are orthonormal over the runs and have roughness d, with the
 * penalised ones first. The Gram matrix may be singular, so its sum with S is factored, and the
 * directions in its null space are dropped.
 */
function computeDemmlerReinschBasis(
  gram: Dense,
  penalty: Float64Array,
): { basis: Dense; d: Float64Array } {
  const information = factorInformation(gram, penalty);
  if (!information) throw createSingularFitError();
  const root = solveUpper(information.factor, identity(gram.rows));
  const { vectors } = computeSymmetricEigensystem(
    applyCongruence(createDiagonalMatrix(penalty), root),
  );
  const directions = solveUpper(information.factor, vectors);
  const gramProducts = getColumns(computeCrossProduct(gram, directions));
  const rank = penalty.filter((value) => value > 0).length;
  const [basis, d]: [Float64Array[], number[]] = [[], []];
  getColumns(directions).forEach((direction, index) => {
    const square = dot(direction, gramProducts[index]);
    if (square <= 1e-14 * gram.values[0] * dot(direction, direction)) return;
    basis.push(direction.map((value) => value / Math.sqrt(square)));
    if (index < rank) d.push(dot(direction, direction, penalty) / square);
  });
  return { basis: fromColumns(basis), d: Float64Array.from(d) };
}
