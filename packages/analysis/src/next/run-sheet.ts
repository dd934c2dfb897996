import { extent } from '@ridgeline/core';
import { formatToScale } from '@ridgeline/core/internal';
import { type Cell, type Column, writeNewRows } from '@ridgeline/datasets/tables';
import type { Runs } from '../columns/runs.js';

/** As in the report: a thousandth of an input's tested range. */
const SETTING_DIGITS = 4;

/**
 * A CSV sheet of new runs to append to the table. Every column that the analysis needs is filled
 * but the responses: constant inputs keep their value, and the runs form a new block.
 */
export function writeRunSheet(
  { table, roles, tested }: Runs,
  plannedRuns: readonly Readonly<Record<string, number>>[],
): string {
  const createCells = (column: Column, index: number): Cell[] => {
    const input = roles.inputs.find((candidate) => candidate.index === index);
    if (input && Object.hasOwn(tested, input.name)) {
      const [min, max] = extent(tested[input.name]);
      return plannedRuns.map((settings) =>
        Number(formatToScale(settings[input.name], max - min, SETTING_DIGITS)),
      );
    }
    if (roles.runNumbers.some((candidate) => candidate.index === index)) {
      const last = findMaxNumber(column);
      return plannedRuns.map((_, offset) => (last === undefined ? null : last + offset + 1));
    }
    let cell: Cell = null;
    if (input) cell = column.cells.find((value) => value !== null) ?? null;
    else if (roles.block?.index === index) cell = createBlockLabel(column);
    return plannedRuns.map(() => cell);
  };
  const columns = table.columns.map(createCells);
  return writeNewRows(
    table,
    plannedRuns.map((_, row) => columns.map((cells) => cells[row])),
  );
}

/** Undefined for a column that holds any text. */
function findMaxNumber({ cells }: Column): number | undefined {
  if (cells.some((cell) => typeof cell === 'string')) return undefined;
  return extent(cells.filter((cell) => typeof cell === 'number'))[1];
}

/** A label that no run has: 3 after 2, "Day 3" after "Day 2", and otherwise "new 1". */
function createBlockLabel(column: Column): Cell {
  const maxNumber = findMaxNumber(column);
  if (maxNumber !== undefined) return Math.floor(maxNumber) + 1;
  const labels = column.cells.filter((cell) => cell !== null).map(String);
  const used = new Set(labels.map((label) => label.toLowerCase()));
  const [, prefix = 'new ', digits = '0'] = /^(\D+)(\d{1,9})$/.exec(labels.at(-1) ?? '') ?? [];
  let number = Number(digits) + 1;
  while (used.has(`${prefix}${number}`.toLowerCase())) number++;
  return `${prefix}${number}`;
}
