import type { Dense } from '../dense.js';
import type { HullSearch } from './projection.js';

/**
 * The approximate number of cells in the unit cube. With more, their certificates exceed the CPU
 * cache.
 */
const CELL_COUNT = 256;
const MAX_CERTIFICATES_PER_CELL = 48;
/**
 * With fewer queries, or in more dimensions, certificates are reused too seldom to offset their
 * cost.
 */
const MIN_QUERY_COUNT = 8192;
const MAX_DIMENSIONS = 6;

/**
 * `search.isWithin` for many queries in the unit cube. Each search ends with a simplex that holds
 * the query or a plane that excludes it, and that usually decides later queries in the same cell.
 */
export function createHullTest(
  search: HullSearch,
  points: Dense,
  distance: number,
): (query: readonly number[]) => boolean {
  const cellsPerAxis = Math.round(CELL_COUNT ** (1 / points.rows));
  const cells: CertificateList[] = [];
  let queryCount = 0;
  return (query) => {
    if (points.rows > MAX_DIMENSIONS || ++queryCount < MIN_QUERY_COUNT)
      return search.isWithin(points, query, distance);
    let cell = 0;
    for (let axis = 0; axis < query.length; axis++)
      cell = cell * cellsPerAxis + Math.min((query[axis] * cellsPerAxis) | 0, cellsPerAxis - 1);
    const certificates = (cells[cell] ??= new CertificateList(points.rows));
    const cached = certificates.findMembership(query);
    if (cached !== undefined) return cached;
    const isWithin = search.isWithin(points, query, distance);
    const halfSpaces = search.createCertificate();
    if (halfSpaces) certificates.add(halfSpaces, isWithin);
    return isWithin;
  };
}

/** Certificates in one array, so that a scan reads consecutive memory. */
class CertificateList {
  readonly #halfSpaces: Float64Array;
  /** The storage for each certificate: one half-space for each facet of a simplex. */
  readonly #stride: number;
  readonly #isInside: boolean[] = [];
  /** The storage index of each certificate, with those that are used most near the front. */
  readonly #order: number[] = [];

  constructor(dimensions: number) {
    this.#stride = (dimensions + 1) ** 2;
    this.#halfSpaces = new Float64Array(MAX_CERTIFICATES_PER_CELL * this.#stride);
  }

  /** If the list is full, its last certificate is replaced. */
  add(halfSpaces: readonly number[], isWithin: boolean): void {
    if (this.#order.length < MAX_CERTIFICATES_PER_CELL) this.#order.push(this.#order.length);
    const index = this.#order[this.#order.length - 1];
    this.#halfSpaces.set(halfSpaces, index * this.#stride);
    this.#isInside[index] = isWithin;
  }

  findMembership(query: readonly number[]): boolean | undefined {
    const [order, halfSpaces, dimensions] = [this.#order, this.#halfSpaces, query.length];
    for (let position = 0; position < order.length; position++) {
      const index = order[position];
      let start = index * this.#stride;
      const end = start + (this.#isInside[index] ? this.#stride : dimensions + 1);
      for (; start < end; start += dimensions + 1) {
        let sum = halfSpaces[start + dimensions];
        for (let axis = 0; axis < dimensions; axis++) sum += halfSpaces[start + axis] * query[axis];
        if (!(sum > 0)) break;
      }
      if (start < end) continue;
      order[position] = order[position >> 1];
      order[position >> 1] = index;
      return this.#isInside[index];
    }
    return undefined;
  }
}
