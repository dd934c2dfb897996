import { sumOfSquares } from '@ridgeline/core';
import { dot } from '@ridgeline/core/internal';
import {
  combineColumns,
  computeSymmetricEigensystem,
  getColumns,
} from '@ridgeline/numerics/internal';
import type { QuadraticForm } from './canonical.js';

const BISECTION_COUNT = 200;

/**
 * The best point of a quadratic on the sphere of each radius about the centre (Hoerl's ridge
 * analysis), in coded units. `sign` is 1 to maximise and -1 to minimise.
 *
 * Along the principal axes the point is gradient_i / (2 (mu - curvature_i)), for the mu above the
 * largest curvature that gives the radius.
 */
export function findRidgePoints(
  { gradient, curvature }: QuadraticForm,
  radii: readonly number[],
  sign: 1 | -1,
): Float64Array[] {
  const { values, vectors } = computeSymmetricEigensystem({
    ...curvature,
    values: curvature.values.map((value) => sign * value),
  });
  const rotatedGradient = Float64Array.from(
    getColumns(vectors),
    (axis) => sign * dot(axis, gradient),
  );
  const gradientNorm = Math.hypot(...rotatedGradient);
  const computePoint = (excess: number): Float64Array =>
    rotatedGradient.map(
      (component, axis) => component && component / (2 * (excess + (values[0] - values[axis]))),
    );

  return radii.map((radius) => {
    let [lower, upper] = [0, gradientNorm / (2 * radius)];
    for (let step = 0; step < BISECTION_COUNT; step++) {
      const middle = (lower + upper) / 2;
      if (sumOfSquares(computePoint(middle)) > radius * radius) lower = middle;
      else upper = middle;
    }
    // If the gradient along the first axis is zero, no mu gives `radius`, so that axis supplies the remainder.
    const point = computePoint(upper);
    point[0] =
      (point[0] < 0 ? -1 : 1) *
      Math.sqrt(Math.max(radius * radius - sumOfSquares(point.subarray(1)), 0));
    return combineColumns(vectors, point);
  });
}
