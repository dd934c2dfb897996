import { addMultiple, computeInnerProduct, getAddress } from './inlined/vectors';

// A band holds `width` consecutive values for each row; `first` holds the column where they start.

// @inline
function getFirstColumn(first: usize, row: i32): i32 {
  return load<i32>(first + ((<usize>row) << 2));
}

/** product += A' diag(weights) B, for bands A and B. If they are one, only its upper triangle is complete. */
export function addBandProduct(
  product: usize,
  stride: i32,
  a: usize,
  aFirst: usize,
  aWidth: i32,
  b: usize,
  bFirst: usize,
  bWidth: i32,
  weights: usize,
  rows: i32,
): void {
  const isSymmetric = a === b;
  for (let row = 0; row < rows; row++) {
    const weight = load<f64>(getAddress(weights, row));
    let target = getAddress(
      product,
      getFirstColumn(bFirst, row) * stride + getFirstColumn(aFirst, row),
    );
    for (let j = 0; j < bWidth; j++, b += 8) {
      addMultiple(
        target,
        weight * load<f64>(b),
        a,
        isSymmetric ? min((j + 4) & ~3, aWidth) : aWidth,
      );
      target = getAddress(target, stride);
    }
    a = getAddress(a, aWidth);
  }
}

/** sums += A' vector. */
export function addBandScores(
  sums: usize,
  a: usize,
  first: usize,
  width: i32,
  vector: usize,
  rows: i32,
): void {
  for (let row = 0; row < rows; row++) {
    const factor = load<f64>(getAddress(vector, row));
    addMultiple(
      getAddress(sums, getFirstColumn(first, row)),
      factor,
      getAddress(a, row * width),
      width,
    );
  }
}

/** sums += A coefficients. */
export function addBandValues(
  sums: usize,
  a: usize,
  first: usize,
  width: i32,
  coefficients: usize,
  rows: i32,
): void {
  for (let row = 0; row < rows; row++) {
    const value = computeInnerProduct(
      getAddress(a, row * width),
      getAddress(coefficients, getFirstColumn(first, row)),
      width,
    );
    store<f64>(getAddress(sums, row), load<f64>(getAddress(sums, row)) + value);
  }
}

/** sums += factor times the diagonal of A M B'. */
export function addBandForms(
  sums: usize,
  factor: f64,
  matrix: usize,
  stride: i32,
  a: usize,
  aFirst: usize,
  aWidth: i32,
  b: usize,
  bFirst: usize,
  bWidth: i32,
  rows: i32,
): void {
  for (let row = 0; row < rows; row++) {
    let column = getAddress(
      matrix,
      getFirstColumn(bFirst, row) * stride + getFirstColumn(aFirst, row),
    );
    let sum: f64 = 0;
    for (const end = getAddress(b, bWidth); b < end; b += 8) {
      sum += load<f64>(b) * computeInnerProduct(column, a, aWidth);
      column = getAddress(column, stride);
    }
    store<f64>(getAddress(sums, row), load<f64>(getAddress(sums, row)) + factor * sum);
    a = getAddress(a, aWidth);
  }
}
