import {
  createRng,
  type Dataset,
  dataset,
  type Optimizer,
  type SearchProblem,
  sumOfSquares,
  toRows,
} from '@ridgeline/core';
import { checkRegressor } from '@ridgeline/core/testing';
import { chemicalYield, friedman1 } from '@ridgeline/datasets';
import { knn, leaveOneOutMetric, lmnnr, radian } from '@ridgeline/metric-learning';
import { geneticAlgorithm, gradientDescent, hillClimb } from '@ridgeline/optimizers';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { computeReferenceMargin } from '../../../bench/src/literal-margin.js';
import {
  computeRmse,
  expectLawsPassed,
  expectRelative,
  expectRidgelineError,
  expectWithin,
  loadRsmDataset,
  simulateRuns,
} from '../../../test/support.js';
import {
  computeCorrelation,
  computeTenFoldCorrelation,
  loadNineRuns,
  predictByDefinition,
  RESPONSES,
} from './support.js';

const LEARNERS = [
  { regressor: lmnnr({ optimizer: geneticAlgorithm() }), minCorrelation: 0.997 },
  { regressor: lmnnr({ optimizer: gradientDescent() }), minCorrelation: 0.997 },
  { regressor: radian({ optimizer: hillClimb() }), minCorrelation: 0.98 },
];
const leaveOneOut = leaveOneOutMetric({ optimizer: hillClimb() });
const ALL_LEARNERS = [...LEARNERS.map(({ regressor }) => regressor), leaveOneOut];

/** An optimizer that evaluates only `point`. */
const createSinglePointOptimizer = (point: number[]): Optimizer => ({
  name: 'singlePoint',
  minimize: ({ objective }: SearchProblem) => ({
    point,
    value: objective(point),
    evaluations: 1,
    stopped: 'converged',
  }),
});

describe.each(ALL_LEARNERS)('$name', (regressor) => {
  test('satisfies the laws', () => {
    expectLawsPassed(checkRegressor(regressor, { trials: 4 }));
  });

  test('interpolates a design with replicates, and fits block effects', () => {
    const { x, responses } = chemicalYield;
    const { fitted } = regressor.fit(dataset({ x, y: responses.yield })).summary();
    expectWithin(fitted, [...responses.yield.slice(0, 8), 90.79, 90.79, 90.79], 1e-12);
    expect(regressor.fit(loadRsmDataset('blocked3', 'strength')).summary().r2).toBeGreaterThan(
      0.99,
    );
  });
});

describe.each(LEARNERS)(
  '$regressor.name on the polymerisation',
  ({ regressor, minCorrelation }) => {
    test.each(RESPONSES)(`reaches r = ${minCorrelation} for %s`, (response) => {
      expect(computeTenFoldCorrelation(regressor, loadNineRuns(response), 1)).toBeGreaterThan(
        minCorrelation,
      );
    });
  },
);

