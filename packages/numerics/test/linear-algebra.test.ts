import { createRng } from '@ridgeline/core';
import { fromColumns, leastSquares } from '@ridgeline/numerics';
import {
  applyCongruence,
  computeCholeskyFactor,
  computeCrossProduct,
  computeInverseDiagonal,
  computeInverseFactor,
  computeLeadingMatrixEigenpairs,
  computeLogDeterminant,
  computeRadialMatrix,
  computeSymmetricEigensystem,
  createDiagonalMatrix,
  getColumns,
  matern32,
  solveFactored,
  withScratch,
} from '@ridgeline/numerics/internal';
import * as fc from 'fast-check';
import {
  CholeskyDecomposition,
  determinant,
  EigenvalueDecomposition,
  inverse,
  Matrix,
  solve,
} from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { expectRelative, expectWithin } from '../../../test/support.js';

const toDense = (matrix: Matrix) => fromColumns(matrix.transpose().to2DArray());
const toMatrix = (dense) => new Matrix(getColumns(dense)).transpose();
const computeMaxError = (dense, expected: Matrix) => toMatrix(dense).sub(expected).abs().max();

function drawMatrix(rows: number, columns: number, seed: number) {
  const rng = createRng(seed);
  return Matrix.rand(rows, columns, { random: () => rng.normal() });
}

function drawPositiveDefinite(size: number, seed: number) {
  const root = drawMatrix(size + 2, size, seed);
  return root.transpose().mmul(root).add(Matrix.eye(size));
}

const createSizeArbitrary = (max: number) => fc.integer({ min: 1, max });
const PROPERTY_OPTIONS = { seed: 1, numRuns: 60 };

describe('against ml-matrix', () => {
  test('cross-products of every shape', async () => {
    const property = fc.property(
      createSizeArbitrary(600),
      createSizeArbitrary(9),
      createSizeArbitrary(9),
      fc.nat(),
      (rows, left, right, seed) => {
        const [a, b] = [drawMatrix(rows, left, seed), drawMatrix(rows, right, seed + 1)];
        expect(
          computeMaxError(computeCrossProduct(toDense(a), toDense(b)), a.transpose().mmul(b)),
        ).toBeLessThan(1e-11);
        expect(
          computeMaxError(computeCrossProduct(toDense(a)), a.transpose().mmul(a)),
        ).toBeLessThan(1e-11);
      },
    );
    await fc.assert(property, PROPERTY_OPTIONS);
  });

  test('Cholesky factors, solves, inverses and determinants', async () => {
    const property = fc.property(
      createSizeArbitrary(23),
      createSizeArbitrary(7),
      fc.nat(),
      (rows, count, seed) => {
        const [matrix, right] = [
          drawPositiveDefinite(rows, seed),
          drawMatrix(rows, count, seed + 1),
        ];
        const factor = computeCholeskyFactor(toDense(matrix));
        if (!factor) throw new Error('No factor');
        const expected = new CholeskyDecomposition(matrix).lowerTriangularMatrix.transpose();
        expect(computeMaxError(factor, expected)).toBeLessThan(1e-12);
        const solution = solveFactored(factor, toDense(right));
        expect(computeMaxError(solution, solve(matrix, right))).toBeLessThan(1e-12);
        expect(
          computeMaxError(computeCrossProduct(computeInverseFactor(factor)), inverse(matrix)),
        ).toBeLessThan(1e-12);
        expectRelative(computeInverseDiagonal(factor), inverse(matrix).diag(), 1e-12);
        expect(computeLogDeterminant(factor)).toBeCloseTo(Math.log(determinant(matrix)), 9);
      },
    );
    await fc.assert(property, PROPERTY_OPTIONS);
  });

  test('least squares, over one batch of rows or several', async () => {
    const property = fc.property(
      createSizeArbitrary(1500),
      createSizeArbitrary(8),
      fc.nat(),
      (extra, terms, seed) => {
        const design = drawMatrix(terms + extra, terms, seed);
        const response = drawMatrix(terms + extra, 1, seed + 1);
        const fit = leastSquares(toDense(design.clone().addColumn(terms, response)));
        const expected = solve(design, response);
        expect(computeMaxError(fromColumns([fit.coefficients]), expected)).toBeLessThan(1e-10);
        expect(fit.sse).toBeCloseTo(design.mmul(expected).sub(response).norm('frobenius') ** 2, 8);
        expect(
          computeMaxError(computeCrossProduct(fit.factor), design.transpose().mmul(design)),
        ).toBeLessThan(1e-9);
      },
    );
    await fc.assert(property, PROPERTY_OPTIONS);
  });
});

