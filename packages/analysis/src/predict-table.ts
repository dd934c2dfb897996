import {
  type ModelLoader,
  RidgelineError,
  toRows,
  type Warning,
  whichInside,
} from '@ridgeline/core';
import { createProgressReporter, zipObject } from '@ridgeline/core/internal';
import { requireDecoded } from '@ridgeline/datasets/internal';
import type { Table } from '@ridgeline/datasets/tables';
import {
  findColumn,
  normalizeName,
  readNumbers,
  selectHeader,
  type TableSource,
  toTable,
} from './columns/lookup.js';
import { createInvalidPredictionError } from './model-errors.js';
import { type ModelFile, openModelFile } from './model-file.js';
import type { StageContext } from './progress.js';
import { createPredictionNotes } from './wording/notes.js';

/** One entry for each row of the table; null where an input is missing. */
export interface Predictions {
  readonly response: string;
  readonly predictions: readonly (number | null)[];
  /** Whether the row lies in the region that was tested. */
  readonly inside: readonly (boolean | null)[];
  /** 95% intervals for the mean and for one run. Null for a model that has none. */
  readonly intervals: Readonly<
    Record<'mean' | 'run', Readonly<Record<'lower' | 'upper', readonly (number | null)[]>>>
  > | null;
  readonly warnings: readonly Warning[];
}

/** Small enough that the temporary arrays of a batch are collected in the young generation. */
const BATCH_SIZE = 1024;

/**
 * Predicts each row of a table from a model file, matching columns by name. A row whose block is
 * one of the model's is predicted in that block, and any other for the average block.
 *
 * @param file - The parsed JSON of a model file.
 * @param source - The settings: a parsed table, an object of columns, or an array of rows.
 * @param loaders - The loaders of plug-in models, in addition to `builtInLoaders`. Default none.
 * @param context - `signal` aborts the prediction, and `onProgress` receives its progress.
 * @returns For each row, the prediction, its intervals, and whether it is in the tested region.
 * @throws `RidgelineError` with the code `unreadable-model` for an invalid `file`; `unknown-column`,
 * `ambiguous-columns`, `ambiguous-number`, `invalid-table` or `invalid-data` for an invalid
 * `source`; or `no-valid-fit` if a prediction is not finite.
 * @example
 * ```ts
 * import { fitTable, predictTable } from '@ridgeline/analysis';
 *
 * const table = { temp: [150, 160, 170, 180, 190, 200], strength: [61, 72, 78, 79, 74, 65] };
 * const { file } = fitTable({ table, response: 'strength' });
 * console.log(predictTable(file, { temp: [165, 175] }).predictions);
 * ```
 */
export function predictTable(
  file: unknown,
  source: TableSource,
  loaders: readonly ModelLoader[] = [],
  context?: StageContext,
): Predictions {
  const reportProgress = createProgressReporter(context);
  const { response, block, model, domain } = openModelFile(file, loaders);
  const table = selectHeader(toTable(source), domain.inputs);
  const rowCount = table.rows.length;
  const columns = domain.inputs.map((name) => readNumbers(table, findColumn(table, name)));
  const { byBlock, incomplete, unknown } = groupByBlock(table, columns, block);

  // An array that starts with NaN, not null, stores its numbers unboxed.
  const createColumn = (): (number | null)[] => {
    const cells: (number | null)[] = [Number.NaN];
    cells.length = rowCount;
    for (const index of incomplete) cells[index] = null;
    return cells;
  };
  const predictions = createColumn();
  const inside = table.rows.map((): boolean | null => null);
  const createInterval = (): Record<'lower' | 'upper', (number | null)[]> => ({
    lower: createColumn(),
    upper: createColumn(),
  });
  const intervals = model.intervals ? { mean: createInterval(), run: createInterval() } : null;

  let predictedCount = 0;
  for (const { blocks, group } of splitIntoBatches(byBlock)) {
    reportProgress(predictedCount / rowCount);
    predictedCount += group.length;
    const settings = columns.map((column) => {
      const values = new Float64Array(group.length);
      for (let index = 0; index < group.length; index++)
        values[index] = column[group[index]] ?? Number.NaN;
      return values;
    });
    const x = zipObject(domain.inputs, settings);
    whichInside(domain, toRows(settings)).forEach((isInside, position) => {
      inside[group[position]] = isInside;
    });
    const scatterValues = (values: Float64Array, target: (number | null)[]): void =>
      group.forEach((index, position) => {
        const value = values[position];
        // An interval may be unbounded, but a prediction may not.
        if (Number.isNaN(value) || (target === predictions && !Number.isFinite(value)))
          throw createInvalidPredictionError(response, value, `at row ${table.rows[index]}`);
        target[index] = value;
      });
    const getFileRow = (position: number): number => table.rows[group[position]];
    scatterValues(
      predictWithFileRows(getFileRow, () => model.predict(x, { blocks })),
      predictions,
    );
    for (const of of ['mean', 'run'] as const) {
      const bounds = model.intervals?.(x, { of, blocks });
      if (!bounds || !intervals) continue;
      scatterValues(bounds.lower, intervals[of].lower);
      scatterValues(bounds.upper, intervals[of].upper);
    }
  }

  const outside = table.rows.filter((_, index) => inside[index] === false);
  const warnings = [
    ...table.notes,
    ...createPredictionNotes(
      { incomplete: incomplete.map((index) => table.rows[index]), unknownBlock: unknown, outside },
      block?.name,
    ),
  ];
  reportProgress(1);
  return { response, predictions, inside, intervals, warnings };
}

/** The indexes of the rows to predict in each block, of those with a missing input, and the rows of unknown blocks. */
function groupByBlock(
  table: Table,
  columns: readonly (readonly (number | null)[])[],
  block: ModelFile['block'],
): { byBlock: Map<string | undefined, number[]>; incomplete: number[]; unknown: number[] } {
  const labels =
    block &&
    table.columns.find(({ name }) => normalizeName(name) === normalizeName(block.name))?.cells;
  const known = new Map(block?.levels.map((level) => [level.toLowerCase(), level]));
  const columnsWithGaps = columns.filter((column) => column.includes(null));
  const byBlock = new Map<string | undefined, number[]>();
  const [incomplete, unknown]: number[][] = [[], []];
  table.rows.forEach((row, index) => {
    if (columnsWithGaps.some((column) => column[index] === null))
      return void incomplete.push(index);
    const label = labels?.[index] ?? null;
    requireDecoded(label, row);
    const level = label === null ? undefined : known.get(String(label).toLowerCase());
    if (label !== null && level === undefined) unknown.push(row);
    byBlock.getOrInsertComputed(level, () => []).push(index);
  });
  return { byBlock, incomplete, unknown };
}

function* splitIntoBatches(
  byBlock: ReadonlyMap<string | undefined, readonly number[]>,
): Generator<{ blocks: string | undefined; group: number[] }> {
  for (const [blocks, indexes] of byBlock)
    for (let first = 0; first < indexes.length; first += BATCH_SIZE)
      yield { blocks, group: indexes.slice(first, first + BATCH_SIZE) };
}

/** Calls `predict`, and converts the batch indexes in its errors to row numbers of the file. */
function predictWithFileRows(
  getFileRow: (position: number) => number,
  predict: () => Float64Array,
): Float64Array {
  try {
    return predict();
  } catch (error) {
    if (!(error instanceof RidgelineError)) throw error;
    throw new RidgelineError(
      error.code,
      (notation) => error.formatMessage({ ...notation, getRowNumber: getFileRow }),
      { cause: error },
    );
  }
}
