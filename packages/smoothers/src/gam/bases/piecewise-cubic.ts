import { createIntervalSearch } from '@ridgeline/numerics/internal';
import type { BasisFunctions } from './basis.js';

/** The knots of a cubic spline, on a scale where `lower` is 0 and `lower + range` is 1. */
export interface SplineShape {
  readonly lower: number;
  readonly range: number;
  /** Increasing from 0 to 1. */
  readonly knots: Float64Array;
  /** Whether the spline is periodic beyond its knots. Otherwise it is extrapolated linearly. */
  readonly isCyclic: boolean;
}

/**
 * A cubic spline parameterised by its value and second derivative at each knot, interleaved. A
 * point depends only on the four parameters at the ends of its knot interval, whichever
 * coefficients the basis uses.
 */
export function createPiecewiseCubicFunctions({
  lower,
  range,
  knots,
  isCyclic,
}: SplineShape): BasisFunctions {
  const findInterval = createIntervalSearch(knots.subarray(1, -1));
  return {
    size: 2 * knots.length,
    width: 4,
    fill([column], values, first) {
      for (let row = 0; row < column.length; row++) {
        const coded = (column[row] - lower) / range;
        const x = isCyclic ? coded - Math.floor(coded) : coded;
        const interval = findInterval(x);
        const h = knots[interval + 1] - knots[interval];
        const u = (x - knots[interval]) / h;
        const v = 1 - u;
        const sixth = (h * h) / 6;
        first[row] = 2 * interval;
        values[4 * row] = v;
        values[4 * row + 1] = sixth * computeCubicWeight(v);
        values[4 * row + 2] = u;
        values[4 * row + 3] = sixth * computeCubicWeight(u);
      }
    },
  };
}

/** u^3 - u on [0, 1], extrapolated linearly outside it. */
function computeCubicWeight(u: number): number {
  if (u < 0) return -u;
  return u > 1 ? 2 * (u - 1) : u * (u * u - 1);
}
