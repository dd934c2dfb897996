import { addMultiple, computeInnerProduct, getAddress } from './inlined/vectors';

/**
 * Overwrites A with the R of A = QR, in echelon form, by Householder reflections.
 *
 * Columns are not pivoted. Each of the first `testedColumnCount` columns counts as dependent, and
 * gets no row of R, if at most `tolerance` of its norm is outside the span of the earlier columns.
 */
export function reduceToEchelon(
  matrix: usize,
  rows: i32,
  columns: i32,
  stride: i32,
  testedColumnCount: i32,
  tolerance: f64,
): void {
  let rank = 0;
  for (let j = 0; j < columns && rank < rows; j++) {
    const column = getAddress(matrix, j * stride);
    const tail = getAddress(column, rank);
    const length = rows - rank;
    const residualSquares = computeInnerProduct(tail, tail, length);
    const totalSquares = residualSquares + computeInnerProduct(column, column, rank);
    const isIndependent =
      residualSquares > (j < testedColumnCount ? tolerance * tolerance * totalSquares : 0);

    // Of the two reflections, take the one that adds to the first entry and so cannot cancel.
    const head = load<f64>(tail);
    const diagonal = -copysign(sqrt(residualSquares), head);
    if (isIndependent) {
      store<f64>(tail, head - diagonal);
      const scale = 1 / (head * diagonal - residualSquares);
      for (let later = j + 1; later < columns; later++) {
        const other = getAddress(matrix, later * stride + rank);
        addMultiple(other, scale * computeInnerProduct(tail, other, length), tail, length);
      }
      rank++;
    }
    memory.fill(tail, 0, getAddress(0, length));
    if (isIndependent) store<f64>(tail, diagonal);
  }
}
