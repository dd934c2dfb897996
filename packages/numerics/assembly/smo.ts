// The passes of sequential minimal optimisation, in single precision. Counts are multiples of 4.

/**
 * The index of the overall maximum, given each lane's maximum in `values` and its index in
 * `indexes`.
 */
// @inline
function findMaxIndex(values: v128, indexes: v128): i32 {
  const maxIndexes = v128.and(indexes, f32x4.eq(values, broadcastMax(values)));
  const halves = i32x4.max_s(maxIndexes, i32x4.shuffle(maxIndexes, maxIndexes, 2, 3, 0, 1));
  return max(i32x4.extract_lane(halves, 0), i32x4.extract_lane(halves, 1));
}

/** The maximum of the four lanes, copied to every lane. */
// @inline
function broadcastMax(values: v128): v128 {
  const halves = f32x4.pmax(values, f32x4.shuffle(values, values, 2, 3, 0, 1));
  return f32x4.pmax(halves, f32x4.shuffle(halves, halves, 1, 0, 3, 2));
}

/**
 * scoreChanges += step * (downRow - upRow). Returns the index of the maximum of scoreChanges +
 * upScores.
 */
export function selectUpPosition(
  scoreChanges: usize,
  upRow: usize,
  downRow: usize,
  step: f32,
  upScores: usize,
  count: i32,
): i32 {
  const steps = f32x4.splat(step);
  const four = i32x4.splat(4);
  let index = i32x4(0, 1, 2, 3);
  let best = f32x4.splat(-Infinity);
  let indexes = i32x4.splat(0);
  for (let offset: usize = 0, end = (<usize>count) << 2; offset < end; offset += 16) {
    const difference = f32x4.sub(v128.load(downRow + offset), v128.load(upRow + offset));
    const change = f32x4.add(v128.load(scoreChanges + offset), f32x4.mul(steps, difference));
    v128.store(scoreChanges + offset, change);
    const score = f32x4.add(change, v128.load(upScores + offset));
    // Indexes only increase, so a maximum replaces a select in fewer instructions.
    indexes = i32x4.max_s(indexes, v128.and(index, f32x4.gt(score, best)));
    best = f32x4.pmax(best, score);
    index = i32x4.add(index, four);
  }
  return findMaxIndex(best, indexes);
}

/**
 * Second-order selection of the variable to decrease: the index of the maximum of gap^2 / curvature
 * (Fan, Chen and Lin 2005), where gap = maxUpScore - scoreChange - downScore. Writes the maximum
 * gap and that gain to `output`. With halved diagonals, half the curvature takes two additions.
 */
export function selectDownPosition(
  scoreChanges: usize,
  downScores: usize,
  halfDiagonal: usize,
  row: usize,
  maxUpScore: f32,
  upHalfDiagonal: f32,
  minCurvature: f32,
  count: i32,
  output: usize,
): i32 {
  const maxUpScores = f32x4.splat(maxUpScore),
    upHalfDiagonals = f32x4.splat(upHalfDiagonal),
    minCurvatures = f32x4.splat(minCurvature);
  const zero = f32x4.splat(0);
  const four = i32x4.splat(4);
  let index = i32x4(0, 1, 2, 3);
  let best = zero,
    maxGap = zero,
    indexes = zero;
  for (let offset: usize = 0, end = (<usize>count) << 2; offset < end; offset += 16) {
    const score = f32x4.add(v128.load(scoreChanges + offset), v128.load(downScores + offset));
    const gap = f32x4.pmax(f32x4.sub(maxUpScores, score), zero);
    const halves = f32x4.add(upHalfDiagonals, v128.load(halfDiagonal + offset));
    const curvature = f32x4.pmax(f32x4.sub(halves, v128.load(row + offset)), minCurvatures);
    const gain = f32x4.div(f32x4.mul(gap, gap), curvature);
    indexes = i32x4.max_s(indexes, v128.and(index, f32x4.gt(gain, best)));
    best = f32x4.pmax(best, gain);
    maxGap = f32x4.pmax(maxGap, gap);
    index = i32x4.add(index, four);
  }
  store<f32>(output, f32x4.extract_lane(broadcastMax(maxGap), 0));
  store<f32>(output, f32x4.extract_lane(broadcastMax(best), 0), 4);
  return findMaxIndex(best, indexes);
}

// @inline
function gatherValues<T>(target: usize, source: usize, indexes: usize, count: i32): void {
  for (const end = indexes + ((<usize>count) << 2); indexes < end; indexes += 16, target += 16) {
    store<f32>(target, <f32>load<T>(source + sizeof<T>() * load<u32>(indexes)));
    store<f32>(target, <f32>load<T>(source + sizeof<T>() * load<u32>(indexes, 4)), 4);
    store<f32>(target, <f32>load<T>(source + sizeof<T>() * load<u32>(indexes, 8)), 8);
    store<f32>(target, <f32>load<T>(source + sizeof<T>() * load<u32>(indexes, 12)), 12);
  }
}

/** target[i] = source[indexes[i]], converted from f64 to f32. */
export function gatherFloat64(target: usize, source: usize, indexes: usize, count: i32): void {
  gatherValues<f64>(target, source, indexes, count);
}

/**
 * target[i] = source[indexes[i]]. If `indexes` ascend, `target` may overlap `source` and start at
 * or before it.
 */
export function gatherFloat32(target: usize, source: usize, indexes: usize, count: i32): void {
  gatherValues<f32>(target, source, indexes, count);
}
