import type { Dense } from '../dense.js';
import { computeInnerProduct } from './convex-combination.js';

/** A scan may stop after each batch of this many points. */
export const SCAN_BATCH_SIZE: number = 32;

/**
 * The index of the column with the minimum inner product with `direction`. The scan ends after the
 * first batch with an inner product below `threshold`. The minimiser of each scanned batch is
 * appended to `batchMinimizers`.
 */
export function findMinimumProjection(
  direction: Float64Array,
  { rows, columns, values }: Dense,
  threshold: number = -Infinity,
  batchMinimizers?: number[],
): number {
  let minColumn = 0;
  let minProjection = Infinity;
  for (let first = 0; first < columns && minProjection >= threshold; first += SCAN_BATCH_SIZE) {
    const end = Math.min(first + SCAN_BATCH_SIZE, columns);
    let batchMinColumn = first;
    let batchMinProjection = Infinity;
    // Two columns per iteration halve the loop overhead. An odd last column is processed twice.
    for (let column = first; column < end; column += 2) {
      const next = Math.min(column + 1, end - 1);
      let projection = 0;
      let nextProjection = 0;
      for (let axis = 0; axis < rows; axis++) {
        projection += direction[axis] * values[column * rows + axis];
        nextProjection += direction[axis] * values[next * rows + axis];
      }
      if (projection >= batchMinProjection && nextProjection >= batchMinProjection) continue;
      batchMinColumn = projection <= nextProjection ? column : next;
      batchMinProjection = Math.min(projection, nextProjection);
    }
    batchMinimizers?.push(batchMinColumn);
    if (batchMinProjection >= minProjection) continue;
    minColumn = batchMinColumn;
    minProjection = batchMinProjection;
  }
  return minColumn;
}

/**
 * `findMinimumProjection` restricted to `columns`. Undefined if no inner product is below
 * `threshold`.
 */
export function findMinimumAmongColumns(
  direction: Float64Array,
  { rows, values }: Dense,
  threshold: number,
  columns: readonly number[],
): number | undefined {
  let minColumn: number | undefined;
  let minProjection = threshold;
  for (let index = 0; index < columns.length; index++) {
    const projection = computeInnerProduct(direction, 0, values, columns[index] * rows, rows);
    if (projection >= minProjection) continue;
    minColumn = columns[index];
    minProjection = projection;
  }
  return minColumn;
}
