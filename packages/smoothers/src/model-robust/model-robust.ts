import {
  type Dataset,
  type Model,
  type ModelFormat,
  modelFormat,
  type Predictor,
  type Regressor,
  summarize,
  sumOfSquares,
  withResponse,
} from '@ridgeline/core';
import { checkOptions, dot, memoize, removeBlocks, rule } from '@ridgeline/core/internal';
import type { OlsModel } from '../ols/model.js';
import { type OlsOptions, ols, TERMS_RULE } from '../ols/ols.js';
import { computeMixedInfluence } from './influence.js';

export interface ModelRobustOptions extends OlsOptions {
  /** The regressor fitted to the polynomial's residuals. Required. */
  readonly smoother: Regressor;
  /** The mixing weight of the smooth, from 0 to 1. Default: its least-squares estimate. */
  readonly share?: number;
}

export interface ModelRobustModel extends Model {
  readonly polynomial: OlsModel;
  readonly smooth: Model;
  /** The given or estimated mixing weight of `smooth`. */
  readonly share: number;
}

/**
 * Creates a model-robust regressor (MRR2): a polynomial plus a weighted smooth of its residuals.
 * Leverages and leave-one-out residuals are available if the smoother is linear in y, as `llr` is.
 *
 * @param options - The smoother, its mixing weight, and the polynomial's `terms` as for `ols`.
 * @returns A regressor whose models expose the `polynomial`, the `smooth` and the mixing weight.
 * @throws `invalid-option` if `smoother` is not a regressor, `share` is outside [0, 1] or `terms`
 *   is invalid. Fitting throws the errors of `ols` and of the smoother.
 * @example
 * ```ts
 * import { fixedBandwidth } from '@ridgeline/bandwidth-selectors';
 * import { dataset } from '@ridgeline/core';
 * import { llr, modelRobust } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const smoother = llr({ bandwidths: fixedBandwidth({ b: 0.3 }) });
 * const model = modelRobust({ smoother, terms: 'linear' }).fit(data);
 * console.log(model.predict({ dose: [4.5] }), model.share);
 * ```
 */
export function modelRobust(options: ModelRobustOptions): Regressor<ModelRobustModel> {
  checkOptions('modelRobust', options, {
    smoother: rule.required(rule.strategy('fit', 'a regressor, such as llr({ bandwidths })')),
    share: rule.fraction,
    terms: TERMS_RULE,
  });
  const { smoother, terms } = options;
  const trend = ols({ terms });
  return {
    name: `modelRobust(${smoother.name})`,
    exempt: smoother.exempt,
    fit(data, context) {
      const polynomial = trend.fit(data);
      const residuals = createResidualDataset(data, polynomial);
      const smooth = smoother.fit(residuals, context);
      const mixingWeight =
        options.share ?? estimateMixingWeight(residuals, smooth.summary().fitted);
      const state = { inputs: data.inputs, polynomial, smooth, share: mixingWeight };
      const getInfluence = memoize(() =>
        computeMixedInfluence(data, polynomial, smooth, mixingWeight),
      );
      return {
        ...createMixedPredictor(state),
        save: smooth.save && (() => MODEL_ROBUST_FORMAT.save(state)),
        warnings: [...polynomial.warnings, ...smooth.warnings],
        polynomial,
        smooth,
        share: mixingWeight,
        summary: memoize(() =>
          summarize({
            data,
            fitted: () =>
              addWeightedSmooth(polynomial.summary().fitted, mixingWeight, smooth.summary().fitted),
            leverages: () => getInfluence()?.leverages,
            looResiduals: () => getInfluence()?.looResiduals,
            degenerate: () => smooth.summary().degenerate,
          }),
        ),
      };
    },
  };
}

interface Mixture {
  readonly inputs: readonly string[];
  readonly polynomial: Model;
  readonly smooth: Model;
  readonly share: number;
}

function createMixedPredictor({
  inputs,
  polynomial,
  smooth,
  share: mixingWeight,
}: Mixture): Predictor {
  return {
    inputs,
    predict: (x, options) =>
      addWeightedSmooth(polynomial.predict(x, options), mixingWeight, smooth.predict(x)),
  };
}

export const MODEL_ROBUST_FORMAT: ModelFormat<Mixture> = modelFormat(
  'model-robust',
  1,
  createMixedPredictor,
);

function addWeightedSmooth(
  trend: Float64Array,
  mixingWeight: number,
  smoothed: Float64Array,
): Float64Array {
  return trend.map((value, row) => value + mixingWeight * smoothed[row]);
}

/** The residuals have no blocks, since the polynomial already includes the block effects. */
function createResidualDataset(data: Dataset, polynomial: OlsModel): Dataset {
  const { fitted } = polynomial.summary();
  return withResponse(
    removeBlocks(data),
    data.y.map((value, run) => value - fitted[run]),
  );
}

function estimateMixingWeight({ y, weights }: Dataset, smoothed: Float64Array): number {
  const squaredNorm = sumOfSquares(smoothed, weights);
  // The weight is undetermined if the smooth is only rounding error, as for a plane fitted to a
  // quadratic's residuals.
  if (squaredNorm <= 1e-20 * sumOfSquares(y, weights)) return 0;
  return Math.min(Math.max(dot(y, smoothed, weights) / squaredNorm, 0), 1);
}
