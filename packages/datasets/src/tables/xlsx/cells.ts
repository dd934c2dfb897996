import { formatValue } from '@ridgeline/core/internal';
import { formatDate, formatIsoValue, formatTime } from './dates.js';
import { createCorruptionError } from './errors.js';
import { formatReference } from './references.js';
import type { StoredCell } from './sheet-scanner.js';
import type { WorksheetCell } from './types.js';
import type { SheetEntry, Workbook } from './workbook.js';
import { decodeEscapes, parseBoolean } from './xml.js';

/** Converts a stored cell according to its type and number format. */
export function convertCell(
  cell: StoredCell,
  sheet: SheetEntry,
  workbook: Workbook,
): WorksheetCell {
  if (cell.inlineText) return cell.inlineText;
  const isText = cell.type === 'str' || cell.type === 'inlineStr';
  if (isText && cell.value !== undefined) return decodeEscapes(cell.value);
  const value = cell.value?.trim();
  if (!value) {
    // A shared formula's text is stored only in its first cell.
    if (cell.formula !== undefined) return `=${decodeEscapes(cell.formula) || '(shared formula)'}`;
    return cell.type === 'e' ? '#ERROR!' : '';
  }
  switch (cell.type) {
    case 'n':
      return convertNumber(value, cell.styleIndex, workbook);
    case 'b':
      return parseBoolean(value) ? 'TRUE' : 'FALSE';
    case 'd':
      return formatIsoValue(value, workbook.getFormat(cell.styleIndex), workbook.isDate1904);
    case 's': {
      const text = workbook.getSharedString(Number(value));
      if (text !== undefined) return text;
      throw createCorruptionError(
        `cell ${formatReference(cell)} of sheet ${formatValue(sheet.name)} refers to the missing shared string ${formatValue(value)}`,
      );
    }
    default:
      return value;
  }
}

function convertNumber(text: string, styleIndex: number, workbook: Workbook): WorksheetCell {
  const value = Number(text);
  if (!Number.isFinite(value)) return text;
  const format = workbook.getFormat(styleIndex);
  if (format.kind === 'date') return formatDate(value, workbook.isDate1904) ?? text;
  // A format with an empty section shows nothing, but the cell is not empty.
  if (format.kind === 'time')
    return formatTime(value, format.code) || formatTime(value, '[h]:mm:ss');
  // Adding zero turns -0 into 0, as its text is.
  return format.createCell(value + 0);
}
