import { RidgelineError } from './errors.js';
import { formatCount, formatList, formatValue } from './format.js';

/** The part of ml-matrix's `Matrix` that is needed to read one: a row per point. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  get(row: number, column: number): number;
}

/** Points as rows of numbers, a matrix, named columns, or rows with named values. */
export type Points =
  | readonly ArrayLike<number>[]
  | Matrix
  | Readonly<Record<string, ArrayLike<number>>>
  | readonly Readonly<Record<string, number>>[];

/** Validated points, stored by column. */
export interface NamedColumns {
  readonly inputs: readonly string[];
  readonly columns: readonly Float64Array[];
}

/** Column-wise access to any of the four forms of `Points`. */
interface ColumnSource {
  /** Undefined when the columns are unnamed. */
  readonly names?: readonly string[];
  readonly columnCount: number;
  readonly rowCount: number;
  getColumn(index: number): ArrayLike<unknown>;
}

/** The names that unnamed inputs take: x1, x2, ... */
export function createInputNames(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `x${index + 1}`);
}

/**
 * Copies points into validated columns. Named points are matched to `inputs` by name, and their
 * other columns are ignored; unnamed points are read in the order of `inputs`.
 *
 * @param x - Rows, a matrix, named columns or named rows.
 * @param inputs - The columns to read. By default all of them, named x1, x2, ... if they have no
 *   names.
 * @param fittedOn - All the inputs of the training data, for a model that uses a subset. Unnamed
 *   rows may then be as wide as either list. Default none.
 * @param maxMagnitude - The maximum absolute value. Default `Number.MAX_VALUE`.
 * @returns The input names, and one column for each.
 * @throws {RidgelineError} `invalid-data` for a wrong shape or an invalid value; `unknown-column`
 *   if `x` lacks one of `inputs`.
 * @example
 * ```ts
 * import { readPoints } from '@ridgeline/core';
 *
 * const { columns } = readPoints([{ time: 1, speed: 5 }], ['speed', 'time']);
 * console.log(columns[0][0]); // 5
 * ```
 */
export function readPoints(
  x: Points,
  inputs?: readonly string[],
  fittedOn?: readonly string[],
  maxMagnitude?: number,
): NamedColumns {
  const { inputs: names, rowCount, columns } = matchColumns(x, inputs, fittedOn);
  return {
    inputs: names,
    columns: columns.map((column, index) =>
      /**
       * Copies `length` numbers of magnitude at most `maxMagnitude`, or throws naming the first
       * invalid entry.
       */
      readNumbers(column, names[index], rowCount, maxMagnitude),
    ),
  };
}

/** The columns that `readPoints` reads, neither validated nor copied. */
export function matchColumns(
  x: Points,
  inputs?: readonly string[],
  fittedOn?: readonly string[],
): { inputs: readonly string[]; rowCount: number; columns: ArrayLike<unknown>[] } {
  const source = createColumnSource(x);
  const { rowCount } = source;
  const inputNames = inputs ?? source.names ?? createInputNames(source.columnCount);
  if (rowCount === 0 && source.columnCount === 0) {
    return { inputs: inputNames, rowCount, columns: inputNames.map(() => []) };
  }
  const available =
    source.names ?? (source.columnCount === fittedOn?.length ? fittedOn : inputNames);
  if (available.length !== source.columnCount) {
    throw createDataError(
      `Each point has ${formatCount(source.columnCount, 'value')}, but the inputs are ${formatList(inputNames)}. Give one value for each.`,
    );
  }
  const columns = inputNames.map((name) => {
    const index = available.indexOf(name);
    if (index >= 0) return source.getColumn(index);
    throw new RidgelineError(
      'unknown-column',
      `The points have no input "${name}". They have ${formatList(available)}.`,
    );
  });
  return { inputs: inputNames, rowCount, columns };
}

/** Copies a list of numbers no larger than `largest`, or names the first entry that is not one. */
export function readNumbers(
  values: unknown,
  name: string,
  length: number,
  maxMagnitude: number = Number.MAX_VALUE,
): Float64Array {
  if (!isList(values)) {
    throw createDataError(`${name} must be a list of numbers, but it is ${formatValue(values)}.`);
  }
  if (values.length !== length) {
    throw createDataError(
      `${name} has ${formatCount(values.length, 'value')} for ${formatCount(length, 'row')}. Give one for each row.`,
    );
  }
  const numbers =
    values instanceof Float64Array ? new Float64Array(values) : convertToFloat64(values);
  const row = findOutOfRange(numbers, maxMagnitude);
  if (row < 0) return numbers;
  const description = `${name} is ${formatValue(values[row])} in row ${row + 1}`;
  throw createDataError(
    Number.isFinite(values[row])
      ? `${description}, beyond the limit of ${maxMagnitude}. Use larger units.`
      : `${description}. Give a finite number, or leave the row out.`,
  );
}

