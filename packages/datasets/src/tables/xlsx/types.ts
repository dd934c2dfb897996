/** A percentage or a zero-padded number. `text` is how to write it to a CSV with a decimal point, at full precision. */
export interface FormattedNumber {
  readonly value: number;
  readonly text: string;
}

/** An empty cell is `''`. */
export type WorksheetCell = string | number | FormattedNumber;

/** Zero-based and inclusive. */
export interface CellRange {
  readonly firstRow: number;
  readonly lastRow: number;
  readonly firstColumn: number;
  readonly lastColumn: number;
}

/** A sheet up to its last non-empty row and column. Ranges and indexes are clipped to that extent. */
export interface Worksheet {
  readonly name: string;
  /** `rows[i]` is row i + 1 of the sheet, from column A. It may be ragged; an empty row is `[]`. */
  readonly rows: readonly (readonly WorksheetCell[])[];
  /** Merged ranges. Only the top-left cell holds the value. */
  readonly mergedRanges: readonly CellRange[];
  /** Zero-based indexes of hidden or filtered-out rows, in ascending order. */
  readonly hiddenRows: readonly number[];
  /** Zero-based indexes of hidden columns, in ascending order. */
  readonly hiddenColumns: readonly number[];
}
