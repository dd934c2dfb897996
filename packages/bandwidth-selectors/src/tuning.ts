import {
  type BandwidthProblem,
  type Bandwidths,
  type Context,
  type Criterion,
  type Exemptions,
  type Optimizer,
  press,
  RidgelineError,
  rngOf,
  type Search,
} from '@ridgeline/core';
import { type OptionRule, rule } from '@ridgeline/core/internal';
import {
  generateHaltonPoints,
  isLowerBeyondTolerance,
  sortWithTolerance,
} from '@ridgeline/numerics/internal';

export type Bounds = readonly [lower: number, upper: number];

/** Options for tuning the parameters that are omitted. */
export interface TuningOptions {
  /** Minimises the criterion. Required if any parameter is omitted. */
  readonly optimizer?: Optimizer;
  /** The score to minimise. Each selector states its default. */
  readonly criterion?: Criterion;
  /** The bounds on tuned bandwidths, in coded units. Each selector states its default. */
  readonly bounds?: Bounds;
  /** The maximum number of optimizer starts. The default decreases as the run count grows. */
  readonly starts?: number;
}

export const TUNING_RULES: Record<keyof TuningOptions, OptionRule> = {
  optimizer: rule.strategy('minimize', 'an optimizer, such as geneticAlgorithm()'),
  criterion: rule.strategy('score', 'a criterion, such as pressStarStar'),
  bounds: rule.bounds,
  starts: rule.integer(1),
};

export interface TuningDefaults {
  readonly criterion: Criterion;
  readonly bounds: Bounds;
  /** The start counts for a large data set, and for 20 runs or fewer. */
  readonly starts: readonly [min: number, max: number];
}

/** Bandwidths as a function of parameters, each of which is searched on [0, 1]. */
export interface BandwidthFamily<Shape extends Bandwidths> {
  readonly parameterCount: number;
  /** Undefined where the parameters are not allowed. */
  readonly decodeBandwidths: (point: readonly number[]) => Shape | undefined;
  /** Where parameter j scales input j's bandwidths: the derivative of their logarithm by it. */
  readonly logRate?: number;
  /**
   * Sets one parameter of `point` to its simplest value. The result is accepted if its score is no
   * worse.
   */
  readonly simplifyPoint?: (point: readonly number[], parameter: number) => number[];
}

interface Tuner {
  readonly bounds: Bounds;
  readonly exempt: Exemptions;
  readonly tune: <Shape extends Bandwidths>(
    family: BandwidthFamily<Shape>,
    problem: BandwidthProblem,
    context?: Context,
  ) => Shape;
}

const DIAGONAL_POINT_COUNT = 8;
const HALTON_POINTS_PER_PARAMETER = 6;

/** Throws without an optimizer, so that the error is reported before any fitting. */
export function createTuner(
  owner: string,
  options: TuningOptions,
  defaults: TuningDefaults,
): Tuner {
  const { optimizer, criterion = defaults.criterion, bounds = defaults.bounds } = options;
  if (!optimizer) {
    throw new RidgelineError(
      'invalid-option',
      `${owner} has parameters left to tune, and no optimizer. Give one, as in { optimizer: geneticAlgorithm() }, or give every parameter.`,
    );
  }
  return {
    bounds,
    exempt: { ...criterion.exempt, ...optimizer.exempt },
    tune(family, problem, context) {
      const { assess } = problem;
      const fastPress = criterion.score === press.score ? assess.press : undefined;
      const evaluateObjective = (point: readonly number[]): number => {
        context?.signal?.throwIfAborted();
        const bandwidths = family.decodeBandwidths(point);
        if (bandwidths === undefined) return Infinity;
        return fastPress ? fastPress.score(bandwidths) : criterion.score(assess(bandwidths));
      };
      const gradient = fastPress && createGradient(family, fastPress.slopes);
      const scanned = sortWithTolerance(
        generateStartPoints(family.parameterCount).map((point) => ({
          point,
          value: evaluateObjective(point),
        })),
      );
      const [lower, upper] = [0, 1].map((end) => scanned[0].point.map(() => end));
      const starts = options.starts ?? getDefaultStartCount(problem.y.length, defaults);
      const rng = rngOf(context);

      let best = scanned[0];
      let searchCount = 0;
      for (const start of scanned.slice(0, 2 * starts)) {
        if (searchCount === starts) break;
        if (searchCount > 0 && isInSameBasin(start, best, evaluateObjective)) continue;
        const searchContext = { rng: rng.fork('restart', searchCount), signal: context?.signal };
        const search = optimizer.minimize(
          { objective: evaluateObjective, gradient, lower, upper, start: start.point },
          searchContext,
        );
        if (isLowerBeyondTolerance(search.value, best.value)) best = search;
        searchCount++;
        context?.onProgress?.(searchCount, starts);
      }
      for (
        let parameter = 0;
        family.simplifyPoint && parameter < family.parameterCount;
        parameter++
      ) {
        const point = family.simplifyPoint(best.point, parameter);
        const value = evaluateObjective(point);
        if (!isLowerBeyondTolerance(best.value, value)) best = { point, value };
      }

      const chosen = family.decodeBandwidths(best.point);
      if (chosen !== undefined && best.value < Infinity) return chosen;
      throw new RidgelineError(
        'no-valid-fit',
        `${owner} found no bandwidths from ${bounds[0]} to ${bounds[1]} with a finite ${criterion.name}: each leaves too few distinct runs to fit a plane when one is left out. Add runs, widen the bounds, or use another model.`,
      );
    },
  };
}

