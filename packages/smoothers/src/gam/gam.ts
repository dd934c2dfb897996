import {
  type Context,
  type Dataset,
  type Exemptions,
  type IntervalOptions,
  type Intervals,
  type Model,
  type Points,
  type PredictOptions,
  type Regressor,
  selectInputs,
  summarize,
  withResponse,
} from '@ridgeline/core';
import {
  computeLooResiduals,
  memoize,
  removeConstantInputs,
  requireSize,
} from '@ridgeline/core/internal';
import { buildDesign } from './design.js';
import { createAutoregressiveEstimator } from './estimators/autoregressive.js';
import type { Estimator, Setup } from './estimators/estimate.js';
import { createGaussianEstimator } from './estimators/gaussian.js';
import { createGeneralizedEstimator } from './estimators/generalized.js';
import { createRobustEstimator } from './estimators/robust.js';
import { FAMILIES, type FamilyName, isPlainGaussian, type LinkName } from './families.js';
import { checkGamOptions, type GamOptions } from './options.js';
import { createPredictor, type FittedTerm } from './predictor.js';
import { readTerm, type TermRequest } from './requests.js';
import { saveGam } from './saving.js';
import { createDefaultTerms, sizeTerms } from './sizing.js';
import { buildPenalties, sumPenalties } from './smoothness/penalties.js';
import { buildState } from './state.js';
import { buildTerm } from './terms.js';

/** A fitted generalized additive model. */
export interface GamModel extends Model {
  /** The estimated scale: for the gaussian family, the error variance. 1 for counts. */
  readonly scale: number;
  /** With the `ar1` option, the lag-1 autocorrelation of the errors. */
  readonly ar1: number | undefined;
  /** The curve and smoothness of each term. */
  terms(): readonly FittedTerm[];
  /** Bayesian standard errors on the response scale, conditional on the smoothing parameters. */
  standardErrors(x: Points, options?: PredictOptions): Float64Array;
  /** Intervals that also account for the uncertainty of the smoothing parameters. */
  intervals(x: Points, options?: IntervalOptions): Intervals;
}

export interface Gam extends Regressor<GamModel> {
  /**
   * Does the work that depends only on the inputs of `data`, and returns a function that fits any
   * response `y` on them.
   */
  prepare(data: Dataset): (y: Float64Array, context?: Context) => GamModel;
}

/**
 * Creates a generalized additive model: a sum of penalised smooths and linear terms, with smoothing
 * parameters selected by REML or GCV (Wood, Generalized Additive Models, 2nd edition, chapters 5
 * and 6).
 *
 * @param options - The terms, the response distribution and the smoothness selection.
 * @returns A regressor that also has `prepare`, for fitting many responses on the same inputs.
 * @throws `invalid-option` if an option is invalid or two options conflict. Fitting throws
 *   `unknown-column` if a term names a missing input, `too-few-runs` or `too-large` if the
 *   coefficients exceed the runs or 1,500, `invalid-data` if y is outside the family's range,
 *   `invalid-option` if `edf` or `lambda` does not suit the terms, `no-valid-fit` if the system is
 *   singular, and `not-converged`.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { gam } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const model = gam({ terms: [{ smooth: 'dose', basis: 'cr', k: 5 }] }).fit(data);
 * console.log(model.predict({ dose: [4.5] }), model.terms()[0].edf);
 * ```
 */
export function gam(options: GamOptions = {}): Gam {
  checkGamOptions(options);
  const { terms, family = 'gaussian', link = FAMILIES[family].links[0], ...rest } = options;
  const settings = { ...rest, family, link };
  const requests = terms?.map(readTerm);
  return {
    name: 'gam',
    exempt: listExemptions(options, link, requests),
    fit: (data, context) => prepareFit(data, requests, settings)(data, context),
    prepare(data) {
      const fit = prepareFit(data, requests, settings);
      return (y, context) => fit(withResponse(data, y), context);
    },
  };
}

interface Settings extends Omit<GamOptions, 'terms'> {
  readonly family: FamilyName;
  readonly link: LinkName;
}

/**
 * Does the work that depends only on the inputs. The result fits the same runs with any response.
 */
