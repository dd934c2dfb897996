import { withScratch } from '../scratch.js';
import type { DualVariables } from './dual.js';
import type { Gram } from './gram.js';
import { computeWorkingSetLength, WorkingSet, type WorkingVariable } from './working-set.js';

/**
 * Besides the free variables, a pass adds `count` variables plus `fraction` of the working set's
 * size.
 */
const ADDED_PER_PASS = { count: 8, fraction: 0.1 };
/** A few dozen passes are typical. Many more indicate cycling caused by rounding error. */
const MAX_PASSES = 200;
/** Measured costs, in units of the time that a pair step takes to scan one value. */
const COST = { cubed: 0.03, cachedValue: 3, computedValue: 30, multiplication: 0.2 };

/**
 * The cost factor when the free variables exceed the capacity. The steps then succeed only if most
 * of them belong at a breakpoint.
 */
const OVER_CAPACITY_PENALTY = 3;

interface NewtonStepOptions {
  /** Recomputes the residuals, and hence the scores. */
  readonly updateResiduals: () => void;
  readonly tolerance: number;
  /** The maximum size of the working set. */
  readonly capacity: number;
  /** The maximum number of Newton steps over all passes. */
  readonly maxStepCount: number;
}

/**
 * The approximate cost of `moveFreeVariables` in the current state, in the units of
 * `PairSteps.work`.
 */
export function estimateNewtonCost(
  gram: Gram,
  groups: readonly DualVariables[],
  capacity: number,
): number {
  const { rows } = gram.points;
  let freeCount = 0;
  for (const variables of groups)
    for (let point = 0; point < rows; point++) freeCount += Number(variables.isFree(point));
  const perValue = gram.cachesColumns ? COST.cachedValue : COST.computedValue;
  const cost = COST.cubed * freeCount ** 3 + perValue * rows * (freeCount + ADDED_PER_PASS.count);
  return freeCount < capacity ? cost : OVER_CAPACITY_PENALTY * cost;
}

/**
 * An active-set method. Pair steps converge slowly when the kernel matrix is nearly singular, as
 * for a linear kernel or a wide Gaussian with a large bound, and Newton steps do not. Each pass
 * adds the variables that most violate optimality, and minimises over the working set.
 */
export function moveFreeVariables(
  gram: Gram,
  groups: readonly DualVariables[],
  { updateResiduals, tolerance, capacity, maxStepCount }: NewtonStepOptions,
): { steps: number; work: number } {
  return withScratch(
    [{ length: computeWorkingSetLength(capacity), uncleared: true }],
    ([storage], kernels) => {
      const workingSet = new WorkingSet(gram, groups, capacity, storage, kernels);
      let steps = 0;
      for (let pass = 0; pass < MAX_PASSES && steps < maxStepCount; pass++) {
        const memberCount = workingSet.members.length;
        const { free, bounded } = findCandidates(groups, workingSet.members, tolerance);
        // Until the free variables have equal scores, their mean is a poor estimate of the
        // multiplier, so no others are added.
        const addedCount =
          memberCount === 0 && free.length > 1
            ? 0
            : ADDED_PER_PASS.count + ADDED_PER_PASS.fraction * memberCount;
        workingSet.addMembers(
          [...free, ...bounded.slice(0, addedCount)].slice(0, capacity - memberCount),
        );
        if (workingSet.members.length === memberCount) break;
        steps += workingSet.takeNewtonSteps(maxStepCount - steps);
        updateResiduals();
      }
      return { steps, work: COST.multiplication * workingSet.work };
    },
  );
}

interface Candidate extends WorkingVariable {
  readonly priority: number;
}

/**
 * The variables outside the working set: the free ones, furthest from a breakpoint first, and those
 * at a breakpoint that violate optimality, by descending violation.
 */
function findCandidates(
  groups: readonly DualVariables[],
  members: readonly WorkingVariable[],
  tolerance: number,
): Record<'free' | 'bounded', WorkingVariable[]> {
  const rows = groups[0].values.length;
  const isMember = new Uint8Array(groups.length * rows);
  for (const { group, point } of members) isMember[group * rows + point] = 1;
  const [free, bounded]: Candidate[][] = [[], []];
  groups.forEach((variables, group) => {
    const { multiplier, gap } = variables.computeOptimality();
    const minViolation = gap > tolerance ? tolerance / 2 : Infinity;
    for (let point = 0; point < rows; point++) {
      if (isMember[group * rows + point]) continue;
      const [up, down] = [
        variables.getUpScore(point) - multiplier,
        multiplier - variables.getDownScore(point),
      ];
      const isFree = variables.isFree(point);
      if (!isFree && up <= minViolation && down <= minViolation) continue;
      const value = variables.values[point];
      const low = isFree || down > up ? variables.getBreakpoint(point, -1) : value;
      const high = isFree || down <= up ? variables.getBreakpoint(point, 1) : value;
      const priority = isFree ? Math.min(value - low, high - value) : Math.max(up, down);
      (isFree ? free : bounded).push({ group, point, low, high, priority });
    }
  });
  const compareByPriority = (a: Candidate, b: Candidate): number => b.priority - a.priority;
  return { free: free.sort(compareByPriority), bounded: bounded.sort(compareByPriority) };
}
