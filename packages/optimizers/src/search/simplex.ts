import type { StopReason } from '@ridgeline/core';
import { interpolatePoints } from '@ridgeline/core/internal';
import { isLowerBeyondTolerance, sortWithTolerance } from '@ridgeline/numerics/internal';
import type { Sample, Tracker } from './tracker.js';

/** As a fraction of each range. */
const INITIAL_SIZE = 0.02;
const DEFAULT_TOLERANCE = 1e-7;
const MAX_RESTART_COUNT = 4;
const STEPS_PER_VARIABLE = 150;

/**
 * Refines `start` by the Nelder-Mead method, which needs no gradient and so tolerates non-smooth
 * objectives and infinite values. A simplex can degenerate before it reaches the minimum, so the
 * search restarts while the value improves.
 */
export function refineWithSimplex(
  tracker: Tracker,
  start: Sample,
  tolerance: number = DEFAULT_TOLERANCE,
): StopReason {
  let best = start;
  for (let restart = 0; restart < MAX_RESTART_COUNT && best.value < Infinity; restart++) {
    const next = contractSimplex(tracker, best, tolerance);
    if (!isLowerBeyondTolerance(next.value, best.value) || isNear(tracker, next, best, tolerance))
      return 'converged';
    best = next;
  }
  return 'iteration-limit';
}

/** Whether `first` and `second` differ by at most `tolerance` times the range on every axis. */
export function isNear(
  { widths }: Tracker,
  first: Sample,
  second: Sample,
  tolerance: number,
): boolean {
  return widths.every(
    (width, axis) => Math.abs(first.point[axis] - second.point[axis]) <= tolerance * width,
  );
}

function contractSimplex(tracker: Tracker, start: Sample, tolerance: number): Sample {
  const { problem, widths, evaluatePoint } = tracker;
  const axes = widths.flatMap((width, axis) => (width > 0 ? [axis] : []));
  const vertices = axes.map((axis) => {
    const step = Math.min(Math.max(INITIAL_SIZE, 10 * tolerance), 0.5) * widths[axis];
    const value = start.point[axis];
    return evaluatePoint(
      start.point.with(axis, value + step <= problem.upper[axis] ? value + step : value - step),
    );
  });
  // The coefficients of Gao and Han (2012), which prevent stagnation in many dimensions.
  const inverse = 1 / Math.max(axes.length, 2);
  const [expansion, contraction, shrinkage] = [1 + 2 * inverse, 0.75 - inverse / 2, 1 - inverse];

  let simplex = sortWithTolerance([start, ...vertices]);
  for (let step = 0; step < STEPS_PER_VARIABLE * axes.length; step++) {
    const [best, worst] = [simplex[0], simplex[axes.length]];
    const isSmall = simplex.every((vertex) => isNear(tracker, vertex, best, tolerance));
    if (isSmall || !isLowerBeyondTolerance(best.value, worst.value)) break;

    const retained = simplex.slice(0, -1);
    const centroid = widths.map(
      (_, axis) => retained.reduce((sum, { point }) => sum + point[axis], 0) / retained.length,
    );
    const sampleReflection = (coefficient: number): Sample =>
      evaluatePoint(interpolatePoints(centroid, worst.point, -coefficient));

    let next = sampleReflection(1);
    if (isLowerBeyondTolerance(next.value, best.value)) {
      next = sortWithTolerance([next, sampleReflection(expansion)])[0];
    } else if (!isLowerBeyondTolerance(next.value, retained[retained.length - 1].value)) {
      const isOutside = isLowerBeyondTolerance(next.value, worst.value);
      const incumbent = isOutside ? next : worst;
      next = sampleReflection(isOutside ? contraction : -contraction);
      if (!isLowerBeyondTolerance(next.value, incumbent.value)) {
        const shrunk = simplex
          .slice(1)
          .map(({ point }) => evaluatePoint(interpolatePoints(best.point, point, shrinkage)));
        simplex = sortWithTolerance([best, ...shrunk]);
        continue;
      }
    }
    simplex = sortWithTolerance([...retained, next]);
  }
  return simplex[0];
}
