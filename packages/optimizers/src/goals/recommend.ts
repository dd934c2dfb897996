import type { Context, Domain, Goal, Model, Optimizer, Warning } from '@ridgeline/core';
import { checkOptions, getRow, rule, zipObject } from '@ridgeline/core/internal';
import { hillClimb } from '../search/hill-climb.js';
import {
  computeAttainment,
  computeMerit,
  computeOverallDesirability,
  desirability,
} from './desirability.js';
import { checkGoals } from './goal.js';
import { createRegion } from './region.js';
import { searchRegion } from './search-region.js';
import { createSurface, resolveInputNames, type SurfaceSearch } from './surfaces.js';
import { fillMissingLimits, findUnmetGoals, type UnmetGoal } from './unmet-goals.js';
import { createPlateauWarnings, createSensitivityWarnings } from './warnings.js';

export interface RecommendOptions {
  /** A model for each response that has a goal. Each may use its own subset of the inputs. */
  readonly models: Readonly<Record<string, Model>>;
  /** At least one goal, and at most one for each response. */
  readonly goals: readonly Goal[];
  /** The region to search. The recommended settings satisfy its `contains`. */
  readonly domain: Domain;
  /** The global search, whose result is then refined locally. Default `hillClimb()`. */
  readonly optimizer?: Optimizer;
  /**
   * 'rough' refines only the best survey point, to about 1% of each range, with no optimizer.
   * Default 'full'.
   */
  readonly effort?: 'full' | 'rough';
  /**
   * `surveyOf(domain)`, to reuse across calls. With many inputs it dominates the cost. By default
   * it is computed.
   */
  readonly survey?: number[][];
}

/** Settings by input name, and the prediction of each response at them. */
export interface Outcome {
  readonly settings: Record<string, number>;
  readonly predicted: Record<string, number>;
}

interface RecommendationBase {
  /** The goals, with any missing limits taken from the predicted range over the domain. */
  readonly goals: readonly Goal[];
  readonly warnings: readonly Warning[];
}

export interface Recommended extends RecommendationBase, Outcome {
  readonly met: true;
  /** Overall, from 0 to 1. Null for a single goal without limits, which has no scale. */
  readonly desirability: number | null;
  readonly desirabilities: Record<string, number>;
  readonly onEdge: boolean;
}

export interface CannotBeMet extends RecommendationBase {
  readonly met: false;
  readonly settings: null;
  readonly desirability: 0;
  readonly unmet: readonly UnmetGoal[];
  /** The settings that minimise the total violation of the limits. */
  readonly closest: Outcome & { readonly onEdge: boolean };
}

export type Recommendation = Recommended | CannotBeMet;

/**
 * Finds the settings within a domain that best meet the goals.
 *
 * @param options - The models, goals and domain, and how to search.
 * @param context - A random number generator and an abort signal. By default the seed is fixed.
 * @returns The settings and their predictions or, with `met: false`, the goals that cannot be met.
 * @throws {RidgelineError} `invalid-option` for an invalid option or a domain with no known point
 *   inside; `invalid-goal` if the goals are empty, repeated, inconsistent or lack a model;
 *   `unknown-column` if the domain lacks an input of a model; `no-valid-fit` if a prediction is not
 *   finite.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { convexHull } from '@ridgeline/domain';
 * import { maximize, recommend } from '@ridgeline/optimizers';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { time: [1, 2, 3, 4, 5] }, y: [2, 5, 6, 5, 3] });
 * const { settings } = recommend({
 *   models: { yield: ols().fit(data) },
 *   goals: [maximize('yield')],
 *   domain: convexHull().fit(data.x),
 * });
 * console.log(settings); // time is about 3.1
 * ```
 */
export function recommend(options: RecommendOptions, context?: Context): Recommendation {
  checkOptions('recommend', options, {
    models: rule.required(rule.object),
    goals: rule.required(rule.object),
    domain: rule.required(
      rule.strategy('contains', 'a fitted domain, such as convexHull().fit(data.x)'),
    ),
    optimizer: rule.strategy('minimize', 'an optimizer, such as geneticAlgorithm()'),
    effort: rule.oneOf('full', 'rough'),
    survey: rule.listOf(rule.object),
  });
  const { models, goals: requestedGoals, domain, optimizer = hillClimb() } = options;
  checkGoals(requestedGoals);
  const inputs = resolveInputNames(domain, Object.values(models));
  const responses = requestedGoals.map(({ response }) => response);
  const surfaces = responses.map((response) => createSurface(response, models, inputs));
  const region = createRegion(domain, options.survey);
  const searchSurfaces: SurfaceSearch = (searchedSurfaces, computeCost) => {
    const computeCosts = (points: number[][]): number[] => {
      const predictions = searchedSurfaces.map((surface) => surface(points));
      return points.map((_, index) => computeCost(getRow(predictions, index)));
    };
    return searchRegion(
      region,
      computeCosts,
      options.effort === 'rough' ? undefined : optimizer,
      context,
    ).point;
  };

  const [first] = requestedGoals;
  const isUnscaled =
    requestedGoals.length === 1 && first.low === undefined && first.high === undefined;
  const goals = isUnscaled
    ? []
    : requestedGoals.map((goal, index) => fillMissingLimits(goal, surfaces[index], searchSurfaces));
  const point = searchSurfaces(
    surfaces,
    (values) => -computeMerit(isUnscaled ? requestedGoals : goals, values),
  );
  const values = surfaces.map((surface) => surface([point])[0]);
  const outcome = {
    settings: zipObject(inputs, point),
    predicted: zipObject(responses, values),
    onEdge: region.isOnEdge(point),
  };

  if (goals.some((goal, index) => computeAttainment(goal, values[index]) <= 0)) {
    const unmet = findUnmetGoals(goals, surfaces, values, searchSurfaces);
    return {
      met: false,
      settings: null,
      desirability: 0,
      unmet,
      closest: outcome,
      goals,
      warnings: [],
    };
  }
  const overall = isUnscaled ? null : computeOverallDesirability(goals, values);
  return {
    met: true,
    ...outcome,
    desirability: overall,
    desirabilities: Object.fromEntries(
      goals.map((goal, index) => [goal.response, desirability(goal, values[index])]),
    ),
    goals: isUnscaled ? requestedGoals : goals,
    warnings: [
      ...createPlateauWarnings(goals, overall, inputs.length),
      ...surfaces.flatMap((surface, index) =>
        createSensitivityWarnings(responses[index], surface, region, point),
      ),
    ],
  };
}
