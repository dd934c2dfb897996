import { createRng, dataset, sumOfSquares } from '@ridgeline/core';
import { computeHeldOutResiduals, drawFolds } from '@ridgeline/core/internal';
import { checkRegressor } from '@ridgeline/core/testing';
import { chemicalYield, tenPoints } from '@ridgeline/datasets';
import { kernelRidge, network, svr } from '@ridgeline/smoothers';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  computeRmse,
  expectLawsPassed,
  expectRidgelineError,
  expectWithin,
  loadRsmDataset,
  readCases,
  simulateRuns,
} from '../../../test/support.js';

const evaluateWave = ([a, b = 0]: number[]) => Math.sin(6 * a) + 2 * b * b;
const sumNumbers = (values) => Array.from<number>(values).reduce((sum, value) => sum + value, 0);

test.each(readCases('svr'))('agrees with $name', ({ model, x, y, newX, expected, tolerance }) => {
  const { kind, ...options } = model;
  const fitted = (kind === 'svr' ? svr : kernelRidge)(options).fit(dataset({ x, y }));
  const size = Math.max(...expected.predictions.map(Math.abs));
  expectWithin(fitted.predict(newX), expected.predictions, tolerance * size);
  expect(fitted.warnings).toEqual([]);
});

test('satisfies the regressor laws', () => {
  expectLawsPassed(checkRegressor(svr()));
  expectLawsPassed(checkRegressor(svr({ nu: 0.5 }), { trials: 3 }));
});

/** Checks the optimality (KKT) conditions, using only the model's public members. */
function expectOptimal(options, { x, y, weights = y.map(() => 1) }, tolerance: number) {
  const model = svr({ ...options, scale: false }).fit(dataset({ x, y, weights }));
  const { rows, coefficients, points } = model.supportVectors;
  const { C, epsilon, nu } = model.parameters;
  const predictions = model.predict(x);
  const coefficientsByRow = new Map(rows.map((row, index) => [row, coefficients[index]]));
  const violations = y.map((value, row) => {
    const [coefficient, residual] = [coefficientsByRow.get(row) ?? 0, value - predictions[row]];
    if (coefficient === 0) return Math.abs(residual) - epsilon;
    const excess = Math.sign(coefficient) * residual - epsilon;
    const boundFraction = Math.abs(coefficient) / (C * weights[row]);
    return boundFraction > 1 + 1e-12
      ? Infinity
      : boundFraction > 1 - 1e-12
        ? -excess
        : Math.abs(excess);
  });
  expect(model.warnings).toEqual([]);
  expect(Math.max(...violations)).toBeLessThan(tolerance);
  expect(Math.abs(sumNumbers(coefficients))).toBeLessThan(1e-9 * C);
  expect(points).toEqual(rows.map((row) => x[row]));
  expectWithin(model.summary().fitted, predictions, 1e-7);
  if (nu !== undefined && epsilon > tolerance) {
    expectWithin(sumNumbers(coefficients.map(Math.abs)) / (C * sumNumbers(weights)), nu, 1e-9);
  }
  return model;
}

