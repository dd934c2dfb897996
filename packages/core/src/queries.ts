import type { Coding } from './coding.js';
import { RidgelineError } from './errors.js';
import { matchColumns, type Points, readNumbers } from './points.js';

/** A scaled value is (natural value - centre) / spread. */
export interface Scale {
  readonly centre: number;
  readonly spread: number;
}

/** How a model matches and scales query points. */
export interface QueryUnits {
  readonly inputs: readonly string[];
  /** All the data's inputs, if the model uses only some. */
  readonly fittedOn?: readonly string[];
  readonly ranges: Coding;
  /** A scale for each input. By default the ranges are coded to [0, 1], as by `encodeColumns`. */
  readonly x?: readonly Scale[];
}

/** Scaled query points. `values` is in column-major order. */
export interface Queries {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float64Array;
}

/** In multiples of an input's range. Much further out, a model's arithmetic would overflow. */
const MAX_QUERY_DISTANCE = 1e15;

/**
 * Validates and scales `x` in a single pass, since for a simple model that dominates the cost of
 * predicting. It throws as `readPoints` does, and for a point beyond `MAX_QUERY_DISTANCE`.
 */
export function readQueries(
  x: Points,
  { inputs, fittedOn, ranges, x: scales }: QueryUnits,
): Queries {
  const { rowCount, columns } = matchColumns(x, inputs, fittedOn);
  const values = new Float64Array(rowCount * inputs.length);
  columns.forEach((rawColumn, input) => {
    const [name, lower, upper] = [inputs[input], ranges.lower[input], ranges.upper[input]];
    const isTyped = rawColumn instanceof Float64Array && rawColumn.length === rowCount;
    const column = isTyped ? rawColumn : readNumbers(rawColumn, name, rowCount);
    const range = upper - lower || Infinity;
    const scale = scales?.[input] ?? { centre: lower, spread: range };
    const maxDistance = Math.min(MAX_QUERY_DISTANCE * range, Number.MAX_VALUE);
    const row = scaleUntilOutOfRange(column, scale, lower, maxDistance, values, input * rowCount);
    if (row === rowCount) return;
    const value = readNumbers(rawColumn, name, rowCount)[row];
    throw new RidgelineError(
      'invalid-data',
      ({ getRowNumber }) =>
        `${name} is ${value} in row ${getRowNumber(row)}, too far to predict at from runs of about ${lower} to ${upper}. Check its units.`,
    );
  });
  return { rows: rowCount, columns: inputs.length, values };
}

/**
 * Writes scaled values to `target` until one is beyond `maxDistance` of `origin`, and returns their
 * count.
 */
function scaleUntilOutOfRange(
  column: Float64Array,
  { centre, spread }: Scale,
  origin: number,
  maxDistance: number,
  target: Float64Array,
  offset: number,
): number {
  const { length } = column;
  for (let row = 0; row < length; row++) {
    const value = column[row];
    if (!(Math.abs(value - origin) <= maxDistance)) return row;
    target[offset + row] = (value - centre) / spread;
  }
  return length;
}
