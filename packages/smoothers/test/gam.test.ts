import { createRng, dataset, loadModel, mean, withResponse } from '@ridgeline/core';
import { checkRegressor } from '@ridgeline/core/testing';
import { sineCurve } from '@ridgeline/datasets';
import {
  type Basis,
  cyclicSpline,
  type GamOptions,
  gam,
  gaussianProcess,
  ols,
} from '@ridgeline/smoothers';
import { smootherLoaders } from '@ridgeline/smoothers/internal';
import { describe, expect, test } from 'vitest';
import {
  computeRmse,
  expectLawsPassed,
  expectRelative,
  expectRidgelineError,
  expectWithin,
  readCases,
  simulateRuns,
} from '../../../test/support.js';

const evaluateWave = ([a, b = 0]: number[]) => Math.sin(6 * a) + 2 * b * b;
const { x, y } = simulateRuns(evaluateWave, { runs: 120, inputs: 2, noise: 0.2 });
const data = dataset({ x, y });
const SINGLE_SMOOTH = [{ smooth: ['x1'], basis: 'cr', k: 25 }] as const;
const QUADRATIC_BASIS: Basis<number> = {
  name: 'powers',
  sizes: () => ({ least: 3, usual: 3 }),
  place: (_, k) => ({
    shape: k,
    penalty: { rows: 3, columns: 3, values: Float64Array.of(0, 0, 0, 0, 0, 0, 0, 0, 1) },
    unpenalized: 2,
  }),
  functions: (size) => ({
    size,
    width: size,
    fill: ([column], values) => column.forEach((u, row) => values.set([1, u, u * u], 3 * row)),
  }),
};

test.each(readCases('gam'))('agrees with mgcv: $name', (testCase) => {
  const { kind: _, ...options } = testCase.model;
  const model = gam(options).fit(
    dataset({ x: testCase.x, y: testCase.y, inputs: testCase.inputs, weights: testCase.weights }),
  );
  const { edf, aic, deviance, gcv } = model.summary();
  const [predictions, standardErrors] = [
    model.predict(testCase.newX),
    model.standardErrors(testCase.newX),
  ];
  const actual = { predictions, standardErrors, edf, aic, deviance, gcv, scale: model.scale };
  for (const [name, value] of Object.entries({
    ...testCase.expected,
    scale: testCase.info.scale,
  })) {
    const size = Math.max(...[value].flat().map((entry) => Math.abs(Number(entry))));
    expectWithin(actual[name], value, testCase.tolerance * size, name);
  }
  expect(model.warnings).toEqual([]);
});

test.each<GamOptions>([
  {},
  { method: 'GCV' },
  { loss: 'huber' },
  { loss: 'bisquare' },
  { ar1: true },
  { family: 'gamma', link: 'log' },
])('satisfies the regressor laws with %o', (options) => {
  const trials = Object.keys(options).length === 0 ? 10 : 2;
  expectLawsPassed(checkRegressor(gam(options), { trials }));
});

