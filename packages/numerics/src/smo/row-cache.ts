import type { Kernels } from '../generated/kernels.js';
import { viewAsFloat32, viewAsInt32 } from '../scratch.js';
import type { Gram } from './gram.js';
import { computePaddedLength } from './mercer.js';

/**
 * A step uses up to four rows at once, and a row is not evicted within `slotCount / 2` accesses of
 * its last use.
 */
export const MIN_CACHED_ROW_COUNT = 16;

/**
 * Rows of the kernel matrix in single precision, among the points that are still active. The
 * storage is fixed: as points are deactivated the rows get shorter, and more of them fit.
 */
export class RowCache {
  /** The point at each active position. */
  readonly members: Int32Array;
  size = 0;
  /** The size, padded. Padding repeats a real point, so its values are finite. */
  length = 0;
  private readonly gram: Gram;
  private readonly kernels: Kernels;
  private readonly storage: Float32Array;
  /** The address of `storage`. Reading `byteOffset` is too slow for every step. */
  private readonly address: number;
  private readonly coordinates: Float32Array;
  /** By position; -1 for a row that is not cached. */
  private readonly slotByPosition: Int32Array;
  private readonly positionBySlot: Int32Array;
  private readonly lastUse: Float64Array;
  private slotCount = 0;
  private filledCount = 0;
  private evictionCursor = 0;
  private accessCount = 0;

  constructor(
    gram: Gram,
    [storage, coordinates, members]: readonly Float64Array[],
    kernels: Kernels,
  ) {
    this.gram = gram;
    this.kernels = kernels;
    this.address = storage.byteOffset;
    this.storage = viewAsFloat32(storage);
    this.coordinates = viewAsFloat32(coordinates);
    this.members = viewAsInt32(members);
    this.slotByPosition = new Int32Array(gram.points.rows);
    this.positionBySlot = new Int32Array(gram.points.rows);
    this.lastUse = new Float64Array(gram.points.rows);
  }

  /** Clears the cache, and makes every point active. */
  reset(): void {
    const { rows } = this.gram.points;
    for (let point = 0; point < rows; point++) this.members[point] = point;
    this.members.fill(0, rows);
    this.slotByPosition.fill(-1);
    this.filledCount = 0;
    this.resize(rows);
  }

  /**
   * Keeps the first `size` entries of `positions`, which must ascend, and compacts the cached rows
   * to them.
   */
  retainPositions(positions: Int32Array, size: number): void {
    const { slotByPosition, positionBySlot, lastUse, members } = this;
    const length = computePaddedLength(size);
    positionBySlot.fill(-1, 0, this.filledCount);
    for (let position = 0; position < size; position++) {
      const slot = slotByPosition[positions[position]];
      if (slot >= 0) positionBySlot[slot] = position;
      members[position] = members[positions[position]];
    }
    slotByPosition.fill(-1);
    let retainedCount = 0;
    for (let slot = 0; slot < this.filledCount; slot++) {
      if (positionBySlot[slot] < 0) continue;
      const target = this.address + 4 * retainedCount * length;
      const source = this.address + 4 * slot * this.length;
      this.kernels.gatherFloat32(target, source, positions.byteOffset, length);
      positionBySlot[retainedCount] = positionBySlot[slot];
      lastUse[retainedCount] = lastUse[slot];
      slotByPosition[positionBySlot[retainedCount]] = retainedCount++;
    }
    this.filledCount = retainedCount;
    this.resize(size);
  }

  /** The address of a position's row. */
  getRowAddress(position: number): number {
    let slot = this.slotByPosition[position];
    if (slot < 0) slot = this.loadRow(position);
    this.lastUse[slot] = ++this.accessCount;
    return this.address + 4 * slot * this.length;
  }

  getEntry(rowAddress: number, position: number): number {
    return this.storage[((rowAddress - this.address) >> 2) + position];
  }

  private resize(size: number): void {
    const { gram, members } = this;
    const length = computePaddedLength(size);
    this.size = size;
    this.length = length;
    this.slotCount = Math.min(size, Math.floor(this.storage.length / length));
    this.evictionCursor = 0;
    if (gram.cachesColumns) return;
    const { rows, columns, values } = gram.stored;
    for (let input = 0; input < columns; input++) {
      const target = this.coordinates.byteOffset + 4 * input * length;
      const source = values.byteOffset + 8 * input * rows;
      this.kernels.gatherFloat64(target, source, members.byteOffset, length);
    }
  }

  private loadRow(position: number): number {
    const { gram, kernels, members, length } = this;
    const slot = this.filledCount < this.slotCount ? this.filledCount++ : this.evictRow();
    this.positionBySlot[slot] = position;
    this.slotByPosition[position] = slot;
    const target = this.address + 4 * slot * length;
    if (gram.cachesColumns) {
      kernels.gatherFloat64(
        target,
        gram.getColumnAddress(members[position]),
        members.byteOffset,
        length,
      );
      return slot;
    }
    const { gamma, coef0, degree } = gram.kernel;
    const points = this.coordinates.byteOffset;
    const query = points + 4 * position;
    kernels.computeMercerColumnFloat32(
      target,
      points,
      length,
      gram.points.columns,
      query,
      gamma,
      coef0,
      degree,
    );
    gram.computedCount += this.size;
    return slot;
  }

  /**
   * Frees the next slot that has not been used recently: an approximation of LRU that needs no
   * list.
   */
  private evictRow(): number {
    do this.evictionCursor = (this.evictionCursor + 1) % this.slotCount;
    while (this.accessCount - this.lastUse[this.evictionCursor] < this.slotCount / 2);
    this.slotByPosition[this.positionBySlot[this.evictionCursor]] = -1;
    return this.evictionCursor;
  }
}
