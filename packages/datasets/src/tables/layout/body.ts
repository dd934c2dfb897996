import type { Column } from '../table.js';

/** Every row below the header, before notes and summary rows are left out. */
export interface Body {
  readonly rowCount: number;
  /** Each row's number in the file. */
  readonly rowNumbers: Int32Array;
  readonly columns: readonly Column[];
  /** For each column, whether at least half of its filled cells are numbers. */
  readonly isNumericColumn: readonly boolean[];
  /** The indexes, in order, of the rows that hold text. */
  readonly textRowIndexes: readonly number[];
  /** One row's cells as typed. */
  readRow(index: number): readonly string[];
}
