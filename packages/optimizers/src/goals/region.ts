import {
  type Domain,
  extent,
  mean,
  RidgelineError,
  sumOfSquares,
  whichInside,
} from '@ridgeline/core';
import {
  bisectToBoundary,
  clampPoint,
  decodePoint,
  encodePoint,
  interpolatePoints,
  memoize,
  sampleEvenly,
} from '@ridgeline/core/internal';
import { generateHaltonPoints } from '@ridgeline/numerics/internal';

/** A domain with the operations that a search needs. Points are in natural units. */
export interface Region {
  readonly domain: Domain;
  /** `point` if it is inside, and otherwise a boundary point. The result satisfies `contains`. */
  readonly projectToDomain: (point: readonly number[]) => number[];
  /** Points spread over the interior and the boundary, vertices included. */
  readonly survey: number[][];
  readonly isOnEdge: (point: readonly number[]) => boolean;
}

const SURVEY_POINTS_PER_INPUT = 100;
/** With many inputs no survey is dense and each projection is expensive, so local searches dominate. */
const MAX_SURVEY_POINT_COUNT = 1000;
const MAX_SURVEYED_ANCHOR_COUNT = 300;
/** As a fraction of each range. */
const EDGE_MARGIN = 1e-3;

/** `survey`, if given, is that of an earlier region of the same `domain`. */
export function createRegion(domain: Domain, survey?: number[][]): Region {
  const { anchors, inputs } = domain;
  if (anchors.length === 0) {
    throw new RidgelineError(
      'invalid-option',
      'The domain has no anchors. Give it at least one point that is inside.',
    );
  }
  const centroid = inputs.map((_, axis) => mean(anchors.map((anchor) => anchor[axis])));
  const center = domain.contains(centroid) ? centroid : undefined;
  const getFeasiblePoints = memoize(() => findFeasiblePoints(domain));
  const findBisectionAnchor = (point: readonly number[]): number[] => {
    const nearest = findNearestPoint(domain, anchors, point);
    return domain.contains(nearest)
      ? nearest
      : findNearestPoint(domain, getFeasiblePoints(), point);
  };
  // A copy of a domain that overrides `contains` inherits a `project` and `anchors` that may violate it.
  const projectToDomain = (point: readonly number[]): number[] => {
    const projected = projectUnchecked(domain, point);
    return domain.contains(projected)
      ? projected
      : bisectToBoundary(domain, center ?? findBisectionAnchor(projected), projected);
  };

  return {
    domain,
    projectToDomain,
    survey: survey ?? buildSurvey(domain, projectToDomain, center),
    isOnEdge(point) {
      // A step away from the center stays in the affine hull of a flat domain, such as a mixture's.
      const probes =
        center && domain.project
          ? [interpolatePoints(center, point, 1 + 2 * EDGE_MARGIN)]
          : listNeighbors(domain, point, EDGE_MARGIN);
      return probes.some((probe) => !domain.contains(probe));
    },
  };
}

function projectUnchecked(domain: Domain, point: readonly number[]): number[] {
  return domain.project?.(point) ?? clampPoint(point, domain.lower, domain.upper);
}

function selectInside(domain: Domain, points: readonly number[][]): number[][] {
  const isInside = whichInside(domain, points);
  return points.filter((_, index) => isInside[index]);
}

/** The anchors that satisfy `contains` or, if none does, the points of a Halton sample that do. */
function findFeasiblePoints(domain: Domain): number[][] {
  const anchors = selectInside(domain, domain.anchors);
  if (anchors.length > 0) return anchors;
  const candidates = generateHaltonPoints(MAX_SURVEY_POINT_COUNT, domain.inputs.length).map(
    (coded) => projectUnchecked(domain, decodePoint(domain, coded)),
  );
  const feasible = selectInside(domain, candidates);
  if (feasible.length > 0) return feasible;
  throw new RidgelineError(
    'invalid-option',
    `The domain's contains() rejects all its anchors and ${candidates.length} sampled points. Give it at least one anchor that is inside.`,
  );
}

function buildSurvey(
  domain: Domain,
  projectToDomain: Region['projectToDomain'],
  center?: number[],
): number[][] {
  const { anchors, inputs } = domain;
  const count = Math.min(SURVEY_POINTS_PER_INPUT * inputs.length, MAX_SURVEY_POINT_COUNT);
  // In many dimensions nearly all of the box is outside, so half the points are moved towards `center`.
  const samples = generateHaltonPoints(count, inputs.length + 1).map(([radial, ...coded]) => {
    const point = projectToDomain(decodePoint(domain, coded));
    return center && radial < 0.5
      ? projectToDomain(interpolatePoints(center, point, Math.sqrt(2 * radial)))
      : point;
  });
  const sampledAnchors = selectInside(domain, sampleEvenly(anchors, MAX_SURVEYED_ANCHOR_COUNT));
  return [...(center ? [center] : []), ...sampledAnchors, ...samples];
}

/**
 * Samples the interior and the boundary of a domain, for the `survey` option of `recommend`.
 *
 * @param domain - The region to sample.
 * @returns Points inside `domain`, in natural units.
 * @throws {RidgelineError} `invalid-option` if `domain` has no anchors, or no point inside it is
 *   found.
 * @example
 * ```ts
 * import { convexHull } from '@ridgeline/domain';
 * import { surveyOf } from '@ridgeline/optimizers';
 *
 * const domain = convexHull().fit({ a: [0, 1, 0], b: [0, 0, 1] });
 * console.log(surveyOf(domain).length);
 * ```
 */
export function surveyOf(domain: Domain): number[][] {
  return createRegion(domain).survey;
}

/** `point` moved down and up each axis by `fraction` of that input's range. */
export function listNeighbors(
  { lower, upper }: Domain,
  point: readonly number[],
  fraction: number,
): number[][] {
  return point.flatMap((value, axis) =>
    [-fraction, fraction].map((step) =>
      point.with(axis, value + step * (upper[axis] - lower[axis])),
    ),
  );
}

/** The distance between two points, with each input's range as its unit. */
export function computeCodedDistance(
  domain: Domain,
  first: readonly number[],
  second: readonly number[],
): number {
  return Math.sqrt(
    sumOfSquares(encodePoint(domain, first), undefined, encodePoint(domain, second)),
  );
}

function findNearestPoint(
  domain: Domain,
  candidates: readonly number[][],
  point: readonly number[],
): number[] {
  const distances = candidates.map((candidate) => computeCodedDistance(domain, candidate, point));
  return candidates[distances.indexOf(extent(distances)[0])];
}
