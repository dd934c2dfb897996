import { isNumeric } from './numbers.js';

/** A spreadsheet evaluates a cell with this prefix. A sign alone is plain text. */
const FORMULA_START = /^\s*(?:[=@]|[-+]\s*\S)/;

/** Puts an apostrophe before text that a spreadsheet would evaluate. A signed number is not such text. */
export function escapeFormula(text: string): string {
  return FORMULA_START.test(text) && !isNumeric(text.trim()) ? `'${text}` : text;
}

/** The inverse of `escapeFormula`. */
export function unescapeFormula(text: string): string {
  return text.startsWith("'") && FORMULA_START.test(text.slice(1)) ? text.slice(1) : text;
}