describe('the large-margin objective', () => {
  test('matches the reference implementation, with ties, replicates and one or two prototypes', async () => {
    const problems = fc.record({
      seed: fc.nat(),
      runs: fc.integer({ min: 12, max: 150 }),
      inputs: fc.integer({ min: 1, max: 6 }),
      levels: fc.constantFrom(2, 4, 2 ** 20),
      k: fc.integer({ min: 1, max: 6 }),
      prototypes: fc.constantFrom(1, 2),
    });
    const checkAgreement = ({ seed, runs, inputs, levels, k, prototypes }) => {
      const rng = createRng(seed);
      const generateArray = (count: number, value: () => number) =>
        Array.from({ length: count }, value);
      // The first two rows span [0, 1], so coding is the identity.
      const x = generateArray(runs, () => 0).map((_, row) =>
        generateArray(inputs, () => (row < 2 ? row : rng.integer(levels + 1) / levels)),
      );
      const y = x.map((_, row) => (row < 2 ? row : rng.integer(65) / 64));
      const [metrics, centres] = [() => 2 ** (rng.integer(12) - 8), () => rng.uniform()].map(
        (value) => generateArray(prototypes, () => 0).map(() => generateArray(inputs, value)),
      );
      const getMetric = (row: number) => {
        const distances = centres.map((centre) => sumOfSquares(centre, undefined, x[row]));
        return metrics[distances.indexOf(Math.min(...distances))];
      };
      const optimizer = createSinglePointOptimizer(
        [...metrics, ...(prototypes > 1 ? centres : [])].flat(),
      );
      const evaluateObjective = (options) =>
        lmnnr({ optimizer, optimizationK: k, prototypes, placement: 'learned', ...options }).fit(
          dataset({ x, y }),
        ).search.value;
      const { f1, f2 } = computeReferenceMargin(x, y, getMetric, k);
      const f3 = metrics.flat().reduce((sum, weight) => sum + weight);
      expectWithin(evaluateObjective({}), f1 + Math.sqrt(f2), 1e-9);
      expectWithin(
        evaluateObjective({ combine: (terms) => terms.f2, regularization: 2 }),
        f2 + 2 * f3,
        1e-9,
      );
    };
    await fc.assert(fc.property(problems, checkAgreement), { seed: 1, numRuns: 80 });
  });

  test('throws no-valid-fit when it is never finite', () => {
    const broken = lmnnr({ optimizer: gradientDescent(), combine: () => Number.NaN });
    expectRidgelineError(
      () => broken.fit(friedman1({ runs: 20 })),
      'no-valid-fit',
      'finite numbers',
    );
  });
});

describe('radian', () => {
  const data = dataset({
    x: { a: Array.from({ length: 400 }, (_, run) => run) },
    y: Array.from({ length: 400 }, (_, run) => run % 7),
  });
  const evaluateError = (options) =>
    radian({ optimizer: createSinglePointOptimizer([1]), k: 1, ...options }).fit(data).search.value;

  test('has only the output noise as error while each perturbed point is nearest its original run', () => {
    expect(evaluateError({ noisyOutput: false })).toBe(0);
    expectRelative(evaluateError({}), 0.001 ** 2 / 3, 0.15);
  });

  test('has a large error once the noise exceeds the spacing of the runs', () => {
    expect(evaluateError({ noisyOutput: false, noise: 0.01 })).toBeGreaterThan(0.05);
  });
});

describe('leaveOneOutMetric', () => {
  test('minimises the PRESS of the coded response', () => {
    const data = friedman1({ runs: 50, inputs: 5 });
    const model = leaveOneOutMetric({
      optimizer: createSinglePointOptimizer([0, 1, -1, 2, -3]),
      k: 4,
    }).fit(data);
    const range = Math.max(...data.y) - Math.min(...data.y);
    expectRelative(model.search.value * data.n * range ** 2, model.summary().press, 1e-6);
  });

  test.each([1, 2])('reaches r = 0.85 on Friedman #1 from seed %i', (seed) => {
    const rng = createRng(seed);
    const [train, validation] = [friedman1({}, { rng }), friedman1({ runs: 1000 }, { rng })];
    expect(
      computeCorrelation(leaveOneOut.fit(train).predict(validation.x), validation.y),
    ).toBeGreaterThan(0.85);
  });

  test.each([1, 2])('halves the error of knn among inert inputs, with %i of each run', (copies) => {
    const computeTruth = ([a, b]: number[]) => Math.sin(4 * a) + 2 * b * b;
    const { x, y } = simulateRuns(computeTruth, { runs: 120, inputs: 8, noise: 0.05 });
    const repeatRows = (rows) => Array.from({ length: copies }, () => rows).flat();
    const data = dataset({ x: repeatRows(x), y: repeatRows(y) });
    const validation = simulateRuns(computeTruth, { runs: 500, inputs: 8, seed: 2 });
    const [baseline, learned] = [knn().fit(data), leaveOneOut.fit(data)];
    const computeError = (model) => computeRmse(model.predict(validation.x), validation.y);
    expect(computeError(learned)).toBeLessThan(computeError(baseline) / 2);
    const { x1, x2, ...inert } = learned.weights;
    expect(Math.min(x1, x2)).toBeGreaterThan(10 * Math.max(...Object.values(inert)));
  });
});

