import { dot, type Term } from '@ridgeline/core/internal';
import type { LeastSquares } from '@ridgeline/numerics';
import { getColumn, getColumns, transpose, zeros } from '@ridgeline/numerics/internal';
import { computeRelativeVariances } from '../common/polynomial-fit.js';
import type { InputCoding } from './factorial-coding.js';
import { getTermKey } from './terms.js';

/** The coefficients of the intercept and each term, and their variances per unit of error variance. */
export interface Equation {
  readonly estimates: Float64Array;
  readonly relativeVariances: Float64Array;
}

/**
 * The fitted polynomial with each coded input replaced by (x - centre) / halfRange and
 * expanded. Without a coding, it is the polynomial as fitted. Blocks are averaged.
 */
export function computeEquation(
  fit: LeastSquares,
  terms: readonly Term[],
  coding?: readonly InputCoding[],
): Equation {
  const allTerms: Term[] = [[], ...terms];
  const termIndexes = new Map(allTerms.map((term, index) => [getTermKey(term), index]));
  const firstTerm = fit.coefficients.length - terms.length;
  // Entry (i, j): the weight of the design's coefficient j in the coefficient of term i.
  const transform = zeros(allTerms.length, fit.coefficients.length);
  allTerms.forEach((term, index) => {
    const column = getColumn(transform, index === 0 ? 0 : firstTerm + index - 1);
    for (const monomial of coding ? expandTerm(term, coding) : [{ term, factor: 1 }]) {
      const row = termIndexes.get(getTermKey(monomial.term));
      // A term is missing only for an input that was not centred, and then its factor is 0.
      if (row !== undefined) column[row] += monomial.factor;
    }
  });
  return {
    estimates: Float64Array.from(getColumns(transpose(transform)), (row) =>
      dot(row, fit.coefficients),
    ),
    relativeVariances: computeRelativeVariances(fit, getColumns(transform)),
  };
}

interface Monomial {
  readonly term: Term;
  readonly factor: number;
}

function expandTerm(term: Term, coding: readonly InputCoding[]): Monomial[] {
  return term.reduce<Monomial[]>(
    (product, input) => {
      const { centre, halfRange } = coding[input];
      return product.flatMap((monomial) => [
        { term: [...monomial.term, input], factor: monomial.factor / halfRange },
        { term: monomial.term, factor: (-monomial.factor * centre) / halfRange },
      ]);
    },
    [{ term: [], factor: 1 }],
  );
}
