import type { Context } from '@ridgeline/core';
import { formatNumber } from '@ridgeline/core/internal';
import { findDecreasingRoot, minimizeNewton } from '@ridgeline/numerics/internal';
import { createConvergenceError, createOptionError, createSingularFitError } from '../errors.js';
import type { Method } from '../options.js';
import { evaluateCriterion, type ScoredFit } from './criteria.js';
import { computeEdfs, createQuadraticLikelihood, type Likelihood } from './likelihood.js';
import { type EdfTarget, listEstimatedPenalties, type Penalties } from './penalties.js';

/** How far log lambda may exceed a penalty's `span`. The fit is constant well before this bound. */
const SEARCH_MARGIN = 22;
/** A sweep evaluates log lambda at intervals of `SWEEP_STEP`, up to this far beyond the `span`. */
const SWEEP_MARGIN = 6;
const SWEEP_STEP = { single: 1, several: 2 };
const MAX_ROUND_COUNT = 50;
const EDF_TOLERANCE = 1e-8;
/** A search that ends with a larger gradient, in units of log likelihood, has not converged. */
const GRADIENT_TOLERANCE = 0.01;

interface Search {
  readonly likelihood: Likelihood;
  readonly penalties: Penalties;
  readonly method: Method;
  /** The penalties whose lambda is estimated. */
  readonly free: readonly number[];
  readonly context?: Context;
}

/**
 * Minimises the criterion over the lambdas that are neither fixed nor determined by an edf target.
 */
export function searchSmoothness(
  likelihood: Likelihood,
  penalties: Penalties,
  method: Method,
  context?: Context,
): ScoredFit {
  const { all, targets } = penalties;
  const search = {
    likelihood,
    penalties,
    method,
    free: listEstimatedPenalties(penalties),
    context,
  };
  const start = Float64Array.from(all, ({ fixed }) => fixed ?? likelihood.logInformation);
  const first = evaluateFit(search, start);
  if (!first) throw likelihood.createError?.() ?? createSingularFitError();

  let best = first;
  for (let round = 0; round < MAX_ROUND_COUNT; round++) {
    const localMinimum = minimizeCriterion(
      search,
      targets.reduce((fit, target) => solveEdfTarget(search, fit, target), best),
    );
    if (!localMinimum) {
      throw (
        likelihood.createError?.() ??
        createConvergenceError(
          `the search found no minimum of ${method}. Use a smaller k, or give lambda.`,
        )
      );
    }
    const isMet = targets.every(
      (target) => Math.abs(computeEdfExcess(localMinimum, target)) < 100 * EDF_TOLERANCE,
    );
    // With an edf target, the next round could undo a move to another local minimum.
    const better = targets.length > 0 ? undefined : findLowerMinimum(search, localMinimum);
    if (isMet && !better) {
      context?.onProgress?.(MAX_ROUND_COUNT, MAX_ROUND_COUNT);
      return localMinimum;
    }
    context?.onProgress?.(round + 1, MAX_ROUND_COUNT);
    best = better ?? localMinimum;
  }
  throw createConvergenceError(
    `the smoothing parameters were still changing after ${MAX_ROUND_COUNT} rounds. Give lambda instead of edf.`,
  );
}

function evaluateFit(
  search: Search,
  point: Float64Array,
  warmStart?: ScoredFit,
): ScoredFit | undefined {
  const { likelihood, penalties, method, context } = search;
  context?.signal?.throwIfAborted();
  return evaluateCriterion(likelihood, penalties, method, point, warmStart?.solution);
}

function getSearchBounds(
  { likelihood, penalties }: Search,
  index: number,
  margin: number,
): [number, number] {
  const [low, high] = penalties.all[index].span;
  return [likelihood.logInformation + low - margin, likelihood.logInformation + high + margin];
}

/** A conservative bound on the rounding error of a criterion. */
function estimateRoundingError({ likelihood }: Search): number {
  return 1e-10 * (likelihood.n + 100);
}

