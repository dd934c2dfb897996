/** The points nearest to a query, nearest first. Only the first `size` entries are valid. */
export interface Neighbours {
  readonly size: number;
  readonly rows: Int32Array;
  /** Squared distances. */
  readonly distances: Float64Array;
  /**
   * The distance that rounding error in the coordinates could account for, under the query's
   * metric.
   */
  readonly tolerance: number;
}

/**
 * Distances whose relative difference is below this are tied, so that ties do not depend on units.
 */
const RELATIVE_TIE_TOLERANCE = 1e-9;

/** The maximum squared distance that ties with the squared distance `distance`. */
export function getTieThreshold(distance: number, tolerance: number): number {
  const length = Math.sqrt(distance) * (1 + RELATIVE_TIE_TOLERANCE) + tolerance;
  return length * length;
}

/** Keeps the `count` nearest of the points added to it, and all that tie with the last of them. */
export class NeighbourList implements Neighbours {
  size = 0;
  rows: Int32Array;
  distances: Float64Array;
  tolerance = 0;
  /** No point beyond this squared distance can enter the list. */
  bound: number = Infinity;
  readonly #count: number;

  constructor(count: number) {
    this.#count = count;
    this.rows = new Int32Array(2 * count);
    this.distances = new Float64Array(2 * count);
  }

  clear(): void {
    this.size = 0;
    this.bound = Infinity;
  }

  /**
   * Merges `candidateCount` points, which `pairs` lists nearest first. Each pair is a squared
   * distance and an index into `rows` relative to `first`.
   */
  addCandidates(
    candidateCount: number,
    pairs: Float64Array,
    rows: Int32Array,
    first: number,
  ): void {
    let mergedCount = Math.min(candidateCount, this.#count);
    this.#mergeCandidates(0, mergedCount, pairs, rows, first);
    if (this.size < this.#count) return;
    this.bound = getTieThreshold(this.distances[this.#count - 1], this.tolerance);
    while (this.distances[this.size - 1] > this.bound) this.size--;
    // The remaining candidates can enter only by a tie, which does not change the bound.
    for (; mergedCount < candidateCount && pairs[2 * mergedCount] <= this.bound; mergedCount++)
      this.#mergeCandidates(mergedCount, mergedCount + 1, pairs, rows, first);
  }

  /** Merges backwards, so that each entry moves at most once. */
  #mergeCandidates(
    from: number,
    to: number,
    pairs: Float64Array,
    rows: Int32Array,
    first: number,
  ): void {
    if (this.size + to - from > this.rows.length) this.#doubleCapacity();
    const { rows: storedRows, distances } = this;
    let readIndex = this.size - 1;
    this.size += to - from;
    for (let next = to - 1, writeIndex = this.size - 1; next >= from; next--, writeIndex--) {
      const distance = pairs[2 * next];
      for (; readIndex >= 0 && distances[readIndex] > distance; readIndex--, writeIndex--) {
        distances[writeIndex] = distances[readIndex];
        storedRows[writeIndex] = storedRows[readIndex];
      }
      distances[writeIndex] = distance;
      storedRows[writeIndex] = rows[first + (pairs[2 * next + 1] | 0)];
    }
  }

  #doubleCapacity(): void {
    const { rows, distances } = this;
    this.rows = new Int32Array(2 * rows.length);
    this.distances = new Float64Array(2 * rows.length);
    this.rows.set(rows);
    this.distances.set(distances);
  }
}
