import { type Dense, getColumns } from '../dense.js';
import type { SymmetricOperator } from '../eigen/lanczos.js';
import { createIntervalSearch } from '../sorted.js';
import type { LineKernel, LineSums } from './line-kernel.js';

/**
 * (1 + s + curvature s^2) exp(-s), with s = decay r: the Matérn kernel of order 3/2 for a curvature
 * of 0, and 5/2 for 1/3. A sum of it over the knots on one side of a point has the same form.
 */
export function createMaternLineKernel(decay: number, curvature: number): LineKernel {
  const buildLine = (knots: Float64Array): Line => {
    const widths = new Float64Array(knots.length + 1);
    for (let interval = 1; interval < knots.length; interval++)
      widths[interval] = decay * (knots[interval] - knots[interval - 1]);
    return {
      knots,
      decay,
      curvature,
      widths,
      decayFactors: widths.map((width) => Math.exp(-width)),
    };
  };
  return {
    createOperator: (knots) => createOperator(buildLine(knots)),
    createSums: (knots, weights) => createSums(buildLine(knots), weights),
  };
}

interface Line {
  readonly knots: Float64Array;
  readonly decay: number;
  readonly curvature: number;
  /** The width of each interval between knots, in units of s. */
  readonly widths: Float64Array;
  /** exp(-width) for each interval. */
  readonly decayFactors: Float64Array;
}

function createOperator(line: Line): SymmetricOperator {
  const size = line.knots.length;
  const table = new Float64Array(6 * (size + 1));
  return {
    size,
    apply(vector, result) {
      tabulateCoefficients(line, vector, table, 6);
      // Knot j ends interval j and starts interval j + 1, and is counted on both sides.
      for (let j = 0; j < size; j++) result[j] = table[6 * j + 6] + table[6 * j + 3] - vector[j];
    },
  };
}

function createSums(line: Line, weights: Dense): LineSums {
  const { knots, decay } = line;
  const { columns } = weights;
  const table = new Float64Array(6 * columns * (knots.length + 1));
  getColumns(weights).forEach((column, j) =>
    tabulateCoefficients(line, column, table.subarray(6 * j), 6 * columns),
  );
  const findInterval = createIntervalSearch(knots);
  return (x, target, offset) => {
    const interval = findInterval(x);
    const u = interval > 0 ? decay * (x - knots[interval - 1]) : 0;
    const v = interval < knots.length ? decay * (knots[interval] - x) : 0;
    const [left, right] = [Math.exp(-u), Math.exp(-v)];
    for (let j = 0, c = 6 * columns * interval; j < columns; j++, c += 6) {
      target[offset + j] =
        left * (table[c] + u * (table[c + 1] + u * table[c + 2])) +
        right * (table[c + 3] + v * (table[c + 4] + v * table[c + 5]));
    }
  };
}

/**
 * Writes six coefficients for each interval: the quadratic of the knots on its left, then on its
 * right.
 */
function tabulateCoefficients(
  { curvature, widths, decayFactors }: Line,
  weights: Float64Array,
  table: Float64Array,
  stride: number,
): void {
  const size = weights.length;
  for (let side = 0; side < 2; side++) {
    const direction = 1 - 2 * side;
    let c0 = 0;
    let c1 = 0;
    let c2 = 0;
    for (let knot = side * (size - 1); knot >= 0 && knot < size; knot += direction) {
      const h = widths[knot + side];
      const decayFactor = decayFactors[knot + side];
      const weight = weights[knot];
      c0 = decayFactor * c0 + (decayFactor * h * (c1 + h * c2) + weight);
      c1 = decayFactor * c1 + (decayFactor * h * 2 * c2 + weight);
      c2 = decayFactor * c2 + weight * curvature;
      const offset = (knot + 1 - side) * stride + 3 * side;
      table[offset] = c0;
      table[offset + 1] = c1;
      table[offset + 2] = c2;
    }
  }
}
