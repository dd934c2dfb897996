import type { CellRange } from './types.js';

export interface CellPosition {
  readonly rowIndex: number;
  readonly columnIndex: number;
}

const LETTER_COUNT = 26;
const CODE_A = 65;
const LOWER_CASE_BIT = 32;
const CODE_ZERO = 48;
const MAX_REFERENCE_LENGTH = 12;

/** Parses a reference such as `B7`, or returns undefined. It runs for every cell, so it scans codes. */
export function parseReference(reference: string): CellPosition | undefined {
  if (reference.length > MAX_REFERENCE_LENGTH) return undefined;
  let rowNumber = 0;
  let columnNumber = 0;
  for (let index = 0; index < reference.length; index++) {
    const code = reference.charCodeAt(index);
    const digit = code - CODE_ZERO;
    const letter = (code & ~LOWER_CASE_BIT) - CODE_A;
    if (digit >= 0 && digit <= 9) rowNumber = 10 * rowNumber + digit;
    else if (letter >= 0 && letter < LETTER_COUNT && rowNumber === 0)
      columnNumber = LETTER_COUNT * columnNumber + letter + 1;
    else if (reference[index] !== '$') return undefined;
  }
  if (rowNumber === 0 || columnNumber === 0) return undefined;
  return { rowIndex: rowNumber - 1, columnIndex: columnNumber - 1 };
}

/** Parses `A1:B2`, `A1`, whole columns (`A:B`) or whole rows (`1:2`), or returns undefined. */
export function parseRange(reference: string): CellRange | undefined {
  const [start, end = start] = reference
    .replace(/^([A-Z]+):([A-Z]+)$/, (_, left: string, right: string) => `${left}1:${right}1048576`)
    .replace(/^(\d+):(\d+)$/, 'A$1:XFD$2')
    .split(':');
  const [first, last] = [parseReference(start), parseReference(end)];
  if (!first || !last) return undefined;
  return {
    firstRow: Math.min(first.rowIndex, last.rowIndex),
    lastRow: Math.max(first.rowIndex, last.rowIndex),
    firstColumn: Math.min(first.columnIndex, last.columnIndex),
    lastColumn: Math.max(first.columnIndex, last.columnIndex),
  };
}

export function formatReference({ rowIndex, columnIndex }: CellPosition): string {
  return `${formatColumn(columnIndex)}${rowIndex + 1}`;
}

function formatColumn(index: number): string {
  if (index < 0) return '';
  const letter = String.fromCharCode(CODE_A + (index % LETTER_COUNT));
  return formatColumn(Math.floor(index / LETTER_COUNT) - 1) + letter;
}
