import { type Dense, mirrorUpper, zeros } from '../dense.js';
import { withScratch } from '../scratch.js';
import type { RadialProfile } from './profiles.js';

/**
 * The number of values that `computeSquaredDistances` may read or write past the end of an array.
 */
const OVERRUN_LENGTH = 8;

/**
 * The profile between each point (a row of the result) and each query (a column), where
 * r^2 = sum_j metric_j (point_j - query_j)^2. Without queries, between the points themselves.
 */
export function computeRadialMatrix(
  profile: RadialProfile,
  metric: ArrayLike<number>,
  points: Dense,
  queries?: Dense,
): Dense {
  const { rows, columns: inputs } = points;
  const columns = (queries ?? points).rows;
  const requests = [
    rows * columns + OVERRUN_LENGTH,
    points.values,
    metric,
    inputs,
    OVERRUN_LENGTH,
  ] as const;
  const values = withScratch(requests, ([result, stored, weights, query], kernels) => {
    for (let column = 0; column < columns; column++) {
      const address = result.byteOffset + 8 * column * rows;
      const count = queries ? rows : column + 1;
      copyRow(queries ?? points, column, query);
      kernels.computeSquaredDistances(
        address,
        stored.byteOffset,
        count,
        rows,
        inputs,
        query.byteOffset,
        weights.byteOffset,
        1,
      );
      if (!queries) profile(kernels, address, count);
    }
    if (queries) profile(kernels, result.byteOffset, rows * columns);
    return result.slice(0, rows * columns);
  });
  return queries ? { rows, columns, values } : mirrorUpper({ rows, columns, values });
}

/** Weighted sums of one profile about each point, under each of one or more metrics. */
export interface RadialExpansion {
  readonly profile: RadialProfile;
  readonly points: Dense;
  /** A column for each metric, with a row for each input. */
  readonly metrics: Dense;
  /** A column for each sum, with a row for each point under one metric after another. */
  readonly coefficients: Dense;
}

/** A column for each sum, with a row for each query. No matrix of queries by points is ever formed. */
export function computeRadialSums(expansion: RadialExpansion, queries: Dense): Dense {
  const { profile, points, metrics, coefficients } = expansion;
  const { rows, columns: inputs } = points;
  const count = coefficients.rows;
  const requests = [
    count + OVERRUN_LENGTH,
    points.values,
    metrics.values,
    coefficients.values,
    inputs + OVERRUN_LENGTH,
  ] as const;
  return withScratch(requests, (arrays, kernels) => {
    // Read once: with few points, reading `byteOffset` would cost as much as the sums.
    const [terms, stored, weights, factors, query] = arrays.map((array) => array.byteOffset);
    const sums = zeros(queries.rows, coefficients.columns);
    for (let row = 0; row < sums.rows; row++) {
      copyRow(queries, row, arrays[4]);
      kernels.computeSquaredDistances(
        terms,
        stored,
        rows,
        rows,
        inputs,
        query,
        weights,
        metrics.columns,
      );
      profile(kernels, terms, count);
      for (let sum = 0; sum < sums.columns; sum++)
        sums.values[sum * sums.rows + row] = kernels.dot(terms, factors + 8 * sum * count, count);
    }
    return sums;
  });
}

function copyRow({ rows, columns, values }: Dense, row: number, target: Float64Array): void {
  for (let column = 0; column < columns; column++) target[column] = values[column * rows + row];
}
