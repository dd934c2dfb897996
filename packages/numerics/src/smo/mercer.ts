import { type Dense, getColumn, mirrorUpper, zeros } from '../dense.js';
import type { Kernels } from '../generated/kernels.js';
import { withScratch } from '../scratch.js';

/** exp(-gamma |u - v|^2) for degree 0, and otherwise (gamma u.v + coef0)^degree. */
export interface MercerKernel {
  readonly gamma: number;
  readonly degree: number;
  readonly coef0: number;
}

/** The SIMD passes take up to 16 values at a time. */
export function computePaddedLength(count: number): number {
  return 16 * Math.ceil(count / 16);
}

/** Copies points into scratch space, each column padded. */
export function storePadded(points: Dense, storage: Float64Array): Dense {
  const stored = {
    rows: computePaddedLength(points.rows),
    columns: points.columns,
    values: storage,
  };
  for (let input = 0; input < points.columns; input++) {
    storage.set(getColumn(points, input), input * stored.rows);
  }
  return stored;
}

/**
 * Returns a function that writes the kernel between one query and the first `count` stored points.
 * `stored` and `queries` are scratch arrays. Their addresses are read once, since that costs as
 * much as a short column.
 */
export function createColumnWriter(
  kernels: Kernels,
  { gamma, coef0, degree }: MercerKernel,
  stored: Dense,
  queries: Dense,
): (target: number, count: number, query: number) => void {
  const [storedAddress, queriesAddress] = [stored.values.byteOffset, queries.values.byteOffset];
  const { rows, columns } = stored;
  return (target, count, query) =>
    kernels.computeMercerColumn(
      target,
      storedAddress,
      count,
      rows,
      columns,
      queriesAddress + 8 * query,
      queries.rows,
      gamma,
      coef0,
      degree,
    );
}

/** The kernel between each point and itself. */
export function computeMercerDiagonal(
  { gamma, coef0, degree }: MercerKernel,
  points: Dense,
): Float64Array {
  const squares = new Float64Array(points.rows);
  if (degree === 0) return squares.fill(1);
  points.values.forEach((value, index) => {
    squares[index % points.rows] += value * value;
  });
  return squares.map((square) => (gamma * square + coef0) ** degree);
}

/** The kernel between every two points. */
export function computeMercerMatrix(kernel: MercerKernel, points: Dense): Dense {
  const { rows } = points;
  const matrix = zeros(rows, rows);
  withScratch(
    [computePaddedLength(rows) * points.columns, computePaddedLength(rows)],
    ([storage, column], kernels) => {
      const stored = storePadded(points, storage);
      const writeColumn = createColumnWriter(kernels, kernel, stored, stored);
      for (let point = 0; point < rows; point++) {
        writeColumn(column.byteOffset, point + 1, point);
        matrix.values.set(column.subarray(0, point + 1), point * rows);
      }
    },
  );
  return mirrorUpper(matrix);
}

/** The sum of coefficient * k(point, query) at each query. No matrix of the two is ever formed. */
export function computeMercerSums(
  kernel: MercerKernel,
  points: Dense,
  coefficients: Float64Array,
  queries: Dense,
): Float64Array {
  const { rows } = points;
  const requests = [
    computePaddedLength(rows) * points.columns,
    computePaddedLength(rows),
    coefficients,
    queries.values,
  ] as const;
  return withScratch(requests, ([storage, column, factors, values], kernels) => {
    const stored = storePadded(points, storage);
    const writeColumn = createColumnWriter(kernels, kernel, stored, { ...queries, values });
    const [columnAddress, factorsAddress] = [column.byteOffset, factors.byteOffset];
    const sums = new Float64Array(queries.rows);
    for (let query = 0; query < sums.length; query++) {
      writeColumn(columnAddress, rows, query);
      sums[query] = kernels.dot(columnAddress, factorsAddress, rows);
    }
    return sums;
  });
}
