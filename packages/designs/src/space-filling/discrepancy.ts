import { type Points, RidgelineError, readPoints } from '@ridgeline/core';

/**
 * Computes Hickernell's (1998) squared centred L2 discrepancy, as `scipy.stats.qmc.discrepancy`
 * does.
 *
 * @param x - Points in the unit cube.
 * @returns The discrepancy. Lower is more uniform.
 * @throws `RidgelineError` with code `too-few-runs` if `x` is empty, `too-large` for over 1,000
 *   points, or `invalid-data` for a value outside [0, 1].
 * @example
 * ```ts
 * import { centredDiscrepancy } from '@ridgeline/designs';
 *
 * console.log(centredDiscrepancy({ a: [0.25, 0.75], b: [0.75, 0.25] }));
 * ```
 */
export function centredDiscrepancy(x: Points): number {
  const { inputs, columns } = readPoints(x);
  const runs = columns[0]?.length ?? 0;
  if (runs === 0)
    throw new RidgelineError(
      'too-few-runs',
      'centredDiscrepancy needs at least one point, but x is empty.',
    );
  if (runs > MAX_POINT_COUNT) {
    throw new RidgelineError(
      'too-large',
      `The discrepancy takes at most ${MAX_POINT_COUNT} points, but has ${runs}. Use a sample.`,
    );
  }
  for (const [index, column] of columns.entries()) {
    const row = column.findIndex((value) => value < 0 || value > 1);
    if (row < 0) continue;
    throw new RidgelineError(
      'invalid-data',
      `${inputs[index]} is ${column[row]} in row ${row + 1}. Scale each input to lie from 0 to 1.`,
    );
  }
  return computeDiscrepancy(
    columns.map((column) => computeColumnTerms(column)).reduce(multiplyTerms),
  );
}

const MAX_POINT_COUNT = 1000;

/**
 * The discrepancy sums a term for each point and each pair of points, and each term is a product
 * over the columns. A search therefore computes each column's factors once, and then only multiplies.
 */
export interface DiscrepancyTerms {
  readonly runs: number;
  readonly columns: number;
  /** The n point-to-cube terms, the n diagonal terms, then the n (n - 1) / 2 pair terms. */
  readonly values: Float64Array;
}

export function computeColumnTerms(column: Float64Array): DiscrepancyTerms {
  const runs = column.length;
  const values = new Float64Array(2 * runs + (runs * (runs - 1)) / 2);
  const offsets = column.map((value) => Math.abs(value - 0.5));
  let pair = 2 * runs;
  for (let row = 0; row < runs; row++) {
    values[row] = 1 + (offsets[row] - offsets[row] ** 2) / 2;
    values[runs + row] = 1 + offsets[row];
    for (let other = 0; other < row; other++)
      values[pair++] =
        1 + (offsets[row] + offsets[other] - Math.abs(column[row] - column[other])) / 2;
  }
  return { runs, columns: 1, values };
}

export function multiplyTerms(first: DiscrepancyTerms, second: DiscrepancyTerms): DiscrepancyTerms {
  const values = first.values.slice();
  for (let index = 0; index < values.length; index++) values[index] *= second.values[index];
  return { runs: first.runs, columns: first.columns + second.columns, values };
}

export function computeDiscrepancy(terms: DiscrepancyTerms): number {
  return computeJointDiscrepancy(terms, {
    ...terms,
    columns: 0,
    values: new Float64Array(terms.values.length).fill(1),
  });
}

/**
 * The discrepancy of the union of two column sets, without allocating the product of their terms.
 */
export function computeJointDiscrepancy(first: DiscrepancyTerms, second: DiscrepancyTerms): number {
  const { runs, values } = first;
  const others = second.values;
  const sumProducts = (from: number, to: number): number => {
    // Two accumulators shorten the dependency chain between additions.
    let even = 0;
    let odd = 0;
    let index = from;
    for (; index + 1 < to; index += 2) {
      even += values[index] * others[index];
      odd += values[index + 1] * others[index + 1];
    }
    return even + odd + (index < to ? values[index] * others[index] : 0);
  };
  return (
    (13 / 12) ** (first.columns + second.columns) -
    (2 * sumProducts(0, runs)) / runs +
    (sumProducts(runs, 2 * runs) + 2 * sumProducts(2 * runs, values.length)) / runs ** 2
  );
}
