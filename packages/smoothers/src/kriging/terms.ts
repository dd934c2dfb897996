import { buildPolynomialTerms, type Term } from '@ridgeline/core/internal';

/** The prior on the quadratic's coefficients: flat, or Gaussian with mean 0. */
export type TrendForm = 'flat' | 'shrunk';

/** A term whose coefficient has a Gaussian prior with mean 0, and so need not be estimable. */
export interface ShrunkTerm {
  readonly term: Term;
  /** The coefficient's prior standard deviation, relative to the others in its group. */
  readonly priorScale: number;
}

export interface TrendTerms {
  /** Their coefficients have a flat prior, as those of the intercept and the blocks always do. */
  readonly flatTerms: readonly Term[];
  /** The quadratic's other terms and then, with an input metric, the higher-order terms. Each group has one variance. */
  readonly shrunkTerms: readonly (readonly ShrunkTerm[])[];
}

/**
 * Without `importances`, the trend is a quadratic that is all flat or all shrunk. With them,
 * interactions are always shrunk, most for unimportant inputs. So are the higher-order terms: each
 * input's cube and fourth power, which let its main effect be asymmetric or saturate.
 */
export function buildTrendTerms(
  inputCount: number,
  form: TrendForm,
  importances?: readonly number[],
): TrendTerms {
  const quadratic = buildPolynomialTerms(inputCount, 2);
  const flatCount = form === 'shrunk' ? 0 : importances ? 2 * inputCount : quadratic.length;
  const higherOrder = importances?.flatMap((_, input) =>
    [3, 4].map((power) => Array<number>(power).fill(input)),
  );
  const attachPriorScale = (term: Term): ShrunkTerm => ({
    term,
    priorScale: importances ? importances[term[0]] * importances[term[term.length - 1]] : 1,
  });
  const groups = [quadratic.slice(flatCount), ...(higherOrder ? [higherOrder] : [])];
  return {
    flatTerms: quadratic.slice(0, flatCount),
    shrunkTerms: groups.map((group) => group.map(attachPriorScale)),
  };
}