describe('small experiments', () => {
  test('a basis is sized to its levels, and two levels give a linear term', () => {
    const levels = { x: [1, 1, 1, 2, 2, 2, 3, 3, 3], z: [0, 1, 0, 1, 0, 1, 0, 1, 0] };
    const runs = { x: levels, y: [4, 5, 6, 8, 9, 10, 6, 7, 8] };
    expectWithin(
      gam()
        .fit(dataset({ ...runs, inputs: ['x'] }))
        .predict({ x: [1, 2, 3] }),
      [5, 9, 7],
      0.15,
    );
    expect(
      gam()
        .fit(dataset(runs))
        .terms()
        .map(({ label }) => label),
    ).toEqual(['s(x)', 'z']);
  });

  test('levels that differ only by rounding are one level', () => {
    const fitModel = (levels) =>
      gam()
        .fit(dataset({ x: { levels }, y: [4, 5, 8, 9, 6, 7] }))
        .predict([[0.45]]);
    expectRelative(
      fitModel([0.3, 0.1 + 0.2, 0.6, 0.2 * 3, 0.9, 0.3 * 3]),
      fitModel([0.3, 0.3, 0.6, 0.6, 0.9, 0.9]),
      1e-9,
    );
  });

  test('the basis sizes of six inputs shrink to fit the runs, with a warning if they become linear', () => {
    const fitModel = (runs) =>
      gam().fit(dataset(simulateRuns(evaluateWave, { runs, inputs: 6, noise: 0.1 })));
    expect(fitModel(11).warnings.map(({ code }) => code)).toEqual(['smooths-made-linear']);
    expect(fitModel(20).warnings).toEqual([]);
    expect(fitModel(20).summary().edf).toBeLessThanOrEqual(15);
  });

  test('exact and constant responses are fitted exactly', () => {
    const grid = [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => [a, b]));
    for (const exact of [grid.map(([a, b]) => 7 - 2 * (a - 0.5) ** 2 - b * b), grid.map(() => 3)]) {
      expectWithin(
        gam()
          .fit(dataset({ x: grid, y: exact }))
          .predict(grid),
        exact,
        1e-7,
      );
    }
  });

  test.each([
    [13, 2, 5],
    [20, 3, 5],
    [20, 4, 4],
    [20, 6, 3],
    [100, 2, 50],
  ])('interval coverage is 92% to 98%: %d runs, %d inputs, %d levels', (runs, inputs, levels) => {
    const rng = createRng(runs + inputs);
    const axis = Array.from({ length: runs }, (_, run) => (2 * (run % levels)) / (levels - 1) - 1);
    const columns = Array.from({ length: inputs }, () => rng.shuffle(axis));
    const design = axis.map((_, run) => columns.map((column) => column[run]));
    const fit = gam().prepare(dataset({ x: design, y: axis }));
    const covered = { mean: [] as number[], run: [] as number[] };
    for (let trial = 0; trial < 300; trial++) {
      const curvatures = columns.map(() => rng.uniform(0, 2));
      const evaluateTruth = (point) =>
        point.reduce((sum, u, index) => sum + u - curvatures[index] * u * u, 0);
      const model = fit(
        Float64Array.from(design, (point) => rng.normal(evaluateTruth(point), 0.5)),
      );
      const points = Array.from({ length: 10 }, () => columns.map(() => rng.uniform(-1, 1)));
      for (const of of ['mean', 'run'] as const) {
        const { lower, upper } = model.intervals(points, { of });
        const values = points.map((point) =>
          rng.normal(evaluateTruth(point), of === 'run' ? 0.5 : 0),
        );
        covered[of].push(
          ...values.map((value, index) => Number(lower[index] <= value && value <= upper[index])),
        );
      }
    }
    const computePercentage = (hits: number[]) => (100 * hits.filter(Boolean).length) / hits.length;
    expectWithin([computePercentage(covered.mean), computePercentage(covered.run)], [95, 95], 3);
  });
});

describe('terms', () => {
  test('linear terms with weights and blocks equal ols', () => {
    const runs = dataset({
      x,
      y,
      weights: x.map(([a]) => 1 + a),
      blocks: y.map((_, run) => run % 3),
    });
    const model = gam({ terms: [{ linear: 'x1' }, { linear: 'x2' }] }).fit(runs);
    const plane = ols({ terms: 'linear' }).fit(runs);
    for (const options of [{}, { blocks: 1 }]) {
      expectWithin(
        model.intervals(x, { ...options, of: 'run' }).upper,
        plane.intervals(x, { ...options, of: 'run' }).upper,
        1e-9,
      );
    }
    expectRelative(model.summary().press, plane.summary().press, 1e-9);
  });

  test("each term's curve is centred, and the curves and edfs add up to the model's", () => {
    const model = gam().fit(data);
    const [first, second] = model.terms();
    const [a, b] = [first.curve(x), second.curve(x)];
    expectWithin([mean(a), mean(b)], [0, 0], 1e-10);
    expectWithin(
      a.map((value, run) => mean(y) + value + b[run]),
      model.predict(x),
      1e-9,
    );
    expectRelative(1 + first.edf + second.edf, model.summary().edf, 1e-9);
  });

  test('a cyclic basis is periodic over the given ends', () => {
    const model = gam({ terms: [{ smooth: 'x1', basis: 'cc', ends: [0, 1.5] }] }).fit(data);
    expectWithin(model.predict({ x1: [1.7, -1.3] }), model.predict({ x1: [0.2, 0.2] }), 1e-12);
  });

  test('collinear inputs give an aliasing warning', () => {
    const { warnings } = gam().fit(dataset({ x: x.map(([a]) => [a, 2 * a]), y }));
    expect(warnings.map(({ code }) => code)).toEqual(['aliased-terms']);
  });

  test.each(['cr', 'tp', 'gp'] as const)(
    '%s fits more rows than the cache and knot limits',
    (basis) => {
      const many = simulateRuns(evaluateWave, { runs: 140_000, inputs: 1, noise: 0.2 });
      const model = gam({ terms: [{ smooth: 'x1', basis, k: 15 }] }).fit(dataset(many));
      const points = x.map(([a]) => [a]);
      expect(computeRmse(model.predict(points), points.map(evaluateWave))).toBeLessThan(0.004);
    },
  );

  test('a custom basis works in smooth and tensor terms', () => {
    const model = gam({
      terms: [{ tensor: ['x1', 'x2'], basis: QUADRATIC_BASIS, k: 3, lambda: 0 }],
    }).fit(data);
    expectRelative(model.summary().edf, 9, 1e-9);
    const single = dataset({ x: x.map(([a]) => [a]), y });
    const curve = gam({ terms: [{ smooth: 'x1', basis: QUADRATIC_BASIS, lambda: 0 }] }).fit(single);
    expectWithin(
      curve.summary().fitted,
      ols({ terms: 'quadratic' }).fit(single).summary().fitted,
      1e-9,
    );
  });
});