function findOutOfRange(numbers: Float64Array, maxMagnitude: number): number {
  for (let row = 0; row < numbers.length; row++)
    if (!(Math.abs(numbers[row]) <= maxMagnitude)) return row;
  return -1;
}

function convertToFloat64(values: ArrayLike<unknown>): Float64Array {
  const numbers = new Float64Array(values.length);
  for (let row = 0; row < numbers.length; row++) {
    const value = values[row];
    numbers[row] = typeof value === 'number' ? value : Number.NaN;
  }
  return numbers;
}

/** One row of a set of columns. */
export function getRow(columns: readonly ArrayLike<number>[], row: number): number[] {
  return columns.map((column) => column[row]);
}

/**
 * Transposes columns into rows.
 *
 * @param columns - Columns of equal length.
 * @returns One array for each row.
 * @example
 * ```ts
 * import { toRows } from '@ridgeline/core';
 *
 * console.log(toRows([[1, 2], [10, 20]])); // [[1, 10], [2, 20]]
 * ```
 */
export function toRows(columns: readonly ArrayLike<number>[]): number[][] {
  const rows: number[][] = [];
  for (let row = 0; row < (columns[0]?.length ?? 0); row++) rows.push(getRow(columns, row));
  return rows;
}

/** `values` at `indexes`. `Float64Array.from` with a callback takes ten times as long. */
export function gatherValues(values: ArrayLike<number>, indexes: ArrayLike<number>): Float64Array {
  const gathered = new Float64Array(indexes.length);
  for (let index = 0; index < gathered.length; index++) gathered[index] = values[indexes[index]];
  return gathered;
}

/** Values keyed by their names. */
export function zipObject<Value>(
  names: readonly string[],
  values: ArrayLike<Value>,
): Record<string, Value> {
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}

function createColumnSource(x: unknown): ColumnSource {
  if (Array.isArray(x)) return createRowSource(x);
  if (!isObject(x) || isList(x)) throw createPointsError(x);
  if (isMatrix(x)) {
    const getColumn = (index: number): number[] =>
      Array.from({ length: x.rows }, (_, row) => x.get(row, index));
    return { columnCount: x.columns, rowCount: x.rows, getColumn };
  }
  const columns = Object.values(x);
  if (!columns.every(isList)) throw createPointsError(x);
  return {
    names: Object.keys(x),
    columnCount: columns.length,
    rowCount: columns[0]?.length ?? 0,
    getColumn: (index) => columns[index],
  };
}

function createRowSource(rows: readonly unknown[]): ColumnSource {
  const first = rows[0];
  const rowCount = rows.length;
  if (rows.every(isList)) {
    const columnCount = rows[0]?.length ?? 0;
    const raggedIndex = rows.findIndex((row) => row?.length !== columnCount);
    if (raggedIndex < 0)
      return {
        columnCount,
        rowCount,
        getColumn: (index) => rows.map((row) => row[index]),
      };
    throw createDataError(
      `Row ${raggedIndex + 1} has ${formatCount(rows[raggedIndex]?.length ?? 0, 'value')}, but row 1 has ${columnCount}. Give every row the same inputs.`,
    );
  }
  if (!isObject(first) || isList(first) || !rows.every(isObject)) throw createPointsError(rows);
  const names = Object.keys(first);
  return {
    names,
    columnCount: names.length,
    rowCount,
    getColumn: (index) => rows.map((row) => row[names[index]]),
  };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function isMatrix(value: object): value is Matrix {
  return 'get' in value && typeof value.get === 'function' && 'rows' in value;
}

function createPointsError(x: unknown): RidgelineError {
  return createDataError(
    `Cannot read ${formatValue(x)} as points. Give rows, as [[1, 2], [3, 4]] or [{ a: 1, b: 2 }], or named columns, as { a: [1, 3], b: [2, 4] }.`,
  );
}

function createDataError(message: string): RidgelineError {
  return new RidgelineError('invalid-data', message);
}
