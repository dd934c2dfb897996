import { createLimitError, type DecimalMark, TABLE_LIMITS } from './table.js';

/** Bits for a decimal mark that a number uses, and for one that cannot be a thousands separator. */
export const MARK_FLAGS: Readonly<Record<DecimalMark, { used: number; proven: number }>> = {
  point: { used: 1, proven: 2 },
  comma: { used: 4, proven: 8 },
};

/** A number with no grouping or unit, read as if its point or comma were the decimal mark. */
export interface PlainNumber {
  readonly value: number;
  readonly markFlags: number;
}

/** A column before its decimal mark is known. */
export interface RawColumn {
  /** For each row, its plain number or NaN. */
  readonly numbers: number[];
  numberCount: number;
  /** The union of the flags of `numbers`. */
  markFlags: number;
  /** The other cells that are not empty, trimmed, and the index of each. */
  readonly texts: string[];
  readonly textIndexes: number[];
  /** By index, the value of a text whose value is certain, as a workbook's percentage is. */
  readonly knownValues: Map<number, number>;
  readonly mergedIndexes: number[];
}

/** Collects the cells below the header. A column takes memory only once it has a cell. */
export class RawColumns {
  readonly rowCount: number;
  readonly columns: (RawColumn | undefined)[];
  /** The indexes of the rows that have a cell beyond the last column. */
  readonly overlongIndexes: Set<number> = new Set();
  readonly #rejectedFlags: number;
  #cellCount = 0;

  /** With `acceptsMarks` false, every number that has a point or a comma is kept as text. */
  constructor(rowCount: number, columnCount: number, acceptsMarks: boolean) {
    this.rowCount = rowCount;
    this.columns = Array.from({ length: columnCount });
    this.#rejectedFlags = acceptsMarks ? 0 : -1;
  }

  /** Returns false if the cell must be added as text instead. */
  addNumber(row: number, column: number, { value, markFlags }: PlainNumber): boolean {
    if ((markFlags & this.#rejectedFlags) !== 0) return false;
    const target = this.getColumn(row, column);
    if (!target) return true;
    target.numbers[row] = value;
    target.numberCount++;
    target.markFlags |= markFlags;
    return true;
  }

  addText(row: number, column: number, text: string): void {
    const target = this.getColumn(row, column);
    target?.texts.push(text);
    target?.textIndexes.push(row);
  }

  /** The column for a cell of `row`, or undefined if the cell lies beyond the last column. */
  getColumn(row: number, column: number): RawColumn | undefined {
    if (column < this.columns.length) return this.columns[column] ?? this.allocateColumn(column);
    if (column >= TABLE_LIMITS.columns) throw createLimitError('columns');
    this.overlongIndexes.add(row);
    return undefined;
  }

  allocateColumn(column: number): RawColumn {
    this.#cellCount += this.rowCount;
    if (this.#cellCount > TABLE_LIMITS.cells) throw createLimitError('cells');
    // An array that starts with a double is allocated once, as doubles.
    const numbers = [Number.NaN];
    numbers.length = this.rowCount;
    this.columns[column] = {
      numbers: numbers.fill(Number.NaN),
      numberCount: 0,
      markFlags: 0,
      texts: [],
      textIndexes: [],
      knownValues: new Map(),
      mergedIndexes: [],
    };
    return this.columns[column];
  }
}
