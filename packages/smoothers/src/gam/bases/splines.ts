import { extent } from '@ridgeline/core';
import { checkOptions, type OptionRule, rule } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import {
  computeCholeskyFactor,
  computeCrossProduct,
  computeSortedQuantile,
  solveTransposed,
  solveUpper,
  withDistinctValues,
  zeros,
} from '@ridgeline/numerics/internal';
import { createSingularFitError } from '../errors.js';
import type { Basis, Placement } from './basis.js';
import { createPiecewiseCubicFunctions, type SplineShape } from './piecewise-cubic.js';

/** `cr`: the natural cubic spline through its values at k quantiles of the distinct inputs. */
export const cubicSpline: Basis<SplineShape> = {
  name: 'cr',
  coefficientsAreValues: true,
  sizes: () => ({ least: 3, usual: 10 }),
  place: ([column], k) =>
    buildInterpolatingSpline({ ...computeQuantileKnots(column, k), isCyclic: false }),
  functions: createPiecewiseCubicFunctions,
  serialization: { id: 'cr', functions: createPiecewiseCubicFunctions },
};

export interface CyclicOptions {
  /** The start and end of one period, such as [0, 24]. Default: the range of the input. */
  readonly ends?: readonly number[];
}

export const ENDS_RULE: OptionRule = {
  expected: '[start, end] of the cycle, such as [0, 24]',
  accepts: (value) =>
    rule.listOf(rule.finite).accepts(value) &&
    Array.isArray(value) &&
    value.length === 2 &&
    value[0] < value[1],
};

/**
 * Creates the `cc` basis for `gam`: a periodic cubic spline, whose first and last knots coincide.
 *
 * @param options - The period of the spline.
 * @returns A basis for a smooth of one input or for a margin of a tensor product.
 * @throws `invalid-option` if `ends` is not two finite numbers in increasing order.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { cyclicSpline, gam } from '@ridgeline/smoothers';
 *
 * const hour = [0, 3, 6, 9, 12, 15, 18, 21];
 * const data = dataset({ x: { hour }, y: [11, 9, 10, 15, 19, 21, 18, 14] });
 * const basis = cyclicSpline({ ends: [0, 24] });
 * const model = gam({ terms: [{ smooth: 'hour', basis, k: 5 }] }).fit(data);
 * console.log(model.predict({ hour: [6, 30] })); // two equal values
 * ```
 */
export function cyclicSpline(options: CyclicOptions = {}): Basis<SplineShape> {
  checkOptions('cyclicSpline', options, { ends: ENDS_RULE });
  const { ends } = options;
  return {
    ...cubicSpline,
    name: 'cc',
    isCyclic: true,
    serialization: { id: 'cc', functions: createPiecewiseCubicFunctions },
    place: ([column], k) =>
      buildInterpolatingSpline({
        ...computeQuantileKnots(ends ? wrapIntoPeriod(column, ends) : column, k),
        isCyclic: true,
      }),
  };
}

/** `ps`: k uniform cubic B-splines, penalised by second differences (Eilers and Marx, 1996). */
export const pSpline: Basis<SplineShape> = {
  name: 'ps',
  sizes: () => ({ least: 4, usual: 10 }),
  place([column], k) {
    const [min, max] = extent(column);
    const margin = (max - min) / 1000;
    const intervalCount = k - 3;
    const knots = new Float64Array(intervalCount + 1).map((_, index) => index / intervalCount);
    const [knotValues, differences] = [zeros(intervalCount + 1, k), zeros(intervalCount + 1, k)];
    for (let knot = 0; knot <= intervalCount; knot++) {
      for (let step = 0; step < 3; step++) {
        addEntry(knotValues, knot, knot + step, step === 1 ? 4 / 6 : 1 / 6);
        addEntry(
          differences,
          knot,
          knot + step,
          (step === 1 ? -2 : 1) * intervalCount * intervalCount,
        );
      }
    }
    const range = max - min + 2 * margin;
    return {
      shape: { lower: min - margin, range, knots, isCyclic: false },
      penalty: computeCrossProduct(differences),
      unpenalized: 2,
      transform: interleaveRows(knotValues, differences, (knot) => knot),
    };
  },
  functions: createPiecewiseCubicFunctions,
  serialization: { id: 'ps', functions: createPiecewiseCubicFunctions },
};

