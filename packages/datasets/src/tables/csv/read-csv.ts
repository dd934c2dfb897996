import { RidgelineError } from '@ridgeline/core';
import { checkOptions } from '@ridgeline/core/internal';
import { buildTable } from '../build-table.js';
import { decodeText } from '../encoding.js';
import type { Grid } from '../grid.js';
import type { RawColumns } from '../raw-columns.js';
import { CSV_OPTION_RULES, type CsvOptions, requireReadableSize, type Table } from '../table.js';
import { FieldReader } from './field-reader.js';
import { NumberScanner } from './number-scanner.js';
import { indexRecords } from './record-index.js';
import { detectSeparator } from './separator.js';

/**
 * Reads delimited text. The separator, decimal mark and header row are detected.
 *
 * @param source - The bytes or text of the file.
 * @param options - Overrides for what is otherwise detected. Default: none.
 * @returns The columns, without titles, notes and summary rows.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, `invalid-table` if
 *   no table can be read, or `too-large` if a size limit is exceeded.
 * @example
 * ```ts
 * import { readCsv } from '@ridgeline/datasets/tables';
 *
 * const table = readCsv('temp;yield\n150;76,5\n200;79,5\n');
 * console.log(table.columns[1].cells); // [76.5, 79.5]
 * ```
 */
export function readCsv(source: Uint8Array | string, options: CsvOptions = {}): Table {
  checkOptions('readCsv', options, CSV_OPTION_RULES);
  requireReadableSize(source.length);
  const text =
    typeof source === 'string'
      ? source.replace(/^\uFEFF/, '')
      : decodeText(source, options.encoding);
  if (text.includes('\0')) {
    throw new RidgelineError(
      'invalid-table',
      ({ formatOption }) =>
        `This is not a text file. Save the sheet as CSV UTF-8 or xlsx or, if it is UTF-16 with no byte-order mark, give ${formatOption('encoding', 'utf-16le')}.`,
    );
  }
  return buildTable(createCsvGrid(text), options);
}

function createCsvGrid(text: string): Grid {
  const separator = detectSeparator(text);
  const { offsets, rowNumbers } = indexRecords(text, separator);
  const reader = new FieldReader(text, separator);
  return {
    separator,
    rowNumbers,
    readRow: (index) => reader.readRecord(offsets[index]),
    readBody: (firstIndex, columns) => readCells(reader, offsets.subarray(firstIndex), columns),
    selectRecords: (select) => ({ text, offsets: select(offsets) }),
  };
}

function readCells(reader: FieldReader, offsets: Int32Array, columns: RawColumns): void {
  const scanner = new NumberScanner();
  const acceptsComma = reader.separatorCode !== ','.charCodeAt(0);
  for (let row = 0; row < offsets.length; row++) {
    reader.startRecord(offsets[row]);
    for (let column = 0; reader.hasNextField; column++) {
      const end = scanner.scan(reader.text, reader.offset, acceptsComma);
      if (end >= 0 && reader.isFieldEnd(end) && columns.addNumber(row, column, scanner)) {
        reader.endField(end);
        continue;
      }
      const field = reader.readField().trim();
      if (field === '') continue;
      const isPlain = scanner.scan(field, 0, true) === field.length;
      if (!(isPlain && columns.addNumber(row, column, scanner)))
        columns.addText(row, column, field);
    }
  }
}
