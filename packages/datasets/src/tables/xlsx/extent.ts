import { isomorphicDecode } from '@exodus/bytes/encoding.js';
import { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';
import { TABLE_LIMITS } from '../table.js';
import { convertCell } from './cells.js';
import { formatReference } from './references.js';
import { scanSheet } from './sheet-scanner.js';
import type { SheetEntry, Workbook } from './workbook.js';

const OUTER_BYTES = 2 ** 20;

/** The size of the rectangle from A1 that contains every non-empty cell. */
export interface Extent {
  readonly rowCount: number;
  readonly columnCount: number;
}

/**
 * Measures a sheet, and refuses it at the first cell past a limit. The `dimension` element cannot
 * replace this scan: it includes formatted empty cells, and some writers leave it as A1.
 */
export async function measureExtent(workbook: Workbook, sheet: SheetEntry): Promise<Extent> {
  // The last rows usually show that a limit is exceeded, and a full scan takes seconds to reach them.
  const { bytes } = await workbook.archive.readPart(sheet.path);
  const outerRows = spliceOuterRows(bytes);
  if (outerRows) await scanExtent(workbook, sheet, outerRows);
  return scanExtent(workbook, sheet, bytes);
}

/** A large sheet's XML with only its first and last rows. Undefined if it cannot be cut between rows. */
function spliceOuterRows(bytes: Uint8Array): Uint8Array | undefined {
  if (bytes.length < 4 * OUTER_BYTES) return undefined;
  const [headEnd, tailStart] = [0, bytes.length - OUTER_BYTES].map((start) => {
    const offset = isomorphicDecode(bytes.subarray(start, start + OUTER_BYTES)).indexOf('</row>');
    return offset < 0 ? -1 : start + offset;
  });
  if (headEnd < 0 || tailStart < 0) return undefined;
  const spliced = new Uint8Array(headEnd + bytes.length - tailStart);
  spliced.set(bytes.subarray(0, headEnd));
  spliced.set(bytes.subarray(tailStart), headEnd);
  return spliced;
}

async function scanExtent(
  workbook: Workbook,
  sheet: SheetEntry,
  bytes: Uint8Array,
): Promise<Extent> {
  let rowCount = 0;
  let columnCount = 0;
  await scanSheet(
    workbook,
    sheet,
    {
      visitCell(cell): void {
        if (cell.rowIndex < rowCount && cell.columnIndex < columnCount) return;
        if (convertCell(cell, sheet, workbook) === '') return;
        rowCount = Math.max(rowCount, cell.rowIndex + 1);
        columnCount = Math.max(columnCount, cell.columnIndex + 1);
        const limit = findExceededLimit({ rowCount, columnCount });
        if (limit === undefined) return;
        throw new RidgelineError(
          'too-large',
          `With cell ${formatReference(cell)}, sheet ${formatValue(sheet.name)} reaches row ${rowCount} and column ${columnCount}, beyond the limit of ${limit}. Delete any isolated cell far from the table, and keep only the rows and columns that you need.`,
        );
      },
    },
    bytes,
  );
  return { rowCount, columnCount };
}

function findExceededLimit({ rowCount, columnCount }: Extent): string | undefined {
  if (rowCount > TABLE_LIMITS.rows) return `${TABLE_LIMITS.rows} rows`;
  if (columnCount > TABLE_LIMITS.columns) return `${TABLE_LIMITS.columns} columns`;
  if (rowCount * columnCount > TABLE_LIMITS.cells) return `${TABLE_LIMITS.cells} cells`;
  return undefined;
}