/**
 * The analytic gradient costs under two assessments; finite differences cost one for each input.
 */
function createGradient(
  { decodeBandwidths: bandwidths, logRate }: BandwidthFamily<Bandwidths>,
  computeLogGradient: (bandwidths: Bandwidths) => number[],
): ((point: readonly number[]) => number[]) | undefined {
  if (logRate === undefined) return undefined;
  return (point) => {
    const index = bandwidths(point);
    return index === undefined
      ? point.map(() => 0)
      : computeLogGradient(index).map((derivative) => logRate * derivative);
  };
}

/** The ratio upper / lower. A lower bound of 0 is treated as upper / 1000. */
export function getBoundRatio([lower, upper]: Bounds): number {
  return lower ? upper / lower : 1000;
}

/** Maps `fraction` in [0, 1] to `bounds` on a logarithmic scale. */
export function interpolateLogScale(bounds: Bounds, fraction: number): number {
  const [lower, upper] = bounds;
  const min = lower || upper / getBoundRatio(bounds);
  return fraction === 1 ? upper : Math.min(min * getBoundRatio(bounds) ** fraction, upper);
}

/** Whether a bandwidth is within the bounds, to rounding. */
export function isWithinBounds([lower, upper]: Bounds, bandwidth: number): boolean {
  return bandwidth >= lower * (1 - 1e-12) && bandwidth <= upper * (1 + 1e-12);
}

/**
 * Points on the diagonal from the maximum bandwidth, which always include a valid start, followed
 * by Halton points.
 */
function generateStartPoints(parameterCount: number): number[][] {
  const steps = parameterCount === 1 ? 4 * DIAGONAL_POINT_COUNT : DIAGONAL_POINT_COUNT;
  const diagonal = Array.from({ length: steps }, (_, step) =>
    Array.from({ length: parameterCount }, () => 1 - step / (steps - 1)),
  );
  const haltonCount = parameterCount === 1 ? 0 : HALTON_POINTS_PER_PARAMETER * parameterCount;
  return [...diagonal, ...generateHaltonPoints(haltonCount, parameterCount)];
}

type EvaluatedPoint = Pick<Search, 'point' | 'value'>;

/**
 * Whether `objective` is non-increasing from `start` to `best`, sampled at thirds. A search from
 * `start` would then be redundant.
 */
function isInSameBasin(
  start: EvaluatedPoint,
  best: EvaluatedPoint,
  objective: (point: number[]) => number,
): boolean {
  let previous = start.value;
  return (
    previous < Infinity &&
    [1 / 3, 2 / 3].every((fraction) => {
      const before = previous;
      previous = objective(
        start.point.map((value, index) => value + fraction * (best.point[index] - value)),
      );
      return (
        !isLowerBeyondTolerance(before, previous) && !isLowerBeyondTolerance(previous, best.value)
      );
    })
  );
}

/** One assessment costs n^2, and with many runs the criterion has few local minima. */
function getDefaultStartCount(
  n: number,
  { starts: [minStarts, maxStarts] }: TuningDefaults,
): number {
  return Math.min(Math.max(Math.round(maxStarts * (20 / n) ** 2), minStarts), maxStarts);
}
