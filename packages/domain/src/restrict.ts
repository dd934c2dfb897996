import { type Domain, RidgelineError, type SavedDomain } from '@ridgeline/core';
import {
  bisectToBoundary,
  type Coding,
  clampPoint,
  decodePoint,
  formatList,
  formatValue,
  interpolatePoints,
  sampleEvenly,
} from '@ridgeline/core/internal';
import { generateHaltonPoints } from '@ridgeline/numerics/internal';
import { createBoundedProjection } from './bounded-projection.js';
import { defineSave } from './create-domain.js';

/** Limits by input name: a fixed value, or a lower and an upper bound. */
export type Limits = Readonly<Record<string, number | readonly [lower: number, upper: number]>>;

/**
 * Clipping pairs the points on the two sides of a bound, so their number is capped at each step.
 */
const MAX_ANCHOR_COUNT = 200;

/**
 * Intersects a domain with limits on its inputs. The domain may be a copy, or already restricted.
 *
 * @param domain - The region to restrict, which is not modified.
 * @param limits - A fixed value or `[lower, upper]` for each limited input. A bound may be
 *   infinite.
 * @returns The restricted region. It has an exact `project` if `domain` has `getEnclosingHull`, as
 *   a convex hull does, and `save` if `domain` has.
 * @throws {RidgelineError} `unknown-column` if a limit names no input; `invalid-option` if a limit
 *   is malformed or no point of `domain` is found within `limits`.
 * @example
 * ```ts
 * import { convexHull, restrict } from '@ridgeline/domain';
 *
 * const domain = convexHull().fit({ a: [0, 1, 0], b: [0, 0, 1] });
 * const restricted = restrict(domain, { a: [0.5, 1] });
 * console.log(restricted.contains([0.2, 0.2]), restricted.contains([0.6, 0.2])); // false true
 * ```
 */
export function restrict(domain: Domain, limits: Limits): Domain {
  const { lower, upper, candidates } = applyLimits(domain, limits);
  const bounds = { lower, upper };
  const isWithinBounds = (point: readonly number[]): boolean =>
    point.every((value, axis) => value >= lower[axis] && value <= upper[axis]);
  const isInside = (point: readonly number[]): boolean =>
    isWithinBounds(point) && domain.contains(point);
  const hull = domain.getEnclosingHull?.();
  const projection = hull && { hull, project: createBoundedProjection(hull, bounds) };
  const anchors = findAnchors(domain, bounds, candidates, projection);
  if (anchors.length === 0) {
    throw new RidgelineError(
      'invalid-option',
      `No tested settings have those values of ${formatList(Object.keys(limits))} together. Widen a limit, or search the box.`,
    );
  }

  const restricted: Domain = { inputs: domain.inputs, lower, upper, anchors, contains: isInside };
  if (projection) {
    restricted.getEnclosingHull = () => projection.hull;
    restricted.project = (point) => {
      if (domain.contains(point) && isWithinBounds(point)) return [...point];
      const projected = projection.project(point);
      if (isInside(projected)) return projected;
      // Inside the hull, a stricter `contains` rejected it. Outside, the projection did not
      // converge, as happens for a very distant `point`.
      return projection.hull.contains(projected)
        ? bisectToBoundary({ contains: isInside }, anchors[0], projected)
        : [...anchors[0]];
    };
  }
  const saveUnrestricted = domain.save?.bind(domain);
  if (saveUnrestricted) {
    const names = Object.keys(limits);
    defineSave(restricted, 'restricted', () => appendLimits(saveUnrestricted(), names, bounds));
  }
  return restricted;
}

/** The bounds of `domain` within `limits`, and convex combinations of its anchors within them. */
function applyLimits(domain: Domain, limits: Limits): Coding & { candidates: number[][] } {
  const [lower, upper] = [[...domain.lower], [...domain.upper]];
  let candidates = domain.anchors;
  for (const [name, limit] of Object.entries(limits)) {
    const axis = domain.inputs.indexOf(name);
    if (axis < 0)
      throw new RidgelineError(
        'unknown-column',
        `There is no input ${formatValue(name)} to limit. The inputs are ${formatList(domain.inputs)}.`,
      );
    const [min, max] = parseLimit(name, limit);
    if (!(Math.max(min, lower[axis]) <= Math.min(max, upper[axis]))) {
      throw new RidgelineError(
        'invalid-option',
        `${name} cannot be ${typeof limit === 'number' ? limit : `from ${min} to ${max}`}: it was tested from ${lower[axis]} to ${upper[axis]}. Give values in that range, the lower first.`,
      );
    }
    lower[axis] = Math.max(min, lower[axis]);
    upper[axis] = Math.min(max, upper[axis]);
    candidates = clipToHalfSpace(candidates, axis, lower[axis], 1);
    candidates = clipToHalfSpace(candidates, axis, upper[axis], -1);
  }
  return { lower, upper, candidates };
}

