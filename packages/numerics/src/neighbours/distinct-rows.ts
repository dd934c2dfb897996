import { gatherValues } from '@ridgeline/core/internal';
import type { Columns } from './scanner.js';

export interface DistinctRows {
  /** Each distinct point once, in order of first appearance. */
  readonly points: Columns;
  /** For each row, its index in `points`. */
  readonly pointIndexes: Int32Array;
}

/**
 * Merges rows that are exactly equal. Uses a hash table, since a sort would cost more than building
 * the k-d tree.
 */
export function findDistinctRows(columns: Columns): DistinctRows {
  const rows = columns[0].length;
  const hashes = hashRows(columns);
  const shift = Math.clz32(2 * rows);
  const mask = -1 >>> shift;
  // Each entry is a row index plus one, and 0 is empty.
  const table = new Int32Array(mask + 1);
  const pointIndexes = new Int32Array(rows);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    let slot = hashes[row] >>> shift;
    let other = table[slot] - 1;
    while (other >= 0 && !(hashes[other] === hashes[row] && areRowsEqual(columns, row, other))) {
      slot = (slot + 1) & mask;
      other = table[slot] - 1;
    }
    if (other >= 0) {
      pointIndexes[row] = pointIndexes[other];
      continue;
    }
    table[slot] = row + 1;
    pointIndexes[row] = count++;
  }
  if (count === rows) return { points: columns, pointIndexes };
  const firstRows = new Int32Array(count);
  for (let row = rows - 1; row >= 0; row--) firstRows[pointIndexes[row]] = row;
  return {
    points: columns.map((column) => gatherValues(column, firstRows)),
    pointIndexes,
  };
}

/** 2^32 over the golden ratio, which spreads neighbouring keys most evenly. */
const MULTIPLIER = 0x9e3779b1;

function hashRows(columns: Columns): Int32Array {
  const hashes = new Int32Array(columns[0].length);
  for (const column of columns) {
    const words = new Int32Array(column.buffer, column.byteOffset, 2 * column.length);
    for (let row = 0; row < hashes.length; row++) {
      // 0 and -0 are equal, but their bits are not.
      const key =
        column[row] === 0 ? 0 : Math.imul(words[2 * row], MULTIPLIER) ^ words[2 * row + 1];
      const mixed = Math.imul(hashes[row] ^ key ^ (key >>> 16), MULTIPLIER);
      hashes[row] = mixed ^ (mixed >>> 15);
    }
  }
  return hashes;
}

function areRowsEqual(columns: Columns, row: number, other: number): boolean {
  for (const column of columns) if (column[row] !== column[other]) return false;
  return true;
}
