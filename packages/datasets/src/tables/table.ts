import { RidgelineError, type Warning } from '@ridgeline/core';
import { type OptionRule, rule } from '@ridgeline/core/internal';

/** Null is an empty cell, or one marked as missing. */
export type Cell = number | string | null;

export type DecimalMark = 'point' | 'comma';

export interface Column {
  /** Its heading, or an empty string if it has none. */
  readonly name: string;
  readonly cells: readonly Cell[];
  /** Set when its numbers could be read in two ways, and so were left as text: what to tell the user. */
  readonly ambiguity?: string;
  /** The indexes of the cells that repeat the value of a merged cell above them. */
  readonly mergedIndexes?: readonly number[];
}

/** The runs in a sheet, without its titles, empty rows and notes. */
export interface Table {
  readonly columns: readonly Column[];
  /** Each run's row in the file, counted from 1 as a spreadsheet does. */
  readonly rows: readonly number[];
  /** What was left out, and why. */
  readonly notes: readonly Warning[];
  /** Present when the table was read from a file. */
  readonly source?: TableSourceFile;
}

/** The notation of a CSV file. */
export interface CsvDialect {
  readonly separator: string;
  readonly decimalMark: DecimalMark;
}

/** The file behind a table, as plain data. A workbook has commas and a decimal point. */
export interface TableSourceFile extends CsvDialect {
  /** The row of the file that holds the headings. */
  readonly headerRow: number;
  /** The heading of each column of the file as typed, including the empty columns between others. */
  readonly headings: readonly string[];
  /** For each of the table's columns, its index in `headings`. */
  readonly columnIndexes: readonly number[];
  /** The names that the table's columns would have if another row of text were the header. */
  readonly alternativeNames: readonly (readonly string[])[];
  /** The text of each run's cells. Read it with `readSourceRow`. */
  readonly records: SourceRecords;
}

/** Rows of cells, or CSV text with the offset of each row, which takes far less memory. */
export type SourceRecords =
  | { readonly cells: readonly (readonly Cell[])[] }
  | { readonly text: string; readonly offsets: Int32Array };

export interface TableOptions {
  /** The decimal mark. It is needed only when no number in the file shows which is meant. */
  readonly decimal?: DecimalMark;
  /** A workbook's sheet, by name or number. It is needed only when several hold numbers. */
  readonly sheet?: string;
  /** A WHATWG label such as `windows-1252`, for text with no byte-order mark. Default `utf-8`. */
  readonly encoding?: string;
  /**
   * Whether to keep rows that summarise the others, such as their mean, as a table of settings
   * needs. A row whose label is in a column of numbers is still left out. Default false.
   */
  readonly keepSummaryRows?: boolean;
}

export type CsvOptions = Omit<TableOptions, 'sheet'>;

export const CSV_OPTION_RULES: Record<keyof CsvOptions, OptionRule> = {
  decimal: rule.oneOf('point', 'comma'),
  encoding: rule.text,
  keepSummaryRows: rule.boolean,
};

/** The size limits of a table. */
export const TABLE_LIMITS: Readonly<
  Record<'bytes' | 'unpackedBytes' | 'rows' | 'columns' | 'cells' | 'cellLength', number>
> = {
  bytes: 100 * 2 ** 20,
  unpackedBytes: 200 * 2 ** 20,
  rows: 1_100_000,
  columns: 1000,
  cells: 30_000_000,
  cellLength: 1_000_000,
};

/** Refuses a file that is too large, before it is read. */
export function requireReadableSize(bytes: number): void {
  if (bytes <= TABLE_LIMITS.bytes) return;
  const [size, limit] = [bytes, TABLE_LIMITS.bytes].map((count) => Math.ceil(count / 2 ** 20));
  throw new RidgelineError(
    'too-large',
    `The file holds ${size} MB, and the limit is ${limit} MB. Keep only the rows and columns that you need.`,
  );
}

export function createLimitError(dimension: 'rows' | 'columns' | 'cells'): RidgelineError {
  return new RidgelineError(
    'too-large',
    `The table has more ${dimension} than the limit of ${TABLE_LIMITS[dimension]}. Keep only the rows and columns that you need.`,
  );
}