function prepareFit(
  allRuns: Dataset,
  requests: readonly TermRequest[] | undefined,
  settings: Settings,
): (data: Dataset, context?: Context) => GamModel {
  const termInputs = requests?.flatMap(({ parts }) => parts.flatMap(({ inputs }) => inputs));
  const runs = termInputs ? selectInputs(allRuns, termInputs) : removeConstantInputs(allRuns);
  const sized = sizeTerms(runs, requests ?? createDefaultTerms(runs));
  const terms = sized.terms.map((term) => buildTerm(runs, term));
  const design = buildDesign(runs, terms);
  const penalties = buildPenalties(design, sized.terms, settings);
  // Estimating the error variance needs at least one run more than the unpenalised coefficients.
  const start = Float64Array.from(penalties.all, ({ fixed }) => fixed ?? 0);
  const unpenalized = sumPenalties(penalties, start).filter((value) => value === 0).length;
  requireSize(runs, 'gam', { minRunCount: unpenalized + 1 });

  const setup = { design, penalties, method: settings.method ?? 'REML' };
  const estimator = createEstimator(setup, runs, settings);
  const warnings = [...sized.warnings, ...design.warnings];
  const functions = terms.map((term) => term.functions);
  const bases = sized.terms.flatMap(({ parts }) => parts.map(({ basis }) => basis));
  const { family, link } = settings;
  const metadata = {
    inputs: runs.inputs,
    fittedOn: allRuns.inputs,
    blockNames: runs.blocks?.names,
    family,
    link,
  };

  return (data, context) => {
    context?.signal?.throwIfAborted();
    const estimate = estimator(data, context);
    const { edf, facts, computeFitted } = estimate;
    const getState = memoize(() => buildState(metadata, setup, terms, estimate));
    const getPredictor = memoize(() => createPredictor(getState(), functions));
    const getSummary = memoize(() => summarize({ data, edf, ...facts }));
    return {
      inputs: runs.inputs,
      warnings,
      scale: estimate.scale,
      ar1: estimate.ar1,
      summary: getSummary,
      save: () => saveGam(getState(), bases),
      terms: () => getPredictor().terms(),
      predict: (x, options) => getPredictor().predict(x, options),
      standardErrors: (x, options) => getPredictor().standardErrors(x, options),
      intervals: (x, intervalOptions) => getPredictor().intervals(x, intervalOptions),
      summaryFor:
        computeFitted &&
        ((y) => {
          const other = withResponse(data, y);
          const getFitted = memoize(() => computeFitted(other.y));
          const { leverages } = getSummary();
          const getLooResiduals = (): Float64Array | undefined =>
            leverages && computeLooResiduals(other.y, getFitted(), leverages);
          return summarize({
            data: other,
            edf,
            fitted: getFitted,
            leverages,
            looResiduals: getLooResiduals,
          });
        }),
    };
  };
}

function createEstimator(setup: Setup, runs: Dataset, settings: Settings): Estimator {
  const { family, link, loss = 'squared', ar1 = false } = settings;
  if (!isPlainGaussian(family, link)) return createGeneralizedEstimator(setup, family, link);
  if (loss !== 'squared') return createRobustEstimator(setup, runs, loss);
  if (ar1 !== false)
    return createAutoregressiveEstimator(setup, runs, ar1 === true ? undefined : ar1);
  return createGaussianEstimator(setup, runs);
}

function listExemptions(
  { family = 'gaussian', ar1 = false, terms = [] }: GamOptions,
  link: LinkName,
  requests: readonly TermRequest[] = [],
): Exemptions {
  const exempt: Record<string, string> = {};
  if (ar1 !== false) exempt.rowOrder = 'AR(1) errors follow the order of the rows.';
  if (requests.some(({ parts }) => parts.some(({ inputs }) => inputs.length > 1))) {
    exempt.inputUnits = 'A tp or gp smooth of several inputs measures distance in their units.';
  }
  if (terms.some((term) => 'smooth' in term && (term.range ?? term.ends) !== undefined)) {
    exempt.inputUnits = 'A range, or the ends of a cycle, are given in the units of the input.';
  }
  if (!isPlainGaussian(family, link)) {
    exempt.responseShift = `The ${family} family with the ${link} link has a natural zero.`;
    exempt.blockShift = exempt.responseShift;
  }
  if (FAMILIES[family].isCount) exempt.responseScale = 'The size of a count sets its variance.';
  return exempt;
}
