import { RidgelineError } from '@ridgeline/core';
import { createCorruptionError } from './errors.js';
import { readGrid } from './grid.js';
import { selectSheet } from './sheet-selection.js';
import type { Worksheet } from './types.js';
import { openWorkbook } from './workbook.js';

export type { CellRange, Worksheet, WorksheetCell } from './types.js';

/**
 * Reads one sheet of an xlsx workbook as it would be saved to CSV, but with numbers at full
 * precision. `sheet` is a name in any case, or a one-based number among the visible worksheets.
 * Without it, the only visible worksheet that holds numbers is read.
 */
export async function readWorksheet(
  bytes: Uint8Array,
  sheet: string | undefined,
): Promise<Worksheet> {
  try {
    const workbook = await openWorkbook(bytes);
    return await readGrid(workbook, await selectSheet(workbook, sheet));
  } catch (error) {
    if (error instanceof RidgelineError) throw error;
    throw createCorruptionError('its structure is invalid', error);
  }
}
