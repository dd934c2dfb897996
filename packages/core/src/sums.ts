export function sumValues(values: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum;
}

/**
 * Computes the weighted mean. It is accumulated relative to the first value, so equal values give
 * that value exactly.
 *
 * @param values - The numbers to average.
 * @param weights - One weight for each value. Default all 1.
 * @returns The mean, or NaN if `values` is empty.
 * @example
 * ```ts
 * import { mean } from '@ridgeline/core';
 *
 * console.log(mean([1, 4], [2, 1])); // 2
 * ```
 */
export function mean(values: ArrayLike<number>, weights?: ArrayLike<number>): number {
  let sum = 0;
  let totalWeight = 0;
  for (let index = 0; index < values.length; index++) {
    const weight = weights ? weights[index] : 1;
    sum += weight * (values[index] - values[0]);
    totalWeight += weight;
  }
  return values[0] + sum / totalWeight;
}

/**
 * Computes the weighted sum of squared differences between `values` and `center`.
 *
 * @param values - The numbers.
 * @param weights - One weight for each value. Default all 1.
 * @param center - A constant, or one number for each value. Default 0.
 * @returns The sum, which is 0 if `values` is empty.
 * @example
 * ```ts
 * import { sumOfSquares } from '@ridgeline/core';
 *
 * console.log(sumOfSquares([1, 2, 3], undefined, 2)); // 2
 * ```
 */
export function sumOfSquares(
  values: ArrayLike<number>,
  weights?: ArrayLike<number>,
  center: number | ArrayLike<number> = 0,
): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) {
    const difference = values[index] - (typeof center === 'number' ? center : center[index]);
    sum += (weights ? weights[index] : 1) * difference * difference;
  }
  return sum;
}

/** The weighted sum of squares about each group's mean. For groups of replicates, the pure error. */
export function sumSquaresWithinGroups(
  groups: readonly (readonly number[])[],
  values: ArrayLike<number>,
  weights?: ArrayLike<number>,
): number {
  let sum = 0;
  for (const rows of groups) {
    if (rows.length < 2) continue;
    const [groupValues, groupWeights] = [
      rows.map((row) => values[row]),
      weights && rows.map((row) => weights[row]),
    ];
    sum += sumOfSquares(groupValues, groupWeights, mean(groupValues, groupWeights));
  }
  return sum;
}

// These two take only Float64Array: a loop that also met plain arrays would run several times slower.

/** The weighted inner product. */
export function dot(first: Float64Array, second: Float64Array, weights?: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) {
    sum += (weights ? weights[index] : 1) * first[index] * second[index];
  }
  return sum;
}

/** Adds `factor` times `source` to `target`, in place. */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let index = 0; index < target.length; index++) target[index] += factor * source[index];
}
