import type { Dense } from '../dense.js';

/** Lengths below this are rounding error, for points coded to about [0, 1]. */
export const LENGTH_TOLERANCE: number = 1e-12;
/** An offset shorter than this is reorthogonalised against the edges. */
const REORTHOGONALISATION_LENGTH = 1e-3;

/**
 * A convex combination of member points that is moved towards a query. The edges from the first
 * member to the others are stored as a QR factorisation, updated by a Gram-Schmidt step when a
 * member is added and by Givens rotations when one is removed. The search allocates no arrays,
 * since in few dimensions allocation would cost more than arithmetic.
 */
export class ConvexCombination {
  /** The combination minus the query. */
  readonly offset: Float64Array;
  readonly query: Float64Array;
  readonly #members: Int32Array;
  readonly #weights: Float64Array;
  readonly #affineWeights: Float64Array;
  /** Q and R, by column, and Q' times the vector from the first member to the query. */
  readonly #basis: Float64Array;
  readonly #triangle: Float64Array;
  readonly #target: Float64Array;
  #values: Float64Array = new Float64Array(0);
  #size = 0;

  constructor(dimensions: number) {
    this.offset = new Float64Array(dimensions);
    this.query = new Float64Array(dimensions);
    this.#members = new Int32Array(dimensions + 1);
    this.#weights = new Float64Array(dimensions + 1);
    this.#affineWeights = new Float64Array(dimensions + 1);
    this.#basis = new Float64Array(dimensions * dimensions);
    this.#triangle = new Float64Array(dimensions * dimensions);
    this.#target = new Float64Array(dimensions);
  }

  /**
   * Resets the combination to the first point. Returns its distance from `query`, which must be set
   * first.
   */
  reset({ values }: Dense): number {
    this.#values = values;
    this.#members[0] = 0;
    this.#weights[0] = 1;
    this.#size = 1;
    return this.#updateOffset();
  }

