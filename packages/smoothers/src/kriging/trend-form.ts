import { type Dataset, extent, sumOfSquares } from '@ridgeline/core';
import { buildPolynomialTerms } from '@ridgeline/core/internal';
import { computeRelativeVariances, fitPolynomial } from '../common/polynomial-fit.js';
import { buildTrendColumns } from '../common/trend.js';
import { encodeRuns } from './process.js';
import type { TrendForm } from './terms.js';

/** The variance of a single run, plus a margin so that rounding cannot decide a tie. */
const MAX_RELATIVE_VARIANCE = 1.001;
/** As a fraction of the sum of the squared coefficients. */
const NEGLIGIBLE_VARIANCE = 0.002;

/**
 * An unpenalised quadratic through a few scattered runs has a large variance between them. So its
 * prior is flat only with two residual degrees of freedom, and if its variance at each face centre
 * of the bounding box is negligible or at most that of one run, as in a designed experiment.
 */
export function selectTrendForm(data: Dataset): TrendForm {
  const { blocks, inputs } = data;
  const terms = buildPolynomialTerms(inputs.length, 2);
  const faceCentres = inputs.map((_, input) =>
    new Float64Array(2 * inputs.length).with(2 * input, -1).with(2 * input + 1, 1),
  );
  const faceDesign = buildTrendColumns(terms, blocks, { columns: faceCentres });
  if (data.n < faceDesign.length + 2) return 'shrunk';

  const fit = fitPolynomial({ ...data, weights: undefined }, terms, encodeRuns(data));
  if (fit.kept.length < faceDesign.length) return 'shrunk';
  const [, relativeVariance] = extent(computeRelativeVariances(fit, faceDesign));
  const variance = (relativeVariance * fit.sse) / (data.n - faceDesign.length);
  const squaredNorm = sumOfSquares(fit.coefficients.subarray(-terms.length));
  return relativeVariance <= MAX_RELATIVE_VARIANCE || variance <= NEGLIGIBLE_VARIANCE * squaredNorm
    ? 'flat'
    : 'shrunk';
}
