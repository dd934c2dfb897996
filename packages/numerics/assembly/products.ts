import { getTileEntry, multiplyTile } from './inlined/tile';
import {
  addMultiple,
  computeInnerProduct,
  countLeadingZeroRows,
  getAddress,
} from './inlined/vectors';

export function dot(a: usize, b: usize, length: i32): f64 {
  return computeInnerProduct(a, b, length);
}

/**
 * product += A'B, where `product` has `aCount` rows. When A and B start at the same address the
 * result is symmetric, and only its upper triangle is complete. Leading zero rows of B are skipped.
 */
export function addCrossProduct(
  product: usize,
  a: usize,
  aCount: i32,
  b: usize,
  bCount: i32,
  length: i32,
  stride: i32,
): void {
  for (let j = 0; j < bCount; j += 2) {
    const rows = a === b ? min(aCount, j + 2) : aCount;
    const width = min(2, bCount - j);
    const start = countLeadingZeroRows(getAddress(b, j * stride), width, length, stride);
    for (let i = 0; i < rows && start < length; i += 4) {
      const height = min(4, rows - i);
      multiplyTile(
        getAddress(a, i * stride + start),
        stride,
        height,
        getAddress(b, j * stride + start),
        stride,
        width,
        length - start,
      );
      for (let column = 0; column < width; column++) {
        for (let row = 0; row < height; row++) {
          const entry = getAddress(product, (j + column) * aCount + i + row);
          store<f64>(entry, load<f64>(entry) + getTileEntry(row, column));
        }
      }
    }
  }
}

export function scaleVector(vector: usize, factor: f64, length: i32): void {
  const factors = f64x2.splat(factor);
  const end = getAddress(vector, length);
  for (; vector + 16 <= end; vector += 16)
    v128.store(vector, f64x2.mul(v128.load(vector), factors));
  if (vector < end) store<f64>(vector, factor * load<f64>(vector));
}

/** target += factor * source. */
export function addScaled(target: usize, factor: f64, source: usize, length: i32): void {
  addMultiple(target, factor, source, length);
}

/** target = first * second, entry by entry. */
export function multiplyEntries(target: usize, first: usize, second: usize, count: i32): void {
  for (
    const end = getAddress(target, count);
    target < end;
    target += 16, first += 16, second += 16
  ) {
    v128.store(target, f64x2.mul(v128.load(first), v128.load(second)));
  }
}
