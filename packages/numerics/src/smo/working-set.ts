import type { Kernels } from '../generated/kernels.js';
import type { DualVariables } from './dual.js';
import type { Gram } from './gram.js';

/** A variable that may move between the breakpoints `low` and `high`, where its score is linear. */
export interface WorkingVariable {
  readonly group: number;
  readonly point: number;
  readonly low: number;
  readonly high: number;
}

/**
 * Relative to the diagonal. A direction of zero curvature gives a long step, which a breakpoint
 * truncates.
 */
const RIDGE = 1e-13;
/** After the factor's columns: the scores, one for each of at most two groups, and the step. */
const EXTRA_COLUMNS = 4;

/** Odd, since a power-of-two stride would cause cache conflict misses along a row. */
function computeStride(capacity: number): number {
  return capacity | 1;
}

export function computeWorkingSetLength(capacity: number): number {
  return computeStride(capacity) * (capacity + EXTRA_COLUMNS);
}

/**
 * The variables that Newton steps move, with the Cholesky factor U of their kernel matrix. Adding
 * or removing one costs a triangular solve. A constant is added to the kernel within each group: it
 * does not affect a step that preserves the group sums, and it keeps their multipliers well scaled.
 */
export class WorkingSet {
  readonly members: WorkingVariable[] = [];
  /** The cumulative number of multiplications. */
  work = 0;
  readonly #gram: Gram;
  readonly #groups: readonly DualVariables[];
  readonly #storage: Float64Array;
  readonly #stride: number;
  readonly #kernels: Kernels;
  readonly #sizes: number[];

  constructor(
    gram: Gram,
    groups: readonly DualVariables[],
    capacity: number,
    storage: Float64Array,
    kernels: Kernels,
  ) {
    this.#gram = gram;
    this.#groups = groups;
    this.#storage = storage;
    this.#stride = computeStride(capacity);
    this.#kernels = kernels;
    this.#sizes = groups.map(() => 0);
  }

  /** Adds members in order, while the matrix stays numerically positive definite. */
  addMembers(entering: readonly WorkingVariable[]): void {
    const [members, storage, stride] = [this.members, this.#storage, this.#stride];
    const { maxEntry } = this.#gram;
    const previousCount = members.length;
    for (const member of entering) {
      const last = members.push(member) - 1;
      const entries = this.#gram.getColumn(member.point);
      for (let row = 0; row <= last; row++) {
        const { group, point } = members[row];
        storage[last * stride + row] = entries[point] + (group === member.group ? maxEntry : 0);
      }
      storage[last * stride + last] *= 1 + RIDGE;
    }
    members.length = this.#kernels.factoriseCholesky(
      storage.byteOffset,
      members.length,
      stride,
      previousCount,
    );
    for (const { group } of members.slice(previousCount)) this.#sizes[group]++;
    this.work += (members.length ** 3 - previousCount ** 3) / 6;
  }

  /**
   * Moves towards the minimum over the members, removing each that hits a breakpoint, for at most
   * `maxStepCount` steps. The scores must be up to date. Returns the step count.
   */
  takeNewtonSteps(maxStepCount: number): number {
    const [members, kernels] = [this.members, this.#kernels];
    const extraColumnCount = 1 + this.#groups.length;
    this.#whitenScores();
    for (let stepCount = 1; ; stepCount++) {
      const size = members.length;
      const { fraction, blocked } = this.#applyStep(this.#computeNewtonStep());
      this.work += size * size;
      if (blocked < 0 || stepCount >= maxStepCount) return stepCount;
      // A partial step scales every remaining score by 1 - fraction.
      kernels.scaleVector(this.#getColumnAddress(size), 1 - fraction, size);
      kernels.removeFromFactor(
        this.#getColumnAddress(0),
        size,
        this.#stride,
        blocked,
        extraColumnCount,
      );
      this.#sizes[members.splice(blocked, 1)[0].group]--;
    }
  }

  #getColumnAddress(column: number): number {
    return this.#storage.byteOffset + 8 * column * this.#stride;
  }

  /**
   * Sets the columns after U's to the scores and each group's indicator, all multiplied by the
   * inverse of U'.
   */
  #whitenScores(): void {
    const [members, storage, stride] = [this.members, this.#storage, this.#stride];
    const size = members.length;
    const extraColumnCount = 1 + this.#groups.length;
    storage.fill(0, size * stride, (size + extraColumnCount) * stride);
    members.forEach(({ group, point, high }, row) => {
      const variables = this.#groups[group];
      const isBelow = variables.values[point] < high;
      storage[size * stride + row] = isBelow
        ? variables.getUpScore(point)
        : variables.getDownScore(point);
      storage[(size + 1 + group) * stride + row] = 1;
    });
    this.#kernels.solveTransposed(
      storage.byteOffset,
      size,
      stride,
      this.#getColumnAddress(size),
      extraColumnCount,
    );
  }

  /**
   * The change in each member that equalises the scores within each group and preserves its sum.
   */
  #computeNewtonStep(): Float64Array {
    const [members, storage, stride] = [this.members, this.#storage, this.#stride];
    const size = members.length;
    const scores = this.#getColumnAddress(size);
    const indicators: number[] = [];
    this.#sizes.forEach((count, group) => {
      if (count === 0) return;
      const indicator = this.#getColumnAddress(size + 1 + group);
      for (const earlier of indicators) this.#projectOut(indicator, earlier);
      this.#projectOut(scores, indicator);
      indicators.push(indicator);
    });
    const last = size + EXTRA_COLUMNS - 1;
    storage.copyWithin(last * stride, size * stride, size * stride + size);
    this.#kernels.solveUpper(storage.byteOffset, size, stride, this.#getColumnAddress(last), 1);

    // With a nearly singular matrix the group sums have errors far above machine precision, so they
    // are corrected.
    const changes = storage.subarray(last * stride, last * stride + size);
    const excess = new Float64Array(this.#sizes.length);
    for (let index = 0; index < size; index++) excess[members[index].group] += changes[index];
    for (let index = 0; index < size; index++) {
      const { group } = members[index];
      changes[index] -= excess[group] / this.#sizes[group];
    }
    return changes;
  }

  /** Makes the column at `target` orthogonal to the column at `direction`. */
  #projectOut(target: number, direction: number): void {
    const [size, kernels] = [this.members.length, this.#kernels];
    const coefficient =
      kernels.dot(target, direction, size) / kernels.dot(direction, direction, size);
    kernels.addScaled(target, -coefficient, direction, size);
  }

  /**
   * Applies `changes` up to the first breakpoint. `blocked` is the index of the member that hit it,
   * or -1.
   */
  #applyStep(changes: Float64Array): { fraction: number; blocked: number } {
    const [members, groups] = [this.members, this.#groups];
    let [fraction, blocked] = [1, -1];
    // In reverse order, since of several members with a zero step the last is the cheapest to
    // remove.
    for (let index = members.length - 1; index >= 0 && fraction > 0; index--) {
      const { group, point, low, high } = members[index];
      const value = groups[group].values[point];
      const next = value + fraction * changes[index];
      if (next >= low && next <= high) continue;
      fraction = Math.min(Math.abs(((next < low ? low : high) - value) / changes[index]), fraction);
      blocked = index;
    }
    for (let index = 0; fraction > 0 && index < members.length; index++)
      groups[members[index].group].moveVariable(members[index].point, fraction * changes[index]);
    return { fraction, blocked };
  }
}
