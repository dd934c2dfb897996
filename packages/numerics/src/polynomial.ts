import type { Term } from '@ridgeline/core/internal';
import { type Dense, zeros } from './dense.js';
import { withScratch } from './scratch.js';

/** Rows are processed in batches of this many term values, which stay in the CPU cache. */
const VALUES_PER_BATCH = 2560;

/**
 * Evaluates polynomials at each row of `columns`. `coefficients` and the result have a column for
 * each polynomial. Row 0 of `coefficients` is the intercept, and row i + 1 belongs to `terms[i]`.
 */
export function evaluatePolynomials(
  terms: readonly Term[],
  coefficients: Dense,
  columns: readonly Float64Array[],
): Dense {
  const [inputCount, { rows: width, columns: count }] = [columns.length, coefficients];
  const values = zeros(columns[0].length, count);
  const { rows } = values;
  // `multiplyTall` needs a row count that is a multiple of 8.
  const stride = 8 * Math.ceil(Math.min(rows, VALUES_PER_BATCH / width) / 8);
  const requests = [stride * (inputCount + width), stride * count, coefficients.values] as const;
  return withScratch(requests, ([work, sums, factors], kernels) => {
    // The inputs, a column of ones, then the terms.
    const [start, columnBytes] = [work.byteOffset, 8 * stride];
    work.fill(1, inputCount * stride, (inputCount + 1) * stride);
    const [onesAddress, sumsAddress, factorsAddress] = [
      start + inputCount * columnBytes,
      sums.byteOffset,
      factors.byteOffset,
    ];
    for (let first = 0; first < rows; first += stride) {
      const size = Math.min(stride, rows - first);
      for (let input = 0; input < inputCount; input++)
        copyValues(columns[input], first, size, work, input * stride);
      for (let index = 0; index < terms.length; index++) {
        const [term, target] = [terms[index], onesAddress + (index + 1) * columnBytes];
        const second = term.length > 1 ? start + term[1] * columnBytes : onesAddress;
        kernels.multiplyEntries(target, start + term[0] * columnBytes, second, size);
        for (let factorIndex = 2; factorIndex < term.length; factorIndex++)
          kernels.multiplyEntries(target, target, start + term[factorIndex] * columnBytes, size);
      }
      kernels.multiplyTall(
        sumsAddress,
        onesAddress,
        stride,
        width,
        factorsAddress,
        1,
        width,
        count,
      );
      for (let polynomial = 0; polynomial < count; polynomial++)
        copyValues(sums, polynomial * stride, size, values.values, polynomial * rows + first);
    }
    return values;
  });
}

/** Up to this length, a loop is faster than creating a subarray. */
const MAX_LOOP_COPY_LENGTH = 32;

function copyValues(
  source: Float64Array,
  from: number,
  size: number,
  target: Float64Array,
  to: number,
): void {
  if (size > MAX_LOOP_COPY_LENGTH) target.set(source.subarray(from, from + size), to);
  else for (let index = 0; index < size; index++) target[to + index] = source[from + index];
}
