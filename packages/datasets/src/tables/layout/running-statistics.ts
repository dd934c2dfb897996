import type { Cell } from '../table.js';

/** Statistics of a column's numbers from one row on, extended incrementally by `extendTo`. */
export class RunningStatistics {
  count: number = 0;
  sum: number = 0;
  min: number = Infinity;
  max: number = -Infinity;
  /** Squares are taken about the first value, so that a large offset does not cancel their digits. */
  #origin = 0;
  #sumOfSquares = 0;
  readonly #cells: readonly Cell[];
  readonly #excluded: ReadonlySet<number>;
  readonly #startIndex: number;
  #endIndex: number;

  /** The rows in `excluded` are skipped. */
  constructor(cells: readonly Cell[], startIndex: number, excluded: ReadonlySet<number>) {
    this.#cells = cells;
    this.#excluded = excluded;
    this.#startIndex = startIndex;
    this.#endIndex = startIndex;
  }

  /** Includes the rows before `endIndex`, which never decreases. */
  extendTo(endIndex: number): this {
    const hasExcluded = this.#excluded.size > 0;
    for (; this.#endIndex < endIndex; this.#endIndex++) {
      const value = this.#cells[this.#endIndex];
      if (typeof value !== 'number' || (hasExcluded && this.#excluded.has(this.#endIndex)))
        continue;
      if (this.count++ === 0) this.#origin = value;
      this.sum += value;
      this.#sumOfSquares += (value - this.#origin) ** 2;
      if (value < this.min) this.min = value;
      if (value > this.max) this.max = value;
    }
    return this;
  }

  /** The sample and population variances and standard deviations. */
  computeSpreads(): number[] {
    const { count, sum } = this;
    const squares = this.#sumOfSquares - (sum - count * this.#origin) ** 2 / count;
    return [squares / (count - 1), squares / count].flatMap((value) => [value, Math.sqrt(value)]);
  }

  computeMedian(): number {
    const sorted = Float64Array.from(
      this.#cells
        .slice(this.#startIndex, this.#endIndex)
        .filter(
          (cell, index) =>
            typeof cell === 'number' && !this.#excluded.has(this.#startIndex + index),
        ),
    ).sort();
    return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  }
}
