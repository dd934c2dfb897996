import { type Context, extent, type Optimizer } from '@ridgeline/core';
import { decodePoint, encodePoint } from '@ridgeline/core/internal';
import { sortWithTolerance } from '@ridgeline/numerics/internal';
import { hillClimb } from '../search/hill-climb.js';
import { nelderMead } from '../search/nelder-mead.js';
import { quasiNewton } from '../search/quasi-newton.js';
import type { Sample } from '../search/tracker.js';
import { computeCodedDistance, type Region } from './region.js';

const LOCAL_START_COUNT = 6;
/** The minimum coded distance between the starting points of local searches. */
const MIN_START_DISTANCE = 0.2;
/**
 * The penalty per unit of coded distance outside the region, as a fraction of the range of costs.
 */
const OUTSIDE_PENALTY = 0.05;
const MAX_REFINEMENT_COUNT = 4;

/**
 * Minimises a cost over `region`. `computeCosts` takes a batch of points, all of them inside.
 *
 * `optimizer` searches the bounding box, with each point evaluated at its projection. Its result
 * and the best survey points are then refined locally, so the precision does not depend on
 * `optimizer`. If it is undefined, only the best survey point is refined, coarsely.
 */
export function searchRegion(
  region: Region,
  computeCosts: (points: number[][]) => number[],
  optimizer: Optimizer | undefined,
  context?: Context,
): Sample {
  const { domain, projectToDomain, survey } = region;
  const surveyed = sortWithTolerance(
    computeCosts(survey).map((value, index) => ({ point: survey[index], value })),
  );
  const [min, max] = extent(surveyed.map(({ value }) => value));
  const scale = max - min || 1;

  /** `margin` widens the coded bounds, and `penalty` weights the distance outside the region. */
  const runOptimizer = (
    method: Optimizer,
    initial: Sample,
    margin: number,
    penalty: number,
  ): Sample => {
    const evaluateObjective = (coded: number[]): number => {
      const candidate = decodePoint(domain, coded);
      const point = projectToDomain(candidate);
      return (
        (computeCosts([point])[0] - min) / scale -
        1 +
        penalty * computeCodedDistance(domain, candidate, point)
      );
    };
    const isVarying = domain.lower.map((value, axis) => domain.upper[axis] > value);
    const [lower, upper] = [-margin, 1 + margin].map((bound) =>
      isVarying.map((isFree) => (isFree ? bound : 0)),
    );
    const start = encodePoint(domain, initial.point);
    const result = method.minimize(
      { objective: evaluateObjective, lower, upper, start },
      { rng: context?.rng, signal: context?.signal },
    );
    const point = projectToDomain(decodePoint(domain, result.point));
    const [value] = computeCosts([point]);
    return value < initial.value ? { point, value } : initial;
  };
  // Outside the region the cost is constant along the normal and smooth along the boundary. With a
  // margin and no penalty, a local search follows a facet instead of stalling at the non-smooth boundary.
  const refineSample = (method: Optimizer, initial: Sample): Sample =>
    runOptimizer(method, initial, 0.5, 0);

  if (!optimizer)
    return refineSample(
      hillClimb({ starts: 1, iterations: 12, candidates: 2 + domain.inputs.length, radius: 0.03 }),
      surveyed[0],
    );

  const starts = [runOptimizer(optimizer, surveyed[0], 0, OUTSIDE_PENALTY)];
  for (const sample of surveyed) {
    if (starts.length === LOCAL_START_COUNT) break;
    if (
      starts.every(
        ({ point }) => computeCodedDistance(domain, point, sample.point) > MIN_START_DISTANCE,
      )
    )
      starts.push(sample);
  }
  const [gradientBased, derivativeFree] = [quasiNewton(), nelderMead()];
  let [best] = sortWithTolerance(starts.map((start) => refineSample(gradientBased, start)));
  for (let iteration = 0; iteration < MAX_REFINEMENT_COUNT; iteration++) {
    const previous = best;
    best = refineSample(gradientBased, refineSample(derivativeFree, best));
    if (previous.value - best.value <= 1e-9 * scale) break;
  }
  return best;
}
