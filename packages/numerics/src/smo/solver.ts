import type { Dense } from '../dense.js';
import type { Kernels } from '../generated/kernels.js';
import { type ScratchRequest, withScratch } from '../scratch.js';
import { type DualProblem, type DualSolution, DualVariables } from './dual.js';
import { Gram } from './gram.js';
import { computePaddedLength } from './mercer.js';
import { estimateNewtonCost, moveFreeVariables } from './newton-steps.js';
import { PairSteps, STEP_ARRAY_COUNT } from './pair-steps.js';
import { MIN_CACHED_ROW_COUNT, RowCache } from './row-cache.js';

/** Solves a problem on the points that were passed to `withSmo`. */
export type SmoSolver = (problem: DualProblem) => DualSolution;

/** Above this many points, computing a row again is about as fast as fetching it from memory. */
const MAX_CACHED_POINT_COUNT = 2048;
/** Single precision can reduce the gap by this factor in one round. */
const GAP_REDUCTION_PER_ROUND = 1e-5;
const ROUND_STEPS_PER_POINT = 5;
/**
 * The working set of the Newton steps uses `memoryFraction` of the cache, within `min` and `max`
 * variables.
 */
const WORKING_SET_CAPACITY = { min: 500, max: 1500, memoryFraction: 0.1 };
/**
 * A round targets this fraction of the tolerance, so that its rounding error does not require
 * another round.
 */
const TOLERANCE_SAFETY_FACTOR = 0.9;
const COLUMNS_BETWEEN_REPORTS = 256;

/**
 * Calls `callback` with a solver for problems on `points`, which is valid until it returns. Its
 * matrices take at most `cacheBytes`, subject to a minimum of 2 MB and 16 kernel rows. If the full
 * kernel matrix fits, problems with the same kernel reuse it.
 */
export function withSmo<Result>(
  points: Dense,
  cacheBytes: number,
  callback: (solve: SmoSolver) => Result,
): Result {
  const { rows, columns: inputs } = points;
  const length = computePaddedLength(rows);
  // Lengths are in doubles, so a single-precision row takes half of `length`.
  const [matrixLength, halfLength] = [rows * length, length / 2];
  const memoryCapacity = Math.floor(
    Math.sqrt((WORKING_SET_CAPACITY.memoryFraction * cacheBytes) / 8),
  );
  const capacity = Math.min(
    2 * rows,
    WORKING_SET_CAPACITY.max,
    Math.max(memoryCapacity, WORKING_SET_CAPACITY.min),
  );
  const availableLength = Math.floor(cacheBytes / 8) - capacity ** 2;
  const cachesColumns = rows <= MAX_CACHED_POINT_COUNT && 1.5 * matrixLength <= availableLength;
  const requests: ScratchRequest[] = [
    length,
    length * inputs,
    { length: cachesColumns ? matrixLength : length, uncleared: true },
    {
      length: Math.min(
        matrixLength / 2,
        Math.max(availableLength, MIN_CACHED_ROW_COUNT * halfLength),
      ),
      uncleared: true,
    },
    halfLength * inputs,
    halfLength,
    ...Array.from({ length: STEP_ARRAY_COUNT }, () => halfLength),
  ];
  return withScratch(requests, ([residuals, stored, columns, ...rest], kernels) => {
    const gram = new Gram(points, stored, columns, kernels);
    const cache = new RowCache(gram, rest.slice(0, 3), kernels);
    const steps = new PairSteps(gram, cache, rest.slice(3), kernels);
    const workspace = { gram, steps, kernels, capacity, residuals: residuals.subarray(0, rows) };
    return callback((problem) => solveDual(problem, workspace));
  });
}

interface Workspace {
  readonly gram: Gram;
  readonly steps: PairSteps;
  readonly kernels: Kernels;
  readonly residuals: Float64Array;
  /** The maximum size of the working set of the Newton steps. */
  readonly capacity: number;
}

