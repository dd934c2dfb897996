import { createRng, dataset, sumOfSquares, toRows } from '@ridgeline/core';
import { checkRegressor } from '@ridgeline/core/testing';
import { knn } from '@ridgeline/metric-learning';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  expectLawsPassed,
  expectRelative,
  expectRidgelineError,
  expectWithin,
  readCases,
  simulateRuns,
} from '../../../test/support.js';
import {
  computeTenFoldCorrelation,
  loadNineRuns,
  predictByDefinition,
  RESPONSES,
} from './support.js';

const WEIGHTINGS = ['uniform', 'inverse-square'] as const;

test.each(readCases('knn'))('matches scikit-learn: $name', (reference) => {
  const { model, inputs, x, y, newX, expected, tolerance } = reference;
  const fitted = knn({ k: model.k, weights: model.weights }).fit(dataset({ x, y, inputs }));
  expectRelative(fitted.predict(newX), expected.predictions, tolerance);
});

test.each([{}, { weights: 'uniform' }, { k: 3 }] as const)(
  'satisfies the laws with %o',
  (options) => {
    expectLawsPassed(checkRegressor(knn(options)));
  },
);

test.each(RESPONSES)('reaches r = 0.997 on the polymerisation %s', (response) => {
  expect(computeTenFoldCorrelation(knn(), loadNineRuns(response), 1)).toBeGreaterThan(0.997);
});

test('predictions and summaries follow the definition, with ties, replicates and weights', async () => {
  const problems = fc.record({
    seed: fc.nat(),
    runs: fc.integer({ min: 9, max: 150 }),
    inputs: fc.integer({ min: 1, max: 4 }),
    k: fc.integer({ min: 1, max: 8 }),
    weights: fc.constantFrom(...WEIGHTINGS),
  });
  const checkDefinition = ({ seed, runs, inputs, k, weights }) => {
    const rng = createRng(seed);
    const drawPoints = (count: number, levels: number) =>
      Array.from({ length: count }, () =>
        Array.from({ length: inputs }, () => rng.integer(levels) / (levels - 1)),
      );
    const [x, queries] = [drawPoints(runs, 4), drawPoints(10, 7)];
    const y = x.map(() => rng.normal());
    const data = dataset({ x, y, weights: x.map(() => Math.exp(rng.normal(0, 8))) });
    const predictReference = (point: number[], without = -1) =>
      predictByDefinition(data, point, { k, weights, without });
    const model = knn({ k, weights }).fit(data);
    const { fitted, looResiduals } = model.summary();
    expectWithin(
      model.predict(queries),
      queries.map((point) => predictReference(point)),
      1e-9,
    );
    expectWithin(
      fitted,
      x.map((point) => predictReference(point)),
      1e-9,
    );
    expectWithin(
      looResiduals,
      x.map((point, row) => y[row] - predictReference(point, row)),
      1e-9,
    );
  };
  await fc.assert(fc.property(problems, checkDefinition), { seed: 1, numRuns: 60 });
});

test.each(WEIGHTINGS)(
  "a leverage is the derivative of a run's %s fitted value in its response",
  (weights) => {
    const x = [0, 0, 0, 1, 2, 2, 3, 4].map((value) => [value]);
    const summarizeFit = (y: number[]) =>
      knn({ k: 2, weights })
        .fit(dataset({ x, y, weights: [1, 2, 3, 4, 5, 6, 7, 8] }))
        .summary();
    const selfInfluences = x.map(
      (_, row) => summarizeFit(x.map((_, index) => Number(index === row))).fitted[row],
    );
    expectWithin(summarizeFit(selfInfluences).leverages, selfInfluences, 1e-14);
  },
);

describe('ties', () => {
  test.each(WEIGHTINGS)(
    'four equidistant corners are averaged for k = 2 under %s weights',
    (weights) => {
      const data = dataset({ x: { a: [-1, 1, -1, 1], b: [-1, -1, 1, 1] }, y: [10, 20, 30, 60] });
      expectWithin(
        knn({ k: 2, weights })
          .fit(data)
          .predict([[0, 0]]),
        30,
        1e-12,
      );
    },
  );

  test('are detected under a large offset', () => {
    const data = dataset({
      x: { a: [5e7 + 0.01, 5e7 + 0.02, 5e7 + 0.03, 5e7 + 0.07] },
      y: [0, 2, 4, 9],
    });
    expectWithin(
      knn({ k: 1 })
        .fit(data)
        .predict([[5e7 + 0.015], [5e7 + 0.025]]),
      [1, 3],
      1e-4,
    );
  });

  test('are not created among close runs by a distant run', () => {
    const data = dataset({ x: { a: [1, 2, 3, 1e11] }, y: [1, 2, 3, 4] });
    expect([
      ...knn({ k: 1 })
        .fit(data)
        .predict([[1.4], [2.6]]),
    ]).toEqual([1, 3]);
  });
});

