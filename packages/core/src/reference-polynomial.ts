import { buildBlockContrasts, computeBlockEffects, countBlockTerms } from './blocks.js';
import { computeCoding, encodeColumns } from './coding.js';
import type { Dataset } from './dataset.js';
import { addScaled, dot, mean } from './sums.js';
import { buildPolynomialTerms, evaluateTerm } from './terms.js';

/** The least-squares polynomial that other fits are measured against or adjusted by. */
export interface ReferencePolynomial {
  readonly residuals: Float64Array;
  /** Each block's shift from the average block. */
  readonly blockEffects: readonly number[];
  /** How many coefficients the runs could estimate, the intercept and blocks included. */
  readonly rank: number;
}

/** A column is aliased when orthogonalisation leaves less than this fraction of its norm. */
export const ALIAS_TOLERANCE: number = 1e-7;

/**
 * Weighted least squares on the blocks and a plane or quadratic, by modified Gram-Schmidt, which
 * is backward stable when the response is treated as one more column (Björck 1967). PRESS** and
 * the block adjustment need it here, below the package that holds the general linear algebra.
 */
export function fitReferencePolynomial(data: Dataset, degree: 1 | 2): ReferencePolynomial {
  const { blocks, weights } = data;
  const coded = encodeColumns(computeCoding(data.columns), data.columns);
  const design = [
    evaluateTerm([], coded),
    ...buildBlockContrasts(blocks, blocks?.index, data.n),
    ...buildPolynomialTerms(coded.length, degree).map((term) => evaluateTerm(term, coded)),
  ];
  const initialSquaredNorms = design.map((column) => dot(column, column, weights));
  const responseMean = mean(data.y, weights);
  const residuals = data.y.map((value) => value - responseMean);

  // Each column's loadings on the block columns are tracked, so no back substitution is needed.
  const blockLoadings = design.map((_, index) =>
    Float64Array.from({ length: countBlockTerms(blocks) }, (_, blockTerm) =>
      Number(index === blockTerm + 1),
    ),
  );
  const coefficients = new Float64Array(countBlockTerms(blocks));
  let rank = 0;
  design.forEach((column, index) => {
    const squaredNorm = dot(column, column, weights);
    if (squaredNorm <= ALIAS_TOLERANCE ** 2 * initialSquaredNorms[index]) return;
    rank++;
    for (let later = index + 1; later < design.length; later++) {
      const projection = dot(column, design[later], weights) / squaredNorm;
      addScaled(design[later], -projection, column);
      addScaled(blockLoadings[later], -projection, blockLoadings[index]);
    }
    const coefficient = dot(column, residuals, weights) / squaredNorm;
    addScaled(residuals, -coefficient, column);
    addScaled(coefficients, coefficient, blockLoadings[index]);
  });
  return { residuals, blockEffects: computeBlockEffects(coefficients), rank };
}

const MAX_QUADRATIC_INPUT_COUNT = 12;

/** The quadratic if it has residual degrees of freedom, and otherwise the linear polynomial. */
export function fitHighestEstimablePolynomial(data: Dataset): ReferencePolynomial {
  const isWithinLimit = data.inputs.length <= MAX_QUADRATIC_INPUT_COUNT;
  const quadratic = isWithinLimit ? fitReferencePolynomial(data, 2) : undefined;
  return quadratic && quadratic.rank < data.n ? quadratic : fitReferencePolynomial(data, 1);
}