interface HullProjection {
  readonly hull: Domain;
  /** The nearest point of `hull` that is within the restricted bounds. */
  readonly project: (point: readonly number[]) => number[];
}

/** Points of `domain` within `bounds`. Empty if none is found. */
function findAnchors(
  domain: Domain,
  bounds: Coding,
  candidates: readonly number[][],
  projection: HullProjection | undefined,
): number[][] {
  const { lower, upper } = bounds;
  // Sampling can miss a small region, which the projection then finds.
  const projected = projection ? [projection.project(lower)] : [];
  const anchors = [
    ...sampleAnchors(candidates),
    ...sampleAnchors(domain.anchors).map((anchor) => clampPoint(anchor, lower, upper)),
    ...projected,
  ].filter((point) => domain.contains(point));
  if (anchors.length > 0 || !projection?.hull.contains(projected[0])) return anchors;
  // The hull intersects the bounds, but a stricter `contains` rejects every candidate.
  return generateHaltonPoints(MAX_ANCHOR_COUNT, lower.length)
    .map((coded) => projection.project(decodePoint(bounds, coded)))
    .filter((point) => domain.contains(point));
}

/**
 * Adds one restriction to `options.limits`. It records the effective `bounds` of the inputs in
 * `names`, since JSON cannot hold an infinite limit. A reader that does not know `limits` rejects
 * it as an unknown option, and so cannot load the unrestricted region by mistake.
 */
function appendLimits(saved: SavedDomain, names: readonly string[], bounds: Coding): SavedDomain {
  const entries = names.map((name): [string, number[]] => {
    const axis = saved.inputs.indexOf(name);
    return [name, [bounds.lower[axis], bounds.upper[axis]]];
  });
  const limits = [saved.options?.limits ?? [], Object.fromEntries(entries)].flat();
  return { ...saved, options: { ...saved.options, limits } };
}

/** A bound may be infinite, which keeps the tested bound on that side. */
function parseLimit(name: string, limit: Limits[string]): readonly [number, number] {
  if (typeof limit === 'number') return [limit, limit];
  if (
    Array.isArray(limit) &&
    limit.length === 2 &&
    limit.every((bound) => typeof bound === 'number')
  )
    return limit;
  throw new RidgelineError(
    'invalid-option',
    `The limit on ${name} is ${formatValue(limit)}. Give one number to hold it at, or two, as in [150, 180].`,
  );
}

/**
 * The `points` with `sign * (point[axis] - bound) >= 0`, and the intersections of that hyperplane
 * with the segments from them to the other points.
 */
function clipToHalfSpace(
  points: readonly number[][],
  axis: number,
  bound: number,
  sign: 1 | -1,
): number[][] {
  const getSignedDistance = (point: readonly number[]): number => sign * (point[axis] - bound);
  const sorted = points.toSorted((a, b) => getSignedDistance(b) - getSignedDistance(a));
  const retained = sampleAnchors(sorted.filter((point) => getSignedDistance(point) >= 0));
  const crossings = sampleAnchors(sorted.filter((point) => getSignedDistance(point) < 0)).flatMap(
    (outer) =>
      retained
        .filter((inner) => getSignedDistance(inner) > 0)
        .map((inner) => {
          const fraction =
            getSignedDistance(inner) / (getSignedDistance(inner) - getSignedDistance(outer));
          return interpolatePoints(inner, outer, fraction).with(axis, bound);
        }),
  );
  return [...retained, ...crossings];
}

function sampleAnchors(points: readonly number[][]): number[][] {
  return sampleEvenly(points, MAX_ANCHOR_COUNT);
}
