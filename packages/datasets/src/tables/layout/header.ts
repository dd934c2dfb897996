import { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';
import { unescapeFormula } from '../formulas.js';
import { type Grid, MAX_HEADER_ROWS } from '../grid.js';
import { isMissing, isNumeric } from '../numbers.js';
import { isUnitRow } from './units.js';

export interface Header {
  readonly rowNumber: number;
  /** As typed, for each column of the file. */
  readonly headings: readonly string[];
  /** The other rows of text above the runs that could be the header, the nearest first. */
  readonly alternatives: readonly (readonly string[])[];
  /** The index in the grid of the first row below the header and its units. */
  readonly bodyIndex: number;
  /** The indexes of the rows of text under the header that are not known units. */
  readonly skippedIndexes: readonly number[];
}

interface Row {
  readonly index: number;
  readonly rawCells: readonly string[];
  readonly cells: readonly string[];
  readonly filledCount: number;
  readonly numberCount: number;
}

/** The name of a column, from its heading as typed. */
export function normalizeHeading(heading: string = ''): string {
  return unescapeFormula(heading.trim().replaceAll(/\s+/g, ' '));
}

/**
 * Finds the header: the text row with the most filled cells, other than units, above the first
 * typical run.
 */
export function findHeader(grid: Grid): Header {
  const rows = Array.from(grid.rowNumbers.subarray(0, MAX_HEADER_ROWS), (_, index) =>
    describeRow(grid, index),
  );
  const { firstRun, width } = findFirstTypicalRun(grid, rows);
  const textRows = rows
    .slice(0, firstRun.index)
    .filter(({ numberCount, filledCount }) => 2 * numberCount < filledCount);
  const isAdjacent = (upper: Row | undefined, lower: Row | undefined): boolean =>
    upper !== undefined &&
    lower !== undefined &&
    textRows.includes(upper) &&
    textRows.includes(lower) &&
    Math.min(upper.filledCount, lower.filledCount) >= 2 &&
    grid.rowNumbers[lower.index] === grid.rowNumbers[upper.index] + 1;
  const isUnitsBelowHeader = (row: Row): boolean =>
    row.index > 0 &&
    textRows.includes(rows[row.index - 1]) &&
    rows[row.index - 1].filledCount >= row.filledCount &&
    isUnitRow(row.cells);
  const candidates = textRows.filter((row) => !isUnitsBelowHeader(row));
  const maxFilledCount = Math.max(...candidates.map(({ filledCount }) => filledCount));
  const densestRow = candidates.findLast(({ filledCount }) => filledCount === maxFilledCount);
  if (!densestRow || maxFilledCount < width / 2) {
    throw new RidgelineError(
      'invalid-table',
      `Row ${grid.rowNumbers[firstRun.index]} holds numbers, but no row of headings comes before it. Add one that names each column.`,
    );
  }

  // A header of two rows has group headings above, and blanks where its cells were merged.
  const completesHeader = (row: Row): boolean =>
    row.numberCount === 0 &&
    !isUnitsBelowHeader(row) &&
    firstRun.cells.some((cell, column) => cell && row.cells[column] && !densestRow.cells[column]);
  const [above, below] = [rows[densestRow.index - 1], rows[densestRow.index + 1]];
  let [upper, lower] = [densestRow, densestRow];
  if (isAdjacent(densestRow, below) && completesHeader(below)) lower = below;
  else if (isAdjacent(above, densestRow) && completesHeader(above)) upper = above;
  const headings = Array.from(
    { length: Math.max(upper.rawCells.length, lower.rawCells.length) },
    (_, column) => (lower.cells[column] ? lower.rawCells[column] : (upper.rawCells[column] ?? '')),
  );

  // Dashes for no units, or words where the runs have numbers, describe the columns. Other text is a run with gaps.
  const describesColumns = ({ numberCount, cells }: Row): boolean =>
    numberCount === 0 &&
    (cells.every((cell) => /^-?$/.test(cell)) ||
      cells.some((cell, column) => !isMissing(cell) && isNumeric(firstRun.cells[column] ?? '')));
  let bodyIndex = lower.index + 1;
  while (describesColumns(rows[bodyIndex])) bodyIndex++;
  return {
    rowNumber: grid.rowNumbers[lower.index],
    headings,
    alternatives: textRows
      .filter((row) => row !== lower && row.index < bodyIndex)
      .filter(({ filledCount }) => filledCount >= firstRun.numberCount)
      .map(({ rawCells }) => rawCells)
      .reverse(),
    bodyIndex,
    skippedIndexes: rows
      .slice(lower.index + 1, bodyIndex)
      .filter(({ cells }) => !isUnitRow(cells))
      .map(({ index }) => index),
  };
}

function describeRow(grid: Grid, index: number): Row {
  const rawCells = grid.readRow(index);
  const cells = rawCells.map((cell) => cell.trim());
  const filledCount = cells.filter((cell) => cell !== '').length;
  return { index, rawCells, cells, filledCount, numberCount: cells.filter(isNumeric).length };
}

/** The first row that has the median count of numbers, and the count of cells in such a row. */
function findFirstTypicalRun(grid: Grid, rows: readonly Row[]): { firstRun: Row; width: number } {
  if (rows.length === 0) {
    throw new RidgelineError(
      'invalid-table',
      'The table is empty. Give a row of headings and a row for each run.',
    );
  }
  const numericRows = rows
    .filter(({ numberCount }) => numberCount > 0)
    .sort((first, second) => first.numberCount - second.numberCount);
  if (numericRows.length === 0) {
    throw new RidgelineError(
      'invalid-table',
      `There are no numbers below ${formatValue(rows[0].cells.join(' '))} in row ${grid.rowNumbers[0]}. Give a table with a row of headings and a row of numbers for each run.`,
    );
  }
  const { numberCount, filledCount: width } = numericRows[Math.floor(numericRows.length / 2)];
  const firstRun = rows.filter(
    (row) => row.numberCount >= numberCount && row.filledCount >= width / 2,
  )[0];
  return { firstRun, width };
}
