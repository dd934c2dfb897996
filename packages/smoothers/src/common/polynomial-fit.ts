import { type Dataset, mean } from '@ridgeline/core';
import { countBlockTerms, type Term } from '@ridgeline/core/internal';
import { type Dense, fromColumns, type LeastSquares, leastSquares } from '@ridgeline/numerics';
import { solveTransposed, sumColumnSquares, transpose } from '@ridgeline/numerics/internal';
import { buildTrendColumns, type Sites, sliceSites } from './trend.js';

/** Weighted least squares on the columns of `buildTrendColumns`. */
export function fitPolynomial(data: Dataset, terms: readonly Term[], runs: Sites): LeastSquares {
  // Subtracting the mean avoids cancellation for a response that varies little about a large value.
  const centre = mean(data.y, data.weights);
  const fit = leastSquares({
    rows: data.n,
    columns: 2 + countBlockTerms(data.blocks) + terms.length,
    fill(slices, start) {
      const end = start + slices[0].length;
      buildTrendColumns(terms, data.blocks, sliceSites(runs, start, end), slices);
      writeCentred(data.y.subarray(start, end), centre, slices[slices.length - 1]);
      data.weights?.subarray(start, end).forEach((weight, row) => {
        const root = Math.sqrt(weight);
        for (const slice of slices) slice[row] *= root;
      });
    },
  });
  fit.coefficients[0] += centre;
  return fit;
}

/** A separate function, since V8 would otherwise reoptimise its caller repeatedly for this loop. */
function writeCentred(values: Float64Array, centre: number, target: Float64Array): void {
  for (let row = 0; row < values.length; row++) target[row] = values[row] - centre;
}

/**
 * For each row c of the given columns, a column z with z'z = c' (X'WX)^-1 c: the variance of that
 * combination of the coefficients, in units of the error variance.
 */
export function whitenColumns(
  { kept, factor }: LeastSquares,
  columns: readonly Float64Array[],
): Dense {
  return solveTransposed(factor, transpose(fromColumns(kept.map((index) => columns[index]))));
}

export function computeRelativeVariances(
  fit: LeastSquares,
  columns: readonly Float64Array[],
): Float64Array {
  return sumColumnSquares(whitenColumns(fit, columns));
}
