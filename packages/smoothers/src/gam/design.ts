import type { Dataset, Warning } from '@ridgeline/core';
import { buildBlockContrasts, formatList } from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import {
  applyCongruence,
  type Band,
  type BandedMatrix,
  combineColumns,
  computeBandedGram,
  computeBandedQuadraticForms,
  computeBandedScores,
  computeConjugateDirections,
  createBlockDiagonal,
  getColumn,
  getColumns,
  getDiagonal,
  identity,
  multiplyBanded,
  multiplyTransposed,
  selectColumns,
  selectSubmatrix,
  storeBand,
  transpose,
} from '@ridgeline/numerics/internal';
import { type BuiltTerm, createBlockBand, createTermBand, INTERCEPT_BAND } from './terms.js';

/**
 * The model matrix X = BT. B holds the basis function values and is sparse; the small matrix T
 * centres each term, drops aliased columns and makes every penalty diagonal. Column 0 is all ones.
 */
export interface Design {
  readonly raw: BandedMatrix;
  readonly transform: Dense;
  /** X'WX, for the weights of the data. */
  readonly gram: Dense;
  /** For each term, its columns of X. */
  readonly columns: readonly (readonly number[])[];
  readonly warnings: readonly Warning[];
  /** For each term, the diagonal of each of its penalties, over all the columns of X. */
  readonly penalties: readonly (readonly Float64Array[])[];
}

/**
 * An unpenalised column is aliased if less than this fraction of its squared norm is orthogonal to
 * the earlier columns.
 */
const ALIAS_TOLERANCE = 1e-11;
/**
 * Evaluating a narrow (spline) band costs little more than copying it, so its cache limit is lower.
 */
const MAX_CACHED_VALUE_COUNT = { narrow: 2 ** 19, wide: 2 ** 24 };

export function buildDesign(data: Dataset, terms: readonly BuiltTerm[]): Design {
  const { n, blocks, weights } = data;
  const termBands = terms.map(({ functions, shape }) => {
    const columns = shape.inputs.map((input) => data.x[input]);
    return cacheSmallBand(createTermBand(functions, columns), n);
  });
  const raw = {
    rows: n,
    bands: [
      INTERCEPT_BAND,
      ...(blocks ? [createBlockBand(blocks, blocks.index)] : []),
      ...termBands,
    ],
  };
  const rawGram = computeBandedGram(raw, weights);
  const sums = weights
    ? computeBandedScores(raw, new Float64Array(n).fill(1))
    : getColumn(rawGram, 0);

  const leading = [identity(1), ...(blocks ? [buildContrastMatrix(blocks)] : [])];
  const fullTransform = createBlockDiagonal([
    ...leading,
    ...terms.map(({ transform }) => transform),
  ]);
  const firstTermColumn = blocks?.names.length ?? 1;
  const termIndexes = [
    ...Array.from({ length: firstTermColumn }, () => -1),
    ...terms.flatMap(({ transform }, index) =>
      Array.from({ length: transform.columns }, () => index),
    ),
  ];
  const getIndexInTerm = (column: number): number =>
    column - termIndexes.indexOf(termIndexes[column]);
  const isUnpenalized = (column: number): boolean =>
    terms[termIndexes[column]]?.penalties.every(
      (penalty) => penalty[getIndexInTerm(column)] === 0,
    ) ?? true;

  const gram = normalizeColumns(fullTransform, rawGram);
  centerColumns(fullTransform, gram.matrix, sums, firstTermColumn, n);
  const aliased = findAliasedColumns(gram.matrix, termIndexes, isUnpenalized);
  const kept = [...termIndexes.keys()].filter((column) => !aliased.includes(column));
  const confounded = terms.filter(
    // A smooth is expected to lose only its constant function.
    ({ penalties }, index) =>
      aliased.filter((column) => termIndexes[column] === index).length >
      Math.min(1, penalties.length),
  );
  return {
    raw,
    transform: selectColumns(fullTransform, kept),
    gram: selectSubmatrix(gram.matrix, kept),
    columns: terms.map((_, index) =>
      [...kept.keys()].filter((column) => termIndexes[kept[column]] === index),
    ),
    penalties: terms.map(({ penalties }, index) =>
      penalties.map((penalty) =>
        Float64Array.from(kept, (column) =>
          termIndexes[column] === index
            ? penalty[getIndexInTerm(column)] * gram.scales[column] ** 2
            : 0,
        ),
      ),
    ),
    warnings: confounded.length === 0 ? [] : [createAliasWarning(confounded)],
  };
}

