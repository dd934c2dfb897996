import type { Warning } from '@ridgeline/core';
import { formatList, formatRowNumbers, formatValue } from '@ridgeline/core/internal';
import { buildTable } from './build-table.js';
import type { Grid } from './grid.js';
import type { RawColumns } from './raw-columns.js';
import type { Table, TableOptions } from './table.js';
import { readWorksheet, type Worksheet, type WorksheetCell } from './xlsx/worksheet.js';

/** The runs in one sheet of a workbook: the one named, or the only one that holds numbers. */
export async function readXlsx(bytes: Uint8Array, options: TableOptions): Promise<Table> {
  const worksheet = await readWorksheet(bytes, options.sheet);
  const table = buildTable(createWorksheetGrid(worksheet), options);
  return { ...table, notes: [...table.notes, ...describeHiddenCells(worksheet, table)] };
}

function getCellText(cell: WorksheetCell = ''): string {
  return typeof cell === 'object' ? cell.text : String(cell);
}

function createWorksheetGrid({ rows, mergedRanges }: Worksheet): Grid {
  const rowNumbers = Int32Array.from(rows.keys(), (index) => index + 1).filter((rowNumber) =>
    rows[rowNumber - 1].some((cell) => typeof cell !== 'string' || cell.trim() !== ''),
  );
  const columnCount = rows.reduce((count, { length }) => Math.max(count, length), 0);

  // A cell that is merged down several rows belongs to each of them.
  const mergedCells = new Map<number, WorksheetCell[]>();
  for (const { firstRow, lastRow, firstColumn } of mergedRanges) {
    const cell = rows[firstRow][firstColumn] ?? '';
    for (let row = firstRow + 1; cell !== '' && row <= lastRow && row < rows.length; row++) {
      const merged = mergedCells.getOrInsert(row, []);
      // Ranges cannot overlap, and following those that do would take quadratic time.
      if (firstColumn in merged) break;
      merged[firstColumn] = cell;
    }
  }
  const getCell = (index: number, column: number): WorksheetCell | undefined =>
    mergedCells.get(rowNumbers[index] - 1)?.[column] ?? rows[rowNumbers[index] - 1][column];
  const readRow = (index: number): string[] =>
    Array.from({ length: columnCount }, (_, column) => getCellText(getCell(index, column)));

  return {
    separator: ',',
    rowNumbers,
    readRow,
    readBody(firstIndex, columns) {
      for (let index = firstIndex; index < rowNumbers.length; index++) {
        const row = index - firstIndex;
        for (let column = 0; column < columnCount; column++)
          addCell(columns, row, column, getCell(index, column));
        mergedCells
          .get(rowNumbers[index] - 1)
          ?.forEach((_, column) => columns.getColumn(row, column)?.mergedIndexes.push(row));
      }
    },
    selectRecords: (select) => ({
      cells: Array.from(select(Int32Array.from(rowNumbers.keys())), (index) => {
        const row = rows[rowNumbers[index] - 1];
        // A row of text and plain numbers is shared, which halves a large sheet's memory.
        return !mergedCells.has(rowNumbers[index] - 1) &&
          row.every((cell) => typeof cell !== 'object')
          ? row
          : readRow(index);
      }),
    }),
  };
}

/** Text goes through the same reading as a CSV file's, since numbers are often stored as text. */
function addCell(columns: RawColumns, row: number, column: number, cell: WorksheetCell = ''): void {
  if (typeof cell === 'string') {
    if (cell.trim() !== '') columns.addText(row, column, cell.trim());
  } else if (typeof cell === 'object' && cell.text.endsWith('%')) {
    columns.addText(row, column, cell.text);
    columns.getColumn(row, column)?.knownValues.set(row, cell.value);
  } else
    columns.addNumber(row, column, {
      value: typeof cell === 'number' ? cell : cell.value,
      markFlags: 0,
    });
}

/** Hidden cells are read, as they are when the sheet is saved as CSV, so a note reports them. */
function describeHiddenCells(
  { hiddenRows, hiddenColumns }: Worksheet,
  { rows, columns, source }: Table,
): Warning[] {
  const hidden = new Set(hiddenRows);
  const runs = rows.filter((row) => hidden.has(row - 1));
  const names = columns
    .filter((_, index) => hiddenColumns.includes(source?.columnIndexes[index] ?? -1))
    .map(({ name }) => formatValue(name));
  const subjects = [
    runs.length > 0 && formatRowNumbers(runs).toLowerCase(),
    names.length > 0 && `${names.length > 1 ? 'columns' : 'column'} ${formatList(names)}`,
  ];
  return subjects
    .filter((subject) => subject !== false)
    .map((subject) => ({
      code: 'hidden-cells',
      message: `Read the hidden ${subject}. To leave out hidden cells, delete them from the sheet.`,
    }));
}
