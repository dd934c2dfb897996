import type { RawColumns } from './raw-columns.js';
import { type SourceRecords, TABLE_LIMITS } from './table.js';

/** The header is looked for among this many rows. */
export const MAX_HEADER_ROWS: number = 200;
/** The row limit counts runs, so a sheet may also have a header and as many rows of notes. */
export const MAX_GRID_ROWS: number = TABLE_LIMITS.rows + 2 * MAX_HEADER_ROWS;

/** The rows of a CSV file or a worksheet that are not blank. */
export interface Grid {
  readonly separator: string;
  /** Each row's number in the file, counted from 1. */
  readonly rowNumbers: Int32Array;
  /** One row's cells as typed. */
  readRow(index: number): readonly string[];
  /** Adds the cells of every row from `firstIndex` on to `columns`. */
  readBody(firstIndex: number, columns: RawColumns): void;
  /** The source of some rows. `select` takes a value for every row, and returns those of the runs. */
  selectRecords(select: (values: Int32Array) => Int32Array): SourceRecords;
}
