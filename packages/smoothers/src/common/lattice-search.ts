import type { Progress } from '@ridgeline/core/internal';
import { isLowerBeyondTolerance } from '@ridgeline/numerics/internal';

/** A parameter's value, or a list of candidates. If it is omitted, the parameter is tuned. */
export type Tunable = number | readonly number[];

/** The values that one parameter may take, in ascending order. */
export interface Axis {
  readonly values: readonly number[];
  readonly start: number;
  /** Whether the user gave the values, so that every one must be tried. */
  readonly given: boolean;
  /** The standard deviation, in steps, of a normal prior about the start. Infinity for none. */
  readonly spread: number;
  /** The stride of a coarse scan before the descent, which would stall on a plateau. 0 for none. */
  readonly scan: number;
}

/** A geometric series: `steps` gives its number of terms below and above `centre`. */
interface GeometricSeries {
  readonly centre: number;
  readonly ratio: number;
  readonly steps: readonly [number, number];
  readonly spread?: number;
  readonly scan?: number;
}

export function createExplicitAxis(given: Tunable): Axis {
  const values = [...new Set([given].flat())].sort((a, b) => a - b);
  return { values, start: 0, given: true, spread: Infinity, scan: 0 };
}

/** The `given` values or, if they are undefined, a geometric series. */
export function createAxis(given: Tunable | undefined, createSeries: () => GeometricSeries): Axis {
  if (given !== undefined) return createExplicitAxis(given);
  const { centre, ratio, steps, spread = Infinity, scan = 0 } = createSeries();
  const [below, above] = steps;
  const values = Array.from(
    { length: below + 1 + above },
    (_, index) => centre * ratio ** (index - below),
  );
  return { values, start: below, given: false, spread, scan };
}

export function hasChoice(axes: readonly Axis[]): boolean {
  return axes.some(({ values }) => values.length > 1);
}

/** About how many settings a descent tries for each axis, for reporting progress. */
const TRIALS_PER_AXIS = 12;

/**
 * The values, one from each axis, with the minimum held-out error on `runCount` runs. Given values are
 * tried in every combination, the last axis changing fastest; the other axes are descended a step
 * at a time. Their log priors are added to the Gaussian log-likelihood of the errors, so they
 * regularise the choice on a dozen runs and are negligible on a thousand. An error of `cutoff` or
 * more cannot be the minimum, so `computeError` may return as soon as it reaches that value.
 */
export function searchLattice(
  axes: readonly Axis[],
  runCount: number,
  computeError: (values: number[], progress: Progress, cutoff: number) => number,
  progress: Progress,
): number[] {
  const getValues = (position: readonly number[]): number[] =>
    position.map((step, axis) => axes[axis].values[step]);
  let best = axes.map(({ start }) => start);
  if (!hasChoice(axes)) return getValues(best);

  const descended = axes.flatMap(({ given }, axis) => (given ? [] : [axis]));
  const expectedTrialCount =
    listCombinations(axes, best).length + TRIALS_PER_AXIS * descended.length;
  const tried = new Set<string>();
  let minScore = Infinity;
  const tryPosition = (position: number[]): boolean => {
    const key = position.join();
    if (tried.has(key) || position.some((step, axis) => !(step in axes[axis].values))) return false;
    const completedCount = tried.size;
    tried.add(key);
    const priorDeviance = axes.reduce(
      (sum, { start, spread }, axis) => sum + ((position[axis] - start) / spread) ** 2,
      0,
    );
    const priorPenalty = Math.exp(priorDeviance / runCount);
    const reportTrial: Progress = (fraction) =>
      progress((completedCount + fraction) / expectedTrialCount);
    const score =
      priorPenalty * computeError(getValues(position), reportTrial, minScore / priorPenalty);
    progress(tried.size / expectedTrialCount);
    if (!isLowerBeyondTolerance(score, minScore)) return false;
    [best, minScore] = [position, score];
    return true;
  };

  listCombinations(axes, best).forEach(tryPosition);
  for (const axis of descended) {
    const { values, start, scan } = axes[axis];
    if (scan === 0) continue;
    for (let step = start % scan; step < values.length; step += scan)
      tryPosition(best.with(axis, step));
  }
  const moves = listMoves(descended, axes.length);
  for (let from: number[] | undefined; from !== best;) {
    from = best;
    for (const move of moves) {
      while (tryPosition(best.map((step, axis) => step + move[axis])));
    }
    if (from === best) listCombinations(axes, best).forEach(tryPosition);
  }
  return getValues(best);
}

/** The sum of the folds' errors, stopped early once it reaches `cutoff`. */
export function sumFoldErrors<Fold>(
  cutoff: number,
  folds: readonly Fold[],
  computeError: (fold: Fold, index: number) => number,
): number {
  let sum = 0;
  for (let index = 0; index < folds.length && sum < cutoff; index++)
    sum += computeError(folds[index], index);
  return sum;
}

/** Every combination of the given values, with the other axes as in `position`. */
function listCombinations(axes: readonly Axis[], position: readonly number[]): number[][] {
  return axes.reduce<number[][]>(
    (prefixes, { given, values }, axis) =>
      prefixes.flatMap((prefix) =>
        (given ? [...values.keys()] : [position[axis]]).map((step) => [...prefix, step]),
      ),
    [[]],
  );
}

/** A step each way along each axis, and diagonally in the first and last, whose effects on the error are correlated. */
function listMoves(descended: readonly number[], axisCount: number): number[][] {
  const createUnitMove = (axis: number): number[] =>
    Array.from({ length: axisCount }, (_, index) => Number(index === axis));
  const moves = descended.toReversed().map(createUnitMove);
  if (descended.includes(0) && descended.includes(axisCount - 1) && axisCount > 1) {
    moves.push(createUnitMove(0).with(axisCount - 1, -1), createUnitMove(0).with(axisCount - 1, 1));
  }
  return moves.flatMap((move) => [move, move.map((step) => -step)]);
}
