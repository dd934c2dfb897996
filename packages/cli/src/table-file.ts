import { requireReadableSize } from '@ridgeline/datasets/internal';
import { readTable, type Table, type TableOptions } from '@ridgeline/datasets/tables';
import { readBytes } from './files.js';

/** The flags of every command that reads a table. */
export interface TableFlags extends TableOptions {
  readonly config?: string;
}

export function readTableFile(path: string, options: TableOptions): Promise<Table> {
  const { decimal, sheet, encoding, keepSummaryRows } = options;
  return readTable(readBytes(path, requireReadableSize), {
    decimal,
    sheet,
    encoding,
    keepSummaryRows,
  });
}