describe('prototypes', () => {
  // Two far-apart groups, in each of which another input matters.
  const { x: unit } = simulateRuns(() => 0, { runs: 160, inputs: 2 });
  const x = unit.map(([a, b], run) => [100 * (run % 2), a, b]);
  const y = x.map(([side, a, b]) => Math.sin(6 * (side ? a : b)));
  const data: Dataset = dataset({ x, y, inputs: ['side', 'a', 'b'] });
  const model = leaveOneOutMetric({ optimizer: hillClimb(), prototypes: 2 }).fit(data);
  const [left, right] = model.prototypes.toSorted(
    (first, second) => first.position.side - second.position.side,
  );

  test('each learn the metric of their region, and report it by input name', () => {
    expect([left.position.side, right.position.side]).toEqual([0, 100]);
    expect(left.weights.b).toBeGreaterThan(20 * left.weights.a);
    expect(right.weights.a).toBeGreaterThan(20 * right.weights.b);
    expectRelative(model.weights.a, (left.weights.a + right.weights.a) / 2, 1e-12);
  });

  test('apply their metric to the nearest queries', () => {
    const queries = toRows([
      [0, 100, 10, 90],
      [0.3, 0.3, 0.8, 0.1],
      [0.6, 0.6, 0.2, 0.9],
    ]);
    const expected = queries.map((query) =>
      predictByDefinition(data, query, {
        k: model.k,
        metric: Object.values((query[0] < 50 ? left : right).weights),
      }),
    );
    expectWithin(model.predict(queries), expected, 1e-12);
  });

  test.each(['k-means', 'learned'] as const)(
    'satisfy the laws when placement is %s',
    (placement) => {
      const optimizer = hillClimb({ starts: 2, iterations: 10 });
      expectLawsPassed(checkRegressor(lmnnr({ optimizer, prototypes: 3, placement })));
    },
  );

  test('cannot outnumber the settings', () => {
    const few = dataset({ x: { a: [1, 1, 2, 2] }, y: [1, 2, 3, 4] });
    expectRidgelineError(
      () => radian({ optimizer: hillClimb(), prototypes: 3 }).fit(few),
      'too-few-runs',
      'fewer prototypes',
    );
  });
});

test('a constant input has the minimum weight', () => {
  const data = dataset({ x: { a: [1, 2, 3, 5, 8], b: [7, 7, 7, 7, 7] }, y: [1, 4, 2, 8, 5] });
  expectWithin(
    ALL_LEARNERS.map((regressor) => regressor.fit(data).weights.b),
    [0.001, 0.001, 1, 0.001],
    1e-15,
  );
});

test('a fit reports progress, and stops when aborted', () => {
  const data = friedman1({ runs: 20 });
  const steps: number[] = [];
  leaveOneOut.fit(data, { onProgress: (done, total) => steps.push(done / total) });
  expect(steps.at(-1)).toBe(1);
  expect(() => leaveOneOut.fit(data, { signal: AbortSignal.abort() })).toThrow('aborted');
});

test('invalid options are rejected', () => {
  const optimizer = hillClimb();
  expectRidgelineError(
    () => lmnnr({} as never),
    'invalid-option',
    'optimizer must be an optimizer',
  );
  expectRidgelineError(() => radian({ optimizer, noise: 0 }), 'invalid-option', 'noise must be');
  expectRidgelineError(
    () => leaveOneOutMetric({ optimizer, bounds: [0, 1] }),
    'invalid-option',
    'bounds must be',
  );
});
