import { getTileEntry, multiplyTile } from './inlined/tile';
import {
  addMultiple,
  addProduct,
  computeInnerProduct,
  countLeadingZeroRows,
  getAddress,
} from './inlined/vectors';

/** Rows and columns are processed in blocks of this size, so that both stay in the CPU cache. */
const BLOCK_SIZE = 32;

/**
 * Overwrites the upper triangle of a symmetric matrix with U, where U'U is the matrix. The columns
 * before `from` hold their part of U already. Returns `size`, or the index of the first pivot that
 * is not positive.
 */
export function factoriseCholesky(matrix: usize, size: i32, stride: i32, from: i32): i32 {
  for (let first = from; first < size; first += 4) {
    const count = min(4, size - first);
    const panel = getAddress(matrix, first * stride);
    const above = first - ((first - from) % BLOCK_SIZE);
    if (first === above) solveBlock(matrix, stride, panel, min(BLOCK_SIZE, size - first), 0, first);
    solvePanel(matrix, stride, panel, count, 0, above, first);
    for (let j = first; j < first + count; j++) {
      const column = getAddress(matrix, j * stride);
      solveRows(matrix, stride, column, 0, first, j);
      const pivot = load<f64>(getAddress(column, j)) - computeInnerProduct(column, column, j);
      if (!(pivot > 0)) return j;
      store<f64>(getAddress(column, j), sqrt(pivot));
    }
  }
  return size;
}

/**
 * Updates U to the factor of its matrix without row and column `removed`, by Givens rotations. The
 * `extraColumnCount` columns after U are shifted and rotated with it, so a solution of U'x = b
 * becomes the solution of the reduced system.
 */
export function removeFromFactor(
  factor: usize,
  size: i32,
  stride: i32,
  removed: i32,
  extraColumnCount: i32,
): void {
  const columns = size + extraColumnCount - 1;
  for (let j = removed; j < columns; j++) {
    const column = getAddress(factor, j * stride);
    memory.copy(column, getAddress(column, stride), getAddress(0, min(j + 2, size)));
  }
  const end = getAddress(factor, columns * stride);
  for (let i = removed; i < size - 1; i++) {
    let pair = getAddress(factor, i * stride + i);
    const above = load<f64>(pair);
    const below = load<f64>(pair, 8);
    const inverse = 1 / sqrt(above * above + below * below);
    const cosines = f64x2.splat(above * inverse);
    const sines = f64x2(below * inverse, -below * inverse);
    for (; pair < end; pair = getAddress(pair, stride)) {
      const values = v128.load(pair);
      const swapped = f64x2.shuffle(values, values, 1, 0);
      v128.store(pair, addProduct(f64x2.mul(cosines, values), sines, swapped));
    }
  }
}

/**
 * Overwrites each of `count` columns b with the x for which U'x = b. Leading zero rows are skipped.
 */
export function solveTransposed(
  factor: usize,
  size: i32,
  stride: i32,
  columns: usize,
  count: i32,
): void {
  for (let first = 0; first < count; first += BLOCK_SIZE) {
    const block = getAddress(columns, first * stride);
    const width = min(BLOCK_SIZE, count - first);
    const start = countLeadingZeroRows(block, width, size, stride);
    if (width === 1) solveRows(factor, stride, block, start, start, size);
    else solveBlock(factor, stride, block, width, start, size);
  }
}

/** Overwrites each of `count` columns b with the x for which Ux = b. */
export function solveUpper(
  factor: usize,
  size: i32,
  stride: i32,
  columns: usize,
  count: i32,
): void {
  for (let j = 0; j < count; j++) {
    const column = getAddress(columns, j * stride);
    for (let i = size - 1; i >= 0; i--) {
      const factorColumn = getAddress(factor, i * stride);
      const value = load<f64>(getAddress(column, i)) / load<f64>(getAddress(factorColumn, i));
      store<f64>(getAddress(column, i), value);
      addMultiple(column, -value, factorColumn, i);
    }
  }
}

/** Forward substitution for rows `from` to `to` of one column, which is zero above `start`. */
function solveRows(
  factor: usize,
  stride: i32,
  column: usize,
  start: i32,
  from: i32,
  to: i32,
): void {
  for (let i = from; i < to; i++) {
    const factorColumn = getAddress(factor, i * stride);
    const solvedSum = computeInnerProduct(
      getAddress(factorColumn, start),
      getAddress(column, start),
      i - start,
    );
    store<f64>(
      getAddress(column, i),
      (load<f64>(getAddress(column, i)) - solvedSum) / load<f64>(getAddress(factorColumn, i)),
    );
  }
}

/** Forward substitution for rows `start` to `end` of some columns, which are zero above `start`. */
function solveBlock(
  factor: usize,
  stride: i32,
  block: usize,
  width: i32,
  start: i32,
  end: i32,
): void {
  for (let from = start; from < end; from += BLOCK_SIZE) {
    const to = min(from + BLOCK_SIZE, end);
    for (let first = 0; first < width; first += 4)
      solvePanel(
        factor,
        stride,
        getAddress(block, first * stride),
        min(4, width - first),
        start,
        from,
        to,
      );
  }
}

/** Forward substitution for rows `from` to `end` of up to four columns, two rows at a time. */
function solvePanel(
  factor: usize,
  stride: i32,
  panel: usize,
  width: i32,
  start: i32,
  from: i32,
  end: i32,
): void {
  for (let i = from; i < end; i += 2) {
    const factorColumn = getAddress(factor, i * stride);
    const next = getAddress(factorColumn, stride);
    multiplyTile(
      getAddress(panel, start),
      stride,
      width,
      getAddress(factorColumn, start),
      stride,
      end - i,
      i - start,
    );
    for (let j = 0; j < width; j++) {
      const entry = getAddress(panel, j * stride + i);
      const value =
        (load<f64>(entry) - getTileEntry(j, 0)) / load<f64>(getAddress(factorColumn, i));
      store<f64>(entry, value);
      if (i + 1 === end) continue;
      const solvedSum = getTileEntry(j, 1) + value * load<f64>(getAddress(next, i));
      store<f64>(entry, (load<f64>(entry, 8) - solvedSum) / load<f64>(getAddress(next, i + 1)), 8);
    }
  }
}