/** Newton's method from `start`. Returns undefined if it does not converge. */
function minimizeCriterion(search: Search, start: ScoredFit): ScoredFit | undefined {
  if (search.free.length === 0) return start;
  const [lower, upper] = [0, 1].map((end) =>
    start.point.map((rho, index) =>
      search.free.includes(index) ? getSearchBounds(search, index, SEARCH_MARGIN)[end] : rho,
    ),
  );
  const { minimum, maxGradient: slope } = minimizeNewton(
    {
      evaluate: (point, current: ScoredFit) => evaluateFit(search, point, current),
      lower,
      upper,
      gradientTolerance: 1e-7,
      valueTolerance: estimateRoundingError(search),
      isHessianPartial: start.solution.expansion !== undefined,
    },
    start,
  );
  return slope <= GRADIENT_TOLERANCE ? minimum : undefined;
}

/**
 * Sweeps each lambda in turn for a minimum clearly below `current`, since a criterion may have
 * several. With several lambdas, the sweep uses a quadratic expansion of the deviance.
 */
function findLowerMinimum(search: Search, current: ScoredFit): ScoredFit | undefined {
  const { likelihood, free } = search;
  const { expansion } = current.solution;
  const isSingle = free.length === 1;
  const approximateSearch =
    expansion && !isSingle
      ? {
          ...search,
          likelihood: { ...likelihood, solve: createQuadraticLikelihood(expansion, 0).solve },
        }
      : search;
  const step = isSingle ? SWEEP_STEP.single : SWEEP_STEP.several;
  const threshold = current.value - 1000 * estimateRoundingError(search);
  for (const index of free) {
    const [low, high] = getSearchBounds(search, index, SWEEP_MARGIN);
    const line: ScoredFit[] = [];
    for (let rho = high; rho >= low; rho -= step) {
      const trial = evaluateFit(
        approximateSearch,
        current.point.with(index, rho),
        line.at(-1) ?? current,
      );
      if (trial) line.push(trial);
    }
    for (const candidate of findOtherMinima(line, current, index, step)) {
      const start =
        approximateSearch === search ? candidate : evaluateFit(search, candidate.point, current);
      const minimum = start && minimizeCriterion(search, start);
      if (minimum && minimum.value < threshold) return minimum;
    }
  }
  return undefined;
}

/**
 * The local minima of a sweep that are distinct from `current`, and close enough in value to refine
 * to a lower one.
 */
function findOtherMinima(
  line: readonly ScoredFit[],
  current: ScoredFit,
  penaltyIndex: number,
  step: number,
): ScoredFit[] {
  return line.filter(({ value, point }, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    const isLocalMinimum =
      value < (before?.value ?? Infinity) && value <= (after?.value ?? Infinity);
    const distance = point[penaltyIndex] - current.point[penaltyIndex];
    // If `current` lies beyond an end of the sweep, a local minimum at that end is the same
    // minimum.
    const isCurrentMinimum =
      Math.abs(distance) <= step || (!before && distance < 0) || (!after && distance > 0);
    return isLocalMinimum && !isCurrentMinimum && value < current.value + 0.5;
  });
}

function computeEdfExcess({ solution, penalty }: ScoredFit, { columns, edf }: EdfTarget): number {
  const edfs = computeEdfs(solution.getExpected(), penalty);
  return columns.reduce((sum, column) => sum + edfs[column], -edf);
}

/** Solves for the common log lambda of the target's penalties that gives `target.edf`. */
function solveEdfTarget(search: Search, current: ScoredFit, target: EdfTarget): ScoredFit {
  const [firstPenalty] = target.penalties;
  let latest = current;
  const evaluateExcess = (rho: number): number => {
    const point = current.point.map((value, index) =>
      target.penalties.includes(index) ? rho : value,
    );
    const fit = evaluateFit(search, point, latest);
    latest = fit ?? latest;
    return fit ? computeEdfExcess(fit, target) : NaN;
  };
  const bounds = getSearchBounds(search, firstPenalty, SEARCH_MARGIN);
  if (
    findDecreasingRoot(evaluateExcess, current.point[firstPenalty], bounds, EDF_TOLERANCE) !==
    undefined
  )
    return latest;
  const finalExcess = computeEdfExcess(latest, target);
  if (Math.abs(finalExcess) < 100 * EDF_TOLERANCE) return latest;
  throw createOptionError(
    `edf is ${target.edf} for ${target.label}, but it can be no ${finalExcess > 0 ? 'less' : 'more'} than ${formatNumber(target.edf + finalExcess)}. Change edf${finalExcess > 0 ? '' : ', or use a larger k'}.`,
  );
}
