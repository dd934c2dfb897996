import { addProduct, getAddress } from './vectors';

const TILE = memory.data(64, 16);

/**
 * Entry (i, j) of the last `multiplyTile`: the inner product of column i of A and column j of B.
 */
// @inline
export function getTileEntry(i: i32, j: i32): f64 {
  return load<f64>(getAddress(TILE, 4 * j + i));
}

/**
 * Computes the inner products of four columns of A with two columns of B. Eight accumulators for
 * six loads is the maximum that fits sixteen registers, and makes the factorisations compute-bound.
 * If `aCount` < 4 or `bCount` < 2, the last column is repeated.
 */
export function multiplyTile(
  a0: usize,
  aStride: i32,
  aCount: i32,
  b0: usize,
  bStride: i32,
  bCount: i32,
  length: i32,
): void {
  const a1 = getAddress(a0, aStride * min(1, aCount - 1));
  const a2 = getAddress(a0, aStride * min(2, aCount - 1));
  const a3 = getAddress(a0, aStride * min(3, aCount - 1));
  const b1 = getAddress(b0, bStride * min(1, bCount - 1));
  let s00 = f64x2.splat(0),
    s10 = s00,
    s20 = s00,
    s30 = s00;
  let s01 = s00,
    s11 = s00,
    s21 = s00,
    s31 = s00;
  const end = getAddress(0, length & ~1);
  for (let offset: usize = 0; offset < end; offset += 16) {
    const first = v128.load(b0 + offset);
    const second = v128.load(b1 + offset);
    let a = v128.load(a0 + offset);
    s00 = addProduct(s00, a, first);
    s01 = addProduct(s01, a, second);
    a = v128.load(a1 + offset);
    s10 = addProduct(s10, a, first);
    s11 = addProduct(s11, a, second);
    a = v128.load(a2 + offset);
    s20 = addProduct(s20, a, first);
    s21 = addProduct(s21, a, second);
    a = v128.load(a3 + offset);
    s30 = addProduct(s30, a, first);
    s31 = addProduct(s31, a, second);
  }
  let top0 = sumPairs(s00, s10),
    bottom0 = sumPairs(s20, s30);
  let top1 = sumPairs(s01, s11),
    bottom1 = sumPairs(s21, s31);
  if (length & 1) {
    const top = f64x2(load<f64>(a0 + end), load<f64>(a1 + end));
    const bottom = f64x2(load<f64>(a2 + end), load<f64>(a3 + end));
    const first = v128.load64_splat(b0 + end);
    const second = v128.load64_splat(b1 + end);
    top0 = addProduct(top0, top, first);
    bottom0 = addProduct(bottom0, bottom, first);
    top1 = addProduct(top1, top, second);
    bottom1 = addProduct(bottom1, bottom, second);
  }
  v128.store(TILE, top0);
  v128.store(TILE, bottom0, 16);
  v128.store(TILE, top1, 32);
  v128.store(TILE, bottom1, 48);
}

/** Returns (a[0] + a[1], b[0] + b[1]). */
// @inline
function sumPairs(a: v128, b: v128): v128 {
  return f64x2.add(f64x2.shuffle(a, b, 0, 2), f64x2.shuffle(a, b, 1, 3));
}
