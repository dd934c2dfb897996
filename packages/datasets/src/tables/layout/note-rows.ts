import type { Cell } from '../table.js';
import type { Body } from './body.js';
import { normalizeHeading } from './header.js';

/** The indexes of the comments, repeated headers and closing notes among the rows below the header. */
export function findNoteRows(body: Body): Set<number> {
  const { rowCount, columns, isNumericColumn } = body;
  const getCells = (index: number): Cell[] => columns.map(({ cells }) => cells[index]);
  const notes = new Set<number>();
  for (const index of body.textRowIndexes) {
    const cells = getCells(index);
    if (isComment(cells, body, index) || isRepeatedHeader(cells, body)) notes.add(index);
  }
  // A closing row is a note if it has words, and no numbers, in the columns of numbers.
  for (let index = rowCount - 1; index >= 0; index--) {
    const cells = getCells(index);
    if (cells.some((cell) => typeof cell === 'number')) break;
    if (cells.some((cell, column) => typeof cell === 'string' && isNumericColumn[column]))
      notes.add(index);
  }
  return notes;
}

function isComment(cells: readonly Cell[], body: Body, index: number): boolean {
  const [first] = cells;
  if (typeof first !== 'string') return false;
  if (/^#\s/.test(first)) return true;
  // A cell that is marked as missing is null too, but makes the row a run.
  const isAlone = cells.findLastIndex((cell) => cell !== null) === 0;
  return isAlone && body.readRow(index).filter((cell) => cell.trim() !== '').length === 1;
}

/**
 * An appended sheet repeats its header, possibly with accents in another encoding, so half the
 * names suffice.
 */
function isRepeatedHeader(cells: readonly Cell[], { columns }: Body): boolean {
  if (cells.some((cell) => typeof cell === 'number')) return false;
  const matches = cells.filter(
    (cell, column) => typeof cell === 'string' && normalizeHeading(cell) === columns[column].name,
  );
  return 2 * matches.length >= columns.length;
}
