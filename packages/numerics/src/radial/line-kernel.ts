import type { Dense } from '../dense.js';
import type { SymmetricOperator } from '../eigen/lanczos.js';

/** Writes the sums at one point to `target`, from index `offset`. */
export type LineSums = (x: number, target: Float64Array, offset: number) => void;

/**
 * A function of the distance along a line whose sums can be updated recursively from knot to knot,
 * so that a product with its matrix takes linear time. Knots are distinct and ascending.
 */
export interface LineKernel {
  /** The kernel between each pair of knots. */
  readonly createOperator: (knots: Float64Array) => SymmetricOperator;
  /** For each column of `weights`, the weighted sum of the kernel about each knot. */
  readonly createSums: (knots: Float64Array, weights: Dense) => LineSums;
}
