import { createRng, dataset, mean, sumOfSquares } from '@ridgeline/core';
import { dot } from '@ridgeline/core/internal';
import {
  gaussianNoise,
  outlierNoise,
  sineCurve,
  sineNoises,
  sumOfNoises,
} from '@ridgeline/datasets';
import { gam } from '@ridgeline/smoothers';
import { expect, test } from 'vitest';
import { expectRelative, expectRidgelineError, expectWithin } from '../../../test/support.js';

const { x } = sineCurve({ runs: 200_000 });

test.each([
  ['gaussian', 0, 0.6],
  ['exponential', 6, 6],
  ['lognormal', 6 * Math.exp(0.5), 6 * Math.sqrt(Math.E * (Math.E - 1))],
  ['correlated', 0, 1],
  ['heteroscedastic', 0, 0.6 / Math.sqrt(5)],
  ['outliers', 1, Math.sqrt(0.36 + 0.2 * 26 - 1)],
] as const)('%s noise has its mean and deviation', (name, centre, deviation) => {
  const errors = sineNoises[name](x, createRng(1));
  expectWithin(mean(errors), centre, 0.02 * deviation);
  expectRelative(Math.sqrt(sumOfSquares(errors, undefined, centre) / x.length), deviation, 0.03);
});

test.each([
  ['correlated', 0.8],
  ['gaussian', 0],
] as const)('neighbours in %s noise have correlation %d', (name, correlation) => {
  const errors = sineNoises[name](x, createRng(2));
  expectWithin(dot(errors.subarray(1), errors) / dot(errors, errors), correlation, 0.01);
});

test('outliers affect exactly the given fraction of rows, rounded up', () => {
  const countOutliers = (fraction, rows) =>
    outlierNoise({ share: fraction, mean: 5 })(x.subarray(0, rows), createRng(3)).filter(Boolean)
      .length;
  expect([
    countOutliers(0.07, 100),
    countOutliers(0.2, 51),
    countOutliers(0, 9),
    countOutliers(1, 9),
  ]).toEqual([7, 11, 0, 9]);
});

test('a seed repeats a draw of composed noise, and the next draw differs', () => {
  const noise = sumOfNoises(gaussianNoise(), sineNoises.correlated);
  const [curve, rng] = [sineCurve({ runs: 21, noise }), createRng(4)];
  const first = curve.draw(rng);
  expect(curve.draw(createRng(4))).toEqual(first);
  expect(curve.draw(rng)).not.toEqual(first);
  expectRidgelineError(() => sineCurve({ runs: 1 }), 'invalid-option', 'runs');
});

// The paper's mean AIC for cr at 200 rows, and the Monte Carlo error of a mean of 1,000.
test.each([
  ['gaussian', 369.72954, 0.61],
  ['exponential', 1284.0189, 1.2],
  ['lognormal', 1569.2552, 2.9],
  ['heteroscedastic', 45.6395, 1.1],
  ['outliers', 877.2997, 0.45],
] as const)("%s noise gives the paper's mean AIC", (noise, aic, error) => {
  const [curve, rng] = [sineCurve({ runs: 200, noise }), createRng(5)];
  const fit = gam({ terms: [{ smooth: ['x'], basis: 'cr', k: 25 }], method: 'GCV' }).prepare(
    dataset({ x: { x: curve.x }, y: curve.truth }),
  );
  const scores = Array.from({ length: 1000 }, () => fit(curve.draw(rng)).summary().aic ?? NaN);
  expectWithin(mean(scores), aic, 6 * error);
});
