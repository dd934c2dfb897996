import { RidgelineError, type Warning } from '@ridgeline/core';
import { formatRowNumbers, formatValue } from '@ridgeline/core/internal';
import { areNumbersFinal, chooseDecimalMarks, completeColumn } from './decimal-marks.js';
import type { Grid } from './grid.js';
import type { Body } from './layout/body.js';
import { findHeader, type Header, normalizeHeading } from './layout/header.js';
import { findNoteRows } from './layout/note-rows.js';
import { excludeSummaryRows } from './layout/summary-rows.js';
import { RawColumns } from './raw-columns.js';
import {
  type Column,
  createLimitError,
  type DecimalMark,
  TABLE_LIMITS,
  type Table,
  type TableOptions,
} from './table.js';

interface ReadBody extends Body {
  /** For each of `columns`, its index in the file. */
  readonly columnIndexes: readonly number[];
  readonly overlongIndexes: ReadonlySet<number>;
  readonly decimalMark: DecimalMark;
}

/** Finds the header and the runs in a sheet, and leaves out titles, units, notes and totals. */
export function buildTable(grid: Grid, options: TableOptions): Table {
  const header = findHeader(grid);
  const body = readBody(grid, header, options.decimal, true);
  const excluded = findNoteRows(body);
  excludeSummaryRows(body, excluded, options.keepSummaryRows ?? false);
  if (body.rowCount - excluded.size > TABLE_LIMITS.rows) throw createLimitError('rows');
  for (const index of body.overlongIndexes)
    if (!excluded.has(index)) throw createOverlongError(grid, header, header.bodyIndex + index);

  const isRun = (_: unknown, index: number): boolean => !excluded.has(index);
  const selectRuns = (values: Int32Array): Int32Array => {
    const inBody = values.subarray(header.bodyIndex);
    return excluded.size === 0 ? inBody : inBody.filter(isRun);
  };
  const retainedColumns = body.columns
    .map((column, position) => ({
      column: excluded.size === 0 ? column : selectCells(column, isRun),
      index: body.columnIndexes[position],
    }))
    .filter(({ column }) => column.name !== '' || column.cells.some((cell) => cell !== null));
  const columnIndexes = retainedColumns.map(({ index }) => index);
  const excludedIndexes = Array.from(excluded, (index) => header.bodyIndex + index).sort(
    (a, b) => a - b,
  );
  return {
    columns: retainedColumns.map(({ column }) => column),
    rows: copyToArray(selectRuns(grid.rowNumbers)),
    notes: describeExcludedRows(grid, [...header.skippedIndexes, ...excludedIndexes]),
    source: {
      separator: grid.separator,
      decimalMark: body.decimalMark,
      headerRow: header.rowNumber,
      headings: header.headings.slice(0, Math.max(...columnIndexes) + 1),
      columnIndexes,
      alternativeNames: header.alternatives.map((headings) =>
        columnIndexes.map((index) => normalizeHeading(headings[index])),
      ),
      records: grid.selectRecords(selectRuns),
    },
  };
}

function readBody(
  grid: Grid,
  header: Header,
  requestedMark: DecimalMark | undefined,
  acceptsMarks: boolean,
): ReadBody {
  const rowNumbers = grid.rowNumbers.subarray(header.bodyIndex);
  const rowCount = rowNumbers.length;
  const names = header.headings.map(normalizeHeading);
  const raw = new RawColumns(rowCount, names.length, acceptsMarks);
  for (const [index, name] of names.entries()) if (name !== '') raw.allocateColumn(index);
  grid.readBody(header.bodyIndex, raw);

  const columnIndexes = [...names.keys()].filter((index) => raw.columns[index]);
  const rawColumns = raw.columns.filter((column) => column !== undefined);
  const { fileMark, choices } = chooseDecimalMarks(rawColumns, requestedMark, grid.separator);
  // Where a mark may separate thousands, the numbers are read again from their text.
  if (!rawColumns.every((column, index) => areNumbersFinal(column, choices[index])))
    return readBody(grid, header, requestedMark, false);

  const hasText = new Uint8Array(rowCount);
  const columns = rawColumns.map((column, index) =>
    completeColumn(names[columnIndexes[index]], column, choices[index], rowNumbers),
  );
  const isNumericColumn = columns.map(({ cells, ambiguity }, position) => {
    const { numberCount, textIndexes } = rawColumns[position];
    let numericMargin = numberCount;
    for (const index of ambiguity ? [] : textIndexes) {
      if (typeof cells[index] === 'string') hasText[index] = 1;
      if (cells[index] !== null) numericMargin += typeof cells[index] === 'string' ? -1 : 1;
    }
    return numericMargin >= 0;
  });
  const textRowIndexes: number[] = [];
  for (let index = hasText.indexOf(1); index >= 0; index = hasText.indexOf(1, index + 1))
    textRowIndexes.push(index);
  return {
    rowCount,
    rowNumbers,
    columns,
    isNumericColumn,
    textRowIndexes,
    readRow: (index) => grid.readRow(header.bodyIndex + index),
    columnIndexes,
    overlongIndexes: raw.overlongIndexes,
    decimalMark: fileMark,
  };
}

function selectCells(column: Column, isRun: (cell: unknown, index: number) => boolean): Column {
  const cells = column.cells.filter(isRun);
  if (!column.mergedIndexes) return { ...column, cells };
  const merged = new Set(column.mergedIndexes);
  const runIndexes = [...column.cells.keys()].filter(isRun);
  const mergedIndexes = [...cells.keys()].filter((index) => merged.has(runIndexes[index]));
  return { ...column, cells, mergedIndexes };
}

/** `Array.from` takes ten times as long. */
function copyToArray(values: Int32Array): number[] {
  const copy: number[] = [];
  copy.length = values.length;
  for (let index = 0; index < values.length; index++) copy[index] = values[index];
  return copy;
}

function createOverlongError(grid: Grid, header: Header, index: number): RidgelineError {
  return new RidgelineError(
    'invalid-table',
    `Row ${grid.rowNumbers[index]} has ${grid.readRow(index).length} cells, but the header in row ${header.rowNumber} has ${header.headings.length}. Give every column a heading, and put quotes round any cell that holds the separator.`,
  );
}

function describeExcludedRows(grid: Grid, indexes: readonly number[]): Warning[] {
  if (indexes.length === 0) return [];
  const rows = formatRowNumbers(indexes.map((index) => grid.rowNumbers[index])).toLowerCase();
  const firstCell = grid.readRow(indexes[0]).find((cell) => cell.trim() !== '');
  return [
    {
      code: 'rows-left-out',
      message: `Left out ${rows}, as notes or totals rather than runs: ${formatValue(firstCell?.trim())}.`,
    },
  ];
}