describe('k', () => {
  test.each(WEIGHTINGS)('has the minimum PRESS under %s weights', (weights) => {
    const data = dataset(simulateRuns(([a, b]) => a + b, { runs: 60, inputs: 2, noise: 0.3 }));
    const presses = Array.from({ length: 30 }, (_, index) =>
      sumOfSquares(
        data.y,
        undefined,
        toRows(data.columns).map((point, without) =>
          predictByDefinition(data, point, { k: index + 1, weights, without }),
        ),
      ),
    );
    expect(knn({ weights }).fit(data).k).toBe(presses.indexOf(Math.min(...presses)) + 1);
  });

  test('is large on a large, noisy table', () => {
    const data = dataset(simulateRuns(([a]) => a, { runs: 8000, inputs: 2, noise: 1 }));
    expect(knn({ weights: 'uniform' }).fit(data).k).toBeGreaterThan(60);
  });

  test('is evaluated on every level of a large grid', () => {
    const rng = createRng(3);
    const x = Array.from({ length: 10_000 }, (_, run) => [run >> 1, run % 2]);
    const y = x.map(([a, isNoiseless]) => Math.sin(a / 300) + (isNoiseless ? 0 : rng.normal()));
    // Every second run is noiseless, and a sample of only those would select k = 1.
    expect(knn({ weights: 'uniform' }).fit(dataset({ x, y })).k).toBeGreaterThan(60);
  });

  test('triples when every run is replicated three times', () => {
    const { x, y } = simulateRuns(([a, b]) => a + b, { runs: 60, inputs: 2, noise: 0.1 });
    const once = knn().fit(dataset({ x, y })).k;
    const thrice = knn().fit(dataset({ x: [...x, ...x, ...x], y: [...y, ...y, ...y] })).k;
    expect(once).toBeGreaterThan(2);
    expectWithin(thrice, 3 * once, 2);
  });

  test('is the largest of the values with equal error on a regular grid', () => {
    const y = [0, 0, 0, 1, 2, 3, 4, 4, 4];
    expect(knn().fit(dataset({ x: { a: [...y.keys()] }, y })).k).toBe(2);
  });

  test('is never 1 when the runs have weights, which one neighbour would ignore', () => {
    const runs = { x: { a: [0, 1, 10, 11, 20, 21] }, y: [0, 0, 5, 5, 1, 1] };
    expect(knn().fit(dataset(runs)).k).toBe(1);
    expect(knn().fit(dataset({ ...runs, weights: [1, 2, 1, 2, 1, 2] })).k).toBe(2);
  });
});

test('a constant response, a constant input and a single setting all give predictions', () => {
  const constantModel = knn().fit(
    dataset({ x: { a: [1, 2, 4], b: [7, 7, 7] }, y: [0.1, 0.1, 0.1] }),
  );
  expect([...constantModel.predict([[3.3, 100]])]).toEqual([0.1]);
  expect([
    ...knn()
      .fit(dataset({ x: { a: [1, 1] }, y: [1, 3] }))
      .predict([[5]]),
  ]).toEqual([2]);
  expect(constantModel.predict([])).toHaveLength(0);
});

test('rejects invalid options, and more neighbours than runs', () => {
  expectRidgelineError(() => knn({ k: 1.5 }), 'invalid-option', 'k must be a whole number');
  expectRidgelineError(
    () => knn({ weights: 'distance' as 'uniform' }),
    'invalid-option',
    'inverse-square',
  );
  const data = dataset({ x: { a: [1, 2, 3] }, y: [1, 2, 3] });
  expectRidgelineError(
    () => knn({ k: 4 }).fit(data),
    'too-few-runs',
    'knn with k = 4 needs at least 4',
  );
});

test('on a large table, many points at once get the predictions that they get one at a time', () => {
  const { x, y } = simulateRuns(([a, b]) => a - b, { runs: 50_000, inputs: 3, noise: 1 });
  const model = knn({ k: 4 }).fit(dataset({ x, y }));
  const points = simulateRuns(() => 0, { runs: 40, inputs: 3, seed: 2 }).x;
  expect([...model.predict(points)]).toEqual(points.map((point) => model.predict([point])[0]));
});
