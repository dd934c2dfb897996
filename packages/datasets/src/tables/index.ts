export { readCsv } from './csv/read-csv.js';
export { readTable } from './read-table.js';
export {
  type AddedColumn,
  readSourceRow,
  writeExtendedTable,
  writeNewRows,
} from './source-sheets.js';
export type {
  Cell,
  Column,
  CsvDialect,
  CsvOptions,
  DecimalMark,
  SourceRecords,
  Table,
  TableOptions,
  TableSourceFile,
} from './table.js';
export { writeCsv } from './write-csv.js';
