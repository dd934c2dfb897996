import { addSquaredDifference, getAddress, storeFourPairs } from './inlined/vectors';

/**
 * Scratch memory for one leaf: its distances, then a sort key and a rank for each point within the
 * bound.
 */
const DISTANCES = memory.data(8 * 32, 16);
const KEYS = memory.data(4 * 32, 16);
const RANKS = memory.data(4 * 32, 16);

/**
 * Of up to 32 points, lists those whose squared distance sum_j m_j (point_j - query_j)^2 is within
 * `bound`, nearest first, and returns their count. Each is written to `target` as a (distance,
 * index) pair.
 */
export function findPointsWithin(
  target: usize,
  blocks: usize,
  count: i32,
  inputCount: i32,
  query: usize,
  metric: usize,
  bound: f64,
): i32 {
  let withinCount = 0;
  for (
    let bits = computeDistances(blocks, count, inputCount, query, metric, bound);
    bits;
    bits &= bits - 1
  ) {
    // A key is a distance's leading bits, made unique by the point's index.
    const index = ctz(bits);
    store<i32>(
      KEYS + 4 * withinCount++,
      (load<i32>(getAddress(DISTANCES, index), 4) & ~31) | index,
    );
  }
  rankKeys(withinCount);
  for (let i = 0; i < withinCount; i++) {
    const index = load<i32>(KEYS + 4 * i) & 31;
    const entry = getAddress(target, 2 * load<i32>(RANKS + 4 * i));
    store<f64>(entry, load<f64>(getAddress(DISTANCES, index)));
    store<f64>(entry, index, 8);
  }
  // Only distances with equal leading bits can still be out of order.
  for (let next = target + 16; next < getAddress(target, 2 * withinCount); next += 16) {
    for (
      let current = next;
      current > target && load<f64>(current - 16) > load<f64>(current);
      current -= 16
    ) {
      const moved = v128.load(current);
      v128.store(current, v128.load(current - 16));
      v128.store(current - 16, moved);
    }
  }
  return withinCount;
}

/**
 * Ranks each key by counting the smaller keys. This avoids branch misprediction, which is most of
 * the cost of a sort.
 */
// @inline
function rankKeys(count: i32): void {
  const end = KEYS + 4 * count;
  for (let first = 0; first < 4 * count; first += 32) {
    const low = v128.load(KEYS + first),
      high = v128.load(KEYS + first, 16);
    let lowRanks = i32x4.splat(0),
      highRanks = lowRanks;
    for (let other = KEYS; other < end; other += 4) {
      const key = v128.load32_splat(other);
      lowRanks = i32x4.sub(lowRanks, i32x4.gt_s(low, key));
      highRanks = i32x4.sub(highRanks, i32x4.gt_s(high, key));
    }
    v128.store(RANKS + first, lowRanks);
    v128.store(RANKS + first, highRanks, 16);
  }
}

/**
 * Writes the distances, and returns a bit for each that is within `bound`. The points come in blocks
 * of eight, each stored by column, so that its four sums stay in registers.
 */
// @inline
function computeDistances(
  blocks: usize,
  count: i32,
  inputCount: i32,
  query: usize,
  metric: usize,
  bound: f64,
): i32 {
  const bounds = f64x2.splat(bound);
  let withinMask = 0;
  for (let first = 0; first < count; first += 8) {
    let a = f64x2.splat(0);
    let b = a,
      c = a,
      d = a;
    for (let j = 0; j < inputCount; j++, blocks += 64) {
      const centre = v128.load64_splat(getAddress(query, j));
      const weight = v128.load64_splat(getAddress(metric, j));
      a = addSquaredDifference(a, v128.load(blocks), centre, weight);
      b = addSquaredDifference(b, v128.load(blocks, 16), centre, weight);
      c = addSquaredDifference(c, v128.load(blocks, 32), centre, weight);
      d = addSquaredDifference(d, v128.load(blocks, 48), centre, weight);
    }
    storeFourPairs(getAddress(DISTANCES, first), a, b, c, d);
    const bits =
      i64x2.bitmask(f64x2.le(a, bounds)) |
      (i64x2.bitmask(f64x2.le(b, bounds)) << 2) |
      (i64x2.bitmask(f64x2.le(c, bounds)) << 4) |
      (i64x2.bitmask(f64x2.le(d, bounds)) << 6);
    withinMask |= bits << first;
  }
  // The last block may be partly empty.
  return withinMask & (-1 >>> (32 - count));
}
