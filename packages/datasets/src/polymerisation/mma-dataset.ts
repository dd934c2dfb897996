import { type Dataset, dataset } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import { adaptiveSample } from '../adaptive-sampling.js';
import { BATCH_RULES, type MmaResponse, simulateMma } from './simulate.js';

export interface MmaDatasetOptions {
  /** The simulated response. */
  readonly response: MmaResponse;
  /**
   * Initiator concentrations in mol/m3. One batch is simulated for each pair of `I0` and `T`.
   * Default 15, 20 and 25.
   */
  readonly I0?: readonly number[];
  /** Temperatures in K. Default 333, 343 and 353. */
  readonly T?: readonly number[];
  /** The number of time points for each batch. Default: about 350 rows in total. */
  readonly points?: number;
}

/** The paper's data sets have 300 to 400 rows. */
const DEFAULT_ROW_COUNT = 350;
/** The grid that is sampled, in minutes. */
const [START_MINUTES, END_MINUTES, STEPS_PER_MINUTE] = [1, 200, 200];

/**
 * Simulates batches of methyl methacrylate polymerisation, each sampled in time by
 * `adaptiveSample`.
 *
 * @param options - The response, the conditions and the sample size.
 * @returns A data set with inputs I0, T and t.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { mmaDataset } from '@ridgeline/datasets';
 *
 * console.log(mmaDataset({ response: 'conversion', I0: [15], T: [343], points: 20 }).n);
 * ```
 */
export function mmaDataset(options: MmaDatasetOptions): Dataset {
  checkOptions('mmaDataset', options, {
    response: rule.required(rule.oneOf('conversion', 'Mn', 'Mw')),
    I0: rule.listOf(BATCH_RULES.I0),
    T: rule.listOf(BATCH_RULES.T),
    points: rule.integer(2),
  });
  const { response, I0: initiators = [15, 20, 25], T: temperatures = [333, 343, 353] } = options;
  const batches = initiators.flatMap((I0) => temperatures.map((T) => ({ I0, T })));
  const { points = Math.max(Math.round(DEFAULT_ROW_COUNT / batches.length), 2) } = options;
  const t = new Float64Array((END_MINUTES - START_MINUTES) * STEPS_PER_MINUTE + 1).map(
    (_, step) => (START_MINUTES * STEPS_PER_MINUTE + step) / STEPS_PER_MINUTE,
  );
  const rows = batches.flatMap(({ I0, T }) => {
    const curve = simulateMma({ I0, T, t })[response];
    return adaptiveSample(curve, { points }).map((index) => ({
      x: [I0, T, t[index]],
      y: curve[index],
    }));
  });
  return dataset({
    x: rows.map(({ x }) => x),
    y: rows.map(({ y }) => y),
    inputs: ['I0', 'T', 't'],
  });
}
