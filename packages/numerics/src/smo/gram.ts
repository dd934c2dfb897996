import { extent, RidgelineError } from '@ridgeline/core';
import { formatNumber } from '@ridgeline/core/internal';
import type { Dense } from '../dense.js';
import type { Kernels } from '../generated/kernels.js';
import {
  computeMercerDiagonal,
  createColumnWriter,
  type MercerKernel,
  storePadded,
} from './mercer.js';

/** Single precision overflows at 3e38, and the steps multiply kernel values by other factors. */
const MAX_KERNEL_VALUE = 1e30;

/**
 * The kernel matrix in double precision, a column at a time. If the storage holds the full matrix,
 * each column is computed once per kernel, for any number of problems.
 */
export class Gram {
  readonly points: Dense;
  /** The points in scratch space, with padded columns. */
  readonly stored: Dense;
  readonly cachesColumns: boolean;
  kernel: MercerKernel = { gamma: Number.NaN, degree: 0, coef0: 0 };
  diagonal: Float64Array = new Float64Array(0);
  /** The maximum entry of the matrix. */
  maxEntry = 0;
  /** How many kernel values have been computed, in either precision. */
  computedCount = 0;
  private readonly kernels: Kernels;
  private readonly columns: Float64Array;
  private readonly isCached: Uint8Array;

  /** `columns` is the storage for one padded column, or for all columns. */
  constructor(points: Dense, pointStorage: Float64Array, columns: Float64Array, kernels: Kernels) {
    this.points = points;
    this.stored = storePadded(points, pointStorage);
    this.cachesColumns = columns.length === points.rows * this.stored.rows;
    this.kernels = kernels;
    this.columns = columns;
    this.isCached = new Uint8Array(points.rows);
  }

  setKernel(kernel: MercerKernel): void {
    const { gamma, degree, coef0 } = this.kernel;
    if (kernel.gamma === gamma && kernel.degree === degree && kernel.coef0 === coef0) return;
    this.kernel = kernel;
    this.isCached.fill(0);
    this.diagonal = computeMercerDiagonal(kernel, this.points);
    this.maxEntry = extent(this.diagonal)[1];
    if (this.maxEntry <= MAX_KERNEL_VALUE) return;
    throw new RidgelineError(
      'invalid-data',
      `The maximum kernel value is ${formatNumber(this.maxEntry)}, above the limit of ${MAX_KERNEL_VALUE}. Scale the inputs, or lower gamma or the degree.`,
    );
  }

  /**
   * The address of a column. Unless `cachesColumns` is true, it is valid only until the next call.
   */
  getColumnAddress(point: number): number {
    const { stored, cachesColumns, points } = this;
    const address = this.columns.byteOffset + (cachesColumns ? 8 * point * stored.rows : 0);
    if (this.isCached[point]) return address;
    createColumnWriter(this.kernels, this.kernel, stored, stored)(address, points.rows, point);
    this.isCached[point] = Number(cachesColumns);
    this.computedCount += points.rows;
    return address;
  }

  /** The column of `getColumnAddress` as a typed-array view. */
  getColumn(point: number): Float64Array {
    return new Float64Array(this.columns.buffer, this.getColumnAddress(point), this.points.rows);
  }
}
