import { createRng } from '@ridgeline/core';
import { fromColumns } from '@ridgeline/numerics';
import {
  applyCongruence,
  combineColumns,
  computeBandedGram,
  computeBandedQuadraticForms,
  computeBandedScores,
  computeConjugateDirections,
  computeCrossProduct,
  computeStirlingRemainder,
  createDiagonalMatrix,
  getColumns,
  multiplyBanded,
  multiplyTransposed,
  storeBand,
  transpose,
} from '@ridgeline/numerics/internal';
import { expect, test } from 'vitest';
import { computeInnerProduct, expectRelative, expectWithin } from '../../../test/support.js';

const rng = createRng(1);
const drawNormals = (count: number) => new Float64Array(count).map(() => rng.normal());

test('banded products equal dense ones, across batches and with a lag', () => {
  const rows = 1100;
  const dense = Array.from({ length: rows }, () => new Float64Array(15));
  const bands = [
    [0, 1, 1],
    [1, 9, 4],
    [10, 5, 5],
  ].map(([column, size, width]) => {
    const starts = Int32Array.from(dense, () => rng.integer(size - width + 1));
    const entries = drawNormals(rows * width);
    dense.forEach((row, index) =>
      row.set(entries.subarray(index * width, (index + 1) * width), column + starts[index]),
    );
    const fillRows = (start, values, first) => {
      values.set(entries.subarray(start * width, start * width + values.length));
      first.set(starts.subarray(start, start + first.length));
    };
    return width === 4
      ? storeBand({ size, width, fill: fillRows }, rows)
      : { size, width, fill: fillRows };
  });
  const [matrix, X] = [{ rows, bands }, transpose(fromColumns(dense))];
  const [weights, y, b] = [drawNormals(rows), drawNormals(rows), drawNormals(15)];
  const WX = transpose(
    fromColumns(dense.map((row, index) => row.map((value) => value * weights[index]))),
  );
  const next = transpose(fromColumns([...dense.slice(1), new Float64Array(15)]));
  const [lagged, gram] = [computeCrossProduct(WX, next), computeCrossProduct(X)];
  const symmetric = transpose(lagged).values.map(
    (value, index) => (value + lagged.values[index]) / 2,
  );

  expectWithin(computeBandedGram(matrix, weights).values, computeCrossProduct(X, WX).values, 1e-10);
  expectWithin(computeBandedGram(matrix, weights, 1).values, symmetric, 1e-10);
  expectWithin(
    computeBandedScores(matrix, y, weights, 2),
    multiplyTransposed(
      WX,
      y.map((v) => v - 2),
    ),
    1e-10,
  );
  expectWithin(multiplyBanded(matrix, b), combineColumns(X, b), 1e-12);
  const forms = dense.map((row) => computeInnerProduct([...row], [...combineColumns(gram, row)]));
  expectRelative(computeBandedQuadraticForms(matrix, gram), forms, 1e-12);
});

test('conjugate directions diagonalise a singular matrix and reveal its rank', () => {
  const matrix = computeCrossProduct(fromColumns(Array.from({ length: 7 }, () => drawNormals(4))));
  const { directions, diagonal: squares } = computeConjugateDirections(matrix, {
    pivotTolerance: 1e-10,
  });
  expect(squares.filter(Boolean)).toHaveLength(4);
  expectWithin(
    applyCongruence(matrix, directions).values,
    createDiagonalMatrix(squares).values,
    1e-10,
  );
  expect(getColumns(directions).map((column, index) => column[index])).toEqual(Array(7).fill(1));
});

test("Stirling's series is continuous with the exact formula at q = 2000", () => {
  expectRelative(
    Object.values(computeStirlingRemainder(2000)),
    Object.values(computeStirlingRemainder(2000 + 1e-9)),
    1e-5,
  );
  expectWithin(computeStirlingRemainder(1).value, -1, 1e-15);
});
