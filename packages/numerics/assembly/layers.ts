import { computeExpPair, ROUNDING_CONSTANT } from './inlined/exp';
import { addProduct, getAddress, lookUpPair, storeFourPairs } from './inlined/vectors';

/**
 * product = AB, where A has `rows` rows (a multiple of 8) and entry (i, j) of B is
 * `b[i * innerStep + j * outerStep]`, so that B may be a transpose.
 */
export function multiplyTall(
  product: usize,
  a: usize,
  rows: i32,
  inner: i32,
  b: usize,
  innerStep: i32,
  outerStep: i32,
  outer: i32,
): void {
  for (let j = 0; j < outer; j += 2) {
    // An odd last column is computed twice.
    const next = min(j + 1, outer - 1);
    const nextOffset = getAddress(0, (next - j) * outerStep);
    for (let row = 0; row < rows; row += 8) {
      let s0 = f64x2.splat(0),
        s1 = s0,
        s2 = s0,
        s3 = s0;
      let t0 = s0,
        t1 = s0,
        t2 = s0,
        t3 = s0;
      let factor = getAddress(b, j * outerStep);
      const end = getAddress(a, inner * rows);
      for (let column = getAddress(a, row); column < end; column = getAddress(column, rows)) {
        const first = v128.load64_splat(factor);
        const second = v128.load64_splat(factor + nextOffset);
        factor = getAddress(factor, innerStep);
        let value = v128.load(column);
        s0 = addProduct(s0, value, first);
        t0 = addProduct(t0, value, second);
        value = v128.load(column, 16);
        s1 = addProduct(s1, value, first);
        t1 = addProduct(t1, value, second);
        value = v128.load(column, 32);
        s2 = addProduct(s2, value, first);
        t2 = addProduct(t2, value, second);
        value = v128.load(column, 48);
        s3 = addProduct(s3, value, first);
        t3 = addProduct(t3, value, second);
      }
      storeFourPairs(getAddress(product, j * rows + row), s0, s1, s2, s3);
      storeFourPairs(getAddress(product, next * rows + row), t0, t1, t2, t3);
    }
  }
}

// Each function below overwrites z with f(z), and writes f'(z) to `derivatives`.

/** z above 0, and negativeSlope * z below. */
export function applyRectifier(
  values: usize,
  derivatives: usize,
  count: i32,
  negativeSlope: f64,
): void {
  const zero = f64x2.splat(0),
    one = f64x2.splat(1),
    negativeSlopes = f64x2.splat(negativeSlope);
  for (const end = getAddress(values, count); values < end; values += 16, derivatives += 16) {
    const z = v128.load(values);
    const derivative = v128.bitselect(one, negativeSlopes, f64x2.gt(z, zero));
    v128.store(values, f64x2.mul(z, derivative));
    v128.store(derivatives, derivative);
  }
}

/** scale * z above 0, and alpha * (e^z - 1) below. */
export function applyExponentialLinear(
  values: usize,
  derivatives: usize,
  count: i32,
  scale: f64,
  alpha: f64,
): void {
  const zero = f64x2.splat(0),
    scales = f64x2.splat(scale),
    alphas = f64x2.splat(alpha);
  for (const end = getAddress(values, count); values < end; values += 16, derivatives += 16) {
    const z = v128.load(values);
    const isPositive = f64x2.gt(z, zero);
    const exponential = f64x2.mul(alphas, computeExpPair(f64x2.pmin(z, zero)));
    v128.store(
      values,
      v128.bitselect(f64x2.mul(scales, z), f64x2.sub(exponential, alphas), isPositive),
    );
    v128.store(derivatives, v128.bitselect(scales, exponential, isPositive));
  }
}

/** Above this argument, tanh rounds to 1. */
const TANH_LIMIT = 20;
const STEPS = 64;
const TANH_TABLE = memory.data(8 * (2 * TANH_LIMIT * STEPS + 1));
for (let j = 0; j <= 2 * TANH_LIMIT * STEPS; j++)
  store<f64>(getAddress(TANH_TABLE, j), Math.tanh(<f64>j / STEPS - TANH_LIMIT));

/**
 * Adding the third constant rounds to a multiple of 1 / STEPS, and leaves the table index in the
 * low bits.
 */
const CONSTANTS = memory.data<f64>([
  TANH_LIMIT,
  -TANH_LIMIT,
  ROUNDING_CONSTANT / STEPS + TANH_LIMIT,
  -1.0 / 3,
  2.0 / 15,
  1,
]);

/** tanh(a + r) = (tanh a + tanh r) / (1 + tanh a tanh r), from a table for a and a series for r. */
export function applyTanh(values: usize, derivatives: usize, count: i32): void {
  const upperLimit = v128.load64_splat(CONSTANTS),
    lowerLimit = v128.load64_splat(CONSTANTS, 8),
    roundingConstant = v128.load64_splat(CONSTANTS, 16),
    cubicCoefficient = v128.load64_splat(CONSTANTS, 24),
    quinticCoefficient = v128.load64_splat(CONSTANTS, 32),
    one = v128.load64_splat(CONSTANTS, 40);
  for (const end = getAddress(values, count); values < end; values += 16, derivatives += 16) {
    const z = f64x2.pmax(f64x2.pmin(v128.load(values), upperLimit), lowerLimit);
    const rounded = f64x2.add(z, roundingConstant);
    const r = f64x2.sub(z, f64x2.sub(rounded, roundingConstant));
    const square = f64x2.mul(r, r);
    const remainderTanh = addProduct(
      r,
      f64x2.mul(r, square),
      addProduct(cubicCoefficient, square, quinticCoefficient),
    );
    // The mask matters only for NaN, which would otherwise read out of bounds.
    const tableTanh = lookUpPair(TANH_TABLE, rounded, 4095);
    const value = f64x2.div(
      f64x2.add(tableTanh, remainderTanh),
      addProduct(one, tableTanh, remainderTanh),
    );
    v128.store(values, value);
    v128.store(derivatives, f64x2.sub(one, f64x2.mul(value, value)));
  }
}
