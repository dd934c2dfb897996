import * as fc from 'fast-check';
import { formatValue } from '../format.js';
import type { Context, Optimizer, Search, SearchProblem, StopReason } from '../strategies.js';
import {
  assertCondition,
  assertRepeatable,
  assertUnchanged,
  type CheckOptions,
  type CheckReport,
  checkLaws,
  type Law,
} from './law.js';

/**
 * Tests an optimizer against its laws, on quadratics whose minimum may lie outside the bounds.
 *
 * @param optimizer - The strategy under test.
 * @param options - The seed and the number of trials. By default, 10 trials from seed 1.
 * @returns The status of each law. A failed law is reported, not thrown.
 * @throws {RidgelineError} `invalid-option` for an invalid option or an exemption that names no
 *   law; `unsupported` if the installed fast-check cannot run synchronously.
 * @example
 * ```ts
 * import { checkOptimizer } from '@ridgeline/core/testing';
 * import { quasiNewton } from '@ridgeline/optimizers';
 *
 * const { laws } = checkOptimizer(quasiNewton(), { trials: 2 });
 * for (const { name, status } of laws) console.log(name, status);
 * ```
 */
export function checkOptimizer(optimizer: Optimizer, options: CheckOptions = {}): CheckReport {
  return checkLaws(optimizer, LAWS, createProblemArbitrary, options);
}

interface QuadraticProblem {
  readonly seed: number;
  readonly lower: number[];
  readonly upper: number[];
  readonly minimizer: number[];
  readonly start: number[];
}

function createProblemArbitrary(inputCount: number | undefined): fc.Arbitrary<QuadraticProblem> {
  const axis = fc.record({
    lower: fc.integer({ min: -5, max: 5 }),
    width: fc.integer({ min: 0, max: 4 }),
    minimizerPercent: fc.integer({ min: -50, max: 150 }),
    startPercent: fc.integer({ min: 0, max: 100 }),
  });
  const axes = fc.array(axis, { minLength: inputCount ?? 1, maxLength: inputCount ?? 3 });
  return fc.tuple(fc.nat(1_000_000), axes).map(([seed, axisValues]) => ({
    seed,
    lower: axisValues.map(({ lower }) => lower),
    upper: axisValues.map(({ lower, width }) => lower + width),
    minimizer: axisValues.map(
      ({ lower, width, minimizerPercent }) => lower + (width * minimizerPercent) / 100,
    ),
    start: axisValues.map(({ lower, width, startPercent }) => lower + (width * startPercent) / 100),
  }));
}

function evaluateQuadratic({ minimizer }: QuadraticProblem, point: readonly number[]): number {
  return point.reduce((sum, value, axis) => sum + (value - minimizer[axis]) ** 2, 1);
}

function runOptimizer(
  optimizer: Optimizer,
  problem: QuadraticProblem,
  overrides?: Partial<SearchProblem>,
  context?: Context,
): Search {
  const { lower, upper, start } = problem;
  const evaluateObjective = (point: number[]): number => evaluateQuadratic(problem, point);
  return optimizer.minimize(
    { objective: evaluateObjective, lower, upper, start, ...overrides },
    context,
  );
}

function assertInBounds(
  { lower, upper }: QuadraticProblem,
  point: readonly number[],
  description: string,
): void {
  assertCondition(
    point.length === lower.length &&
      point.every((value, axis) => value >= lower[axis] && value <= upper[axis]),
    `${description} [${point.join(', ')}], outside the bounds.`,
  );
}

function assertReportedValue(
  { point, value }: Search,
  objective: SearchProblem['objective'],
): void {
  const actual = objective(point);
  assertCondition(
    value === actual,
    `It reported ${value}, but the objective at its point is ${actual}.`,
  );
}

