import { RidgelineError } from '@ridgeline/core';
import { formatList, formatValue } from '@ridgeline/core/internal';
import { requireDecoded } from '@ridgeline/datasets/internal';
import type { Cell, Column, Table } from '@ridgeline/datasets/tables';
import { formatSuggestion } from '../suggestion.js';

/** A table as `readCsv` gives it, or plain columns or rows. Empty cells are null or undefined. */
export type TableSource =
  | Table
  | Readonly<Record<string, ArrayLike<Cell | undefined>>>
  | readonly Readonly<Record<string, Cell | undefined>>[];

export function toTable(source: TableSource): Table {
  if (isTable(source)) return source;
  const named: [string, ArrayLike<Cell | undefined>][] = Array.isArray(source)
    ? [...new Set(source.flatMap(Object.keys))].map((name) => [
        name,
        source.map((row) => (Object.hasOwn(row, name) ? row[name] : null)),
      ])
    : Object.entries(source);
  const length = named[0]?.[1]?.length ?? 0;
  const columns = named.map(([name, cells]) => {
    if (cells?.length === length) return { name, cells: Array.from(cells, (cell) => cell ?? null) };
    throw new RidgelineError(
      'invalid-table',
      `${name} has ${cells?.length ?? 'no'} values, but ${named[0][0]} has ${length}. Give each column one for each run.`,
    );
  });
  return { columns, rows: Array.from({ length }, (_, index) => index + 1), notes: [] };
}

function isTable(source: object): source is Table {
  return (
    'columns' in source &&
    Array.isArray(source.columns) &&
    'notes' in source &&
    typeof source.columns[0] === 'object'
  );
}

/** A heading without its case, spacing and punctuation. */
export function normalizeName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_.,-]/g, '');
}

/** Applied to a heading in order, from strictest to loosest. The last removes its units. */
const NAME_NORMALIZERS: readonly ((name: string) => string)[] = [
  (name) => name,
  normalizeName,
  (name) =>
    normalizeName(name.normalize('NFKC').replace(/(?<=\S)\s*(?:[([【].*[)\]】]|[,/].*|%)$/, '')),
];

/** The column with this name, allowing for case, spaces and units in its heading. */
export function findByName<Named extends Pick<Column, 'name'>>(
  columns: readonly Named[],
  name: string,
): Named | undefined {
  for (const [index, normalizeHeading] of NAME_NORMALIZERS.entries()) {
    const expected = index === 0 ? name : normalizeName(name);
    const found = columns.filter((column) => normalizeHeading(column.name) === expected);
    if (found.length === 1) return found[0];
    if (found.length === 0) continue;
    throw new RidgelineError(
      'ambiguous-columns',
      `${formatValue(name)} could be any of the columns ${formatList(found.map((column) => formatValue(column.name)))}. Give each its own heading, and name one in full.`,
    );
  }
  return undefined;
}

/**
 * Where several rows of text could be the header, as above units in another language, the header is
 * the one that has all of `names`.
 */
export function selectHeader(table: Table, names: readonly string[]): Table {
  const { columns, source } = table;
  const hasNames = (candidate: readonly Column[]): boolean =>
    names.every((name) => findByName(candidate, name));
  if (!source || hasNames(columns)) return table;
  const renamed = source.alternativeNames
    .map((headings) => columns.map((column, index) => ({ ...column, name: headings[index] })))
    .find(hasNames);
  return renamed ? { ...table, columns: renamed } : table;
}

export function requireDecodedHeading({ source }: Table, { name }: Column): void {
  if (source) requireDecoded(name, source.headerRow);
}

/** The column that matches `name`. It throws the code `unknown-column` if there is none. */
export function findColumn(table: Table, name: string): Column {
  const { columns } = table;
  const found = findByName(columns, name);
  // A heading that failed to decode may be the requested one.
  for (const column of found ? [found] : columns) requireDecodedHeading(table, column);
  if (found) return found;
  const headings = columns.map((column) => column.name).filter((heading) => heading !== '');
  throw new RidgelineError(
    'unknown-column',
    `There is no column ${formatValue(name)}.${formatSuggestion(name, headings)} The columns are ${formatList(headings)}.`,
  );
}

/** A column's numbers, with null for an empty cell. It throws for any other cell. */
export function readNumbers(
  { rows }: Table,
  { name, cells, ambiguity }: Column,
): readonly (number | null)[] {
  if (ambiguity)
    throw new RidgelineError(
      'ambiguous-number',
      ({ formatOption }) =>
        `${ambiguity} Say which mark is the decimal one: ${formatOption('decimal', 'point')} or ${formatOption('decimal', 'comma')}.`,
    );
  const index = findNonNumericCell(cells);
  if (index < 0) return cells as readonly (number | null)[];
  requireDecoded(cells[index], rows[index]);
  throw new RidgelineError(
    'invalid-table',
    `Row ${rows[index]} has ${formatValue(cells[index])} for ${name}, where a number is needed. Type the number, or leave the cell empty.`,
  );
}

/** A callback would box every number of a long column. */
function findNonNumericCell(cells: readonly Cell[]): number {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (typeof cell === 'number' ? !Number.isFinite(cell) : cell !== null) return index;
  }
  return -1;
}
