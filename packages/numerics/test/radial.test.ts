import { createRng } from '@ridgeline/core';
import { fromColumns } from '@ridgeline/numerics';
import {
  computeLeadingEigenpairs,
  computeRadialMatrix,
  computeRadialSums,
  computeSymmetricEigensystem,
  createMaternLineKernel,
  cubedDistanceLineKernel,
  gaussian,
  getColumn,
  matern52,
  matern52Derivative,
  multiplyTransposed,
} from '@ridgeline/numerics/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectRelative, expectWithin } from '../../../test/support.js';

const origin = fromColumns([[0]]);
const evaluateProfile = (profile, distance: number) =>
  computeRadialMatrix(profile, [1], origin, fromColumns([[distance]])).values[0];

test('the Gaussian agrees with Math.exp to two units in the last place', () => {
  const distances = Array.from({ length: 20_001 }, (_, step) => (17.3 * step) / 20_000);
  const { values } = computeRadialMatrix(gaussian, [1], fromColumns([distances]), origin);
  const errors = distances.map((distance, index) =>
    Math.abs(values[index] / Math.exp(-distance * distance) - 1),
  );
  expect(Math.max(...errors)).toBeLessThanOrEqual(2 * Number.EPSILON);
});

test.each([18, 30, 1e9, 1e200])('the Gaussian is 0, never NaN, at distance %d', (distance) => {
  expect(evaluateProfile(gaussian, distance)).toBe(0);
});

test("matern52Derivative is the kernel's derivative in r²", () => {
  const [above, below] = [0.5 + 1e-6, 0.5 - 1e-6].map((r2) =>
    evaluateProfile(matern52, Math.sqrt(r2)),
  );
  expect(evaluateProfile(matern52Derivative, Math.sqrt(0.5))).toBeCloseTo(
    (above - below) / 2e-6,
    8,
  );
});

test('matrices and sums agree with the formula, for odd and even sizes', async () => {
  const size = fc.integer({ min: 1, max: 7 });
  const property = fc.property(size, size, size, fc.nat(), (count, inputs, metricCount, seed) => {
    const rng = createRng(seed);
    const drawColumns = (rows: number, columns: number) =>
      Array.from({ length: columns }, () => Array.from({ length: rows }, () => rng.uniform()));
    const [columns, metrics] = [drawColumns(count, inputs), drawColumns(inputs, metricCount)];
    const coefficients = drawColumns(count, metricCount);
    const evaluateKernel = (metric: number[], i: number, j: number) => {
      const s = Math.sqrt(
        5 * columns.reduce((sum, u, index) => sum + metric[index] * (u[i] - u[j]) ** 2, 0),
      );
      return (1 + s + (s * s) / 3) * Math.exp(-s);
    };

    const points = fromColumns(columns);
    const matrix = computeRadialMatrix(matern52, metrics[0], points);
    const sums = computeRadialSums(
      {
        profile: matern52,
        points,
        metrics: fromColumns(metrics),
        coefficients: fromColumns([coefficients.flat()]),
      },
      points,
    ).values;
    expect(computeRadialMatrix(matern52, metrics[0], points, points)).toEqual(matrix);
    for (let j = 0; j < count; j++) {
      getColumn(matrix, j).forEach((entry, i) =>
        expect(entry).toBeCloseTo(evaluateKernel(metrics[0], i, j), 14),
      );
      const terms = metrics.flatMap((metric, m) =>
        coefficients[m].map((c, i) => c * evaluateKernel(metric, i, j)),
      );
      expect(sums[j]).toBeCloseTo(
        terms.reduce((sum, term) => sum + term),
        12,
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  [cubedDistanceLineKernel, (r) => r ** 3],
  [createMaternLineKernel(2, 1 / 3), (r) => (1 + 2 * r + (4 * r * r) / 3) * Math.exp(-2 * r)],
] as const)(
  'a kernel on a line has the sums and eigenvalues of its matrix (%#)',
  (kernel, profile) => {
    const knots = new Float64Array(90).map((_, index) => index / 89);
    const computeColumn = (x) => knots.map((knot) => profile(Math.abs(x - knot)));
    const rng = createRng(1);
    const weights = fromColumns([0, 1].map(() => knots.map(() => rng.normal())));
    const writeSums = kernel.createSums(knots, weights);
    for (const x of [-0.5, 0, 0.123, knots[7], 1, 2]) {
      const sums = new Float64Array(2);
      writeSums(x, sums, 0);
      expectWithin(sums, multiplyTransposed(weights, computeColumn(x)), 1e-11);
    }
    const eigenvalues = computeSymmetricEigensystem(
      fromColumns(Array.from(knots, computeColumn)),
    ).values;
    const leading = eigenvalues.toSorted((a, b) => Math.abs(b) - Math.abs(a)).slice(0, 12);
    expectRelative(
      computeLeadingEigenpairs(kernel.createOperator(knots), 12).values,
      leading,
      1e-7,
    );
  },
);
