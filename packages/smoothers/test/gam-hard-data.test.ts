import { createRng, dataset, mean, sumOfSquares } from '@ridgeline/core';
import { sineCurve } from '@ridgeline/datasets';
import { type GamOptions, gam } from '@ridgeline/smoothers';
import { describe, expect, test } from 'vitest';
import {
  expectRelative,
  expectRidgelineError,
  expectWithin,
  simulateRuns,
} from '../../../test/support.js';

const evaluateWave = ([a, b = 0]: number[]) => Math.sin(6 * a) + 2 * b * b;
const { x, y } = simulateRuns(evaluateWave, { runs: 120, inputs: 2, noise: 0.2 });
const data = dataset({ x, y });
const SINGLE_SMOOTH = [{ smooth: ['x1'], basis: 'cr', k: 25 }] as const;

describe('non-Gaussian and correlated noise', () => {
  function computeMse(noise, options: GamOptions) {
    const [curve, rng] = [sineCurve({ runs: 500, noise }), createRng(1)];
    const fit = gam({ terms: SINGLE_SMOOTH, ...options }).prepare(
      dataset({ x: { x1: curve.x }, y: curve.truth }),
    );
    const drawSquaredError = () =>
      sumOfSquares(fit(curve.draw(rng)).summary().fitted, undefined, curve.truth);
    return mean(Array.from({ length: 30 }, drawSquaredError)) / 500;
  }

  test('with 20% outliers, bisquare has a fiftieth of the error of GCV, and Huber a fifth', () => {
    const plain = computeMse('outliers', { method: 'GCV' });
    expect(computeMse('outliers', { loss: 'bisquare' })).toBeLessThan(plain / 50);
    expect(computeMse('outliers', { loss: 'huber' })).toBeLessThan(plain / 5);
  });

  test('with correlated noise, an estimated AR(1) has 0.4 of the error of GCV', () => {
    const plain = computeMse('correlated', { method: 'GCV' });
    expect(computeMse('correlated', { ar1: true })).toBeLessThan(0.4 * plain);
  });

  test('the correlation is recovered, and ar1: 0 equals the independent fit', () => {
    const curve = sineCurve({ runs: 3000, noise: 'correlated' });
    const series = dataset({ x: { x1: curve.x }, y: curve.draw(createRng(2)) });
    expectWithin(gam({ ar1: true }).fit(series).ar1, 0.8, 0.03);
    const weighted = dataset({ x, y, weights: x.map(([a]) => 1 + a) });
    expectRelative(
      gam({ ar1: 0 }).fit(weighted).summary().aic,
      gam().fit(weighted).summary().aic,
      1e-8,
    );
  });

  test('bisquare is insensitive to the magnitude of an outlier', () => {
    const fitWithOutlier = (outlier) =>
      gam({ loss: 'bisquare' }).fit(
        dataset({ x, y: y.map((value, run) => (run % 9 ? value : outlier)) }),
      );
    expectWithin(fitWithOutlier(1e9).predict(x), fitWithOutlier(50).predict(x), 1e-3);
  });

  test('intervals for new gamma runs have 2.5% in each tail', () => {
    const rng = createRng(3);
    const drawResponse = ([a]) =>
      (-Math.exp(evaluateWave([a])) * Math.log(rng.uniform() * rng.uniform())) / 2;
    const points = simulateRuns(evaluateWave, { runs: 3000, inputs: 1 }).x;
    const model = gam({ family: 'gamma', link: 'log' }).fit(
      dataset({ x: points, y: points.map(([a]) => drawResponse([a])) }),
    );
    const { lower, upper } = model.intervals(points, { of: 'run' });
    const newResponses = points.map(([a]) => drawResponse([a]));
    const tails = [
      newResponses.map((value, index) => Number(value < lower[index])),
      newResponses.map((value, index) => Number(value > upper[index])),
    ];
    expectWithin(
      tails.map((tail) => mean(tail)),
      [0.025, 0.025],
      0.01,
    );
  });
});

describe('errors', () => {
  const classifyRuns = (isSuccess: (a: number) => boolean) => x.map(([a]) => Number(isSuccess(a)));
  test.each<[GamOptions, number[], string, string]>([
    [{ family: 'poisson' }, y.map((_, run) => 3 - run), 'invalid-data', 'y is -1 in row 5'],
    [{ family: 'binomial' }, y.map(() => 2), 'invalid-data', 'proportion'],
    [{ family: 'gamma' }, y.map(() => 0), 'invalid-data', 'above 0'],
    [{ family: 'poisson' }, y.map(() => 0), 'not-converged', 'tend to 0'],
    [{ family: 'binomial' }, classifyRuns((a) => a > 0.5), 'not-converged', 'separates'],
    [{ family: 'binomial' }, classifyRuns((a) => a > 0.3 && a < 0.6), 'not-converged', 'separates'],
    [{ terms: [{ smooth: 'x1', k: 121 }] }, y, 'too-few-runs', 'only 120 distinct values of x1'],
    [{ terms: [{ smooth: 'x1', k: 50_000 }] }, y, 'too-large', 's(x1) has k = 50000'],
    [{ terms: [{ tensor: ['x1', 'x2'], k: 11 }] }, y, 'too-few-runs', '121 coefficients'],
    [{ terms: [{ smooth: 'z' }] }, y, 'unknown-column', '"z"'],
    [{ terms: [{ smooth: ['x1', 'x2'], basis: 'cr' }] }, y, 'invalid-option', 'tensor'],
    [{ terms: [{ smooth: 'x1', range: 2 }] }, y, 'invalid-option', "basis: 'gp'"],
    [{ terms: SINGLE_SMOOTH, edf: 26 }, y, 'invalid-option', 'no more than 25'],
    [{ edf: 5 }, y, 'invalid-option', 'exactly one smooth'],
    [{ loss: 'huber', ar1: true }, y, 'invalid-option', 'cannot be combined'],
    [{ link: 'logit' }, y, 'invalid-option', 'no link "logit"'],
  ])('%j', (options, response, code, message) => {
    expectRidgelineError(() => gam(options).fit(dataset({ x, y: response })), code, message);
  });

  test('a search stops when its signal is aborted', () => {
    const controller = new AbortController();
    const context = { signal: controller.signal, onProgress: () => controller.abort() };
    const fit = gam().prepare(data);
    fit(data.y, context);
    expect(() => fit(data.y, context)).toThrow(/abort/);
  });
});
