import { getAddress } from './inlined/vectors';

/** Overwrites each squared distance r^2 with r^3. */
export function applyCubedDistance(values: usize, count: i32): void {
  for (const end = getAddress(values, count); values < end; values += 16) {
    const squares = v128.load(values);
    v128.store(values, f64x2.mul(squares, f64x2.sqrt(squares)));
  }
}

/** Overwrites each squared distance r^2 with r^2 (log r + shift). */
export function applyThinPlate(values: usize, count: i32, shift: f64): void {
  for (const end = getAddress(values, count); values < end; values += 8) {
    const square = load<f64>(values);
    store<f64>(values, square > 0 ? square * (0.5 * Math.log(square) + shift) : 0);
  }
}
