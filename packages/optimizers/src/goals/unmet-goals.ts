import type { Goal } from '@ridgeline/core';
import { formatNumber } from '@ridgeline/core/internal';
import {
  computeAttainment,
  computeViolation,
  hasLimits,
  type LimitedGoal,
} from './desirability.js';
import type { Surface, SurfaceSearch } from './surfaces.js';

/** A goal that no settings in the domain satisfy. */
export interface UnmetGoal {
  readonly response: string;
  /** The attainable prediction that is nearest to the goal's limits. */
  readonly best: number;
  /**
   * True if the goal is feasible alone. `best` is then subject to minimal violation of the other
   * goals.
   */
  readonly conflict: boolean;
  readonly message: string;
}

/** Fills the missing limits of `goal` from the range of `surface` over the domain. */
export function fillMissingLimits(
  goal: Goal,
  surface: Surface,
  search: SurfaceSearch,
): LimitedGoal {
  if (hasLimits(goal)) return goal;
  const [min, max] = [1, -1].map(
    (sign) => surface([search([surface], ([value]) => sign * value)])[0],
  );
  const { low = min, high = max } = goal;
  const magnitude = Math.max(Math.abs(low), Math.abs(high));
  if (high - low > 1e-12 * magnitude) return { ...goal, low, high };

  // The given limit is outside the predicted range, or the response is constant and always acceptable.
  const width = Math.max(max - min, 1e-3 * magnitude) || 1;
  const keepsLow = goal.low !== undefined || (goal.high === undefined && goal.kind === 'minimize');
  return keepsLow ? { ...goal, low, high: low + width } : { ...goal, low: high - width, high };
}

/** The weight of the other goals' violations, relative to that of the goal being optimised. */
const CONSTRAINT_WEIGHT = 1000;

/**
 * The goals that are infeasible even alone. If there are none, the goals conflict, and it returns
 * those that are violated at the best compromise, whose predictions are `closest`.
 */
export function findUnmetGoals(
  goals: readonly LimitedGoal[],
  surfaces: readonly Surface[],
  closest: readonly number[],
  search: SurfaceSearch,
): UnmetGoal[] {
  const violatedIndexes = goals.flatMap((goal, index) =>
    computeAttainment(goal, closest[index]) <= 0 ? [index] : [],
  );
  const infeasible = violatedIndexes.flatMap((index) => {
    const [best] = surfaces[index]([
      search([surfaces[index]], ([value]) => -computeAttainment(goals[index], value)),
    ]);
    return computeAttainment(goals[index], best) <= 0
      ? [createUnmetGoal(goals[index], best, false)]
      : [];
  });
  if (infeasible.length > 0) return infeasible;

  const maxViolation = Math.max(
    ...violatedIndexes.map((index) => computeViolation(goals[index], closest[index])),
  );
  return violatedIndexes
    .filter(
      (index) => computeViolation(goals[index], closest[index]) >= maxViolation / CONSTRAINT_WEIGHT,
    )
    .map((goalIndex) => {
      const point = search(surfaces, (values) =>
        goals.reduce(
          (sum, goal, index) =>
            sum +
            (index === goalIndex ? 1 : CONSTRAINT_WEIGHT) * computeViolation(goal, values[index]),
          0,
        ),
      );
      return createUnmetGoal(goals[goalIndex], surfaces[goalIndex]([point])[0], true);
    });
}

function createUnmetGoal(goal: LimitedGoal, best: number, conflict: boolean): UnmetGoal {
  const { response, kind, low, high } = goal;
  const requirement = {
    maximize: `above ${low}`,
    minimize: `below ${high}`,
    target: `between ${low} and ${high}`,
  }[kind];
  // Enough digits to tell the best from the limit that it misses.
  const digits = [4, 6, 8, 10].find(
    (count) => ![low, high].includes(Number(best.toPrecision(count))),
  );
  const message = `No settings bring ${response} ${requirement}${conflict ? ' together with the other goals' : ''}; the best is ${formatNumber(best, digits)}.`;
  return { response, best, conflict, message };
}
