import { type BlockNames, countBlockTerms, resolveBlockIndexes } from './blocks.js';
import { type Dataset, removeBlocks, withResponse } from './dataset.js';
import { memoize } from './lazy-evaluation.js';
import { modelFormat, type Predictor } from './model-format.js';
import { fitHighestEstimablePolynomial } from './reference-polynomial.js';
import type { Model, ModelLoader } from './strategies.js';
import { type FitSummary, summarize } from './summary.js';

/**
 * Handles blocks for a model that has no trend terms. Each block's shift is estimated jointly with
 * a polynomial, so that it is not confounded with differences in settings. The shifts are
 * subtracted before fitting, and added back for a prediction in a named block. The summary's
 * leave-one-out residuals hold the shifts fixed.
 *
 * @param data - The runs, with or without blocks.
 * @param fit - Fits a model to the runs with the shifts removed and no blocks.
 * @returns The model from `fit`. If `data` has blocks, it predicts by block and has no
 *   `standardErrors`, `intervals` or `summaryFor`.
 * @throws {RidgelineError} Any error from `fit`. The model's `predict` throws `unknown-block` for a
 *   block that is not in `data`.
 * @example
 * ```ts
 * import { dataset, fitAcrossBlocks } from '@ridgeline/core';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const data = dataset({
 *   x: { time: [1, 2, 3, 1, 2, 3] },
 *   y: [1, 2.1, 3, 11, 12, 13.1],
 *   blocks: ['a', 'a', 'a', 'b', 'b', 'b'],
 * });
 * const model = fitAcrossBlocks(data, (adjusted) => ols({ terms: 'linear' }).fit(adjusted));
 * console.log(model.predict([[2]], { blocks: 'b' })); // about 12
 * ```
 */
export function fitAcrossBlocks<M extends Model>(
  data: Dataset,
  fit: (adjustedData: Dataset) => M,
): M {
  const { blocks } = data;
  if (!blocks) return fit(data);

  const shifts = fitHighestEstimablePolynomial(data).blockEffects;
  const model = fit(
    withResponse(removeBlocks(data), applyBlockShifts(data.y, shifts, blocks.index, -1)),
  );
  const state = { names: blocks.names, shifts, model };

  const getSummary = memoize((): FitSummary => {
    const innerSummary = model.summary();
    return summarize({
      data,
      fitted: () => applyBlockShifts(innerSummary.fitted, shifts, blocks.index),
      looResiduals: () => innerSummary.looResiduals,
      degenerate: () => innerSummary.degenerate,
      edf: () =>
        innerSummary.edf === undefined ? undefined : innerSummary.edf + countBlockTerms(blocks),
    });
  });
  const adjusted: Partial<Model> = {
    summary: getSummary,
    ...createAdjustedPredictor(state),
    save: model.save && (() => BLOCK_ADJUSTED_FORMAT.save(state)),
    // These would describe the adjusted runs, as if the shifts were known and always zero.
    standardErrors: undefined,
    intervals: undefined,
    summaryFor: undefined,
  };
  return { ...model, ...adjusted };
}

interface BlockAdjustedState extends BlockNames {
  readonly shifts: readonly number[];
  readonly model: Model;
}

function createAdjustedPredictor(state: BlockAdjustedState): Predictor {
  return {
    inputs: state.model.inputs,
    predict(x, options) {
      const predictions = state.model.predict(x);
      return applyBlockShifts(
        predictions,
        state.shifts,
        resolveBlockIndexes(state, options, predictions.length),
      );
    },
  };
}

function applyBlockShifts(
  values: Float64Array,
  shifts: readonly number[],
  index: Int32Array | undefined,
  sign: number = 1,
): Float64Array {
  return index ? values.map((value, row) => value + sign * shifts[index[row]]) : values;
}

const BLOCK_ADJUSTED_FORMAT = modelFormat('block-adjusted', 1, createAdjustedPredictor);

/** Reads a saved model that was fitted through `fitAcrossBlocks`. */
export const blockAdjustedLoader: ModelLoader = BLOCK_ADJUSTED_FORMAT;
