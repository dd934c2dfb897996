import { addMultiple, computeInnerProduct, getAddress } from './inlined/vectors';

/** Orthogonalises `vector` against the `count` columns before it, and returns its norm. */
function projectOut(vector: usize, count: i32, stride: i32): f64 {
  for (let j = 1; j <= count; j++) {
    const column = vector - getAddress(0, j * stride);
    addMultiple(vector, -computeInnerProduct(vector, column, stride), column, stride);
  }
  return sqrt(computeInnerProduct(vector, vector, stride));
}

/**
 * Makes a Lanczos vector orthogonal to the `count` orthonormal columns before it, and returns its
 * norm. In exact arithmetic it has components along the last two only. The full pass is repeated
 * only if it reduces the norm by a factor of sqrt(2) or more (Daniel, Gragg, Kaufman and Stewart,
 * 1976).
 */
export function reorthogonalize(vector: usize, count: i32, stride: i32): f64 {
  const initialNorm = projectOut(vector, min(count, 2), stride);
  const projectedNorm = projectOut(vector, count, stride);
  return projectedNorm > sqrt(0.5) * initialNorm
    ? projectedNorm
    : projectOut(vector, count, stride);
}
