/** The byte address of element `index` of the f64 array at `address`. */
// @inline
export function getAddress(address: usize, index: i32): usize {
  return address + ((<usize>index) << 3);
}

// @inline
function sumLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** sum + a * b. WebAssembly has no fused multiply-add that is bit-identical on all platforms. */
// @inline
export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

// @inline
export function computeInnerProduct(a: usize, b: usize, length: i32): f64 {
  let even = f64x2.splat(0);
  let odd = even;
  const end = getAddress(a, length);
  for (; a + 32 <= end; a += 32, b += 32) {
    even = addProduct(even, v128.load(a), v128.load(b));
    odd = addProduct(odd, v128.load(a, 16), v128.load(b, 16));
  }
  let sum = sumLanes(f64x2.add(even, odd));
  for (; a < end; a += 8, b += 8) sum += load<f64>(a) * load<f64>(b);
  return sum;
}

/** target += factor * source. */
// @inline
export function addMultiple(target: usize, factor: f64, source: usize, length: i32): void {
  const factors = f64x2.splat(factor);
  const end = getAddress(target, length);
  for (; target + 32 <= end; target += 32, source += 32) {
    v128.store(target, addProduct(v128.load(target), factors, v128.load(source)));
    v128.store(target, addProduct(v128.load(target, 16), factors, v128.load(source, 16)), 16);
  }
  for (; target < end; target += 8, source += 8) {
    store<f64>(target, load<f64>(target) + factor * load<f64>(source));
  }
}

/** How many of the first `length` rows are zero in every one of `count` columns. */
// @inline
export function countLeadingZeroRows(columns: usize, count: i32, length: i32, stride: i32): i32 {
  for (let j = 0; j < count; j++) {
    let row = 0;
    while (row < length && load<f64>(getAddress(columns, j * stride + row)) === 0) row++;
    length = row;
  }
  return length;
}

/** sum + weight * (values - centre)^2. */
// @inline
export function addSquaredDifference(sum: v128, values: v128, centre: v128, weight: v128): v128 {
  const difference = f64x2.sub(values, centre);
  return addProduct(sum, f64x2.mul(difference, difference), weight);
}

// @inline
export function storeFourPairs(target: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(target, a);
  v128.store(target, b, 16);
  v128.store(target, c, 32);
  v128.store(target, d, 48);
}

/** For each lane, the entry of `table` at the index in the lane's low bits, limited by `mask`. */
// @inline
export function lookUpPair(table: usize, indexes: v128, mask: i32): v128 {
  const first = v128.load64_zero(getAddress(table, i32x4.extract_lane(indexes, 0) & mask));
  return v128.load64_lane(getAddress(table, i32x4.extract_lane(indexes, 2) & mask), first, 1);
}
