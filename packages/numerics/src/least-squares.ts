import { ALIAS_TOLERANCE } from '@ridgeline/core/internal';
import { type Dense, getColumns, zeros } from './dense.js';
import { withScratch } from './scratch.js';

/** A design matrix with the response as its last column, generated in batches of rows. */
export interface RowSource {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns, including the response. */
  readonly columns: number;
  /** Writes the rows from `firstRow` on into `slices`, one for each column, until they are full. */
  fill(slices: Float64Array[], firstRow: number): void;
}

/** The result of `leastSquares`. */
export interface LeastSquares {
  /** One for each column of the design; 0 for those that are aliased. */
  readonly coefficients: Float64Array;
  /** The columns that are not combinations of earlier ones. */
  readonly kept: readonly number[];
  /** The upper triangular R for which R'R is the cross-product of the kept columns. */
  readonly factor: Dense;
  /** The residual sum of squares. */
  readonly sse: number;
}

const ROW_BATCH_SIZE = 512;

/**
 * Solves a linear least-squares problem by rank-revealing Householder QR. Columns are not pivoted,
 * so the first of several aliased columns is kept. R is updated with one batch of rows at a time, so
 * memory use does not depend on the row count.
 *
 * @param source - The design matrix, with the response as its last column. No intercept is added.
 * @param tolerance - A column is aliased if at most this fraction of its norm is outside the span
 * of the earlier columns. Default 1e-7.
 * @returns The coefficients, the indexes of the kept columns, their triangular factor, and the
 * residual sum of squares.
 * @throws `RidgelineError` with code `too-large` if the column count needs over 2 GB of memory.
 * @example
 * ```ts
 * import { fromColumns, leastSquares } from '@ridgeline/numerics';
 *
 * const intercept = [1, 1, 1];
 * const x = [0, 1, 2];
 * const y = [1, 3, 5];
 * const { coefficients } = leastSquares(fromColumns([intercept, x, y]));
 * console.log(coefficients); // approximately [1, 2]
 * ```
 */
export function leastSquares(
  source: Dense | RowSource,
  tolerance: number = ALIAS_TOLERANCE,
): LeastSquares {
  const { rows, columns } = source;
  const termCount = columns - 1;
  const stride = Math.min(rows, Math.max(ROW_BATCH_SIZE, 2 * columns) + columns);
  const requests = [stride * columns, termCount * termCount, termCount] as const;
  return withScratch(requests, ([work, triangle, solution], kernels) => {
    const workColumns = getColumns({ rows: stride, columns, values: work });
    let storedRowCount = 0;
    for (let first = 0; first < rows;) {
      const count = Math.min(stride - storedRowCount, rows - first);
      const slices = workColumns.map((column) =>
        column.subarray(storedRowCount, storedRowCount + count),
      );
      fillSlices(source, slices, first);
      first += count;
      // A column may be aliased within the first rows and not overall, so rank is judged last.
      const testedColumnCount = first === rows ? termCount : 0;
      kernels.reduceToEchelon(
        work.byteOffset,
        storedRowCount + count,
        columns,
        stride,
        testedColumnCount,
        tolerance,
      );
      storedRowCount = Math.min(storedRowCount + count, columns);
    }

    const kept: number[] = [];
    for (let column = 0; column < termCount && kept.length < stride; column++) {
      if (workColumns[column][kept.length] !== 0) kept.push(column);
    }
    const rank = kept.length;
    const factor = zeros(rank, rank);
    kept.forEach((column, index) =>
      factor.values.set(workColumns[column].subarray(0, rank), index * rank),
    );

    const response = workColumns[termCount];
    triangle.set(factor.values);
    solution.set(response.subarray(0, rank));
    kernels.solveUpper(triangle.byteOffset, rank, rank, solution.byteOffset, 1);
    const coefficients = new Float64Array(termCount);
    kept.forEach((column, index) => {
      coefficients[column] = solution[index];
    });
    return { coefficients, kept, factor, sse: rank < stride ? response[rank] ** 2 : 0 };
  });
}

function fillSlices(source: Dense | RowSource, slices: Float64Array[], firstRow: number): void {
  if ('fill' in source) return source.fill(slices, firstRow);
  slices.forEach((slice, column) => {
    const start = column * source.rows + firstRow;
    slice.set(source.values.subarray(start, start + slice.length));
  });
}
