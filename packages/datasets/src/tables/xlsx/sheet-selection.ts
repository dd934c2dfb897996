import { RidgelineError } from '@ridgeline/core';
import { formatList, formatValue } from '@ridgeline/core/internal';
import { convertCell } from './cells.js';
import { scanSheet } from './sheet-scanner.js';
import type { SheetEntry, Workbook } from './workbook.js';

/** Selects the sheet with the name or number `selector`, or else the only visible one with numbers. */
export async function selectSheet(
  workbook: Workbook,
  selector: string | undefined,
): Promise<SheetEntry> {
  const { sheets } = workbook;
  if (sheets.length === 0)
    throw new RidgelineError(
      'invalid-table',
      'This file has no worksheet. Use an xlsx workbook that holds the table, or a CSV file.',
    );
  const visibleSheets = sheets.filter(({ isHidden }) => !isHidden);
  if (selector !== undefined) {
    const sheet =
      sheets.find(({ name }) => name.toLowerCase() === selector.toLowerCase()) ??
      visibleSheets.find((_, index) => String(index + 1) === selector);
    if (sheet) return sheet;
    throw createSelectionError(`There is no sheet ${formatValue(selector)} with cells`, sheets);
  }
  if (sheets.length === 1 && visibleSheets.length === 1) return sheets[0];

  const candidates = await filterNumericSheets(workbook, visibleSheets);
  if (candidates.length === 1) return candidates[0];
  if (candidates.length > 1) throw createSelectionError('Several sheets hold numbers', candidates);
  const hiddenSheets = sheets.filter(({ isHidden }) => isHidden);
  const hiddenCandidates = await filterNumericSheets(workbook, hiddenSheets);
  if (hiddenCandidates.length > 0)
    throw createSelectionError('Only hidden sheets hold numbers', hiddenCandidates);
  if (visibleSheets.length === 0) throw createSelectionError('Every sheet is hidden', sheets);
  // Its numbers may be stored as text. If not, the caller reports what the sheet lacks.
  return visibleSheets[0];
}

/** Keeps the sheets that have numeric cells in at least two rows. Each scan stops at the second. */
async function filterNumericSheets(
  workbook: Workbook,
  sheets: readonly SheetEntry[],
): Promise<SheetEntry[]> {
  const numericSheets: SheetEntry[] = [];
  for (const sheet of sheets) {
    const numericRows = new Set<number>();
    const isDone = (): boolean => numericRows.size > 1;
    await scanSheet(workbook, sheet, {
      visitCell(cell): void {
        if (isDone() || cell.type !== 'n') return;
        if (typeof convertCell(cell, sheet, workbook) !== 'string') numericRows.add(cell.rowIndex);
      },
      isDone,
    });
    if (isDone()) numericSheets.push(sheet);
  }
  return numericSheets;
}

function createSelectionError(problem: string, choices: readonly SheetEntry[]): RidgelineError {
  const names = choices.map(
    ({ name, isHidden }) => `${formatValue(name)}${isHidden ? ' (hidden)' : ''}`,
  );
  return new RidgelineError(
    'invalid-table',
    ({ formatOption }) =>
      `${problem}. Use ${formatOption('sheet')} to choose from ${formatList(names)}.`,
  );
}
