import { dataset, withResponse } from '@ridgeline/core';
import { computeHeldOutResiduals } from '@ridgeline/core/internal';
import { checkRegressor } from '@ridgeline/core/testing';
import { chemicalYield, tenPoints } from '@ridgeline/datasets';
import { fromColumns } from '@ridgeline/numerics';
import { computeLowRankMercerFactor } from '@ridgeline/numerics/internal';
import { kernelRidge, ols } from '@ridgeline/smoothers';
import { inverse, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import {
  expectLawsPassed,
  expectRidgelineError,
  expectWithin,
  simulateRuns,
} from '../../../test/support.js';

const replicated = dataset({
  x: chemicalYield.x,
  y: chemicalYield.responses.yield,
  weights: [1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2],
});

test('satisfies the regressor laws', () => {
  expectLawsPassed(checkRegressor(kernelRidge()));
});

test.each([0, 0.3])('leave-one-out residuals and leverages are exact with lambda %d', (lambda) => {
  const regressor = kernelRidge({ gamma: 0.4, lambda, scale: false });
  const { looResiduals, leverages, fitted } = regressor.fit(replicated).summary();
  const rows = [...replicated.y.keys()];
  const refitted = rows.map(
    (row) =>
      computeHeldOutResiduals(regressor, replicated, {
        train: rows.toSpliced(row, 1),
        test: [row],
      })[0],
  );
  expectWithin(looResiduals, refitted, 1e-9);
  const sensitivities = rows.map((row) => {
    const perturbed = withResponse(replicated, replicated.y.with(row, replicated.y[row] + 1));
    return regressor.fit(perturbed).summary().fitted[row] - fitted[row];
  });
  expectWithin(leverages, sensitivities, 1e-9);
});

test.each([
  { gamma: 0.3, lambda: 0.05, isLowRank: true },
  { gamma: 0.05, lambda: 1e-3, isLowRank: true },
  { gamma: 200, lambda: 0.05, isLowRank: false },
])(
  '600 runs give the solution of the bordered system, at gamma $gamma',
  ({ gamma, lambda, isLowRank }) => {
    const { x, y } = simulateRuns(([a, b]) => Math.sin(4 * a) * b, {
      runs: 600,
      inputs: 2,
      noise: 0.1,
    });
    const weights = y.map((_, run) => 1 + (run % 3));
    const data = dataset({ x, y, weights });
    const kernel = { gamma, degree: 0, coef0: 0 };
    const factor = computeLowRankMercerFactor(
      kernel,
      fromColumns(data.columns),
      (1e-9 * lambda) / 3,
      200,
    );
    expect(factor?.rows).toBe(isLowRank ? data.n : undefined);

    const computeKernelRow = (p: number[]) =>
      x.map((q) => Math.exp(-gamma * ((p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2)));
    const bordered = new Matrix([
      ...x.map((p, run) => [...computeKernelRow(p).with(run, 1 + lambda / weights[run]), 1]),
      [...x.map(() => 1), 0],
    ]);
    const inverted = inverse(bordered);
    const solution = inverted.mmul(Matrix.columnVector([...y, 0])).getColumn(0);
    const query = [1.3, -0.2];
    const fit = kernelRidge({ gamma, lambda, scale: false }).fit(data);
    expectWithin(
      fit.predict([query]),
      [...computeKernelRow(query), 1].reduce(
        (sum, value, index) => sum + value * solution[index],
        0,
      ),
      1e-7,
    );
    expectWithin(
      fit.summary().looResiduals,
      y.map((_, run) => solution[run] / inverted.get(run, run)),
      1e-7,
    );
  },
);

test('the tuned lambda minimises the leave-one-out error', () => {
  const data = dataset(simulateRuns(([a]) => Math.sin(6 * a), { runs: 60, inputs: 1, noise: 0.2 }));
  const computePress = (lambda?: number) =>
    kernelRidge({ gamma: 1, lambda }).fit(data).summary().press ?? NaN;
  const minPress = Math.min(
    ...Array.from({ length: 60 }, (_, index) => computePress(10 ** (index / 8 - 5))),
  );
  expectWithin(computePress() / minPress, 1, 0.005);
  expect(kernelRidge({ gamma: 1, lambda: [1e-7, 0.1, 100] }).fit(data).parameters.lambda).toBe(0.1);
});

test('lambda 0 interpolates the runs, or throws if the matrix is singular', () => {
  const data = dataset({ x: tenPoints.x, y: tenPoints.responses.d });
  for (const gamma of [0.05, undefined]) {
    expectWithin(
      kernelRidge({ gamma, lambda: 0, scale: false }).fit(data).predict(data.x),
      data.y,
      1e-5,
    );
  }
  const wide = kernelRidge({ gamma: 0.001, lambda: 0, scale: false });
  expectRidgelineError(() => wide.fit(data), 'no-valid-fit', 'larger lambda');
});

test('a quadratic kernel with a small penalty equals the least-squares quadratic', () => {
  const ridge = kernelRidge({ kernel: 'polynomial', degree: 2, gamma: 1, lambda: 1e-7 });
  const quadratic = ols({ terms: 'quadratic' }).fit(replicated);
  expectWithin(
    ridge.fit(replicated).predict([[0.3, -0.8]]),
    quadratic.predict([[0.3, -0.8]]),
    1e-5,
  );
});
