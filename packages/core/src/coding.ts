/** The range of each input over the training runs. Coding maps it to [0, 1]. */
export interface Coding {
  readonly lower: readonly number[];
  readonly upper: readonly number[];
}

/**
 * Finds the minimum and maximum of `values`, ignoring NaN.
 *
 * @param values - The numbers to scan.
 * @returns `[min, max]`, or `[Infinity, -Infinity]` if `values` is empty.
 * @example
 * ```ts
 * import { extent } from '@ridgeline/core';
 *
 * console.log(extent([3, 1, 2])); // [1, 3]
 * ```
 */
export function extent(values: ArrayLike<number>): [number, number] {
  let min = Infinity;
  let max = -Infinity;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return [min, max];
}

export function computeCoding(columns: readonly ArrayLike<number>[]): Coding {
  const extents = columns.map(extent);
  return { lower: extents.map(([min]) => min), upper: extents.map(([, max]) => max) };
}

/** Natural units to [0, 1]. Values beyond the range are not clipped; a constant input codes to 0. */
export function encodeColumns(
  { lower, upper }: Coding,
  columns: readonly Float64Array[],
): Float64Array[] {
  return columns.map((column, input) => {
    const [min, max, coded] = [lower[input], upper[input], new Float64Array(column.length)];
    for (let row = 0; row < coded.length; row++) coded[row] = encodeValue(column[row], min, max);
    return coded;
  });
}

export function encodePoint({ lower, upper }: Coding, point: readonly number[]): number[] {
  return point.map((value, input) => encodeValue(value, lower[input], upper[input]));
}

/** [0, 1] to natural units. Exact at both ends of the range. */
export function decodePoint({ lower, upper }: Coding, coded: readonly number[]): number[] {
  return coded.map((value, input) =>
    value === 1 ? upper[input] : lower[input] + value * (upper[input] - lower[input]),
  );
}

function encodeValue(value: number, lower: number, upper: number): number {
  return upper > lower ? (value - lower) / (upper - lower) : 0;
}

/** The nearest point within the bounds. */
export function clampPoint(
  point: readonly number[],
  lower: ArrayLike<number>,
  upper: ArrayLike<number>,
): number[] {
  return point.map((value, axis) => Math.min(Math.max(value, lower[axis]), upper[axis]));
}
