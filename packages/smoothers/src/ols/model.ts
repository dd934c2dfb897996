import {
  type Dataset,
  type FitSummary,
  type Model,
  summarize,
  type Warning,
} from '@ridgeline/core';
import {
  computeBlockEffects,
  computeLooResiduals,
  countBlockTerms,
  defineGetters,
  formatList,
  memoize,
  readQueries,
  type Term,
  zipObject,
} from '@ridgeline/core/internal';
import { getColumns, transpose } from '@ridgeline/numerics/internal';
import { fitPolynomial, whitenColumns } from '../common/polynomial-fit.js';
import { buildTrendColumns, createTrendEvaluator, type Sites } from '../common/trend.js';
import { computeEquation, type Equation } from './equation.js';
import { computeFactorialCoding, type InputCoding } from './factorial-coding.js';
import {
  buildQueryUnits,
  computeSiteVariances,
  computeStandardErrors,
  OLS_FORMAT,
  type OlsPredictor,
} from './predictor.js';
import { formatTerm } from './terms.js';

/** Keyed by `intercept` and by term, as in `temp`, `temp^2` and `temp*time`. */
export type Coefficients = Readonly<Record<string, number>>;

export interface OlsModel extends Omit<Model, keyof OlsPredictor>, OlsPredictor {
  /** The equation in natural units, for the average block. */
  readonly coefficients: Coefficients;
  /** The equation in the units of `coding`. An aliased term has 0. */
  readonly codedCoefficients: Coefficients;
  /** The standard errors of both. Undefined when there are no residual degrees of freedom. */
  readonly coefficientErrors:
    | { readonly natural: Coefficients; readonly coded: Coefficients }
    | undefined;
  /** -1 and +1 are the factorial levels. */
  readonly coding: Readonly<Record<string, InputCoding>>;
  /** The terms that are aliased with earlier ones in this design. They are omitted from the fit. */
  readonly aliased: readonly string[];
  /** Each block's shift from the average block. */
  readonly blockEffects: Coefficients;
  readonly residualDf: number;
  /** Each term's name, and the inputs that it multiplies. */
  readonly terms: Readonly<Record<string, readonly string[]>>;
  /** Columns over the runs that span the design, and are orthonormal under the weights. */
  orthonormalColumns(): Float64Array[];
}

/** Terms, by index among the inputs of `data`. */
export interface Polynomial {
  readonly data: Dataset;
  readonly terms: readonly Term[];
  /** For each input, whether its origin can move without changing the model. */
  readonly centrable: readonly boolean[];
}

/** `fittedOn` names all the data's inputs, of which `data` holds those that the terms use. */
export function fitOlsModel(
  { data, terms, centrable }: Polynomial,
  fittedOn: readonly string[],
): OlsModel {
  const { inputs, blocks } = data;
  const coding = computeFactorialCoding(data.columns).map((inputCoding, input) =>
    centrable[input]
      ? inputCoding
      : { centre: 0, halfRange: Math.abs(inputCoding.centre) + inputCoding.halfRange },
  );
  const columns = getColumns(readQueries(data.x, buildQueryUnits(inputs, coding)));
  const runs: Sites = { columns, blockIndex: blocks?.index };
  const fit = fitPolynomial(data, terms, runs);
  const residualDf = data.n - fit.kept.length;
  const firstTerm = 1 + countBlockTerms(blocks);
  const getTermNames = (): string[] => terms.map((term) => formatTerm(term, inputs));
  const aliased = terms
    .filter((_, index) => !fit.kept.includes(firstTerm + index))
    .map((term) => formatTerm(term, inputs));

  const state = {
    inputs,
    fittedOn,
    coding,
    terms,
    blocks: blocks && { names: blocks.names },
    fit,
    residualDf,
  };

  // An input may itself be called "intercept"; R's spelling then distinguishes the two.
  const nameCoefficients = (values: Float64Array): Coefficients =>
    zipObject(
      [getTermNames().includes('intercept') ? '(Intercept)' : 'intercept', ...getTermNames()],
      values,
    );
  const getNaturalEquation = memoize(() => computeEquation(fit, terms, coding));
  const getCodedEquation = memoize(() => computeEquation(fit, terms));
  const nameStandardErrors = (equation: Equation): Coefficients =>
    nameCoefficients(computeStandardErrors(state, equation.relativeVariances));

  const model = {
    warnings: buildAliasWarnings(aliased),
    aliased,
    residualDf,
    hasUntunedLooResiduals: true,
    hasClassicalIntervals: true,
    ...OLS_FORMAT.predictor(state),
    orthonormalColumns: () =>
      getColumns(transpose(whitenColumns(fit, buildTrendColumns(terms, blocks, runs)))),
    summary: memoize((): FitSummary => {
      const getFitted = memoize(
        () => createTrendEvaluator(terms, blocks, [fit.coefficients])(runs).values,
      );
      const getLeverages = memoize(() =>
        computeSiteVariances(state, runs).map(
          (variance, run) => variance * (data.weights?.[run] ?? 1),
        ),
      );
      return summarize({
        data,
        fitted: getFitted,
        leverages: getLeverages,
        looResiduals: () => computeLooResiduals(data.y, getFitted(), getLeverages()),
        edf: fit.kept.length,
      });
    }),
  };
  return defineGetters(model, {
    terms: memoize(() =>
      zipObject(
        getTermNames(),
        terms.map((term) => term.map((input) => inputs[input])),
      ),
    ),
    coding: memoize(() => zipObject(inputs, coding)),
    blockEffects: memoize(() =>
      zipObject(blocks?.names ?? [], computeBlockEffects(fit.coefficients.subarray(1, firstTerm))),
    ),
    coefficients: () => nameCoefficients(getNaturalEquation().estimates),
    codedCoefficients: () => nameCoefficients(getCodedEquation().estimates),
    coefficientErrors: () =>
      residualDf > 0
        ? {
            natural: nameStandardErrors(getNaturalEquation()),
            coded: nameStandardErrors(getCodedEquation()),
          }
        : undefined,
  });
}

function buildAliasWarnings(aliased: readonly string[]): Warning[] {
  if (aliased.length === 0) return [];
  const message = `These runs cannot tell ${formatList(aliased)} from other terms, which take up the effect. Add runs at other levels, such as axial runs, or drop terms.`;
  return [{ code: 'aliased-terms', message }];
}
