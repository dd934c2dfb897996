import { format as formatValue, getFormatInfo, isValidFormat, type Token, tokenize } from 'numfmt';
import type { FormattedNumber } from './types.js';

/** The properties of a format's section that affect a number's meaning. Rounding is ignored. */
interface NumericSection {
  readonly isPercent: boolean;
  readonly minIntegerDigits: number;
}

export type NumberFormat =
  | { readonly kind: 'date' }
  | { readonly kind: 'time'; readonly code: string }
  | { readonly kind: 'number'; readonly createCell: (value: number) => number | FormattedNumber };

/** The number of significant digits that a spreadsheet accepts and shows. */
const SPREADSHEET_PRECISION = 15;
const PLAIN_SECTION: NumericSection = { isPercent: false, minIntegerDigits: 1 };
const PLACEHOLDER_TYPES: ReadonlySet<string> = new Set(['ZERO', 'HASH', 'QMARK', 'GENERAL']);

/** Classifies a format code (ECMA-376 part 1, section 18.8.31). An invalid code is General. */
export function parseNumberFormat(code: string): NumberFormat {
  if (!isValidFormat(code))
    return { kind: 'number', createCell: (value) => createNumericCell(value, PLAIN_SECTION) };
  const { type } = getFormatInfo(code);
  if (type === 'date' || type === 'datetime') return { kind: 'date' };
  if (type === 'time') return { kind: 'time', code };
  const selectSection = createSectionSelector(splitSections(tokenize(code)));
  return { kind: 'number', createCell: (value) => createNumericCell(value, selectSection(value)) };
}

function splitSections(tokens: readonly Token[]): Token[][] {
  const sections: Token[][] = [[]];
  for (const token of tokens) {
    if (token.type === 'BREAK') sections.push([]);
    else sections[sections.length - 1].push(token);
  }
  return sections;
}

function createSectionSelector(tokenLists: readonly Token[][]): (value: number) => NumericSection {
  const numericLists = tokenLists.slice(0, 3);
  const parsedSections = numericLists.map(parseSection);
  // A section without digits, such as "-" for zero, keeps the scale of the others.
  const fallback = parsedSections.find((section) => section !== undefined) ?? PLAIN_SECTION;
  const sections = parsedSections.map((section) => section ?? fallback);
  if (new Set(sections.map((section) => JSON.stringify(section))).size === 1) return () => fallback;

  // numfmt applies the signs and conditions to a code in which each section prints its own index.
  const indexCode = numericLists
    .map(
      (tokens, index) => `${tokens.find(({ type }) => type === 'CONDITION')?.raw ?? ''}"${index}"`,
    )
    .join(';');
  return (value) => sections[Number(formatValue(indexCode, value).at(-1))] ?? fallback;
}

function parseSection(tokens: readonly Token[]): NumericSection | undefined {
  const types: readonly string[] = tokens.map(({ type }) => type);
  if (!types.some((type) => PLACEHOLDER_TYPES.has(type))) return undefined;
  const integerTypes = types.includes('POINT') ? types.slice(0, types.indexOf('POINT')) : types;
  const zeroCount = integerTypes.filter((type) => type === 'ZERO').length;
  const isPadded = !types.includes('EXP') && !types.includes('SLASH');
  return {
    isPercent: types.includes('PERCENT'),
    minIntegerDigits: isPadded ? Math.max(1, zeroCount) : 1,
  };
}

function createNumericCell(
  storedValue: number,
  { isPercent, minIntegerDigits }: NumericSection,
): number | FormattedNumber {
  if (!isPercent && minIntegerDigits === 1) return storedValue;
  const value = isPercent ? convertToPercent(storedValue) : storedValue;
  if (!Number.isFinite(value)) return storedValue;
  const text = padInteger(String(value), minIntegerDigits);
  if (isPercent) return { value, text: `${text}%` };
  return text === String(value) ? value : { value, text };
}

/**
 * Shifts the decimal exponent, since 0.07 * 100 is 7.000000000000001. It also removes the rounding
 * error of a division by 100, which stores 79.8% as 0.7979999999999999.
 */
function convertToPercent(value: number): number {
  const [mantissa, exponent = '0'] = String(value).split('e');
  const percent = Number(`${mantissa}e${Number(exponent) + 2}`);
  const rounded = Number(percent.toPrecision(SPREADSHEET_PRECISION));
  return Math.abs(rounded - percent) <= 2 * Number.EPSILON * Math.abs(percent) ? rounded : percent;
}

function padInteger(text: string, minDigits: number): string {
  if (minDigits === 1 || text.includes('e')) return text;
  return text.replace(/\d+/, (digits) => digits.padStart(minDigits, '0'));
}
