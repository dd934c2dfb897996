import { extent } from '@ridgeline/core';
import { addScaled, groupRows, selectEvenRanks } from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import {
  computeCrossProduct,
  computeLeadingEigenpairs,
  computeLeadingMatrixEigenpairs,
  computeRadialMatrix,
  createMaternLineKernel,
  createThinPlateProfile,
  cubedDistance,
  cubedDistanceLineKernel,
  gaussian,
  getColumn,
  getColumns,
  type LineKernel,
  matern32,
  matern52,
  type RadialProfile,
  withDistinctValues,
  zeros,
} from '@ridgeline/numerics/internal';
import type { BasisFunctions } from './basis.js';

export type GpKernel = 'matern32' | 'matern52' | 'squaredExponential';

/** The distinct runs, minus `centre` and divided by `unit`. */
interface Knots {
  readonly centre: readonly number[];
  /** Each input's range. */
  readonly spans: readonly number[];
  /** The maximum of `spans`. */
  readonly unit: number;
  /** A row for each knot, in lexicographic order. */
  readonly points: Dense;
}

interface RadialKernel {
  readonly kernel: GpKernel | 'thinPlate';
  /** The length scale, in multiples of the knots' `unit`. */
  readonly range: number;
}

/** Weighted sums of kernels centred on the knots, followed by monomials. */
export interface RadialShape extends Knots, RadialKernel {
  /** A column for each sum, with a row for each knot. */
  readonly weights: Dense;
  /** Each monomial, as the indexes of the inputs that it multiplies. */
  readonly monomials: readonly (readonly number[])[];
}

const MAX_KNOT_COUNT = 2000;
/** Relative to the largest eigenvalue. Below it, an eigenvector is dominated by rounding error. */
const EIGENVALUE_TOLERANCE = 1e-14;

export function selectKnots(columns: readonly Float64Array[]): Knots {
  const extents = columns.map(extent);
  const centre = extents.map(([min, max]) => (min + max) / 2);
  const spans = extents.map(([min, max]) => max - min);
  const unit = Math.max(...spans);
  return { centre, spans, unit, points: scalePoints({ centre, unit }, selectKnotColumns(columns)) };
}

/**
 * The leading eigenpairs of the knots' kernel matrix, and the kernel weights that interpolate each
 * eigenvector.
 */
export function computeLeadingEigenfunctions(
  knots: Knots,
  kernel: RadialKernel,
  count: number,
): { readonly values: Float64Array; readonly vectors: Dense; readonly weights: Dense } {
  const { points } = knots;
  const { profile, metric, lineKernel } = createKernelForms({ ...knots, ...kernel });
  const eigenpairs = lineKernel
    ? computeLeadingEigenpairs(lineKernel.createOperator(points.values), count)
    : computeLeadingMatrixEigenpairs(computeRadialMatrix(profile, metric, points), count);
  const values = eigenpairs.values.filter(
    (value) => Math.abs(value / eigenpairs.values[0]) > EIGENVALUE_TOLERANCE,
  );
  const { rows } = points;
  const columns = values.length;
  const vectors = { rows, columns, values: eigenpairs.vectors.values.subarray(0, rows * columns) };
  const weights = zeros(rows, columns);
  values.forEach((value, index) =>
    addScaled(getColumn(weights, index), 1 / value, getColumn(vectors, index)),
  );
  return { values, vectors, weights };
}

/** Every monomial of total degree at most `degree`. */
export function listMonomials(degree: number, inputs: number): number[][] {
  const monomials: number[][] = [[]];
  for (const monomial of monomials) {
    if (monomial.length === degree) break;
    for (let input = monomial.at(-1) ?? 0; input < inputs; input++) {
      monomials.push([...monomial, input]);
    }
  }
  return monomials;
}

/** Evaluates a monomial at scaled `points`, with each input mapped to [-1, 1] over the runs. */
export function evaluateMonomial(
  knots: Knots,
  monomial: readonly number[],
  points: Dense,
): Float64Array {
  const values = new Float64Array(points.rows).fill(1);
  for (const input of monomial) {
    const [column, scale] = [getColumn(points, input), (2 * knots.unit) / knots.spans[input]];
    for (let row = 0; row < values.length; row++) values[row] *= scale * column[row];
  }
  return values;
}

export function createRadialFunctions(shape: RadialShape): BasisFunctions {
  const { points, weights, monomials } = shape;
  const { profile, metric, lineKernel } = createKernelForms(shape);
  const writeSums = lineKernel?.createSums(points.values, weights);
  const size = weights.columns + monomials.length;
  return {
    size,
    width: size,
    fill(columns, values) {
      const queries = scalePoints(shape, columns);
      const { rows } = queries;
      if (writeSums) {
        for (let row = 0; row < rows; row++) writeSums(queries.values[row], values, row * size);
      } else {
        const sums = computeCrossProduct(
          weights,
          computeRadialMatrix(profile, metric, points, queries),
        );
        for (let row = 0; row < rows; row++) values.set(getColumn(sums, row), row * size);
      }
      monomials.forEach((monomial, index) => {
        const monomialValues = evaluateMonomial(shape, monomial, queries);
        for (let row = 0; row < rows; row++)
          values[row * size + weights.columns + index] = monomialValues[row];
      });
    },
  };
}

interface KernelForms {
  readonly profile: RadialProfile;
  readonly metric: readonly number[];
  /** A fast form for one input, if the kernel has one. */
  readonly lineKernel?: LineKernel;
}

function createKernelForms({ kernel, range, unit, spans }: Knots & RadialKernel): KernelForms {
  const decay = 1 / range;
  const buildForms = (profile: RadialProfile, order: number, line?: LineKernel): KernelForms => ({
    profile,
    metric: spans.map(() => decay ** 2 / order),
    lineKernel: spans.length === 1 ? line : undefined,
  });
  switch (kernel) {
    case 'matern32':
      return buildForms(matern32, 3, createMaternLineKernel(decay, 0));
    case 'matern52':
      return buildForms(matern52, 5, createMaternLineKernel(decay, 1 / 3));
    case 'squaredExponential':
      return buildForms(gaussian, 1);
    case 'thinPlate':
      return spans.length % 2 === 0
        ? buildForms(createThinPlateProfile(unit), 1)
        : buildForms(cubedDistance, 1, cubedDistanceLineKernel);
  }
}

function scalePoints(
  { centre, unit }: Pick<Knots, 'centre' | 'unit'>,
  columns: readonly Float64Array[],
): Dense {
  const points = fromColumns(columns);
  getColumns(points).forEach((column, index) => {
    for (let row = 0; row < column.length; row++)
      column[row] = (column[row] - centre[index]) / unit;
  });
  return points;
}

/** The distinct runs in lexicographic order, sampled evenly if they exceed `MAX_KNOT_COUNT`. */
function selectKnotColumns(columns: readonly Float64Array[]): Float64Array[] {
  if (columns.length === 1) {
    return withDistinctValues(columns[0], (distinct) => [
      selectEvenRanks(distinct.length, MAX_KNOT_COUNT).map((rank) => distinct[rank]),
    ]);
  }
  const groups = groupRows(columns);
  const ranks = selectEvenRanks(groups.length, MAX_KNOT_COUNT);
  return columns.map((column) => ranks.map((rank) => column[groups[rank][0]]));
}
