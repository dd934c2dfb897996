import {
  aic,
  aicc,
  dataset,
  gcv,
  press,
  pressStar,
  pressStarStar,
  summarize,
} from '@ridgeline/core';
import { checkCriterion } from '@ridgeline/core/testing';
import { ols } from '@ridgeline/smoothers';
import { describe, expect, test, vi } from 'vitest';
import {
  expectLawsPassed,
  expectRelative,
  expectWithin,
  loadRsmDataset,
} from '../../../test/support.js';

const data = dataset({
  x: { t: [1, 2, 3, 4, 5, 6, 7, 8] },
  y: [1, 3, 2, 5, 4, 7, 6, 9],
  weights: [1, 2, 1, 3, 1, 2, 1, 2],
});

test("a weighted line has the statistics of R's lm", () => {
  const fit = ols({ terms: 'linear' }).fit(data).summary();
  expectRelative(
    [fit.aic, fit.deviance, fit.r2, fit.adjustedR2, fit.press],
    [26.6462389437, 9.20365853659, 0.877158561627, 0.856684988564, 14.8656149241],
    1e-10,
  );
  expectRelative(
    [gcv.score(fit), aicc.score(fit)],
    [(8 * 9.20365853659) / 36, 26.6462389437 + 24 / 4],
    1e-10,
  );
});

test("PRESS** follows the paper's equation 7 for a polynomial too", () => {
  expectWithin(
    pressStarStar.score(ols().fit(loadRsmDataset('table3', 'y')).summary()),
    9.59,
    0.005,
  );
});

test('a statistic is computed once, and only when it is read', () => {
  const leverages = vi.fn(() => data.y.map(() => 0.25));
  const fit = summarize({ data, fitted: data.y.map((value) => value + 1), leverages });
  expect(fit.sse).toBe(13);
  expect(leverages).not.toHaveBeenCalled();
  expect([fit.edf, fit.edf, fit.press]).toEqual([2, 2, undefined]);
  expect(leverages).toHaveBeenCalledOnce();
});

describe.each([press, pressStar, pressStarStar, gcv, aic, aicc])('$name', (criterion) => {
  test('satisfies the laws', () => {
    expectLawsPassed(checkCriterion(criterion));
  });

  test('is Infinity where its statistic is undefined', () => {
    expect(criterion.score(summarize({ data, fitted: data.y }))).toBe(Infinity);
  });
});
