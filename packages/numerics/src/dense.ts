/** A matrix stored by column: entry (i, j) is `values[j * rows + i]`. */
export interface Dense {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly columns: number;
  /** The `rows * columns` entries, in column-major order. */
  readonly values: Float64Array;
}

export function zeros(rows: number, columns: number): Dense {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

export function identity(size: number): Dense {
  const matrix = zeros(size, size);
  for (let index = 0; index < size; index++) matrix.values[index * size + index] = 1;
  return matrix;
}

/**
 * Creates a column-major matrix from a list of columns.
 *
 * @param columns - The columns, which must have equal lengths. Their values are copied.
 * @returns A matrix with one column for each entry of `columns`; 0 by 0 if the list is empty.
 * @throws `RangeError` if a column longer than the first extends past the end of the matrix.
 * @example
 * ```ts
 * import { fromColumns } from '@ridgeline/numerics';
 *
 * const matrix = fromColumns([
 *   [1, 2, 3],
 *   [4, 5, 6],
 * ]);
 * console.log(matrix.rows, matrix.columns, matrix.values[3]); // 3 2 4
 * ```
 */
export function fromColumns(columns: readonly ArrayLike<number>[]): Dense {
  const matrix = zeros(columns[0]?.length ?? 0, columns.length);
  columns.forEach((column, index) => matrix.values.set(column, index * matrix.rows));
  return matrix;
}

/** A typed-array view of one column: writing to it changes the matrix. */
export function getColumn({ rows, values }: Dense, column: number): Float64Array {
  return values.subarray(column * rows, (column + 1) * rows);
}

/** Typed-array views of every column. */
export function getColumns(matrix: Dense): Float64Array[] {
  const columns: Float64Array[] = [];
  for (let column = 0; column < matrix.columns; column++) columns.push(getColumn(matrix, column));
  return columns;
}

export function getDiagonal({ rows, columns, values }: Dense): Float64Array {
  return new Float64Array(Math.min(rows, columns)).map((_, index) => values[index * rows + index]);
}

export function transpose({ rows, columns, values }: Dense): Dense {
  const transposed = zeros(columns, rows);
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      transposed.values[row * columns + column] = values[column * rows + row];
    }
  }
  return transposed;
}

/** The squared norm of each column. */
export function sumColumnSquares({ rows, columns, values }: Dense): Float64Array {
  const squares = new Float64Array(columns);
  for (let column = 0; column < columns; column++) {
    let sum = 0;
    for (let index = column * rows; index < (column + 1) * rows; index++)
      sum += values[index] * values[index];
    squares[column] = sum;
  }
  return squares;
}

/** Rows are written in batches of this size, so that each cache line is fetched only once. */
const MIRROR_BATCH_SIZE = 16;

/** Copies the upper triangle of a square matrix onto the lower, in place. */
export function mirrorUpper(matrix: Dense): Dense {
  const { rows, values } = matrix;
  for (let first = 0; first < rows; first += MIRROR_BATCH_SIZE) {
    const end = Math.min(first + MIRROR_BATCH_SIZE, rows);
    for (let column = 0; column < end; column++) {
      for (let row = Math.max(first, column + 1); row < end; row++)
        values[column * rows + row] = values[row * rows + column];
    }
  }
  return matrix;
}
