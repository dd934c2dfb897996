import type { Dense } from '@ridgeline/numerics';

/**
 * A family of smooth functions with a roughness penalty. Its `Shape` is plain data, such as the
 * knots, from which the functions can be evaluated at any point.
 */
export interface Basis<Shape = unknown> {
  /** Identifies the basis in messages. It has no effect on fitting or saving. */
  readonly name: string;
  /** The maximum number of inputs of one smooth. Default 1. */
  readonly maxInputCount?: number;
  /** Whether each coefficient is the curve's value at some point, as a tensor product requires. */
  readonly coefficientsAreValues?: boolean;
  /**
   * Whether the functions are periodic. Size k then has k - 1 coefficients, and a smooth is never
   * replaced by a linear term when the runs are few. Default false.
   */
  readonly isCyclic?: boolean;
  /**
   * Set by the built-in bases: the `id` that a model file stores, and the `functions` that it loads
   * as. A model can be saved only if these are the `functions` of its basis.
   */
  readonly serialization?: { readonly id: string; readonly functions: unknown };
  /** The minimum (`least`) and default (`usual`) size k for this number of inputs. */
  sizes(inputs: number): { readonly least: number; readonly usual: number };
  /** Builds a basis of size `k` for the runs, given as one column for each input. */
  place(columns: readonly Float64Array[], k: number): Placement<Shape>;
  /** Creates the evaluator of the basis functions from a `shape` that `place` returned. */
  functions(this: void, shape: Shape): BasisFunctions;
}

/** A basis built for particular runs. */
export interface Placement<Shape = unknown> {
  readonly shape: Shape;
  /** S, where b'Sb is the roughness of the curve with coefficients b. */
  readonly penalty: Dense;
  /** The dimension of the null space of S: 2 if linear functions are unpenalised. */
  readonly unpenalized: number;
  /** Maps b to the coefficients of `functions`. Default: the identity. */
  readonly transform?: Dense;
}

/** Basis functions of which at most `width`, all consecutive, are nonzero at any point. */
export interface BasisFunctions {
  readonly size: number;
  readonly width: number;
  /**
   * Writes `width` values for each point, one point after another. If `width` is less than `size`,
   * it also writes the index of each point's first function to `first`.
   */
  readonly fill: (
    columns: readonly Float64Array[],
    values: Float64Array,
    first: Int32Array,
  ) => void;
}
