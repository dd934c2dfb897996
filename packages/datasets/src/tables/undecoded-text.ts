import { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';

/** Whether a cell holds U+FFFD, which replaces bytes that are invalid in the file's encoding. */
export function isUndecoded(cell: unknown): boolean {
  return typeof cell === 'string' && cell.includes('\uFFFD');
}

/** Refuses a cell of row `rowNumber` that did not decode. Call it only for cells that are used. */
export function requireDecoded(cell: unknown, rowNumber: number): void {
  if (!isUndecoded(cell)) return;
  throw new RidgelineError(
    'invalid-table',
    ({ formatOption }) =>
      `Row ${rowNumber} has ${formatValue(cell)}, with bytes that did not decode. Name the file's encoding, as in ${formatOption('encoding', 'windows-1252')}, or save as CSV UTF-8 or xlsx.`,
  );
}
