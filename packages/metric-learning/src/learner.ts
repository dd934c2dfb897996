import {
  type Context,
  type Dataset,
  fitAcrossBlocks,
  type Optimizer,
  type Regressor,
  RidgelineError,
  rngOf,
  type Search,
} from '@ridgeline/core';
import {
  decodePoint,
  formatCount,
  type OptionRule,
  requireSize,
  rule,
  zipObject,
} from '@ridgeline/core/internal';
import { findNearestCentres, fitKMeans, indexPoints } from '@ridgeline/numerics/internal';
import type { Metrics } from './metrics.js';
import { createNeighbourModel, NEIGHBOUR_COUNT_RULE, type NeighbourModel } from './model.js';
import { buildSearchSpace, type Placement, type SpaceSettings } from './search-space.js';
import { selectK } from './select-k.js';
import { gatherRuns, type Runs } from './sites.js';
import { prepareTrainingRuns, type Training } from './training.js';

/** The options common to `lmnnr`, `radian` and `leaveOneOutMetric`. */
export interface LearnerOptions {
  /** Minimises the objective over the metric weights. Required. */
  readonly optimizer: Optimizer;
  /** How many neighbours a prediction uses. Default 3; for `leaveOneOutMetric`, by leave-one-out. */
  readonly k?: number;
  /** How many neighbours the objective uses. Default `k` if given; else 3, or 8 for `leaveOneOutMetric`. */
  readonly optimizationK?: number;
  /** The number of regions, each with a separate metric. Default 1. */
  readonly prototypes?: number;
  /**
   * Whether prototypes stay at the k-means centres, or the optimizer moves them from there. Default
   * `k-means`; for `radian`, `learned`.
   */
  readonly placement?: Placement;
  /** The minimum and maximum weight. Default [0.001, 10]; for `radian`, [1, 10]. */
  readonly bounds?: readonly [number, number];
}

/** The centre of a region, and the metric that applies in that region. */
export interface Prototype {
  /** The prototype's position, by input name, in natural units. */
  readonly position: Readonly<Record<string, number>>;
  /** The multiplier of each coded input's squared difference. Only the ratios matter. */
  readonly weights: Readonly<Record<string, number>>;
}

/** A fitted nearest-neighbour model with learned metrics. */
export interface LearnedMetricModel extends NeighbourModel {
  /** The mean of the prototypes' weights, weighted by the fraction of the runs nearest to each. */
  readonly weights: Prototype['weights'];
  /** The position and the weights of each prototype. */
  readonly prototypes: readonly Prototype[];
  /** The final objective value, the evaluation count, and the stop reason. */
  readonly search: Omit<Search, 'point'>;
}

export const LEARNER_RULES: { readonly [Name in keyof LearnerOptions]-?: OptionRule } = {
  optimizer: rule.required(rule.strategy('minimize', 'an optimizer, such as hillClimb()')),
  k: NEIGHBOUR_COUNT_RULE,
  optimizationK: NEIGHBOUR_COUNT_RULE,
  prototypes: rule.integer(1),
  placement: rule.oneOf('k-means', 'learned'),
  bounds: {
    expected: '[lower, upper] with 1e-12 <= lower <= upper <= 1e12',
    accepts: (value) =>
      rule.bounds.accepts(value) && Array.isArray(value) && value[0] >= 1e-12 && value[1] <= 1e12,
  },
};

/** The paper's minimum and maximum gene value. */
export const PAPER_BOUNDS = [0.001, 10] as const;

/** The definition of one learner: its objective, and the defaults of its options. */
export interface LearningMethod extends SpaceSettings {
  readonly name: string;
  /** If undefined, k is selected by leave-one-out once the metrics are known. */
  readonly k?: number;
  readonly optimizationK: number;
  readonly createObjective: (training: Training) => (metrics: Metrics) => number;
}

const LIMITS = { maxRunCount: 20_000, maxInputCount: 100 };

export function createLearner(
  method: LearningMethod,
  options: LearnerOptions,
): Regressor<LearnedMetricModel> {
  const { optimizer, k = method.k } = options;
  return {
    name: `${method.name}(${optimizer.name})`,
    exempt: optimizer.exempt,
    fit(data, context) {
      const minRunCount = Math.max(k ?? 0, options.optimizationK ?? 0, 3) + 1;
      requireSize(data, method.name, { minRunCount, ...LIMITS });
      return fitAcrossBlocks(data, (adjusted) => {
        const { metrics, search } = learnMetrics(adjusted, method, options, context);
        const runs = gatherRuns(adjusted);
        const index = indexPoints(runs.sites.points);
        const learned = { weighting: 'inverse-square', metrics } as const;
        const selectedK = k ?? selectK(adjusted, runs, index, learned, context);
        const model = createNeighbourModel(adjusted, runs, index, { ...learned, k: selectedK });
        return { ...model, ...describePrototypes(adjusted.inputs, runs, metrics), search };
      });
    },
  };
}

function learnMetrics(
  data: Dataset,
  method: LearningMethod,
  options: LearnerOptions,
  context: Context | undefined,
): { metrics: Metrics; search: LearnedMetricModel['search'] } {
  const {
    optimizer,
    prototypes = 1,
    placement = method.placement,
    bounds = method.bounds,
  } = options;
  const runs = prepareTrainingRuns(data);
  const { points, masses } = runs.sites;
  if (masses.length < Math.max(prototypes, 2)) {
    throw new RidgelineError(
      'too-few-runs',
      `${method.name} with ${formatCount(prototypes, 'prototype')} needs runs at ${Math.max(prototypes, 2)} distinct settings, but has ${masses.length}. Add runs at other settings${prototypes > 1 ? ', or use fewer prototypes' : ''}.`,
    );
  }
  const rng = rngOf(context);
  const computeObjective = method.createObjective({
    runs,
    k: options.optimizationK ?? options.k ?? method.optimizationK,
    bounds,
    rng: rng.fork('objective'),
  });
  const { decodeMetrics, ...box } = buildSearchSpace(
    runs.coding.lower.map((min, input) => min < runs.coding.upper[input]),
    fitKMeans(points, masses, prototypes, rng.fork('prototypes')),
    { bounds, scale: method.scale, placement },
  );
  const { point, ...search } = optimizer.minimize(
    { ...box, objective: (candidate) => computeObjective(decodeMetrics(candidate)) },
    { ...context, rng: rng.fork('optimizer') },
  );
  if (Number.isFinite(search.value)) return { metrics: decodeMetrics(point), search };
  throw new RidgelineError(
    'no-valid-fit',
    `${method.name}: the best objective that ${optimizer.name} found is ${search.value}. Check that any function given as an option returns finite numbers.`,
  );
}

function describePrototypes(
  inputs: readonly string[],
  { coding, sites, y }: Runs,
  { centres, weights }: Metrics,
): Pick<LearnedMetricModel, 'weights' | 'prototypes'> {
  const runCounts = centres.map(() => 0);
  findNearestCentres(sites.points, centres).forEach((prototype, site) => {
    runCounts[prototype] += sites.counts[site];
  });
  const average = inputs.map((_, input) =>
    weights.reduce(
      (sum, metric, prototype) => sum + (runCounts[prototype] / y.length) * metric[input],
      0,
    ),
  );
  return {
    weights: zipObject(inputs, average),
    prototypes: centres.map((centre, prototype) => ({
      position: zipObject(inputs, decodePoint(coding, centre)),
      weights: zipObject(inputs, weights[prototype]),
    })),
  };
}
