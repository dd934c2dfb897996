import { fromColumns } from '@ridgeline/numerics';
import {
  applyCongruence,
  computeConjugateDirections,
  computeCrossProduct,
  createBlockDiagonal,
  createDiagonalMatrix,
  identity,
  selectColumns,
  sumColumnSquares,
  zeros,
} from '@ridgeline/numerics/internal';
import type { Basis } from './basis.js';
import {
  computeLeadingEigenfunctions,
  createRadialFunctions,
  evaluateMonomial,
  listMonomials,
  type RadialShape,
  selectKnots,
} from './radial.js';

/** The polynomials that a thin plate spline of this many inputs leaves unpenalised. */
function listUnpenalizedMonomials(inputs: number): number[][] {
  return listMonomials(Math.floor((inputs + 1) / 2), inputs);
}

/**
 * `tp`: the thin plate regression spline of Wood (2003). The kernel matrix is truncated to its k
 * leading eigenpairs (L, U), and their coefficients are constrained to the space Z orthogonal to
 * the polynomials T.
 */
export const thinPlateSpline: Basis<RadialShape> = {
  name: 'tp',
  // With more inputs, the polynomials alone exceed a model's maximum coefficient count.
  maxInputCount: 8,
  sizes(inputs) {
    const nullity = listUnpenalizedMonomials(inputs).length;
    return { least: nullity + 1, usual: nullity + ([8, 27][inputs - 1] ?? 100) };
  },
  place(columns, k) {
    const knots = selectKnots(columns);
    const kernel = { kernel: 'thinPlate', range: 1 } as const;
    const monomials = listUnpenalizedMonomials(columns.length);
    const { values: L, vectors: U, weights } = computeLeadingEigenfunctions(knots, kernel, k);
    const T = fromColumns(
      monomials.map((monomial) => evaluateMonomial(knots, monomial, knots.points)),
    );
    const { directions, diagonal: squares } = computeConjugateDirections(
      computeCrossProduct(computeCrossProduct(T, U)),
      {
        rank: monomials.length,
        pivotTolerance: 1e-13 * Math.max(...sumColumnSquares(T)),
      },
    );
    const Z = selectColumns(
      directions,
      [...squares.keys()].filter((index) => squares[index] === 0),
    );
    const diagonal = createDiagonalMatrix(L);
    const nullity = monomials.length;
    return {
      shape: { ...knots, ...kernel, weights, monomials },
      penalty: createBlockDiagonal([applyCongruence(diagonal, Z), zeros(nullity, nullity)]),
      unpenalized: nullity,
      transform: createBlockDiagonal([computeCrossProduct(diagonal, Z), identity(nullity)]),
    };
  },
  functions: createRadialFunctions,
  serialization: { id: 'tp', functions: createRadialFunctions },
};
