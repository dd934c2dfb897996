import type { Curvature } from './newton.js';

const MAX_ITERATIONS = 200;

/** A minimum between two bounds, by Newton's method with bisection as its safeguard. */
export function minimizeScalarNewton(
  computeDerivatives: (x: number) => Curvature,
  start: number,
  bounds: readonly [number, number],
): { readonly point: number; readonly value: number } {
  let [lower, upper] = bounds;
  let point = start;
  for (let step = 0; ; step++) {
    const { value, slope, curvature } = computeDerivatives(point);
    if (slope > 0) upper = point;
    else lower = point;
    const newtonPoint = point - slope / curvature;
    const next =
      curvature > 0 && newtonPoint >= lower && newtonPoint <= upper
        ? newtonPoint
        : (lower + upper) / 2;
    const isStationary = Math.abs(slope) < 1e-9;
    if (isStationary || Math.abs(next - point) < 1e-9 || step === MAX_ITERATIONS)
      return { point, value };
    point = next;
  }
}

/** A minimum between two bounds, to within `tolerance`, from values alone. */
export function minimizeGoldenSection(
  computeValue: (x: number) => number,
  bounds: readonly [number, number],
  tolerance: number,
): number {
  const goldenFraction = (3 - Math.sqrt(5)) / 2;
  let [near, far] = bounds;
  let best = near + goldenFraction * (far - near);
  let minValue = computeValue(best);
  while (Math.abs(far - near) > tolerance) {
    const trial = best + goldenFraction * (far - best);
    const value = computeValue(trial);
    if (value < minValue) [near, best, minValue] = [best, trial, value];
    else [near, far] = [trial, near];
  }
  return best;
}

/**
 * A point where a decreasing function is within `tolerance` of zero, or undefined if there is none
 * between the bounds. It steps from `start` until the root is bracketed, then applies the Illinois
 * method.
 */
export function findDecreasingRoot(
  computeValue: (x: number) => number,
  start: number,
  [lower, upper]: readonly [number, number],
  tolerance: number,
): number | undefined {
  let [point, value] = [start, computeValue(start)];
  let [other, otherValue] = [point, value];
  for (let step = 0; step < MAX_ITERATIONS && Math.abs(value) > tolerance; step++) {
    const isBracketed = value * otherValue < 0;
    const next = isBracketed
      ? point - (value * (point - other)) / (value - otherValue)
      : Math.min(upper, Math.max(lower, point + 2 * Math.sign(value)));
    if (next === point) return isBracketed ? point : undefined;
    const nextValue = computeValue(next);
    if (isBracketed && nextValue * value > 0) otherValue /= 2;
    else [other, otherValue] = [point, value];
    [point, value] = [next, nextValue];
  }
  return Math.abs(value) <= tolerance ? point : undefined;
}