test('a matrix that is not positive definite has no Cholesky factor', () => {
  expect(
    computeCholeskyFactor(
      fromColumns([
        [1, 2],
        [2, 1],
      ]),
    ),
  ).toBeUndefined();
});

test('QR keeps the first of several aliased columns, whatever their scale', () => {
  const [a, b, c] = drawMatrix(3, 12, 4).to2DArray();
  const combination = a.map((value, row) => 1e9 * (value - 2 * b[row]));
  const tiny = c.map((value) => 1e-12 * value);
  const fit = leastSquares(fromColumns([a, a.map(() => 0), b, combination, tiny, a]));
  expect(fit.kept).toEqual([0, 2, 4]);
  expect(fit.coefficients[0]).toBeCloseTo(1, 12);
});

test('QR keeps a column that is aliased only within the first batch of rows', () => {
  const ones = Array.from({ length: 2000 }, () => 1);
  const step = ones.map((_, row) => (row < 1900 ? 1 : 3));
  const { coefficients } = leastSquares(fromColumns([ones, step, step.map((v) => 5 + 2 * v)]));
  expect(coefficients[0]).toBeCloseTo(5, 10);
  expect(coefficients[1]).toBeCloseTo(2, 10);
});

test('QR of fewer rows than columns fits exactly', () => {
  const fit = leastSquares(
    fromColumns([
      [1, 1],
      [0, 1],
      [4, 9],
      [2, 5],
    ]),
  );
  expect(fit).toMatchObject({ kept: [0, 1], sse: 0 });
  expect(fit.coefficients[1]).toBeCloseTo(3, 12);
});

test('eigenvalues come largest first, each with its vector', () => {
  const matrix = drawPositiveDefinite(6, 3);
  const { values, vectors } = computeSymmetricEigensystem(toDense(matrix));
  expect([...values]).toEqual([...values].sort((a, b) => b - a));
  const scaled = toMatrix(vectors).mmul(Matrix.diag([...values]));
  expect(computeMaxError(toDense(scaled), matrix.mmul(toMatrix(vectors)))).toBeLessThan(1e-12);
});

test('every copy of a repeated eigenvalue is found', () => {
  const axes = [1, 6, 36].map((step) =>
    Array.from({ length: 216 }, (_, index) => Math.floor(index / step) % 6),
  );
  const matrix = computeRadialMatrix(matern32, [0.3, 0.3, 0.3], fromColumns(axes));
  const { values, vectors } = computeLeadingMatrixEigenpairs(matrix, 10);
  expectRelative(values, computeSymmetricEigensystem(matrix).values.slice(0, 10), 1e-9);
  expectWithin(applyCongruence(matrix, vectors).values, createDiagonalMatrix(values).values, 1e-6);
});

test('scratch arrays survive a nested request that exceeds the arena, and an error frees its memory', () => {
  withScratch([[1, 2, 3]], ([outer]) => {
    withScratch([9_000_000], ([large]) => large.fill(7));
    const address = withScratch([4], ([inner]) => inner.byteOffset);
    expect(() => withScratch([4], () => expect.fail('inside'))).toThrow('inside');
    expect(withScratch([4], ([inner]) => inner.byteOffset)).toBe(address);
    expect([...outer]).toEqual([1, 2, 3]);
  });
  expect(() => withScratch([1e9], () => 0)).toThrow('limit is 2 GB');
});

test('symmetric eigensystems match ml-matrix, at any scale and with repeated eigenvalues', async () => {
  const entries = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 144, maxLength: 144 });
  const sizes = fc.integer({ min: 1, max: 12 });
  const property = fc.property(
    sizes,
    entries,
    fc.constantFrom(1, 1e-200, 1e200),
    (size, allEntries, scale) => {
      const half = Matrix.from1DArray(size, size, allEntries.slice(0, size * size));
      const matrix = Matrix.add(half, half.transpose());
      const { values, vectors } = computeSymmetricEigensystem(toDense(Matrix.mul(matrix, scale)));
      const unscaled = Array.from(values, (value) => value / scale);
      const reference = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
      expectWithin(unscaled, reference.realEigenvalues.toReversed(), 1e-12);
      const rows = Matrix.from1DArray(size, size, vectors.values);
      expectWithin(rows.mmul(rows.transpose()).to1DArray(), Matrix.eye(size).to1DArray(), 1e-13);
      const rebuilt = rows.transpose().mmul(Matrix.diag(unscaled)).mmul(rows);
      expectWithin(rebuilt.to1DArray(), matrix.to1DArray(), 1e-12);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