/**
 * Runs rounds of single-precision steps, each followed by a double-precision update of every
 * residual. That update reactivates the variables removed by shrinking, and alone determines
 * convergence.
 */
function solveDual(
  problem: DualProblem,
  { gram, steps, kernels, residuals, capacity }: Workspace,
): DualSolution {
  const { epsilon, onGap } = problem;
  const { rows } = gram.points;
  gram.setKernel(problem.kernel);
  const computedBefore = gram.computedCount;
  residuals.set(problem.targets);
  const groups = problem.groups.map((group) => new DualVariables(group, epsilon, residuals));
  const coefficients = new Float64Array(rows);
  let gap = Infinity;

  /** Updates the residuals, and returns the size of their rounding error. */
  const updateResiduals = (): number => {
    let magnitude = 0;
    for (let point = 0; point < rows; point++) {
      let sum = 0;
      for (const { values } of groups) sum += values[point];
      const change = sum - coefficients[point];
      if (change !== 0)
        kernels.addScaled(residuals.byteOffset, -change, gram.getColumnAddress(point), rows);
      coefficients[point] = sum;
      magnitude += Math.abs(sum) * gram.diagonal[point] + Math.abs(problem.targets[point]) / rows;
      if (point % COLUMNS_BETWEEN_REPORTS === 0) onGap?.(gap);
    }
    return 4 * Number.EPSILON * magnitude;
  };

  let iterations = 0;
  // The cost of the pair steps minus that of the Newton steps. Balancing them bounds the time lost
  // to the slower method.
  let workBalance = 0;
  for (;;) {
    const tolerance = Math.max(problem.tolerance, updateResiduals());
    const optimalities = groups.map((group) => group.computeOptimality());
    gap = Math.max(0, ...optimalities.map((optimality) => optimality.gap));
    if (gap <= tolerance || iterations >= problem.iterations) {
      return {
        variables: groups.map(({ values }) => values),
        coefficients,
        residuals: residuals.slice(),
        multipliers: optimalities.map(({ multiplier }) => multiplier),
        gap,
        iterations,
        kernelValues: gram.computedCount - computedBefore,
        stopped: gap <= tolerance ? 'converged' : 'iteration-limit',
      };
    }
    onGap?.(gap);
    const remainingIterations = problem.iterations - iterations;
    const cost = estimateNewtonCost(gram, groups, capacity);
    if (workBalance >= cost) {
      const usage = moveFreeVariables(gram, groups, {
        updateResiduals,
        tolerance,
        capacity,
        maxStepCount: remainingIterations,
      });
      iterations += usage.steps;
      workBalance = -usage.work;
      continue;
    }
    steps.startRound(groups, optimalities);
    // Without cached columns a round is expensive to start and Newton steps are rarely affordable,
    // so rounds are longer.
    const length = ROUND_STEPS_PER_POINT * rows * (gram.cachesColumns ? 1 : 4);
    const maxStepCount = Math.min(length, remainingIterations);
    const stepCount = runRound(
      steps,
      Math.max(TOLERANCE_SAFETY_FACTOR * tolerance, GAP_REDUCTION_PER_ROUND * gap),
      maxStepCount,
      onGap,
    );
    // A round with no steps counts as one iteration, which guarantees termination.
    iterations += Math.max(stepCount, 1);
    workBalance += steps.work;
  }
}

function runRound(
  steps: PairSteps,
  targetGap: number,
  maxStepCount: number,
  onGap: DualProblem['onGap'],
): number {
  let stepCount = 0;
  while (stepCount < maxStepCount) {
    steps.shrinkActiveSet();
    const batchSize = Math.min(Math.max(steps.size >> 1, 100), 1000, maxStepCount - stepCount);
    const batchStepCount = steps.takeSteps(targetGap, batchSize);
    stepCount += batchStepCount;
    if (batchStepCount < batchSize) break;
    onGap?.(steps.gap);
  }
  return stepCount;
}
