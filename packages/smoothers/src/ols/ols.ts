import { type Dataset, type Regressor, RidgelineError, selectInputs } from '@ridgeline/core';
import {
  buildPolynomialTerms,
  checkOptions,
  countBlockTerms,
  type OptionRule,
  requireSize,
  rule,
} from '@ridgeline/core/internal';
import { fitOlsModel, type OlsModel, type Polynomial } from './model.js';
import { canCentre, getTermKey, listTermFactors } from './terms.js';

export interface OlsOptions {
  /**
   * The terms beside the intercept: every input (`'linear'`), those with every square and
   * interaction (`'quadratic'`, the default), or a list such as `['temp', 'temp^2', 'temp*time']`.
   * Listed terms are products of the inputs in natural units. One may also be given as the list of
   * its inputs, such as `['temp', 'temp']`, which serves for any names.
   */
  readonly terms?: 'linear' | 'quadratic' | readonly (string | readonly string[])[];
}

export const TERMS_RULE: OptionRule = rule.either(
  rule.oneOf('linear', 'quadratic'),
  rule.listOf(rule.oneOrList(rule.text)),
);

const MAX_TERM_COUNT = 2000;

/**
 * Polynomial regression by least squares. Blocks are fitted as terms.
 *
 * @param options The model's terms. By default they are the full quadratic.
 * @returns A regressor whose models have coefficients, standard errors, intervals and posterior draws.
 * @throws `invalid-option` for an unknown or invalid option. `fit` throws `unknown-column` for a term
 * with an unknown input, `invalid-option` for a degree above 8, `too-large` for more than 2,000 terms,
 * and `too-few-runs` for fewer runs than coefficients.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { time: [1, 2, 3, 4, 5] }, y: [2.1, 3.9, 6.2, 7.8, 10.1] });
 * const model = ols({ terms: 'linear' }).fit(data);
 * console.log(model.coefficients, model.predict([[3.5]]));
 * ```
 */
export function ols(options: OlsOptions = {}): Regressor<OlsModel> {
  checkOptions('ols', options, { terms: TERMS_RULE });
  const { terms: requestedTerms = 'quadratic' } = options;
  const description =
    typeof requestedTerms === 'string' ? `a ${requestedTerms} model` : 'a model with these terms';
  return {
    name: typeof requestedTerms === 'string' ? requestedTerms : 'ols',
    fit(data) {
      const polynomial = resolveTerms(requestedTerms, data);
      const { data: usedData, terms } = polynomial;
      if (terms.length > MAX_TERM_COUNT) {
        throw new RidgelineError(
          'too-large',
          `With ${usedData.inputs.length} inputs, ${description} has ${terms.length} terms, and the limit is ${MAX_TERM_COUNT}. Use fewer inputs or terms.`,
        );
      }
      requireSize(usedData, description, {
        minRunCount: 1 + countBlockTerms(data.blocks) + terms.length,
      });
      return fitOlsModel(polynomial, data.inputs);
    },
  };
}

/** The terms, by index among the inputs that they use. A term listed twice counts once. */
function resolveTerms(requestedTerms: NonNullable<OlsOptions['terms']>, data: Dataset): Polynomial {
  if (typeof requestedTerms === 'string') {
    const terms = buildPolynomialTerms(data.inputs.length, requestedTerms === 'linear' ? 1 : 2);
    return { data, terms, centrable: data.inputs.map(() => true) };
  }
  const products = requestedTerms.map((term) => listTermFactors(term, data.inputs));
  const usedData = selectInputs(data, products.flat());
  const listed = products.map((factors) => factors.map((name) => usedData.inputs.indexOf(name)));
  const terms = [...new Map(listed.map((term) => [getTermKey(term), term])).values()];
  return {
    data: usedData,
    terms,
    centrable: usedData.inputs.map((_, input) => canCentre(input, terms)),
  };
}
