import { RidgelineError } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import { readCsv } from './csv/read-csv.js';
import { CSV_OPTION_RULES, requireReadableSize, type Table, type TableOptions } from './table.js';

/**
 * Reads a CSV, TSV or xlsx file. The format is detected from the contents.
 *
 * @param bytes - The contents of the file.
 * @param options - Overrides for what is otherwise detected. Default: none.
 * @returns The columns, without titles, notes and summary rows.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, `invalid-table` if
 *   no table can be read, or `too-large` if a size limit is exceeded.
 * @example
 * ```ts
 * import { readTable } from '@ridgeline/datasets/tables';
 *
 * const table = await readTable(new TextEncoder().encode('temp,yield\n150,76.5\n200,79.5\n'));
 * console.log(table.columns);
 * ```
 */
export async function readTable(bytes: Uint8Array, options: TableOptions = {}): Promise<Table> {
  checkOptions('readTable', options, { ...CSV_OPTION_RULES, sheet: rule.text });
  requireReadableSize(bytes.length);
  const isZip = [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte);
  if (isZip) return (await import('./read-xlsx.js')).readXlsx(bytes, options);
  const { sheet, ...csvOptions } = options;
  if (sheet === undefined) return readCsv(bytes, csvOptions);
  throw new RidgelineError(
    'invalid-option',
    ({ formatOption }) =>
      `This file is not an xlsx workbook, so it has no sheets. Leave out ${formatOption('sheet')}.`,
  );
}