const LAWS: readonly Law<Optimizer, QuadraticProblem>[] = [
  {
    name: 'inBounds',
    statement: 'Every point that is tried or returned lies within the bounds.',
    verify(optimizer, problem) {
      const evaluateObjective = (point: number[]): number => {
        assertInBounds(problem, point, 'It tried');
        return evaluateQuadratic(problem, point);
      };
      for (const start of [problem.start, undefined]) {
        assertInBounds(
          problem,
          runOptimizer(optimizer, problem, { objective: evaluateObjective, start }).point,
          'It returned',
        );
      }
    },
  },
  {
    name: 'trueValue',
    statement: 'The value reported is the objective at the point reported.',
    verify(optimizer, problem) {
      assertReportedValue(runOptimizer(optimizer, problem), (point) =>
        evaluateQuadratic(problem, point),
      );
    },
  },
  {
    name: 'countsEvaluations',
    statement: 'The evaluations reported are the calls of the objective.',
    verify(optimizer, problem) {
      let callCount = 0;
      const evaluateObjective = (point: number[]): number => {
        callCount++;
        return evaluateQuadratic(problem, point);
      };
      const { evaluations } = runOptimizer(optimizer, problem, { objective: evaluateObjective });
      assertCondition(
        evaluations === callCount,
        `It reported ${evaluations} evaluations, but made ${callCount}.`,
      );
    },
  },
  {
    name: 'noWorseThanStart',
    statement: 'The point returned is no worse than the start.',
    verify(optimizer, problem) {
      const evaluateSmooth = (point: readonly number[]): number =>
        evaluateQuadratic(problem, point);
      // No search finds this minimum by chance. Its width tolerates rounding in coding the start.
      const evaluateWithMinimumAtStart = (point: readonly number[]): number =>
        point.every((value, axis) => Math.abs(value - problem.start[axis]) < 1e-9)
          ? 0
          : evaluateSmooth(point);
      for (const objective of [evaluateSmooth, evaluateWithMinimumAtStart]) {
        const startValue = objective(problem.start);
        const finalValue = objective(runOptimizer(optimizer, problem, { objective }).point);
        assertCondition(
          finalValue <= startValue,
          `It started at a value of ${startValue} and ended at ${finalValue}.`,
        );
      }
    },
  },
  {
    name: 'infiniteValues',
    statement:
      'With infinite values, even everywhere, the result is valid and no worse than the start.',
    verify(optimizer, problem) {
      const evaluateWithBarrier = (point: number[]): number =>
        point[0] > problem.start[0] ? Infinity : evaluateQuadratic(problem, point);
      for (const objective of [evaluateWithBarrier, () => Infinity]) {
        const search = runOptimizer(optimizer, problem, { objective });
        assertInBounds(problem, search.point, 'It returned');
        assertReportedValue(search, objective);
        assertCondition(
          search.value <= objective(problem.start),
          `It returned the value ${search.value}, which is worse than the start.`,
        );
      }
    },
  },
  {
    name: 'stopReason',
    statement: 'It reports a stop reason, and never reports convergence at an infinite value.',
    verify(optimizer, problem) {
      for (const overrides of [{}, { objective: () => Infinity }]) {
        const { stopped, value } = runOptimizer(optimizer, problem, overrides);
        const expectedReason: StopReason = value < Infinity ? 'converged' : 'no-finite-value';
        assertCondition(
          stopped === expectedReason || stopped === 'iteration-limit',
          `At a value of ${value}, stopped is ${formatValue(stopped)}.`,
        );
      }
    },
  },
  {
    name: 'noMutation',
    statement: 'The bounds and the start are not mutated.',
    verify(optimizer, problem) {
      assertUnchanged(problem, 'The bounds or the start', () => {
        runOptimizer(optimizer, problem);
      });
    },
  },
  {
    name: 'repeatable',
    statement: 'The same seed, or none, gives a bit-identical point.',
    verify(optimizer, problem) {
      assertRepeatable(
        problem.seed,
        'The point',
        (context) => runOptimizer(optimizer, problem, {}, context).point,
      );
    },
  },
];
