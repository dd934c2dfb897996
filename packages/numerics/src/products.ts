import { addScaled } from '@ridgeline/core/internal';
import { type Dense, getColumn, mirrorUpper } from './dense.js';
import { withScratch } from './scratch.js';

/** Rows are processed in batches of this size, so that the columns in use stay in the CPU cache. */
const ROW_BATCH_SIZE = 256;

/** A'B or, with one argument, A'A at half the cost. */
export function computeCrossProduct(a: Dense, b?: Dense): Dense {
  const { rows } = a;
  const columns = (b ?? a).columns;
  const requests = [a.columns * columns, a.values, b?.values ?? 0] as const;
  const values = withScratch(requests, ([product, left, other], kernels) => {
    const right = b ? other : left;
    for (let first = 0; first < rows; first += ROW_BATCH_SIZE) {
      const length = Math.min(ROW_BATCH_SIZE, rows - first);
      const [leftAddress, rightAddress] = [
        left.byteOffset + 8 * first,
        right.byteOffset + 8 * first,
      ];
      kernels.addCrossProduct(
        product.byteOffset,
        leftAddress,
        a.columns,
        rightAddress,
        columns,
        length,
        rows,
      );
    }
    return product.slice();
  });
  const product = { rows: a.columns, columns, values };
  return b ? product : mirrorUpper(product);
}

/** The matrix times a vector: its columns, combined with the given coefficients. */
export function combineColumns(matrix: Dense, coefficients: ArrayLike<number>): Float64Array {
  const sum = new Float64Array(matrix.rows);
  for (let column = 0; column < matrix.columns; column++) {
    addScaled(sum, coefficients[column], getColumn(matrix, column));
  }
  return sum;
}
