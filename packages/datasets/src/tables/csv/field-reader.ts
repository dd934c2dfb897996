import { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';
import { createLimitError, TABLE_LIMITS } from '../table.js';

const TAB = 9;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const SPACE = 32;
const QUOTE = 34;

export function isLineBreak(code: number): boolean {
  return code === LINE_FEED || code === CARRIAGE_RETURN;
}

export function isPadding(code: number): boolean {
  return code === SPACE || code === TAB;
}

/**
 * Reads the fields of RFC 4180 records from any offset. CSV libraries give no offsets, which a
 * table needs to keep its source without a string for every cell. With a space as the separator,
 * any sequence of spaces and tabs separates two fields.
 */
export class FieldReader {
  readonly text: string;
  readonly separatorCode: number;
  /** The start of the next field; after a record's last field, the line break that ends it. */
  offset: number = 0;
  hasNextField: boolean = false;
  /** Whether a field of this record opens a quote that it does not close. It is read literally. */
  hasUnclosedQuote: boolean = false;

  constructor(text: string, separator: string) {
    this.text = text;
    this.separatorCode = separator.charCodeAt(0);
  }

  startRecord(offset: number): void {
    this.offset = this.separatorCode === SPACE ? this.#skipPadding(offset) : offset;
    this.hasNextField = true;
    this.hasUnclosedQuote = false;
  }

  /** The fields of the record at `offset`. Past the column limit they must be empty. */
  readRecord(offset: number): string[] {
    const fields: string[] = [];
    for (this.startRecord(offset); this.hasNextField;) {
      const field = this.readField();
      if (fields.length < TABLE_LIMITS.columns) fields.push(field);
      else if (field.trim() !== '') throw createLimitError('columns');
    }
    return fields;
  }

  /** The next field, without its enclosing quotes. */
  readField(): string {
    const field = this.#scanField();
    if (field.length <= TABLE_LIMITS.cellLength) return field;
    throw new RidgelineError(
      'too-large',
      `The cell ${formatValue(field.slice(0, 40))} has ${field.length} characters, and the limit is ${TABLE_LIMITS.cellLength}. Shorten it, or check the file's separator and quotes.`,
    );
  }

  #scanField(): string {
    const { text, offset: start } = this;
    let end = start;
    if (text.charCodeAt(start) === QUOTE) {
      const closingQuote = this.#findClosingQuote(start);
      if (closingQuote >= 0) {
        const content = text.slice(start + 1, closingQuote);
        for (end = closingQuote + 1; !this.isFieldEnd(end) && isPadding(text.charCodeAt(end));)
          end++;
        if (this.isFieldEnd(end)) {
          this.endField(end);
          return content.replaceAll('""', '"');
        }
        // Text follows the quoted part, as in `"Best" runs`. On one line that is a literal field.
        this.hasUnclosedQuote ||= /[\r\n]/.test(content);
      } else this.hasUnclosedQuote = true;
      if (this.hasUnclosedQuote) end = start;
    }
    while (!this.isFieldEnd(end)) end++;
    this.endField(end);
    return text.slice(start, end);
  }

  isFieldEnd(offset: number): boolean {
    if (offset >= this.text.length) return true;
    const code = this.text.charCodeAt(offset);
    return (
      code === this.separatorCode ||
      isLineBreak(code) ||
      (code === TAB && this.separatorCode === SPACE)
    );
  }

  /** Moves past the separator that follows a field which ends at `end`. */
  endField(end: number): void {
    const isAligned = this.separatorCode === SPACE;
    const next = isAligned ? this.#skipPadding(end) : end;
    this.hasNextField = next < this.text.length && !isLineBreak(this.text.charCodeAt(next));
    this.offset = this.hasNextField && !isAligned ? next + 1 : next;
  }

  #findClosingQuote(openingQuote: number): number {
    let quote = this.text.indexOf('"', openingQuote + 1);
    while (quote >= 0 && this.text.charCodeAt(quote + 1) === QUOTE)
      quote = this.text.indexOf('"', quote + 2);
    return quote;
  }

  #skipPadding(offset: number): number {
    let next = offset;
    while (isPadding(this.text.charCodeAt(next))) next++;
    return next;
  }
}
