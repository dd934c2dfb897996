import { computeExpPair } from './inlined/exp';
import { addProduct, getAddress } from './inlined/vectors';
import { addCrossProduct } from './products';

/**
 * Writes the logarithms of the Gaussian weights about `query`: for each point, logPrior - sum_j
 * ((point_j - query_j) * inverseBandwidth_j)^2, with an inverse bandwidth for each point and input.
 * Returns the index of the maximum. `stride` is even; padding has a log prior of -Infinity.
 */
export function computeGaussianLogWeights(
  target: usize,
  points: usize,
  inverseBandwidths: usize,
  logPriors: usize,
  stride: i32,
  inputCount: i32,
  query: usize,
): i32 {
  const columnBytes = getAddress(0, stride);
  let maxLogWeight = f64x2.splat(-Infinity);
  for (let j = 0; j < inputCount; j++, points += columnBytes, inverseBandwidths += columnBytes) {
    const centre = v128.load64_splat(getAddress(query, j));
    const source = j === 0 ? logPriors : target;
    maxLogWeight = f64x2.splat(-Infinity);
    for (let offset: usize = 0; offset < columnBytes; offset += 16) {
      const term = computeScaledSquare(points + offset, inverseBandwidths + offset, centre);
      const logWeight = f64x2.sub(v128.load(source + offset), term);
      v128.store(target + offset, logWeight);
      maxLogWeight = f64x2.pmax(maxLogWeight, logWeight);
    }
  }
  maxLogWeight = f64x2.pmax(maxLogWeight, f64x2.shuffle(maxLogWeight, maxLogWeight, 1, 0));
  for (let i = 0; i < stride; i += 2) {
    const lanes = i64x2.bitmask(f64x2.eq(v128.load(getAddress(target, i)), maxLogWeight));
    if (lanes) return i + ctz(lanes);
  }
  return 0;
}

/**
 * The weighted sums of products of (1, d_1, ... d_count), where d is a point minus the point at
 * `origin`, whose weight is taken as 1. `moments` gets the upper triangle without its last row:
 * `count` rows by `count + 1` columns. `work` holds `count + 1` columns.
 */
export function computeWeightedMoments(
  moments: usize,
  points: usize,
  logWeights: usize,
  stride: i32,
  count: i32,
  origin: i32,
  work: usize,
): void {
  const columnBytes = getAddress(0, stride);
  const reference = v128.load64_splat(getAddress(logWeights, origin));
  const half = f64x2.splat(0.5);
  const end = getAddress(points, count * stride);
  for (let offset: usize = 0; offset < columnBytes; offset += 16) {
    const relative = f64x2.sub(v128.load(logWeights + offset), reference);
    const root = computeExpPair(f64x2.mul(half, relative));
    let scaled = work + offset;
    v128.store(scaled, root);
    for (let column = points; column < end; column += columnBytes) {
      scaled += columnBytes;
      const difference = f64x2.sub(
        v128.load(column + offset),
        v128.load64_splat(getAddress(column, origin)),
      );
      v128.store(scaled, f64x2.mul(difference, root));
    }
  }
  for (let i = 0; i < count * (count + 1); i += 2)
    v128.store(getAddress(moments, i), f64x2.splat(0));
  addCrossProduct(moments, work, count, work, count + 1, stride, stride);
}

/**
 * Multiplies two linear combinations of the `inputCount + 2` columns that `computeWeightedMoments` wrote
 * to `work`, row by row, and adds `weightCoefficient` times the row's weight. To each input's pair
 * of `sums` it adds those products times that input's term of the log weights. `combinations` holds
 * the two coefficients of each column, interleaved.
 */
export function addWeightGradients(
  sums: usize,
  work: usize,
  combinations: usize,
  weightCoefficient: f64,
  points: usize,
  inverseBandwidths: usize,
  stride: i32,
  inputCount: i32,
  query: usize,
): void {
  const columnBytes = getAddress(0, stride);
  for (let offset: usize = 0; offset < columnBytes; offset += 16) {
    let first = f64x2.splat(0);
    let second = first;
    for (let j = 0, row = work + offset; j < inputCount + 2; j++, row += columnBytes) {
      first = addProduct(first, v128.load(row), v128.load64_splat(getAddress(combinations, 2 * j)));
      second = addProduct(
        second,
        v128.load(row),
        v128.load64_splat(getAddress(combinations, 2 * j), 8),
      );
    }
    const root = v128.load(work + offset);
    const product = addProduct(
      f64x2.mul(first, second),
      f64x2.mul(root, root),
      f64x2.splat(weightCoefficient),
    );
    for (let j = 0, row = offset; j < inputCount; j++, row += columnBytes) {
      const term = computeScaledSquare(
        points + row,
        inverseBandwidths + row,
        v128.load64_splat(getAddress(query, j)),
      );
      v128.store(
        getAddress(sums, 2 * j),
        addProduct(v128.load(getAddress(sums, 2 * j)), product, term),
      );
    }
  }
}

// @inline
function computeScaledSquare(point: usize, inverseBandwidths: usize, centre: v128): v128 {
  const difference = f64x2.mul(f64x2.sub(v128.load(point), centre), v128.load(inverseBandwidths));
  return f64x2.mul(difference, difference);
}
