import {
  createRng,
  type Domain,
  extent,
  type Goal,
  type Model,
  sumOfSquares,
} from '@ridgeline/core';
import { encodePoint, sampleEvenly, zipObject } from '@ridgeline/core/internal';
import { computeMerit } from '@ridgeline/optimizers/internal';

const CANDIDATES_PER_INPUT = 30;
const MAX_CANDIDATE_COUNT = 150;
const DRAW_COUNT = 32;
/** The minimum distance of a new run from the others and from `bestSettings`, with each range scaled to 1. */
const MIN_SEPARATION = 0.15;

/**
 * The `count` settings with the highest expected improvement over `bestSettings` (Jones, Schonlau
 * and Welch 1998). The expectation is over fixed draws of each response, so it supports several goals.
 */
export function selectByExpectedImprovement(
  models: readonly Model[],
  goals: readonly Goal[],
  { domain, survey }: { readonly domain: Domain; readonly survey: readonly number[][] },
  bestSettings: Readonly<Record<string, number>>,
  count: number,
): Record<string, number>[] {
  const points = [
    domain.inputs.map((name) => bestSettings[name]),
    ...sampleEvenly(
      survey,
      Math.min(CANDIDATES_PER_INPUT * domain.inputs.length, MAX_CANDIDATE_COUNT),
    ),
  ];
  const settings = points.map((point) => zipObject(domain.inputs, point));
  const means = models.map((model) => model.predict(settings));
  const standardErrors = models.map(
    (model) => model.standardErrors?.(settings) ?? new Float64Array(points.length),
  );
  const rng = createRng();
  const draws = Array.from({ length: DRAW_COUNT }, () => models.map(() => rng.normal())).flatMap(
    (draw) => [draw, draw.map((z) => -z)],
  );

  const incumbent = computeMerit(
    goals,
    means.map((values) => values[0]),
  );
  const gains = points.map((_, index) =>
    draws.reduce((sum, draw) => {
      const values = draw.map(
        (z, response) => means[response][index] + z * standardErrors[response][index],
      );
      return sum + Math.max(computeMerit(goals, values) - incumbent, 0);
    }, 0),
  );
  // Ties in expected improvement, as at zero, are broken by the larger standard error.
  const maxError = extent(standardErrors[0])[1] || 1;
  const order = [...points.keys()].sort(
    (a, b) =>
      gains[b] - gains[a] ||
      Math.round((1e6 * (standardErrors[0][b] - standardErrors[0][a])) / maxError),
  );
  const coded = points.map((point) => encodePoint(domain, point));
  const selectedIndexes = [0];
  for (const index of order) {
    if (selectedIndexes.length > count) break;
    if (
      selectedIndexes.every(
        (other) => sumOfSquares(coded[index], undefined, coded[other]) > MIN_SEPARATION ** 2,
      )
    )
      selectedIndexes.push(index);
  }
  return selectedIndexes.slice(1).map((index) => settings[index]);
}