describe('the solution is optimal', () => {
  test('for every kernel and form, with weights and replicates', async () => {
    const problems = fc.record({
      seed: fc.nat(),
      runs: fc.integer({ min: 6, max: 100 }),
      inputs: fc.integer({ min: 1, max: 4 }),
      C: fc.constantFrom(0.05, 1, 30, 1000),
      tube: fc.constantFrom({ epsilon: 0 }, { epsilon: 0.2 }, { nu: 0.25 }, { nu: 1 }),
      kernel: fc.constantFrom(
        { gamma: 0.2 },
        { gamma: 20 },
        { kernel: 'linear' },
        { kernel: 'polynomial', gamma: 1 },
      ),
      weighted: fc.boolean(),
    });
    const property = fc.property(problems, ({ seed, runs, inputs, C, tube, kernel, weighted }) => {
      const { x, y } = simulateRuns(evaluateWave, { runs, inputs, noise: 0.3, seed });
      [x[1], x[2]] = [x[0], x[0]];
      const rng = createRng(seed);
      const weights = y.map(() => (weighted ? rng.uniform(0.2, 3) : 1));
      expectOptimal({ C, ...tube, ...kernel }, { x, y, weights }, 1e-7);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test.each([{ epsilon: 0.1 }, { nu: 0.4 }])('when few rows fit the cache, with %o', (tube) => {
    const runs = simulateRuns(evaluateWave, { runs: 1500, inputs: 5, noise: 0.3 });
    const options = { C: 5, gamma: 2, tolerance: 1e-7, ...tube };
    const small = expectOptimal({ ...options, cacheMegabytes: 1 }, runs, 2e-7);
    const large = expectOptimal(options, runs, 2e-7);
    expect(large.solver.kernelValues).toBeLessThanOrEqual(1500 ** 2);
    expect(small.solver.kernelValues).toBeGreaterThan(2 * 1500 ** 2);
  });

  test.each([
    { C: 1e5, gamma: 0.001, nu: 0.5 },
    { C: 1e5, kernel: 'polynomial', gamma: 0.001, nu: 0.1 },
    { C: 1000, gamma: 0.5, epsilon: 0.001 },
  ])(
    'within the iteration limit for a nearly singular kernel and little noise, with %o',
    (options) => {
      const runs = simulateRuns(evaluateWave, { runs: 400, inputs: 4, noise: 0.001 });
      expectOptimal({ ...options, tolerance: 1e-6, iterations: 30_000 }, runs, 2e-6);
    },
  );

  test('for a linear kernel on inputs with a large offset and different scales', () => {
    const { x, y } = simulateRuns(([a, b]) => a - 2 * b, { runs: 80, inputs: 2, noise: 0.3 });
    const raw = x.map(([a, b]) => [5000 + a, 300 * b]);
    const model = expectOptimal({ kernel: 'linear', C: 10, epsilon: 0.1 }, { x: raw, y }, 1e-6);
    expectWithin(model.intercept, model.predict([[0, 0]]), 1e-4);
  });
});

test.each([svr(), kernelRidge(), network()])('$name does not depend on units', (regressor) => {
  const { x, responses } = chemicalYield;
  const original = regressor.fit(dataset({ x, y: responses.yield })).predict(x);
  const other = { ...x, time: x.time.map((value) => 60 * value + 3600) };
  const y = responses.yield.map((value) => value / 1000);
  const scaled = regressor.fit(dataset({ x: other, y })).predict(other);
  expectWithin(
    scaled.map((value) => 1000 * value),
    original,
    1e-8,
  );
  expect(Math.max(...original) - Math.min(...original)).toBeGreaterThan(6);
});

describe.each([svr(), kernelRidge(), network()])('$name with no options', (regressor) => {
  test('fits a small experiment in blocks', () => {
    expect(regressor.fit(loadRsmDataset('blocked3', 'strength')).summary().r2).toBeGreaterThan(0.9);
  });

  test('recovers a surface from many noisy runs', () => {
    const model = regressor.fit(
      dataset(simulateRuns(evaluateWave, { runs: 1200, inputs: 2, noise: 0.3 })),
    );
    const truth = simulateRuns(evaluateWave, { runs: 300, inputs: 2, seed: 2 });
    expect(computeRmse(model.predict(truth.x), truth.y)).toBeLessThan(0.07);
  });

  test('reproduces a constant response, and drops a constant input', () => {
    const model = regressor.fit(
      dataset({ x: { a: [1, 2, 3, 4], b: [5, 5, 5, 5] }, y: [7, 7, 7, 7] }),
    );
    expect(model.inputs).toEqual(['a']);
    expect(model.predict([[2.5, 5]])).toEqual(Float64Array.of(7));
    expect(model.predict([])).toHaveLength(0);
  });

  test('reports increasing progress, and stops when aborted', () => {
    const data = dataset(simulateRuns(evaluateWave, { runs: 100, inputs: 2, noise: 0.3 }));
    const fractions: number[] = [];
    regressor.fit(data, {
      onProgress: (completedCount, totalCount) => fractions.push(completedCount / totalCount),
    });
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.length).toBeGreaterThan(5);
    expect(fractions.at(-1)).toBe(1);
    const controller = new AbortController();
    const context = { signal: controller.signal, onProgress: () => controller.abort() };
    expect(() => regressor.fit(data, context)).toThrow(/aborted/);
  });
});

test('searching lists selects the same parameters as separate cross-validated fits', () => {
  const data = dataset(simulateRuns(evaluateWave, { runs: 90, inputs: 2, noise: 0.3 }));
  const fixed = { epsilon: 0.1, scale: false, tolerance: 1e-7 };
  const [costs, gammas] = [
    [0.1, 3, 100],
    [0.1, 5, 200],
  ];
  const folds = drawFolds(data, 5, createRng().fork('folds'));
  const scored = costs.flatMap((C) =>
    gammas.map((gamma) => {
      const errors = folds.map((fold) =>
        computeHeldOutResiduals(svr({ ...fixed, C, gamma }), data, fold),
      );
      return { C, gamma, error: sumNumbers(errors.map((residuals) => sumOfSquares(residuals))) };
    }),
  );
  const [{ C, gamma }] = scored.sort((a, b) => a.error - b.error);
  const model = svr({ ...fixed, C: costs, gamma: gammas }).fit(data);
  expect(model.parameters).toMatchObject({ C, gamma, epsilon: 0.1 });
});

test('an intercept that is not unique is the midpoint of its range, regardless of rounding', () => {
  const data = dataset({ x: tenPoints.x, y: tenPoints.responses.d });
  // Two runs on each side are at the bound. The tube's edges can be anywhere in [20, 24] and [5,
  // 9].
  for (const C of [1e-9, 3e-9, 7e-9]) {
    expectWithin(svr({ C, nu: 0.4, gamma: 1, scale: false }).fit(data).intercept, 14.5, 1e-6);
  }
});

test('a single long solve can be aborted', () => {
  const data = dataset(simulateRuns(evaluateWave, { runs: 3000, inputs: 4, noise: 0.3 }));
  const controller = new AbortController();
  const abortEarly = (completedCount: number, totalCount: number) =>
    completedCount < totalCount && controller.abort();
  const regressor = svr({ C: 10, gamma: 1, epsilon: 0.1 });
  expect(() => regressor.fit(data, { signal: controller.signal, onProgress: abortEarly })).toThrow(
    /aborted/,
  );
});

test('warns when it stops at the iteration limit', () => {
  const data = dataset({ x: tenPoints.x, y: tenPoints.responses.d });
  const model = svr({ C: [10, 100], gamma: 5, epsilon: 0.05, iterations: 3 }).fit(data);
  expect(model.solver).toMatchObject({ stopped: 'iteration-limit', iterations: 3 });
  expect(model.warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('limit of 3 iterations'),
    expect.stringContaining('In the search'),
  ]);
});

test('rejects conflicting options, and kernels that overflow', () => {
  expectRidgelineError(() => svr({ epsilon: 0.1, nu: 0.5 }), 'invalid-option', 'only one');
  expectRidgelineError(() => svr({ kernel: 'linear', gamma: 1 }), 'invalid-option', 'has no gamma');
  expectRidgelineError(() => svr({ C: [1, 0] }), 'invalid-option', 'C must be');
  const huge = dataset({ x: [[1e9], [2e9], [4e9]], y: [1, 2, 3] });
  const cubic = svr({ kernel: 'polynomial', gamma: 1, scale: false });
  expectRidgelineError(() => cubic.fit(huge), 'invalid-data', 'Scale the inputs');
});
