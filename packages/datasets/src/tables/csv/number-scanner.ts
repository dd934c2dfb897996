import { MARK_FLAGS, type PlainNumber } from '../raw-columns.js';

const PLUS = 43;
const COMMA = 44;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const NINE = 57;
const LOWER_E = 101;
const CASE_BIT = 32;

/** Up to this many digits, a significand and its power of ten are exact, so their quotient is correctly rounded. */
const MAX_EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: MAX_EXACT_DIGITS + 1 }, (_, power) =>
  Number(`1e${power}`),
);

/** Reads ungrouped decimal numbers in place, since a string for each takes most of a large file's time. */
export class NumberScanner implements PlainNumber {
  value: number = Number.NaN;
  markFlags: number = 0;

  /** Reads the number at `start`. Returns the offset of its end, or -1 if there is none. */
  scan(text: string, start: number, acceptsComma: boolean): number {
    let offset = start;
    let code = text.charCodeAt(offset);
    const isNegative = code === MINUS;
    if (isNegative) code = text.charCodeAt(++offset);
    const startsWithZero = code === ZERO;
    const firstDigit = offset;
    let significand = 0;
    for (; code >= ZERO && code <= NINE; code = text.charCodeAt(++offset))
      significand = 10 * significand + (code - ZERO);
    const wholeDigits = offset - firstDigit;
    if (wholeDigits === 0) return -1;

    let fractionDigits = 0;
    let flags: { used: number; proven: number } | undefined;
    if (code === POINT || (code === COMMA && acceptsComma)) {
      flags = code === POINT ? MARK_FLAGS.point : MARK_FLAGS.comma;
      const mark = offset;
      for (code = text.charCodeAt(++offset); code >= ZERO && code <= NINE;) {
        significand = 10 * significand + (code - ZERO);
        code = text.charCodeAt(++offset);
      }
      fractionDigits = offset - mark - 1;
    }
    const couldBeGrouped = fractionDigits === 3 && wholeDigits <= 3 && !startsWithZero;
    this.markFlags = flags === undefined ? 0 : flags.used | (couldBeGrouped ? 0 : flags.proven);

    if ((code | CASE_BIT) === LOWER_E || wholeDigits + fractionDigits > MAX_EXACT_DIGITS)
      return this.#scanInexact(text, start, offset);
    const magnitude = significand / POWERS_OF_TEN[fractionDigits];
    this.value = isNegative ? -magnitude : magnitude;
    return offset;
  }

  #scanInexact(text: string, start: number, significandEnd: number): number {
    let end = significandEnd;
    if ((text.charCodeAt(end) | CASE_BIT) === LOWER_E) {
      let code = text.charCodeAt(++end);
      if (code === PLUS || code === MINUS) code = text.charCodeAt(++end);
      while (code >= ZERO && code <= NINE) code = text.charCodeAt(++end);
    }
    const numeral = text.slice(start, end);
    const hasComma = (this.markFlags & MARK_FLAGS.comma.used) !== 0;
    this.value = Number(hasComma ? numeral.replace(',', '.') : numeral);
    return Number.isFinite(this.value) ? end : -1;
  }
}