/** The values of `column` wrapped into [start, end], followed by `start` and `end`. */
function wrapIntoPeriod(column: Float64Array, [start, end]: readonly number[]): Float64Array {
  const period = end - start;
  const values = new Float64Array(column.length + 2);
  values.set(column.map((x) => (x === end ? x : x - period * Math.floor((x - start) / period))));
  values.set([start, end], column.length);
  return values;
}

function computeQuantileKnots(column: Float64Array, k: number): Omit<SplineShape, 'isCyclic'> {
  return withDistinctValues(column, (distinct) => {
    const last = distinct.length - 1;
    const [lower, range] = [distinct[0], distinct[last] - distinct[0]];
    const knots = new Float64Array(k).map(
      (_, knot) => computeSortedQuantile(distinct, knot / (k - 1), lower) / range,
    );
    return { lower, range, knots };
  });
}

/**
 * The spline with values b at the knots has second derivatives c, where Bc = Db, and roughness
 * b'D'B^-1 Db (Wood, Generalized Additive Models, 2nd edition, sections 5.3.1 and 5.3.2).
 */
function buildInterpolatingSpline(shape: SplineShape): Placement<SplineShape> {
  const { knots, isCyclic } = shape;
  const k = knots.length;
  const [size, curvatureCount] = isCyclic ? [k - 1, k - 1] : [k, k - 2];
  // A natural spline has zero second derivative at its end knots, whose index is out of range.
  const getCurvatureIndex = (knot: number): number => (isCyclic ? knot % size : knot - 1);
  const [B, D, knotValues] = [
    zeros(curvatureCount, curvatureCount),
    zeros(curvatureCount, size),
    zeros(k, size),
  ];
  for (let knot = 0; knot < k; knot++) {
    addEntry(knotValues, knot, knot % size, 1);
    for (const neighbour of [knot - 1, knot + 1]) {
      if (neighbour < 0 || neighbour === k) continue;
      const h = Math.abs(knots[neighbour] - knots[knot]);
      addEntry(B, getCurvatureIndex(knot), getCurvatureIndex(knot), h / 3);
      addEntry(B, getCurvatureIndex(knot), getCurvatureIndex(neighbour), h / 6);
      addEntry(D, getCurvatureIndex(knot), knot % size, -1 / h);
      addEntry(D, getCurvatureIndex(knot), neighbour % size, 1 / h);
    }
  }
  const factor = computeCholeskyFactor(B);
  if (!factor) throw createSingularFitError();
  const root = solveTransposed(factor, D);
  return {
    shape,
    penalty: computeCrossProduct(root),
    unpenalized: isCyclic ? 1 : 2,
    transform: interleaveRows(knotValues, solveUpper(factor, root), getCurvatureIndex),
  };
}

/** Entries outside the matrix are ignored. */
function addEntry(matrix: Dense, row: number, column: number, value: number): void {
  if (row < 0 || row >= matrix.rows || column < 0 || column >= matrix.columns) return;
  matrix.values[column * matrix.rows + row] += value;
}

/**
 * Each knot's row of `knotValues`, then its row of `curvatures` (zero if it has none): the
 * parameter order of `createPiecewiseCubicFunctions`.
 */
function interleaveRows(
  knotValues: Dense,
  curvatures: Dense,
  getCurvatureIndex: (knot: number) => number,
): Dense {
  const interleaved = zeros(2 * knotValues.rows, knotValues.columns);
  for (let column = 0; column < knotValues.columns; column++) {
    for (let knot = 0; knot < knotValues.rows; knot++) {
      const [index, curvatureRow] = [column * knotValues.rows + knot, getCurvatureIndex(knot)];
      interleaved.values[2 * index] = knotValues.values[index];
      if (curvatureRow < 0 || curvatureRow >= curvatures.rows) continue;
      interleaved.values[2 * index + 1] =
        curvatures.values[column * curvatures.rows + curvatureRow];
    }
  }
  return interleaved;
}
