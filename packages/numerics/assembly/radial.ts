import { computeExpPair } from './inlined/exp';
import { addProduct, addSquaredDifference, getAddress, storeFourPairs } from './inlined/vectors';

/**
 * For each of `metricCount` metrics m (columns of `inputCount` values), writes the `count` squared
 * distances sum_j m_j (point_j - query_j)^2, one metric after another. It writes eight values at a
 * time, so `target` needs seven values of padding.
 */
export function computeSquaredDistances(
  target: usize,
  points: usize,
  count: i32,
  stride: i32,
  inputCount: i32,
  query: usize,
  metrics: usize,
  metricCount: i32,
): void {
  for (let m = 0; m < metricCount; m++) {
    const metric = getAddress(metrics, m * inputCount);
    const distances = getAddress(target, m * count);
    for (let i = 0; i < count; i += 8) {
      let a = f64x2.splat(0);
      let b = a,
        c = a,
        d = a;
      for (
        let j = 0, column = getAddress(points, i);
        j < inputCount;
        j++, column = getAddress(column, stride)
      ) {
        const centre = v128.load64_splat(getAddress(query, j));
        const weight = v128.load64_splat(getAddress(metric, j));
        a = addSquaredDifference(a, v128.load(column), centre, weight);
        b = addSquaredDifference(b, v128.load(column, 16), centre, weight);
        c = addSquaredDifference(c, v128.load(column, 32), centre, weight);
        d = addSquaredDifference(d, v128.load(column, 48), centre, weight);
      }
      storeFourPairs(getAddress(distances, i), a, b, c, d);
    }
  }
}

/** Overwrites each squared distance r^2 with exp(-r^2). */
export function applyGaussian(values: usize, count: i32): void {
  for (const end = getAddress(values, count); values < end; values += 16) {
    v128.store(values, computeExpPair(f64x2.neg(v128.load(values))));
  }
}

/**
 * Overwrites each squared distance r^2 with (c0 + c1 s + c2 s^2) exp(-s), where s = sqrt(order) r:
 * the form of the Matérn kernels and of their derivatives.
 */
export function applyMatern(
  values: usize,
  count: i32,
  order: f64,
  c0: f64,
  c1: f64,
  c2: f64,
): void {
  const orders = f64x2.splat(order);
  const constant = f64x2.splat(c0),
    linear = f64x2.splat(c1),
    quadratic = f64x2.splat(c2);
  for (const end = getAddress(values, count); values < end; values += 16) {
    const s = f64x2.sqrt(f64x2.mul(orders, v128.load(values)));
    const polynomial = addProduct(constant, s, addProduct(linear, s, quadratic));
    v128.store(values, f64x2.mul(polynomial, computeExpPair(f64x2.neg(s))));
  }
}
