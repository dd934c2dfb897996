import { extent } from '@ridgeline/core';
import { type Dense, fromColumns, leastSquares } from '@ridgeline/numerics';
import {
  applyCongruence,
  computeSymmetricEigensystem,
  getColumns,
  identity,
  multiplyMatrices,
  transpose,
} from '@ridgeline/numerics/internal';
import type { Basis, BasisFunctions, Placement } from './basis.js';

/** One input of a tensor product, in coordinates where its penalty is diagonal. */
interface Margin {
  readonly transform: Dense;
  readonly roughness: Float64Array;
}

/**
 * A tensor product applies each margin's penalty uniformly across the other margins (Wood, 2006),
 * so the coefficients must be values of the curve. Rotating them to the penalty's eigenvectors then
 * makes every penalty diagonal.
 */
export function buildMargin(basis: Basis, placement: Placement, column: Float64Array): Margin {
  const { penalty, unpenalized, shape, transform = identity(penalty.rows) } = placement;
  const size = penalty.rows;
  const fromValues = basis.coefficientsAreValues
    ? identity(size)
    : buildInterpolationMatrix(transformFunctions(basis.functions(shape), transform), column);
  const { values, vectors } = computeSymmetricEigensystem(applyCongruence(penalty, fromValues));
  return {
    transform: multiplyMatrices(transform, multiplyMatrices(fromValues, vectors)),
    roughness: values.map((value, index) =>
      index < size - unpenalized ? Math.max(value, Number.EPSILON * values[0]) : 0,
    ),
  };
}

/**
 * For each margin, the diagonal of its penalty on the product basis. The last margin varies
 * fastest.
 */
export function buildTensorPenalties(margins: readonly Margin[]): Float64Array[] {
  const size = margins.reduce((product, { roughness }) => product * roughness.length, 1);
  let stride = size;
  return margins.map(({ roughness }) => {
    stride /= roughness.length;
    return new Float64Array(size).map(
      (_, index) => roughness[Math.floor(index / stride) % roughness.length],
    );
  });
}

/**
 * Every product of one function from each margin. Each margin must have `width` equal to `size`.
 */
export function createTensorFunctions(margins: readonly BasisFunctions[]): BasisFunctions {
  const size = margins.reduce((product, margin) => product * margin.size, 1);
  return {
    size,
    width: size,
    fill(columns, values) {
      values.fill(1);
      let filled = 1;
      margins.forEach((margin, input) => {
        const evaluated = evaluateFunctions(margin, columns[input]).values;
        for (let row = 0; row < columns[input].length; row++) {
          // Iterates backwards, so that no partial product is overwritten before it is read.
          for (let index = filled - 1; index >= 0; index--) {
            const partialProduct = values[row * size + index];
            for (let j = 0; j < margin.size; j++) {
              values[row * size + index * margin.size + j] =
                partialProduct * evaluated[row * margin.size + j];
            }
          }
        }
        filled *= margin.size;
      });
    },
  };
}

/** The linear combinations of univariate `functions` given by the columns of `transform`. */
export function transformFunctions(functions: BasisFunctions, transform: Dense): BasisFunctions {
  const { width } = functions;
  const size = transform.columns;
  const weights = transpose(transform).values;
  return {
    size,
    width: size,
    fill([column], values) {
      const evaluated = evaluateFunctions(functions, column);
      values.fill(0);
      for (let row = 0; row < column.length; row++) {
        for (let step = 0; step < width; step++) {
          const value = evaluated.values[row * width + step];
          const from = (evaluated.first[row] + step) * size;
          for (let j = 0; j < size; j++) values[row * size + j] += value * weights[from + j];
        }
      }
    },
  };
}

function evaluateFunctions(
  { width, fill }: BasisFunctions,
  column: Float64Array,
): { values: Float64Array; first: Int32Array } {
  const [values, first] = [new Float64Array(column.length * width), new Int32Array(column.length)];
  fill([column], values, first);
  return { values, first };
}

/**
 * The matrix that maps values at evenly spaced points over the range of `column` to coefficients.
 */
function buildInterpolationMatrix(functions: BasisFunctions, column: Float64Array): Dense {
  const { size } = functions;
  const [min, max] = extent(column);
  const points = new Float64Array(size).map((_, index) => min + ((max - min) * index) / (size - 1));
  const { values } = evaluateFunctions(functions, points);
  const design = getColumns(transpose({ rows: size, columns: size, values }));
  return fromColumns(
    getColumns(identity(size)).map(
      (unit) => leastSquares(fromColumns([...design, unit]), 1e-13).coefficients,
    ),
  );
}
