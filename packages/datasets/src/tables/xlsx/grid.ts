import { formatValue } from '@ridgeline/core/internal';
import { convertCell } from './cells.js';
import { createCorruptionError } from './errors.js';
import { measureExtent } from './extent.js';
import { scanSheet } from './sheet-scanner.js';
import type { CellRange, Worksheet, WorksheetCell } from './types.js';
import type { SheetEntry, Workbook } from './workbook.js';

/** Reads a sheet in two scans, so that one past a limit is refused before any cell is allocated. */
export async function readGrid(workbook: Workbook, sheet: SheetEntry): Promise<Worksheet> {
  const { rowCount, columnCount } = await measureExtent(workbook, sheet);
  const emptyRow: readonly WorksheetCell[] = Array.from({ length: columnCount }, () => '');
  const rows = Array.from({ length: rowCount }, (): WorksheetCell[] => []);
  const hiddenRowFlags = new Uint8Array(rowCount);
  const hiddenColumnFlags = new Uint8Array(columnCount);
  const mergedRanges: CellRange[] = [];
  let mergedCellCount = 0;
  await scanSheet(workbook, sheet, {
    visitCell(storedCell): void {
      const cell = convertCell(storedCell, sheet, workbook);
      if (cell === '') return;
      const { rowIndex, columnIndex } = storedCell;
      // An array that grows by push reserves at least 17 elements, so each row is allocated once.
      if (rows[rowIndex].length === 0) rows[rowIndex] = emptyRow.slice();
      const isSubstring = typeof cell === 'string' && storedCell.type !== 's';
      rows[rowIndex][columnIndex] = isSubstring ? copyString(cell) : cell;
    },
    visitHiddenRow(rowIndex): void {
      if (rowIndex < rowCount) hiddenRowFlags[rowIndex] = 1;
    },
    visitHiddenColumns(firstIndex, lastIndex): void {
      hiddenColumnFlags.fill(1, firstIndex, lastIndex + 1);
    },
    visitMergedRange({ firstRow, firstColumn, ...range }): void {
      if (firstRow >= rowCount || firstColumn >= columnCount) return;
      const lastRow = Math.min(range.lastRow, rowCount - 1);
      const lastColumn = Math.min(range.lastColumn, columnCount - 1);
      mergedRanges.push({ firstRow, lastRow, firstColumn, lastColumn });
      // This bounds the cost of filling the ranges, and tolerates a few duplicates.
      mergedCellCount += (lastRow - firstRow + 1) * (lastColumn - firstColumn + 1);
      if (mergedCellCount > 2 * rowCount * columnCount)
        throw createCorruptionError(
          `the merged ranges of sheet ${formatValue(sheet.name)} overlap`,
        );
    },
  });
  for (const row of rows) row.length = row.findLastIndex((cell) => cell !== '') + 1;
  return {
    name: sheet.name,
    rows,
    mergedRanges,
    hiddenRows: listSetIndexes(hiddenRowFlags),
    hiddenColumns: listSetIndexes(hiddenColumnFlags),
  };
}

/** In V8 a substring retains its parent, so a few text cells would retain all of the sheet's XML. */
function copyString(text: string): string {
  return ` ${text}`.slice(1);
}

function listSetIndexes(flags: Uint8Array): number[] {
  return flags
    .keys()
    .filter((index) => flags[index] === 1)
    .toArray();
}