  /**
   * Adds `point` and moves towards the affine weights, removing each member whose weight becomes 0.
   * Returns the new distance, or NaN if `point` is in the affine hull of the members.
   */
  addPoint(point: number): number {
    const members = this.#members;
    const weights = this.#weights;
    const affineWeights = this.#affineWeights;
    if (this.#size === members.length) return Number.NaN;
    members[this.#size] = point;
    weights[this.#size++] = 0;
    if (!this.#orthogonaliseEdge(this.#size - 1)) return Number.NaN;
    for (;;) {
      this.#solveAffineWeights();
      let step = 1;
      let leaving = -1;
      for (let index = 0; index < this.#size; index++) {
        if (affineWeights[index] > 0) continue;
        const maxStep = weights[index] && weights[index] / (weights[index] - affineWeights[index]);
        if (leaving >= 0 && maxStep >= step) continue;
        step = maxStep;
        leaving = index;
      }
      for (let index = 0; index < this.#size; index++)
        weights[index] += step * (affineWeights[index] - weights[index]);
      if (leaving < 0) return this.#updateOffset();
      this.#removeMember(leaving);
    }
  }

  /**
   * Each member's barycentric coordinate as an affine function of a point: a coefficient for each
   * axis, then a constant. Undefined unless the members form a full simplex. It overwrites the
   * search state.
   */
  computeBarycentricForms(): number[] | undefined {
    const { length } = this.query;
    if (this.#size <= length) return undefined;
    const stride = length + 1;
    const forms = Array<number>(stride * stride).fill(0);
    forms[length] = 1;
    for (let axis = 0; axis < length; axis++) {
      for (let edge = 0; edge < length; edge++)
        this.#target[edge] = this.#basis[edge * length + axis];
      this.#solveAffineWeights();
      this.#affineWeights[0] -= 1;
      const origin = this.#values[this.#members[0] * length + axis];
      for (let member = 0; member < stride; member++) {
        forms[member * stride + axis] = this.#affineWeights[member];
        forms[member * stride + length] -= this.#affineWeights[member] * origin;
      }
    }
    return forms;
  }

  /** Removes a member's edge from R, and restores the triangular form by Givens rotations. */
  #removeMember(member: number): void {
    const { length } = this.query;
    const triangle = this.#triangle;
    const target = this.#target;
    this.#size--;
    for (let index = member; index < this.#size; index++) {
      this.#members[index] = this.#members[index + 1];
      this.#weights[index] = this.#weights[index + 1];
    }
    // Without the first member, the edges start from the second.
    const originShift = member === 0 ? triangle[0] : 0;
    target[0] -= originShift;
    const [first, edges] = [Math.max(member - 1, 0), this.#size - 1];
    for (let edge = first; edge < edges; edge++) {
      const columnStart = edge * length;
      for (let row = 0; row <= edge + 1; row++)
        triangle[columnStart + row] = triangle[columnStart + length + row];
      triangle[columnStart] -= originShift;
    }
    for (let edge = first; edge < edges; edge++) {
      const columnStart = edge * length;
      const [above, below] = [triangle[columnStart + edge], triangle[columnStart + edge + 1]];
      const inverse = 1 / Math.sqrt(above * above + below * below);
      const [cosine, sine] = [above * inverse, below * inverse];
      applyGivensRotation(triangle, columnStart + edge, 1, length, edges - edge, cosine, sine);
      applyGivensRotation(this.#basis, columnStart, length, 1, length, cosine, sine);
      applyGivensRotation(target, edge, 1, 1, 1, cosine, sine);
    }
  }

  /** Computes the columns of Q and R for a member's edge. False if the earlier edges span it. */
  #orthogonaliseEdge(member: number): boolean {
    const { length } = this.query;
    const values = this.#values;
    const basis = this.#basis;
    const triangle = this.#triangle;
    const origin = this.#members[0] * length;
    const end = this.#members[member] * length;
    const edge = member - 1;
    const columnStart = edge * length;
    let initialSquares = 0;
    for (let axis = 0; axis < length; axis++) {
      basis[columnStart + axis] = values[end + axis] - values[origin + axis];
      initialSquares += basis[columnStart + axis] ** 2;
      triangle[columnStart + axis] = 0;
    }
    let squares = initialSquares;
    // A pass that cancels most of the edge loses orthogonality, and one more pass restores it
    // (Kahan).
    for (let pass = 0; pass < 2 && (pass === 0 || squares < 0.01 * initialSquares); pass++) {
      for (let earlier = 0; earlier < edge; earlier++) {
        const coefficient = computeInnerProduct(
          basis,
          columnStart,
          basis,
          earlier * length,
          length,
        );
        triangle[columnStart + earlier] += coefficient;
        squares = subtractScaled(basis, columnStart, coefficient, basis, earlier * length, length);
      }
    }
    if (!(squares > LENGTH_TOLERANCE * LENGTH_TOLERANCE * initialSquares)) return false;

    const inverse = 1 / Math.sqrt(squares);
    let target = 0;
    for (let axis = 0; axis < length; axis++) {
      basis[columnStart + axis] *= inverse;
      target += basis[columnStart + axis] * (this.query[axis] - values[origin + axis]);
    }
    triangle[columnStart + edge] = squares * inverse;
    this.#target[edge] = target;
    return true;
  }

  /** The weights, of any sign, of the point nearest to the query in the members' affine hull. */
  #solveAffineWeights(): void {
    const { length } = this.query;
    const affineWeights = this.#affineWeights;
    const edges = this.#size - 1;
    affineWeights[0] = 1;
    for (let edge = edges - 1; edge >= 0; edge--) {
      let remainder = this.#target[edge];
      for (let later = edge + 1; later < edges; later++)
        remainder -= this.#triangle[later * length + edge] * affineWeights[later + 1];
      affineWeights[edge + 1] = remainder / this.#triangle[edge * length + edge];
      affineWeights[0] -= affineWeights[edge + 1];
    }
  }

  #updateOffset(): number {
    const { offset, query } = this;
    const { length } = query;
    let squares = 0;
    for (let axis = 0; axis < length; axis++) {
      let sum = 0;
      for (let index = 0; index < this.#size; index++)
        sum +=
          this.#weights[index] * (this.#values[this.#members[index] * length + axis] - query[axis]);
      offset[axis] = sum;
      squares += sum * sum;
    }
    // The offset is orthogonal to the edges except for rounding error, which would dominate the
    // direction of a short one.
    for (
      let edge = 0;
      squares < REORTHOGONALISATION_LENGTH * REORTHOGONALISATION_LENGTH && edge < this.#size - 1;
      edge++
    ) {
      const coefficient = computeInnerProduct(offset, 0, this.#basis, edge * length, length);
      squares = subtractScaled(offset, 0, coefficient, this.#basis, edge * length, length);
    }
    return Math.sqrt(squares);
  }
}

/** The inner product of `length` values from `firstOffset` and from `secondOffset`. */
export function computeInnerProduct(
  first: Float64Array,
  firstOffset: number,
  second: Float64Array,
  secondOffset: number,
  length: number,
): number {
  let sum = 0;
  for (let axis = 0; axis < length; axis++)
    sum += first[firstOffset + axis] * second[secondOffset + axis];
  return sum;
}

/**
 * Subtracts `coefficient` times `source` from `target`, and returns the squared norm of the result.
 */
function subtractScaled(
  target: Float64Array,
  targetOffset: number,
  coefficient: number,
  source: Float64Array,
  sourceOffset: number,
  length: number,
): number {
  let squares = 0;
  for (let axis = 0; axis < length; axis++) {
    target[targetOffset + axis] -= coefficient * source[sourceOffset + axis];
    squares += target[targetOffset + axis] ** 2;
  }
  return squares;
}

/**
 * Rotates `count` pairs of values. A pair's values are `pairOffset` apart, and consecutive pairs
 * are `step` apart.
 */
function applyGivensRotation(
  values: Float64Array,
  first: number,
  pairOffset: number,
  step: number,
  count: number,
  cosine: number,
  sine: number,
): void {
  for (
    let index = first, remainingCount = count;
    remainingCount > 0;
    index += step, remainingCount--
  ) {
    const firstValue = values[index];
    const secondValue = values[index + pairOffset];
    values[index] = cosine * firstValue + sine * secondValue;
    values[index + pairOffset] = cosine * secondValue - sine * firstValue;
  }
}
