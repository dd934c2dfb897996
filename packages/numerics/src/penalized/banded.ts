import { type Dense, mirrorUpper } from '../dense.js';
import type { Kernels } from '../generated/kernels.js';
import { withScratch } from '../scratch.js';

/** Some columns of a matrix, in which each row is zero but for `width` consecutive entries. */
export interface Band {
  /** The number of columns. */
  readonly size: number;
  readonly width: number;
  /**
   * Writes the rows from `start` on, one for each entry of `first`: their values, row after row,
   * and the column at which each begins. A band as wide as its size may leave `first` at zero.
   */
  readonly fill: (start: number, values: Float64Array, first: Int32Array) => void;
}

/**
 * Bands concatenated horizontally. Rows are generated in batches, so the full matrix is never
 * stored.
 */
export interface BandedMatrix {
  readonly rows: number;
  readonly bands: readonly Band[];
}

/** The same band, computed once and then copied. */
export function storeBand({ size, width, fill }: Band, rows: number): Band {
  const [allValues, allFirst] = [new Float64Array(rows * width), new Int32Array(rows)];
  for (let start = 0; start < rows; start += ROW_BATCH_SIZE) {
    const end = start + ROW_BATCH_SIZE;
    fill(start, allValues.subarray(start * width, end * width), allFirst.subarray(start, end));
  }
  return {
    size,
    width,
    fill(start, values, first) {
      values.set(allValues.subarray(start * width, start * width + values.length));
      if (width < size) first.set(allFirst.subarray(start, start + first.length));
    },
  };
}

/** X'WX or, with a lag, the sum over rows i of w_i (x_i x_{i+lag}' + x_{i+lag} x_i') / 2. */
export function computeBandedGram(
  matrix: BandedMatrix,
  weights?: Float64Array,
  lag: number = 0,
): Dense {
  const size = countColumns(matrix);
  const values = forEachBatch(matrix, size * size, lag, (batch, product, perRow, kernels) => {
    const { start, count, bands } = batch;
    if (weights) perRow.set(weights.subarray(start, start + count));
    else perRow.fill(1);
    const addProduct = (a: BandLayout, aLag: number, b: BandLayout, bLag: number): void =>
      kernels.addBandProduct(
        product.byteOffset + 8 * (b.column * size + a.column),
        size,
        a.values + 8 * aLag * a.width,
        a.first + 4 * aLag,
        a.width,
        b.values + 8 * bLag * b.width,
        b.first + 4 * bLag,
        b.width,
        perRow.byteOffset,
        count,
      );
    forEachPair(bands, (a, b) => {
      addProduct(a, 0, b, lag);
      if (lag > 0) addProduct(a, lag, b, 0);
    });
  });
  return mirrorUpper({
    rows: size,
    columns: size,
    values: lag ? values.map((v) => v / 2) : values,
  });
}

/** X'W(vector - centre). */
export function computeBandedScores(
  matrix: BandedMatrix,
  vector: Float64Array,
  weights?: Float64Array,
  centre: number = 0,
): Float64Array {
  return forEachBatch(matrix, countColumns(matrix), 0, (batch, sums, perRow, kernels) => {
    const { start, count, bands } = batch;
    for (let row = 0; row < count; row++) {
      perRow[row] = (weights ? weights[start + row] : 1) * (vector[start + row] - centre);
    }
    for (const { column, values, first, width } of bands) {
      const target = sums.byteOffset + 8 * column;
      kernels.addBandScores(target, values, first, width, perRow.byteOffset, count);
    }
  });
}

/** X times a vector of coefficients. */
export function multiplyBanded(matrix: BandedMatrix, coefficients: Float64Array): Float64Array {
  return computeRowValues(matrix, coefficients, ({ count, bands }, operand, sums, kernels) => {
    for (const { column, values, first, width } of bands) {
      const coefficientsAddress = operand.byteOffset + 8 * column;
      kernels.addBandValues(sums.byteOffset, values, first, width, coefficientsAddress, count);
    }
  });
}

/** x'Mx for each row x, where M is symmetric. */
export function computeBandedQuadraticForms(matrix: BandedMatrix, form: Dense): Float64Array {
  return computeRowValues(matrix, form.values, ({ count, bands }, operand, sums, kernels) =>
    forEachPair(bands, (a, b) =>
      kernels.addBandForms(
        sums.byteOffset,
        a === b ? 1 : 2,
        operand.byteOffset + 8 * (b.column * form.rows + a.column),
        form.rows,
        a.values,
        a.first,
        a.width,
        b.values,
        b.first,
        b.width,
        count,
      ),
    ),
  );
}

/** Small enough for a batch of spline rows to stay in the CPU cache. */
const ROW_BATCH_SIZE = 512;

/** A band's first column in the matrix, and the addresses of its current rows. */
interface BandLayout {
  readonly column: number;
  readonly width: number;
  readonly values: number;
  readonly first: number;
}

type BatchVisitor = (
  batch: { readonly start: number; readonly count: number; readonly bands: readonly BandLayout[] },
  shared: Float64Array,
  perRow: Float64Array,
  kernels: Kernels,
) => void;

function countColumns({ bands }: BandedMatrix): number {
  return bands.reduce((sum, { size }) => sum + size, 0);
}

function forEachPair(
  bands: readonly BandLayout[],
  visit: (a: BandLayout, b: BandLayout) => void,
): void {
  for (let later = 0; later < bands.length; later++) {
    for (let earlier = 0; earlier <= later; earlier++) visit(bands[earlier], bands[later]);
  }
}

function computeRowValues(
  matrix: BandedMatrix,
  operand: Float64Array,
  addRowValues: BatchVisitor,
): Float64Array {
  const results = new Float64Array(matrix.rows);
  forEachBatch(matrix, operand, 0, (batch, shared, sums, kernels) => {
    addRowValues(batch, shared, sums.fill(0), kernels);
    results.set(sums.subarray(0, batch.count), batch.start);
  });
  return results;
}

/**
 * Calls `visit` for each batch of rows, extended by `lag` rows, with the array `shared`, which
 * persists across batches, and an array with a value for each row. If `shared` is a length, returns
 * the final contents of that array.
 */
function forEachBatch(
  { rows, bands }: BandedMatrix,
  shared: number | Float64Array,
  lag: number,
  visit: BatchVisitor,
): Float64Array {
  const maxRowCount = Math.min(rows, ROW_BATCH_SIZE + lag);
  const storageLength = bands.reduce((sum, { width }) => sum + maxRowCount * (width + 1), 0);
  return withScratch(
    [shared, maxRowCount, storageLength],
    ([sharedArray, perRow, storage], kernels) => {
      for (let start = 0; start < rows - lag; start += ROW_BATCH_SIZE) {
        const rowCount = Math.min(maxRowCount, rows - start);
        let [column, address] = [0, storage.byteOffset];
        const layouts = bands.map(({ size, width, fill }): BandLayout => {
          const layout = {
            column,
            width,
            values: address,
            first: address + 8 * maxRowCount * width,
          };
          const values = new Float64Array(storage.buffer, layout.values, rowCount * width);
          fill(start, values, new Int32Array(storage.buffer, layout.first, rowCount));
          column += size;
          address = layout.first + 8 * maxRowCount;
          return layout;
        });
        visit({ start, count: rowCount - lag, bands: layouts }, sharedArray, perRow, kernels);
      }
      return typeof shared === 'number' ? sharedArray.slice() : shared;
    },
  );
}
