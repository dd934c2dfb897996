import { checkOptimizer } from '@ridgeline/core/testing';
import {
  geneticAlgorithm,
  gradientDescent,
  hillClimb,
  nelderMead,
  quasiNewton,
} from '@ridgeline/optimizers';
import { describe, expect, test } from 'vitest';
import { expectLawsPassed, expectRidgelineError, expectWithin } from '../../../test/support.js';

const square = { lower: [-2, -2], upper: [2, 2] };

describe.each([geneticAlgorithm(), hillClimb(), gradientDescent(), nelderMead(), quasiNewton()])(
  '$name',
  (optimizer) => {
    test('satisfies the laws', () => {
      expectLawsPassed(checkOptimizer(optimizer, { trials: 30 }));
    });

    test('finds a minimum that is inside in one variable and on a bound in the other', () => {
      const { point } = optimizer.minimize({
        ...square,
        objective: ([a, b]) => (a - 0.7) ** 2 + (b - 3) ** 2,
      });
      expectWithin(point, [0.7, 2], 1e-3);
    });

    test('leaves a start where the objective is not defined', () => {
      const evaluateObjective = ([a, b]: number[]) => (a < 0.5 ? Number.NaN : (a - 1) ** 2 + b * b);
      expectWithin(
        optimizer.minimize({ ...square, objective: evaluateObjective, start: [0, 1] }).point,
        [1, 0],
        1e-3,
      );
    });

    test('reports no finite value, aborts on the signal, and rejects reversed bounds', () => {
      const evaluateObjective = () => Infinity;
      expect(optimizer.minimize({ ...square, objective: evaluateObjective }).stopped).toBe(
        'no-finite-value',
      );
      expect(() =>
        optimizer.minimize(
          { ...square, objective: evaluateObjective },
          { signal: AbortSignal.abort() },
        ),
      ).toThrow('aborted');
      expectRidgelineError(
        () => optimizer.minimize({ objective: evaluateObjective, lower: [1], upper: [0] }),
        'invalid-option',
        'lower is [1]',
      );
    });
  },
);

test("five populations find the global minimum of Rastrigin's function", () => {
  const evaluateObjective = (point: number[]) =>
    point.reduce((sum, value) => sum + (value - 1) ** 2 - 10 * Math.cos(2 * Math.PI * value), 0);
  const { point } = geneticAlgorithm({ starts: 5 }).minimize({
    objective: evaluateObjective,
    lower: [-5, -5, -5],
    upper: [5, 5, 5],
  });
  expectWithin(point, [1, 1, 1], 1e-4);
});

test.each([quasiNewton(), geneticAlgorithm()])(
  "$name follows Rosenbrock's valley in any units",
  (optimizer) => {
    const evaluateObjective = ([a, b]: number[]) =>
      1e-9 * ((1 - a / 1000) ** 2 + 100 * (b - (a / 1000) ** 2) ** 2);
    const { point } = optimizer.minimize({
      objective: evaluateObjective,
      lower: [-2000, -2],
      upper: [2000, 2],
      start: [-1200, 1],
    });
    expectWithin([point[0] / 1000, point[1]], [1, 1], 1e-4);
  },
);

test('quasiNewton follows an active barrier, and needs few extra evaluations for an inactive one', () => {
  const evaluateRosenbrock = ([a, b]: number[]) => (1 - a) ** 2 + 100 * (b - a * a) ** 2;
  const runSearch = (isInfeasible: (point: number[]) => boolean) => {
    let infeasibleCount = 0;
    const evaluateObjective = (point: number[]) =>
      isInfeasible(point) && ++infeasibleCount ? Infinity : evaluateRosenbrock(point);
    return {
      ...quasiNewton().minimize({ ...square, objective: evaluateObjective, start: [-1.2, 1] }),
      falls: infeasibleCount,
    };
  };
  const inactiveBarrier = runSearch(([a, b]) => a < 0 && b > 1.07);
  expect(inactiveBarrier.falls).toBeGreaterThan(0);
  expect(inactiveBarrier.evaluations).toBeLessThan(1.5 * runSearch(() => false).evaluations);
  expectWithin(inactiveBarrier.point, [1, 1], 1e-4);
  expectWithin(runSearch(([a]) => a > 0.5).point, [0.5, 0.25], 1e-4);
});

test('a gradient that is given replaces the differences', () => {
  const problem = {
    ...square,
    objective: ([a, b]: number[]) => (a - 1) ** 2 + 3 * b * b,
    start: [-1, 1],
  };
  const analytic = quasiNewton().minimize({
    ...problem,
    gradient: ([a, b]) => [2 * (a - 1), 6 * b],
  });
  expectWithin(analytic.point, [1, 0], 1e-6);
  expect(analytic.evaluations).toBeLessThan(quasiNewton().minimize(problem).evaluations / 2);
});

test('a decaying step follows 1 / (a + bn + cn²) down to its minimum of 0.1', () => {
  const descent = gradientDescent({ decay: { a: 1, b: 1, c: 2 }, iterations: 4 });
  const { point } = descent.minimize({
    objective: ([a]) => -a,
    lower: [0],
    upper: [9],
    start: [0],
    gradient: () => [-1],
  });
  expectWithin(point, 1 + 1 / 4 + 0.1 + 0.1, 1e-12);
});
