import { FieldReader } from './csv/field-reader.js';
import type { Cell, Table, TableSourceFile } from './table.js';
import { isUndecoded, requireDecoded } from './undecoded-text.js';
import { createCellFormatter, getByteOrderMark, localizeNumeral, writeCsv } from './write-csv.js';

/** A column to append to a table. */
export interface AddedColumn {
  readonly name: string;
  /** The cell for the run at `index`. */
  getCell(index: number): Cell;
}

/** Chunks of this length are collected in the young generation, which is cheap. */
const CHUNK_LENGTH = 65_536;

/**
 * Reads one run's cells as they were typed in the file.
 *
 * @param source - The table's `source`.
 * @param index - The zero-based index of the run.
 * @returns One string for each of `source.headings`.
 * @example
 * ```ts
 * import { readCsv, readSourceRow } from '@ridgeline/datasets/tables';
 *
 * const table = readCsv('temp;yield\n150;76,5\n200;79,5\n');
 * if (table.source) console.log(readSourceRow(table.source, 0)); // ['150', '76,5']
 * ```
 */
export function readSourceRow(source: TableSourceFile, index: number): string[] {
  const { records, separator, headings } = source;
  const cells =
    'cells' in records
      ? records.cells[index]
      : new FieldReader(records.text, separator).readRecord(records.offsets[index]);
  return headings.map((_, column) => String(cells[column] ?? ''));
}

/** A table's source. One that was not read from a file is given that of a plain CSV file. */
function getSource({ source, columns, rows }: Table): TableSourceFile {
  return (
    source ?? {
      separator: ',',
      decimalMark: 'point',
      headerRow: 0,
      headings: columns.map(({ name }) => name),
      columnIndexes: [...columns.keys()],
      alternativeNames: [],
      records: {
        cells: rows.map((_, row) => columns.map(({ cells }) => cells[row])),
      },
    }
  );
}

/**
 * Formats a table as CSV with extra columns, preserving its source text, separator and decimal
 * mark.
 *
 * @param table - The table to write.
 * @param added - The columns to append.
 * @returns A generator of text chunks.
 * @throws `RidgelineError` with code `invalid-table`, before the first chunk, if a cell has bytes
 *   that did not decode.
 * @example
 * ```ts
 * import { readCsv, writeExtendedTable } from '@ridgeline/datasets/tables';
 *
 * const table = readCsv('temp;yield\n150;76,5\n200;79,5\n');
 * const added = [{ name: 'run', getCell: (index: number) => index + 1 }];
 * console.log([...writeExtendedTable(table, added)].join(''));
 * ```
 */
export function* writeExtendedTable(
  table: Table,
  added: readonly AddedColumn[],
): Generator<string> {
  const source = getSource(table);
  const { records, headings, headerRow, separator } = source;
  const texts = 'cells' in records ? records.cells.flat() : [records.text];
  for (const heading of headings) requireDecoded(heading, headerRow);
  if (texts.some(isUndecoded))
    for (const [index, row] of table.rows.entries())
      for (const cell of readSourceRow(source, index)) requireDecoded(cell, row);

  const header = writeCsv([[...headings, ...added.map(({ name }) => name)]], source);
  yield `${getByteOrderMark([header]) || getByteOrderMark(texts)}${header}`;
  const formatCell = createCellFormatter(source);
  const readPlainRecord = createPlainRecordReader(source);
  let chunk = '';
  for (let index = 0; index < table.rows.length; index++) {
    chunk += readPlainRecord(index) ?? readSourceRow(source, index).map(formatCell).join(separator);
    for (const column of added) chunk += separator + formatCell(column.getCell(index));
    chunk += '\n';
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** A function that returns a run's line of the file if no cell needs padding, quoting or escaping. */
function createPlainRecordReader(source: TableSourceFile): (index: number) => string | undefined {
  const { records, headings } = source;
  if ('cells' in records || source.separator === ' ') return () => undefined;
  const separator = RegExp.escape(source.separator);
  const cell = `(?:-\\d+(?:(?!${separator})[.,]\\d+)?|(?![-+=@\\s])[^"\\r\\n${separator}]+|)`;
  const pattern = new RegExp(
    `${cell}(?:${separator}${cell}){${headings.length - 1}}(?=[\\r\\n]|$)`,
    'y',
  );
  return (index) => {
    pattern.lastIndex = records.offsets[index];
    return pattern.test(records.text)
      ? records.text.slice(records.offsets[index], pattern.lastIndex)
      : undefined;
  };
}

/**
 * Formats new runs as CSV that can be appended to the table's file, with the same column order,
 * separator, decimal mark and percent signs.
 *
 * @param table - The table whose format to match.
 * @param runs - For each run, a cell for each of `table.columns`.
 * @returns The header and the new rows.
 * @example
 * ```ts
 * import { readCsv, writeNewRows } from '@ridgeline/datasets/tables';
 *
 * const table = readCsv('temp;yield\n150;76,5\n200;79,5\n');
 * console.log(writeNewRows(table, [[172.5, null]]));
 * ```
 */
export function writeNewRows(table: Table, runs: readonly (readonly Cell[])[]): string {
  const source = getSource(table);
  const { headings, columnIndexes } = source;
  const percentColumns = table.columns.map(({ cells }, column) => {
    const index = cells.findIndex((cell) => typeof cell === 'number');
    return index >= 0 && readSourceRow(source, index)[columnIndexes[column]].trim().endsWith('%');
  });
  const rows = runs.map((cells) =>
    headings.map((_, fileColumn) => {
      const column = columnIndexes.indexOf(fileColumn);
      const cell = cells[column] ?? null;
      return typeof cell === 'number' && percentColumns[column]
        ? `${localizeNumeral(String(cell), source)}%`
        : cell;
    }),
  );
  const header = headings.map((heading) => (isUndecoded(heading) ? '' : heading));
  const sheet = writeCsv([header, ...rows], source);
  return `${getByteOrderMark([sheet])}${sheet}`;
}
