import type { DecimalMark } from './table.js';

/** A sign, digits that may be grouped in threes, a fraction, an exponent and a percent sign. */
function createNumberPattern(mark: string, groupers: string): RegExp {
  const whole = `\\d+|[1-9]\\d{0,2}(?:[${groupers}'’\\s]\\d{3})+`;
  return new RegExp(
    `^[-+−–]?(?:(?:${whole})(?:[${mark}]\\d*)?|[${mark}]\\d+)(?:e[-+−]?\\d+)?(?:\\s?%)?$`,
    'i',
  );
}

const PATTERNS: Record<DecimalMark, RegExp> = {
  point: createNumberPattern('.', ','),
  comma: createNumberPattern(',', '.'),
};
const MISSING = /^(?:|n\/?a|#n\/a|nan|null|[-–—.?*])$/i;

export function isNumeric(text: string): boolean {
  return PATTERNS.point.test(text) || PATTERNS.comma.test(text);
}

export function isMissing(text: string): boolean {
  return text.length <= 4 && MISSING.test(text);
}

/** Whether `text` is a number when `mark` is the decimal mark. */
export function matchesMark(text: string, mark: DecimalMark): boolean {
  return PATTERNS[mark].test(text);
}

/** The value of a `text` that matches `mark`. A percent sign is ignored. */
export function parseNumber(text: string, mark: DecimalMark): number {
  const digits = text.replaceAll(mark === 'point' ? /[,'’\s%]/g : /[.'’\s%]/g, '');
  return Number(digits.replace(',', '.').replaceAll(/[−–]/g, '-'));
}
