import {
  type BandwidthSelector,
  type Bandwidths,
  type Context,
  type Dataset,
  type FitSummary,
  fitAcrossBlocks,
  type Model,
  type Regressor,
  toRows,
  type Warning,
  withResponse,
} from '@ridgeline/core';
import {
  checkOptions,
  computeCoding,
  defineGetters,
  encodeColumns,
  expandBandwidths,
  formatList,
  memoize,
  requireSize,
  rule,
} from '@ridgeline/core/internal';
import { createAssessor } from './assessor.js';
import { packLocalRuns } from './local-runs.js';
import { LLR_FORMAT } from './predictor.js';

export interface LlrOptions {
  /** Selects the bandwidths for each fit, such as `fixedBandwidth({ b: 0.3 })`. Required. */
  readonly bandwidths: BandwidthSelector;
}

export interface LlrModel extends Model {
  /** The selected bandwidths, in coded units. */
  readonly bandwidths: Bandwidths;
}

const LIMITS = { maxRunCount: 20_000, maxInputCount: 30 };

/**
 * Creates a local linear regressor with a Gaussian product kernel, on inputs coded to [0, 1].
 *
 * @param options - The bandwidth selector.
 * @returns A regressor whose models report the selected `bandwidths`.
 * @throws `invalid-option` if `bandwidths` is not a selector. Fitting throws `too-few-runs` below
 *   the input count plus 2 runs, `too-large` above 20,000 runs or 30 inputs, and `invalid-option`
 *   if the selector returns invalid bandwidths.
 * @example
 * ```ts
 * import { fixedBandwidth } from '@ridgeline/bandwidth-selectors';
 * import { dataset } from '@ridgeline/core';
 * import { llr } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const model = llr({ bandwidths: fixedBandwidth({ b: 0.3 }) }).fit(data);
 * console.log(model.predict({ dose: [4.5] }));
 * ```
 */
export function llr(options: LlrOptions): Regressor<LlrModel> {
  checkOptions('llr', options, {
    bandwidths: rule.required(
      rule.strategy('select', 'a bandwidth selector, such as fixedBandwidth({ b: 0.3 })'),
    ),
  });
  const { bandwidths: selector } = options;
  return {
    name: `llr(${selector.name})`,
    exempt: selector.exempt,
    fit(data, context) {
      requireSize(data, 'llr', { minRunCount: data.inputs.length + 2, ...LIMITS });
      return fitAcrossBlocks(data, (adjusted) => fitLlr(adjusted, selector, context));
    },
  };
}

function fitLlr(data: Dataset, selector: BandwidthSelector, context?: Context): LlrModel {
  const coding = computeCoding(data.columns);
  const coded = encodeColumns(coding, data.columns);
  const assess = createAssessor(data, coded);
  const problem = {
    points: toRows(coded),
    y: data.y.slice(),
    weights: data.weights?.slice(),
    assess,
  };
  const chosen = selector.select(problem, context);
  // Called only to validate the bandwidths.
  expandBandwidths(chosen, data.n, coded.length);
  const bandwidths = structuredClone(chosen);

  const state = {
    inputs: data.inputs,
    coding,
    runs: packLocalRuns(coded, data.y, data.weights),
    bandwidths,
  };
  const getSummary = memoize(() => assess(bandwidths));
  const model = {
    bandwidths,
    summary: getSummary,
    summaryFor: (y: Float64Array) => createAssessor(withResponse(data, y), coded)(bandwidths),
    ...LLR_FORMAT.predictor(state),
  };
  return defineGetters(model, {
    warnings: () => [
      ...listDegeneracyWarnings(getSummary()),
      ...listLinearityWarnings(bandwidths, data.inputs),
    ],
  });
}

function listDegeneracyWarnings({ degenerate }: FitSummary): Warning[] {
  if (!degenerate) return [];
  const message =
    'The bandwidths leave too few distinct runs near some points to fit a plane, so the local slope is set to 0 in some direction and PRESS is unreliable. Use wider bandwidths.';
  return [{ code: 'degenerate-fit', message }];
}

/** Across the coded range, weights at this bandwidth differ by only 1%. */
const LINEAR_BANDWIDTH = 10;

function listLinearityWarnings(bandwidths: Bandwidths, inputs: readonly string[]): Warning[] {
  const all = [bandwidths].flat(2);
  const linearInputs = inputs.filter((_, input) =>
    all.every(
      (b, index) => b >= LINEAR_BANDWIDTH || (all.length > 1 && index % inputs.length !== input),
    ),
  );
  if (linearInputs.length === 0) return [];
  const message = `The bandwidth for ${formatList(linearInputs)} is so wide that the fit is a straight line there.`;
  return [{ code: 'straight-line', message }];
}
