import { createRng, dataset } from '@ridgeline/core';
import { checkRegressor } from '@ridgeline/core/testing';
import { ols } from '@ridgeline/smoothers';
import { describe, expect, test } from 'vitest';
import {
  expectLawsPassed,
  expectRelative,
  expectRidgelineError,
  expectWithin,
  loadRsmDataset,
  readCases,
  readFixture,
  simulateRuns,
} from '../../../test/support.js';

test.each(readCases('ols'))(
  'agrees with $name',
  ({ model, inputs, x, y, newX, expected, tolerance }) => {
    const fit = ols({ terms: model.terms }).fit(dataset({ x, y, inputs }));
    const { predictions, coefficients = {}, ...statistics } = expected;
    expectRelative(fit.predict(newX), predictions, tolerance);
    for (const name of Object.keys(statistics))
      expectRelative(fit.summary()[name], statistics[name], tolerance, name);
    for (const term of Object.keys(coefficients))
      expectRelative(fit.coefficients[term], coefficients[term], tolerance, term);
  },
);

test.each(['linear', 'quadratic'] as const)('a %s model satisfies the regressor laws', (terms) => {
  expectLawsPassed(checkRegressor(ols({ terms })));
});

describe('against rsm', () => {
  test.each([
    ['table3', 'y'],
    ['table8', 'y3'],
    ['blocked3', 'strength'],
  ])('coded coefficients of %s', (name, response) => {
    const { coding, responses } = readFixture('rsm').cases[name];
    const fit = ols().fit(loadRsmDataset(name, response));
    const inputs = Object.keys(coding);
    const rows = responses[response].coefficients.rows.filter(({ term }) => term.startsWith('x'));
    expect(rows).toHaveLength(Object.keys(fit.codedCoefficients).length - 1);
    for (const { term, estimate, standardError } of rows) {
      const actualTerm = term
        .replaceAll(/x(\d)/g, (_, position) => inputs[position - 1])
        .replace(':', '*');
      expectRelative(fit.codedCoefficients[actualTerm], estimate, 1e-8, term);
      expectRelative(fit.coefficientErrors?.coded[actualTerm], standardError, 1e-8, term);
    }
  });

  test('intervals in each block', () => {
    const fit = ols().fit(loadRsmDataset('blocked3', 'strength'));
    for (const row of readFixture('rsm').cases.blocked3.responses.strength.intervals.rows) {
      const getBounds = (of) => {
        const { lower, upper } = fit.intervals([[145, 3.8, 36]], { of, blocks: row.block });
        return [...lower, ...upper];
      };
      expectRelative(getBounds('mean'), row.confidence, 1e-8);
      expectRelative(getBounds('run'), row.prediction, 1e-8);
    }
  });
});

test("natural-unit standard errors agree with the textbook's for a line", () => {
  const fit = ols({ terms: 'linear' }).fit(
    dataset({ x: { t: [1, 2, 3, 4, 5] }, y: [2.1, 3.9, 6.2, 7.8, 10.1] }),
  );
  const variance = fit.summary().sse / 3;
  expectRelative(fit.coefficientErrors?.natural.t, Math.sqrt(variance / 10), 1e-12);
  expectRelative(
    fit.coefficientErrors?.natural.intercept,
    Math.sqrt(variance * (1 / 5 + 9 / 10)),
    1e-12,
  );
});

test('a weight of 2 fits as a repeated run does', () => {
  const { x, y } = simulateRuns(([a, b]) => Math.sin(4 * a) + b, {
    runs: 12,
    inputs: 2,
    noise: 0.1,
  });
  const weighted = ols().fit(dataset({ x, y, weights: y.map((_, run) => (run === 0 ? 2 : 1)) }));
  const repeated = ols().fit(dataset({ x: [...x, x[0]], y: [...y, y[0]] }));
  expectWithin(weighted.predict(x), repeated.predict(x), 1e-12);
  expectRelative(weighted.summary().r2, repeated.summary().r2, 1e-12);
});