describe("a basis's name does not affect the fit or the saved model", () => {
  const fitSmooth = (basis: Basis, runs = data) =>
    gam({ terms: [{ smooth: 'x1', basis }] }).fit(runs);
  const selectFirstRuns = (runCount: number) =>
    dataset({ x: x.slice(0, runCount), y: y.slice(0, runCount) });

  // With few runs, k depends on the coefficient count, and a non-cyclic smooth becomes linear.
  test.each([3, 8, 120])('for a renamed cyclic basis on %d runs', (runCount) => {
    const runs = selectFirstRuns(runCount);
    const expected = fitSmooth(cyclicSpline(), runs);
    const renamed = fitSmooth({ ...cyclicSpline(), name: 'daily' }, runs);
    expect(renamed.predict(x)).toEqual(expected.predict(x));
    expect(renamed.save?.()).toEqual(expected.save?.());
  });

  test("for a built-in basis with another built-in's name", () => {
    const model = fitSmooth({ ...gaussianProcess(), name: 'cc' });
    expect(model.save?.()).toEqual(fitSmooth(gaussianProcess()).save?.());
    expect(loadModel(model.save?.(), smootherLoaders).predict(x)).toEqual(model.predict(x));
  });

  test.each(['cc', 'cr', 'linear'])('for a custom basis named %s', (name) => {
    const custom = { ...QUADRATIC_BASIS, name };
    const runs = selectFirstRuns(3);
    expect(fitSmooth(custom, runs).warnings).toMatchObject([{ code: 'smooths-made-linear' }]);
    const model = fitSmooth(custom);
    expect(model.predict(x)).toEqual(fitSmooth(QUADRATIC_BASIS).predict(x));
    expectRidgelineError(() => model.save?.(), 'unsupported', `custom basis ${name}`);
  });

  test('a built-in basis with replaced functions cannot be saved', () => {
    const basis = cyclicSpline();
    const modified: typeof basis = { ...basis, functions: (shape) => basis.functions(shape) };
    expectRidgelineError(() => fitSmooth(modified).save?.(), 'unsupported', 'custom basis cc');
  });
});

describe('smoothness', () => {
  test('a reported lambda reproduces the fit', () => {
    const model = gam().fit(data);
    const lambda = model.terms().flatMap((term) => term.lambda);
    expectWithin(gam({ lambda }).fit(data).predict(x), model.predict(x), 1e-9);
  });

  test('an edf target is attained for the model, or for one term while another is estimated', () => {
    expectRelative(gam({ terms: SINGLE_SMOOTH, edf: 12.5 }).fit(data).summary().edf, 12.5, 1e-7);
    const terms = [{ smooth: 'x1', edf: 4 }, { smooth: 'x2' }];
    expectRelative(gam({ terms }).fit(data).terms()[0].edf, 4, 1e-6);
  });

  test.each(['gaussian', 'poisson'] as const)('no lambda has a lower %s GCV', (family) => {
    const [curve, rng] = [sineCurve({ runs: 50 }), createRng(7)];
    const runs = dataset({ x: { x1: curve.x }, y: curve.truth });
    const prepareFit = (options) => gam({ terms: SINGLE_SMOOTH, family, ...options }).prepare(runs);
    const fitByGcv = prepareFit({ method: 'GCV' });
    const fixed = Array.from({ length: 30 }, (_, index) =>
      prepareFit({ lambda: Math.exp(0.7 * index - 9) }),
    );
    for (let trial = 0; trial < 20; trial++) {
      const response = curve.draw(rng).map((value) => Math.round(3 * Math.exp(value)));
      const scores = fixed.map((fit) => fit(response).summary().gcv ?? NaN);
      expect(fitByGcv(response).summary().gcv).toBeLessThanOrEqual(Math.min(...scores) + 1e-9);
    }
  });

  test('summaryFor fits another response at the same lambdas', () => {
    const model = gam().fit(data);
    const other = data.y.map((value) => value ** 2);
    const fixedLambdaModel = gam({ lambda: model.terms().flatMap((term) => term.lambda) }).fit(
      withResponse(data, other),
    );
    expectRelative(model.summaryFor?.(other).press, fixedLambdaModel.summary().press, 1e-9);
  });
});
