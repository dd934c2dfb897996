import { type Dense, getColumns } from '../dense.js';
import type { SymmetricOperator } from '../eigen/lanczos.js';
import { createIntervalSearch } from '../sorted.js';
import type { LineKernel, LineSums } from './line-kernel.js';

/**
 * r^3. A sum of it about some knots is a cubic spline, so its value and second derivative at each
 * knot determine it. One extra node at each end determines the cubic beyond the knots.
 */
export const cubedDistanceLineKernel: LineKernel = { createOperator, createSums };

function createOperator(knots: Float64Array): SymmetricOperator {
  const size = knots.length;
  const nodes = extendKnots(knots);
  const table = new Float64Array(2 * nodes.length);
  return {
    size,
    apply(vector, result) {
      tabulateSpline(nodes, vector, table, 2);
      for (let knot = 0; knot < size; knot++) result[knot] = table[2 * knot + 2];
    },
  };
}

function createSums(knots: Float64Array, weights: Dense): LineSums {
  const { columns } = weights;
  const nodes = extendKnots(knots);
  const stride = 2 * columns;
  const table = new Float64Array(stride * nodes.length);
  getColumns(weights).forEach((column, j) =>
    tabulateSpline(nodes, column, table.subarray(2 * j), stride),
  );
  const findInterval = createIntervalSearch(knots);
  return (x, target, offset) => {
    const interval = findInterval(x);
    const h = nodes[interval + 1] - nodes[interval];
    const u = (x - nodes[interval]) / h;
    const v = 1 - u;
    const leftCurvatureWeight = (h * h * v * (v * v - 1)) / 6;
    const rightCurvatureWeight = (h * h * u * (u * u - 1)) / 6;
    for (let j = 0, c = interval * stride; j < columns; j++, c += 2) {
      target[offset + j] =
        v * table[c] +
        u * table[c + stride] +
        (leftCurvatureWeight * table[c + 1] + rightCurvatureWeight * table[c + stride + 1]);
    }
  };
}

function extendKnots(knots: Float64Array): Float64Array {
  const [first, last] = [knots[0], knots[knots.length - 1]];
  const margin = (last - first) / 16;
  const nodes = new Float64Array(knots.length + 2).fill(last + margin);
  nodes[0] = first - margin;
  nodes.set(knots, 1);
  return nodes;
}

/**
 * Writes the sum and its second derivative at each node. The cubic's coefficients are updated from
 * left to right: passing a knot changes only that knot's term, from (k - x)^3 to (x - k)^3.
 */
function tabulateSpline(
  nodes: Float64Array,
  weights: Float64Array,
  table: Float64Array,
  stride: number,
): void {
  let c0 = 0;
  let c1 = 0;
  let c2 = 0;
  let c3 = 0;
  for (let knot = 0; knot < weights.length; knot++) {
    const weight = weights[knot];
    const h = nodes[knot + 1] - nodes[0];
    c0 += weight * h * h * h;
    c1 -= 3 * weight * h * h;
    c2 += 3 * weight * h;
    c3 -= weight;
  }
  table[0] = c0;
  table[1] = 2 * c2;
  for (
    let interval = 0, offset = stride;
    interval <= weights.length;
    interval++, offset += stride
  ) {
    const h = nodes[interval + 1] - nodes[interval];
    c0 += h * (c1 + h * (c2 + h * c3));
    c1 += h * (2 * c2 + 3 * h * c3);
    c2 += 3 * h * c3;
    if (interval < weights.length) c3 += 2 * weights[interval];
    table[offset] = c0;
    table[offset + 1] = 2 * c2;
  }
}
