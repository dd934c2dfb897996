import { fixedBandwidth } from '@ridgeline/bandwidth-selectors';
import { createRng, dataset, press, withResponse } from '@ridgeline/core';
import type { Fold } from '@ridgeline/core/internal';
import { checkRegressor } from '@ridgeline/core/testing';
import { convexHull } from '@ridgeline/domain';
import { nelderMead } from '@ridgeline/optimizers';
import {
  byGroup,
  crossValidate,
  holdout,
  insideDomain,
  inverted,
  kFold,
  leaveOneOut,
  repeated,
  tune,
} from '@ridgeline/pipelines';
import { llr, ols } from '@ridgeline/smoothers';
import { describe, expect, test } from 'vitest';
import {
  expectLawsPassed,
  expectRidgelineError,
  expectWithin,
  loadRsmDataset,
  simulateRuns,
} from '../../../test/support.js';

const blocked = loadRsmDataset('blocked3', 'strength');
const wave = dataset(simulateRuns(([a]) => Math.sin(7 * a), { runs: 40, inputs: 1, noise: 0.2 }));
const getFoldSizes = (resampling, data = wave) =>
  Array.from(resampling.split(data, createRng()), (fold: Fold) => [
    fold.train.length,
    fold.test.length,
  ]);

test('leave-one-out errors are pooled, not scored fold by fold', () => {
  const { mse, r2 } = crossValidate(ols(), loadRsmDataset('table3', 'y'), {
    resampling: leaveOneOut(),
  });
  expectWithin([11 * mse, r2], [109.513, -0.1155], 5e-4);
});

test('each resampling has the expected fold sizes', () => {
  expect(getFoldSizes(kFold({ folds: 3 }))).toEqual([
    [26, 14],
    [27, 13],
    [27, 13],
  ]);
  expect(getFoldSizes(repeated(holdout(), 2))).toEqual([
    [30, 10],
    [30, 10],
  ]);
  expect(getFoldSizes(inverted())).toEqual(Array.from({ length: 10 }, () => [4, 36]));
  expect(getFoldSizes(byGroup({ groups: 'blocks' }), blocked)).toEqual([
    [14, 6],
    [14, 6],
    [12, 8],
  ]);
  expect(getFoldSizes(byGroup(), blocked)).toContainEqual([14, 6]);
  expect(getFoldSizes(byGroup({ inputs: ['time'] }), blocked)).toHaveLength(5);
});

test('repeats draw different folds', () => {
  const [first, second] = repeated(holdout(), 2).split(wave, createRng());
  expect(first.test).not.toEqual(second.test);
});

test('inside the hull of the rest, only the centre runs of a composite design can be tested', () => {
  const { rows } = crossValidate(ols(), loadRsmDataset('table3', 'y'), {
    resampling: insideDomain(convexHull()),
  });
  expect(rows).toEqual([8, 9, 10]);
});

test("shifting one block's y changes no held-out error, and a whole block can be held out", () => {
  const shifted = withResponse(
    blocked,
    blocked.y.map((value, run) => value + (run < 6 ? 50 : 0)),
  );
  const line = ols({ terms: 'linear' });
  expectWithin(
    crossValidate(line, shifted).residuals,
    crossValidate(line, blocked).residuals,
    1e-10,
  );
  expect(
    crossValidate(line, shifted, { resampling: byGroup({ groups: 'blocks' }) }).rmse,
  ).toBeGreaterThan(25);
});

describe('tune', () => {
  const createSmoother = ({ b }: { b: number }) => llr({ bandwidths: fixedBandwidth({ b }) });
  const tuned = tune(createSmoother, { over: { b: [0.01, 0.1, 1] } });

  test('satisfies the regressor laws', () => {
    expectLawsPassed(checkRegressor(tune(createSmoother, { over: { b: [0.2, 0.4, 1] } })));
  });

  test('picks from a list by cross-validation', () => {
    expect(tuned.fit(wave).chosen).toEqual({ b: 0.1 });
  });

  test('over a range, finds the same optimum as the selector', () => {
    const optimizer = nelderMead();
    const { chosen } = tune(createSmoother, {
      over: { b: { from: 0.02, to: 1, log: true } },
      optimizer,
      criterion: press,
    }).fit(wave);
    expectWithin(
      chosen.b,
      llr({ bandwidths: fixedBandwidth({ optimizer, criterion: press }) }).fit(wave).bandwidths,
      1e-4,
    );
  });

  test('is repeated inside each fold, on the training runs alone', () => {
    const runCounts = new Set<number>();
    const createSpy = (settings) => ({
      name: 'spy',
      fit: (data) => createSmoother(settings).fit(runCounts.add(data.n) && data),
    });
    crossValidate(tune(createSpy, { over: { b: [0.1, 1] } }), wave, {
      resampling: kFold({ folds: 4 }),
    });
    expect([...runCounts]).toEqual([24, 30]);
  });

  test('skips a candidate that cannot be fitted, and throws its error when all fail', () => {
    const smallData = dataset(simulateRuns(([a]) => a, { runs: 6, inputs: 2 }));
    expect(tune(ols, { over: { terms: ['quadratic', 'linear'] } }).fit(smallData).chosen).toEqual({
      terms: 'linear',
    });
    expectRidgelineError(
      () => tune(ols, { over: { terms: ['quadratic'] } }).fit(smallData),
      'too-few-runs',
      'at least 6',
    );
    expectRidgelineError(
      () => tune(createSmoother, { over: { b: { from: 0.1, to: 1 } } }),
      'invalid-option',
      'optimizer',
    );
  });
});