/** X'WX; see `computeBandedGram` for the lag. */
export function computeGram(
  { raw, transform }: Design,
  weights: Float64Array,
  lag: number = 0,
): Dense {
  return applyCongruence(computeBandedGram(raw, weights, lag), transform);
}

/** X'W(vector - centre). */
export function computeScores(
  { raw, transform }: Design,
  vector: Float64Array,
  weights?: Float64Array,
  centre?: number,
): Float64Array {
  return multiplyTransposed(transform, computeBandedScores(raw, vector, weights, centre));
}

/** X times the coefficients. */
export function multiplyDesign(
  { raw, transform }: Design,
  coefficients: Float64Array,
): Float64Array {
  return multiplyBanded(raw, combineColumns(transform, coefficients));
}

/** x'Mx for each row x of X. */
export function computeQuadraticForms({ raw, transform }: Design, matrix: Dense): Float64Array {
  return computeBandedQuadraticForms(raw, applyCongruence(matrix, transpose(transform)));
}

function cacheSmallBand(band: Band, rows: number): Band {
  const maxValueCount =
    band.width > 4 ? MAX_CACHED_VALUE_COUNT.wide : MAX_CACHED_VALUE_COUNT.narrow;
  return rows * band.width <= maxValueCount ? storeBand(band, rows) : band;
}

function buildContrastMatrix(blocks: NonNullable<Dataset['blocks']>): Dense {
  const count = blocks.names.length;
  const columns = buildBlockContrasts(blocks, Int32Array.from(blocks.names.keys()), count);
  return { ...fromColumns(columns), rows: count };
}

/**
 * Scales the columns of T in place, so that each column of BT has the norm of the intercept column.
 */
function normalizeColumns(
  transform: Dense,
  rawGram: Dense,
): { matrix: Dense; scales: Float64Array } {
  const matrix = applyCongruence(rawGram, transform);
  const scales = getDiagonal(matrix).map((square) =>
    square > 0 ? Math.sqrt(matrix.values[0] / square) : 1,
  );
  scales.forEach((scale, index) => {
    const [column, products] = [getColumn(transform, index), getColumn(matrix, index)];
    for (let row = 0; row < column.length; row++) column[row] *= scale;
    for (let row = 0; row < products.length; row++) products[row] *= scale * scales[row];
  });
  return { matrix, scales };
}

/**
 * Makes each term sum to zero over the runs, in place, by subtracting each column's mean through
 * the intercept. Constants are unpenalised, so unlike a constraint this keeps the penalties
 * diagonal.
 */
function centerColumns(
  transform: Dense,
  gram: Dense,
  sums: Float64Array,
  firstTermColumn: number,
  n: number,
): void {
  const means = multiplyTransposed(transform, sums).map((sum, index) =>
    index < firstTermColumn ? 0 : sum / n,
  );
  const ones = getColumn(gram, 0).slice();
  getColumns(gram).forEach((products, index) => {
    transform.values[index * transform.rows] -= means[index];
    for (let row = 0; row < products.length; row++) {
      products[row] -=
        means[index] * ones[row] + means[row] * (ones[index] - means[index] * ones[0]);
    }
  });
}

/**
 * The unpenalised columns that are linear combinations of others in the same or an earlier term.
 */
function findAliasedColumns(
  gram: Dense,
  termIndexes: readonly number[],
  isUnpenalized: (column: number) => boolean,
): number[] {
  const unpenalized = [...termIndexes.keys()].filter(isUnpenalized);
  const { diagonal: squares } = computeConjugateDirections(selectSubmatrix(gram, unpenalized), {
    pivotTolerance: ALIAS_TOLERANCE * gram.values[0],
    groups: unpenalized.map((column) => (column === 0 ? -2 : termIndexes[column])),
  });
  return unpenalized.filter((_, index) => squares[index] === 0);
}

function createAliasWarning(terms: readonly BuiltTerm[]): Warning {
  return {
    code: 'aliased-terms',
    message: `In these runs, part of ${formatList(terms.map(({ shape }) => shape.label))} is aliased with the blocks or with earlier terms, which absorb its effect. Vary the inputs independently, or remove a term.`,
  };
}
