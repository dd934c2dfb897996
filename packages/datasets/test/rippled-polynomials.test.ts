import { dataset } from '@ridgeline/core';
import { rippledPolynomial } from '@ridgeline/datasets';
import { ols } from '@ridgeline/smoothers';
import { expect, test } from 'vitest';
import { expectWithin } from '../../../test/support.js';

// The expected SSE is the residual degrees of freedom plus the ripple's lack of fit, computed apart.
test.each([
  [1, [10, 22.0, 58.1]],
  [2, [10, 13.9, 25.6]],
  [3, [7, 16.1, 43.3]],
  [4, [7, 13.7, 33.8]],
  [5, [7, 124.3, 476.3]],
  [6, [7, 27.3, 88.3]],
])("model %d has the quadratic's expected SSE at gamma 0, 0.5 and 1", (model, expected) => {
  const actual = [0, 0.5, 1].map((gamma) => {
    const { x, truth } = rippledPolynomial(model, gamma);
    const fit = ols().fit(dataset({ x, y: x.map(truth) }));
    return fit.residualDf + fit.summary().sse;
  });
  expectWithin(actual, expected, 0.06);
});

test("the three-input polynomials have the paper's coefficients", () => {
  const coefficients = [5, 6].map((model) => {
    const { x, truth } = rippledPolynomial(model, 0);
    return Object.values(ols().fit(dataset({ x, y: x.map(truth) })).coefficients).map(Math.round);
  });
  expect(coefficients).toEqual([
    [45, 27, 9, 19, 10, 13, 13, -22, -8, -17],
    [83, 19, -41, -14, 15, 25, -11, -36, 28, -15],
  ]);
});
