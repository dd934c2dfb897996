import {
  type Dataset,
  type Domain,
  type Goal,
  type Model,
  type Points,
  RidgelineError,
  readPoints,
  toRows,
} from '@ridgeline/core';
import { decodePoint, memoize, zipObject } from '@ridgeline/core/internal';
import { convexHull } from '@ridgeline/domain';
import { generateHaltonPoints } from '@ridgeline/numerics/internal';
import { recommend, surveyOf } from '@ridgeline/optimizers';
import type { Draw } from './scenario.js';

/** The true surface of a simulation. Each member is computed lazily and cached. */
export interface Truth {
  /** The true mean at a point, in the data's input order. */
  readonly at: (point: number[]) => number;
  /** The domain fitted to the runs. */
  readonly domain: () => Domain;
  /** The test points, and the true values there. */
  readonly sample: () => { readonly points: Points; readonly values: Float64Array };
  /** The best true value in the domain. */
  readonly best: Readonly<Record<Direction, () => number>>;
  /** The settings that `recommend` returns for `model` in the domain, in the data's input order. */
  readonly recommendedBy: (model: Model, direction: Direction) => number[];
}

export type Direction = Exclude<Goal['kind'], 'target'>;

const TEST_POINT_COUNT = 256;
const MAX_CANDIDATE_COUNT = 16 * TEST_POINT_COUNT;

export function createTruth({
  data,
  truth,
  testPoints,
  domain: check = convexHull(),
}: Draw): Truth | undefined {
  if (!truth) return undefined;
  const getDomain = memoize(() => check.fit(data.x));
  const getRegion = memoize(() => ({ domain: getDomain(), survey: surveyOf(getDomain()) }));
  const toOrderedRows = (x: Points): number[][] => toRows(readPoints(x, data.inputs).columns);
  const surface: Model = {
    inputs: data.inputs,
    warnings: [],
    predict: (x) => Float64Array.from(toOrderedRows(x), (point) => truth(point)),
    summary() {
      throw new RidgelineError(
        'unsupported',
        'A true surface was not fitted, so it has no summary.',
      );
    },
  };
  // Cached by model: several measures need the same recommendation, and the search dominates their
  // cost.
  const recommendations = {
    maximize: new WeakMap<Model, number[]>(),
    minimize: new WeakMap<Model, number[]>(),
  };
  const getRecommendation = (model: Model, direction: Direction): number[] => {
    const point =
      recommendations[direction].get(model) ??
      findBestSettings(model, data, getRegion(), direction);
    recommendations[direction].set(model, point);
    return point;
  };
  const createOptimumGetter = (direction: Direction) => (): number =>
    truth(getRecommendation(surface, direction));
  return {
    at: truth,
    domain: getDomain,
    sample: memoize(() => {
      const points = testPoints ?? sampleDomain(getDomain());
      return { points, values: surface.predict(points) };
    }),
    best: { maximize: createOptimumGetter('maximize'), minimize: createOptimumGetter('minimize') },
    recommendedBy: getRecommendation,
  };
}

function findBestSettings(
  model: Model,
  data: Dataset,
  getRegion: { domain: Domain; survey: number[][] },
  direction: Direction,
): number[] {
  const recommendation = recommend({
    models: { y: model },
    goals: [{ kind: direction, response: 'y' }],
    ...getRegion,
  });
  const { settings } = recommendation.met ? recommendation : recommendation.closest;
  return data.inputs.map((name) => settings[name]);
}

/**
 * Halton points inside `domain`. If fewer than `TEST_POINT_COUNT / 8` are inside, the domain's
 * anchors are appended.
 */
function sampleDomain(domain: Domain): Points {
  const inside: number[][] = [];
  for (const coded of generateHaltonPoints(MAX_CANDIDATE_COUNT, domain.inputs.length)) {
    const point = decodePoint(domain, coded);
    if (domain.contains(point)) inside.push(point);
    if (inside.length === TEST_POINT_COUNT) break;
  }
  const points = inside.length < TEST_POINT_COUNT / 8 ? [...inside, ...domain.anchors] : inside;
  return zipObject(domain.inputs, readPoints(points, domain.inputs).columns);
}