test('listed terms are products in natural units, even without their lower terms', () => {
  const x = { a: [1, 2, 3, 4, 5], b: [9, 1, 4, 4, 2], c: [3, 1, 2, 5, 4] };
  const fit = ols({ terms: ['a^2', 'c * a'] }).fit(
    dataset({ x, y: x.a.map((a, run) => 7 + 3 * a * a - a * x.c[run]) }),
  );
  expect(fit.inputs).toEqual(['a', 'c']);
  expectWithin(Object.values(fit.coefficients), [7, 3, -1], 1e-10);
  expectWithin([...fit.predict([[10, 0, 2]]), ...fit.predict([[10, 2]])], [287, 287], 1e-9);
});

test('a large offset with a small spread still fits exactly', () => {
  const x = [0, 1, 2, 3, 4, 5, 6].map((step) => [5000 + step / 100]);
  const y = [9, 4, 1, 0, 1, 4, 9];
  const fit = ols().fit(dataset({ x, y }));
  expectWithin(fit.predict(x), y, 1e-8);
  expectWithin(-fit.coefficients.x1 / (2 * fit.coefficients['x1^2']), 5000.03, 1e-9);
});

test("intervals use Student's t, and say whether they are for the mean or a run", () => {
  const fit = ols({ terms: 'linear' }).fit(
    dataset({ x: { t: [1, 2, 3, 4, 5] }, y: [2.1, 3.9, 6.2, 7.8, 10.1] }),
  );
  expectWithin(fit.intervals([[3]], { of: 'run' }).upper, 6.02 + 0.658, 5e-4);
  expectWithin(fit.intervals([[3]], { of: 'mean' }).lower, 6.02 - 0.269, 5e-4);
});

test('95% intervals for the average of three new runs cover 95% in simulation', () => {
  const rng = createRng(5);
  const computeTruth = ([a]: number[]) => 1 + a - 3 * a * a;
  const covered = Array.from({ length: 2000 }, (_, seed) => {
    const fit = ols().fit(
      dataset(simulateRuns(computeTruth, { runs: 7, inputs: 1, noise: 1, seed })),
    );
    const { lower, upper } = fit.intervals([[0.4]], { of: 'run', runs: 3 });
    const average = rng.normal(computeTruth([0.4]), 1 / Math.sqrt(3));
    return lower[0] < average && average < upper[0];
  });
  expectWithin(covered.filter(Boolean).length / 2000, 0.95, 0.015);
});

test('held-out errors are pooled, and a negative predicted R² is not clipped', () => {
  const { press, predictedR2 } = ols().fit(loadRsmDataset('table3', 'y')).summary();
  expectWithin(press, 109.51, 0.005);
  expectWithin(predictedR2, -0.116, 0.0005);
});

test('corners and centre runs cannot separate the squares, and the fit names the aliased term', () => {
  const x = { a: [-1, 1, -1, 1, 0, 0, 0], b: [-1, -1, 1, 1, 0, 0, 0] };
  const fit = ols().fit(dataset({ x, y: [1, 2, 3, 5, 4, 4.2, 3.9] }));
  expect(fit.aliased).toEqual(['b^2']);
  expect(fit.warnings).toEqual([
    { code: 'aliased-terms', message: expect.stringContaining('b^2') },
  ]);
  expect(fit.summary().edf).toBe(5);
  expect(fit.summary().press).toBeUndefined();
});

test('invalid requests throw errors that give the remedy', () => {
  const data = dataset({ x: { a: [1, 2, 3], b: [3, 1, 2] }, y: [1, 2, 4] });
  expectRidgelineError(() => ols().fit(data), 'too-few-runs', 'at least 6');
  expectRidgelineError(() => ols({ terms: ['a*z'] }).fit(data), 'unknown-column', 'a and b');
  for (const term of ['a^9', Array(9).fill('a')]) {
    expectRidgelineError(() => ols({ terms: [term] }).fit(data), 'invalid-option', 'degree 9');
  }
  expectRidgelineError(
    () =>
      ols({ terms: 'linear' })
        .fit(data)
        .intervals([[1, 1]]),
    'too-few-runs',
    'none is left',
  );
  expectRidgelineError(
    () =>
      ols({ terms: 'linear' })
        .fit(data)
        .predict([[1e200, 1]]),
    'invalid-data',
    'too far',
  );
});
