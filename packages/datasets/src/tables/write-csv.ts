import { escapeFormula } from './formulas.js';
import type { Cell, CsvDialect } from './table.js';

const DEFAULT_DIALECT: CsvDialect = { separator: ',', decimalMark: 'point' };

/**
 * Formats rows as CSV, with numbers at full precision. Text that a spreadsheet would evaluate as a
 * formula gets a leading apostrophe.
 *
 * @param rows - The cells of each row, including any header.
 * @param dialect - The separator and decimal mark. Default: a comma and a decimal point.
 * @returns The text, with a newline after each row.
 * @example
 * ```ts
 * import { writeCsv } from '@ridgeline/datasets/tables';
 *
 * console.log(writeCsv([['temp', 'yield'], [150, 76.5]]));
 * ```
 */
export function writeCsv(
  rows: readonly (readonly Cell[])[],
  dialect: CsvDialect = DEFAULT_DIALECT,
): string {
  const formatCell = createCellFormatter(dialect);
  return rows.map((row) => `${row.map(formatCell).join(dialect.separator)}\n`).join('');
}

/** A function that writes one cell as `writeCsv` does. */
export function createCellFormatter(dialect: CsvDialect): (cell: Cell) => string {
  const { separator, decimalMark } = dialect;
  const isAligned = separator === ' ';
  const needsQuotes = isAligned ? /["\s]|^$/ : new RegExp(`["\r\n${RegExp.escape(separator)}]`);
  const isPlainDialect = decimalMark === 'point' && separator !== ';';
  const formatText = (text: string): string => {
    const escaped = escapeFormula(text);
    return escaped !== text || needsQuotes.test(text) ? `"${escaped.replaceAll('"', '""')}"` : text;
  };
  return (cell) => {
    if (typeof cell !== 'number') return formatText(cell ?? '');
    // `String` would also keep each number's text in a cache, which is costly to collect.
    const numeral = Number.isFinite(cell) ? JSON.stringify(cell) : String(cell);
    return isPlainDialect ? numeral : formatText(localizeNumeral(numeral, dialect));
  };
}

/** A numeral with the dialect's decimal mark, and a fourth decimal if it could be read as thousands. */
export function localizeNumeral(numeral: string, { separator, decimalMark }: CsvDialect): string {
  if (decimalMark === 'point' && separator !== ';') return numeral;
  const unambiguous = /^-?[1-9]\d{0,2}\.\d{3}$/.test(numeral) ? `${numeral}0` : numeral;
  return decimalMark === 'comma' ? unambiguous.replace('.', ',') : unambiguous;
}

/**
 * What a CSV file that holds `cells` must start with. Without a byte-order mark Excel reads UTF-8
 * in a legacy encoding. An ASCII file needs none, and other programs prefer none.
 */
export function getByteOrderMark(cells: readonly Cell[]): string {
  return cells.some((cell) => typeof cell === 'string' && /[\u0080-\uFFFF]/.test(cell))
    ? '\uFEFF'
    : '';
}
