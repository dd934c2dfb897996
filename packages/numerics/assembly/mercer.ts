import { applyGaussian } from './radial';

/**
 * A kernel between one query and `count` points, four vectors at a time: (gamma u.v + coef0)^degree
 * or, for degree 0, the exponent gamma |u - v|^2. Columns must be padded to multiples of 64 bytes.
 */
// @inline
function evaluateKernel<T>(
  target: usize,
  points: usize,
  count: i32,
  stride: i32,
  inputCount: i32,
  query: usize,
  queryStride: i32,
  gamma: T,
  coef0: T,
  degree: i32,
): void {
  const columnBytes = <usize>stride * sizeof<T>();
  const queryBytes = <usize>queryStride * sizeof<T>();
  const queryEnd = query + <usize>inputCount * queryBytes;
  const gammas = v128.splat<T>(gamma);
  const end = target + <usize>count * sizeof<T>();
  for (let out = target; out < end; out += 64, points += 64) {
    let s0 = v128.splat<T>(0),
      s1 = s0,
      s2 = s0,
      s3 = s0;
    let column = points;
    if (degree === 0) {
      for (
        let queryAddress = query;
        queryAddress < queryEnd;
        queryAddress += queryBytes, column += columnBytes
      ) {
        const value = v128.load_splat<T>(queryAddress);
        s0 = addSquare<T>(s0, v128.sub<T>(v128.load(column), value));
        s1 = addSquare<T>(s1, v128.sub<T>(v128.load(column, 16), value));
        s2 = addSquare<T>(s2, v128.sub<T>(v128.load(column, 32), value));
        s3 = addSquare<T>(s3, v128.sub<T>(v128.load(column, 48), value));
      }
    } else {
      for (
        let queryAddress = query;
        queryAddress < queryEnd;
        queryAddress += queryBytes, column += columnBytes
      ) {
        const value = v128.load_splat<T>(queryAddress);
        s0 = v128.add<T>(s0, v128.mul<T>(v128.load(column), value));
        s1 = v128.add<T>(s1, v128.mul<T>(v128.load(column, 16), value));
        s2 = v128.add<T>(s2, v128.mul<T>(v128.load(column, 32), value));
        s3 = v128.add<T>(s3, v128.mul<T>(v128.load(column, 48), value));
      }
    }
    v128.store(out, v128.mul<T>(s0, gammas));
    v128.store(out, v128.mul<T>(s1, gammas), 16);
    v128.store(out, v128.mul<T>(s2, gammas), 32);
    v128.store(out, v128.mul<T>(s3, gammas), 48);
  }
  if (degree === 0) return;
  for (let out = target; out < end; out += 16) {
    const base = v128.add<T>(v128.load(out), v128.splat<T>(coef0));
    let power = base;
    for (let exponent = 1; exponent < degree; exponent++) power = v128.mul<T>(power, base);
    v128.store(out, power);
  }
}

// @inline
function addSquare<T>(sum: v128, value: v128): v128 {
  return v128.add<T>(sum, v128.mul<T>(value, value));
}

/** The kernel between a query and each point. Degree 0 selects the Gaussian. */
export function computeMercerColumn(
  target: usize,
  points: usize,
  count: i32,
  stride: i32,
  inputCount: i32,
  query: usize,
  queryStride: i32,
  gamma: f64,
  coef0: f64,
  degree: i32,
): void {
  evaluateKernel<f64>(
    target,
    points,
    count,
    stride,
    inputCount,
    query,
    queryStride,
    gamma,
    coef0,
    degree,
  );
  if (degree === 0) applyGaussian(target, count);
}

/** `computeMercerColumn` in single precision, for a query that is one of the points. */
export function computeMercerColumnFloat32(
  target: usize,
  points: usize,
  count: i32,
  inputCount: i32,
  query: usize,
  gamma: f32,
  coef0: f32,
  degree: i32,
): void {
  evaluateKernel<f32>(target, points, count, count, inputCount, query, count, gamma, coef0, degree);
  if (degree === 0) applyGaussianFloat32(target, count);
}

/** log2(e); 1.5 * 2^23, which rounds to an integer; the maximum argument; and the series of 2^f. */
const CONSTANTS = memory.data(16 * 10, 16);
v128.store(CONSTANTS, f32x4.splat(<f32>-Math.LOG2E));
v128.store(CONSTANTS, f32x4.splat(12582912), 16);
v128.store(CONSTANTS, f32x4.splat(40), 32);
for (let order = 0, term: f64 = 1; order <= 6; order++, term *= Math.LN2 / order) {
  v128.store(CONSTANTS + 16 * order, f32x4.splat(<f32>term), 48);
}

/** Overwrites each x with exp(-x), to 2e-7. Capping x keeps later products from being subnormal. */
function applyGaussianFloat32(values: usize, count: i32): void {
  for (const end = values + ((<usize>count) << 2); values < end; values += 16) {
    const capped = f32x4.pmin(v128.load(values), v128.load(CONSTANTS, 32));
    const exponent = f32x4.mul(capped, v128.load(CONSTANTS));
    const rounded = f32x4.add(exponent, v128.load(CONSTANTS, 16));
    const remainder = f32x4.sub(exponent, f32x4.sub(rounded, v128.load(CONSTANTS, 16)));
    let series = f32x4.add(
      f32x4.mul(v128.load(CONSTANTS, 144), remainder),
      v128.load(CONSTANTS, 128),
    );
    series = f32x4.add(f32x4.mul(series, remainder), v128.load(CONSTANTS, 112));
    series = f32x4.add(f32x4.mul(series, remainder), v128.load(CONSTANTS, 96));
    series = f32x4.add(f32x4.mul(series, remainder), v128.load(CONSTANTS, 80));
    series = f32x4.add(f32x4.mul(series, remainder), v128.load(CONSTANTS, 64));
    series = f32x4.add(f32x4.mul(series, remainder), v128.load(CONSTANTS, 48));
    v128.store(values, i32x4.add(series, i32x4.shl(rounded, 23)));
  }
}
