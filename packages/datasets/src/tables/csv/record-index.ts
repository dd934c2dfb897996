import { RidgelineError } from '@ridgeline/core';
import { MAX_GRID_ROWS } from '../grid.js';
import { isNumeric } from '../numbers.js';
import { createLimitError } from '../table.js';
import { FieldReader, isLineBreak, isPadding } from './field-reader.js';

/** The records of a CSV text that are not blank. */
export interface RecordIndex {
  readonly offsets: Int32Array;
  /** Counted from 1 as a spreadsheet does, so a line break within quotes starts no row. */
  readonly rowNumbers: Int32Array;
}

/** Finds where each record starts, and enforces the row limit before any cell is stored. */
export function indexRecords(text: string, separator: string): RecordIndex {
  const reader = new FieldReader(text, separator);
  const capacity = Math.min(MAX_GRID_ROWS, Math.ceil(text.length / 2));
  const [offsets, rowNumbers] = [new Int32Array(capacity), new Int32Array(capacity)];
  const findCharacter = (character: string, from: number): number => {
    const matchIndex = text.indexOf(character, from);
    return matchIndex < 0 ? text.length : matchIndex;
  };
  let [nextLineFeed, nextReturn, nextQuote] = [-1, -1, -1];
  let count = 0;
  for (let start = 0, rowNumber = 1; start < text.length; rowNumber++) {
    let end = start;
    let code = text.charCodeAt(end);
    while (code === reader.separatorCode || isPadding(code)) code = text.charCodeAt(++end);
    let isBlank = end === text.length || isLineBreak(code);
    if (!isBlank) {
      if (nextLineFeed < start) nextLineFeed = findCharacter('\n', start);
      if (nextReturn < start) nextReturn = findCharacter('\r', start);
      if (nextQuote < start) nextQuote = findCharacter('"', start);
      end = Math.min(nextLineFeed, nextReturn);
      if (nextQuote < end) {
        const fields = reader.readRecord(start);
        if (reader.hasUnclosedQuote || (reader.offset > end && enclosesRows(fields, separator)))
          throw createQuoteError(rowNumber, reader.hasUnclosedQuote);
        end = reader.offset;
        isBlank = fields.every((field) => field.trim() === '');
      }
    }
    if (!isBlank) {
      if (count === capacity) throw createLimitError('rows');
      offsets[count] = start;
      rowNumbers[count++] = rowNumber;
    }
    start = end + (text.charCodeAt(end) === 13 && text.charCodeAt(end + 1) === 10 ? 2 : 1);
  }
  return { offsets: offsets.subarray(0, count), rowNumbers: rowNumbers.subarray(0, count) };
}

/** The length of the prefix of a multi-line cell that `enclosesRows` examines. */
const MAX_EXAMINED_LENGTH = 65_536;

/**
 * Two unpaired quotes, as in `"wet` and `2"`, make a valid cell of all the rows between them. Such a
 * cell holds about a row's worth of separators and numbers, which a note of several lines does not.
 */
function enclosesRows(fields: readonly string[], separator: string): boolean {
  const countNumbers = (cells: readonly string[]): number =>
    cells.filter((cell) => isNumeric(cell.trim())).length;
  return fields.some((field) => {
    const lines = field.slice(0, MAX_EXAMINED_LENGTH).split(/\r\n?|\n/);
    if (lines.length === 1) return false;
    const pieces = lines.flatMap((line) => line.split(separator));
    const separatorCount = pieces.length - lines.length;
    return (
      2 * separatorCount >= fields.length &&
      2 * countNumbers(pieces) >= Math.max(countNumbers(fields), 1)
    );
  });
}

function createQuoteError(rowNumber: number, isUnclosed: boolean): RidgelineError {
  const problem = isUnclosed
    ? 'is not closed properly'
    : 'continues over lines that look like runs, so an unpaired quote may have opened it';
  return new RidgelineError(
    'invalid-table',
    `A quoted cell in row ${rowNumber} ${problem}. Delete the quote, or close it on the same line and double any quote inside it.`,
  );
}
