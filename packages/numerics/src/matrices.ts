import { addScaled } from '@ridgeline/core/internal';
import { type Dense, getColumn, transpose, zeros } from './dense.js';
import { computeCrossProduct } from './products.js';

/** AB. */
export function multiplyMatrices(a: Dense, b: Dense): Dense {
  return computeCrossProduct(transpose(a), b);
}

/** T'MT, for symmetric M. */
export function applyCongruence(matrix: Dense, transform: Dense): Dense {
  return computeCrossProduct(computeCrossProduct(matrix, transform), transform);
}

/** A copy of a square matrix with `diagonal` added to its diagonal. */
export function addToDiagonal({ rows, columns, values }: Dense, diagonal: Float64Array): Dense {
  const sum = values.slice();
  for (let index = 0; index < rows; index++) sum[index * rows + index] += diagonal[index];
  return { rows, columns, values: sum };
}

export function selectColumns(matrix: Dense, columns: readonly number[]): Dense {
  const selected = zeros(matrix.rows, columns.length);
  columns.forEach((column, index) =>
    selected.values.set(getColumn(matrix, column), index * matrix.rows),
  );
  return selected;
}

export function selectRows({ rows, columns, values }: Dense, rowIndexes: readonly number[]): Dense {
  const selected = new Float64Array(rowIndexes.length * columns);
  for (let column = 0; column < columns; column++) {
    for (let index = 0; index < rowIndexes.length; index++) {
      selected[column * rowIndexes.length + index] = values[column * rows + rowIndexes[index]];
    }
  }
  return { rows: rowIndexes.length, columns, values: selected };
}

/** The principal submatrix at `indices`. */
export function selectSubmatrix(matrix: Dense, indices: readonly number[]): Dense {
  return selectRows(selectColumns(matrix, indices), indices);
}

/** The block-diagonal matrix of `blocks`. */
export function createBlockDiagonal(blocks: readonly Dense[]): Dense {
  const result = zeros(
    blocks.reduce((sum, { rows }) => sum + rows, 0),
    blocks.reduce((sum, { columns }) => sum + columns, 0),
  );
  let [row, column] = [0, 0];
  for (const block of blocks) {
    for (let blockColumn = 0; blockColumn < block.columns; blockColumn++, column++) {
      result.values.set(getColumn(block, blockColumn), column * result.rows + row);
    }
    row += block.rows;
  }
  return result;
}

export function createDiagonalMatrix(diagonal: Float64Array): Dense {
  return addToDiagonal(zeros(diagonal.length, diagonal.length), diagonal);
}

/** A'v. */
export function multiplyTransposed(
  { rows, columns, values }: Dense,
  vector: Float64Array,
  product: Float64Array = new Float64Array(columns),
): Float64Array {
  for (let column = 0; column < columns; column++) {
    let sum = 0;
    for (let row = 0; row < rows; row++) sum += values[column * rows + row] * vector[row];
    product[column] = sum;
  }
  return product;
}

/** Adds `factor` times vv' to a square matrix, in place. */
export function addOuterProduct(matrix: Dense, factor: number, vector: Float64Array): void {
  vector.forEach((entry, index) => addScaled(getColumn(matrix, index), factor * entry, vector));
}
