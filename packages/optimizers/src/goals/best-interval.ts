import type { Goal, IntervalOptions, Model } from '@ridgeline/core';

export interface IntervalAtBestOptions extends IntervalOptions {
  /** The kind of goal that selected the settings. With 'target' or null, no bound is widened. */
  readonly goal: Goal['kind'] | null;
}

/**
 * Computes a model's interval at settings that were selected by optimising its predictions.
 *
 * A search favours points where the model's error is in the goal's direction, so an uncorrected
 * interval undercovers on the other side. That bound is widened to correct for selection bias, so
 * that it holds for the best of 2k + 1 independent estimates (Šidák 1967): a centre and both bounds
 * of each of k inputs. The noise of new runs does not affect the selection, so its contribution is
 * not widened.
 *
 * @param model - The model whose predictions were optimised.
 * @param settings - The selected value of each input.
 * @param options - The kind of `goal`, and the options of `model.intervals`.
 * @returns `[lower, upper]`, or undefined if `model` has no `intervals`.
 * @throws {RidgelineError} Any error from `model.intervals`, such as `unknown-column` if `settings`
 *   lacks an input.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { intervalAtBest } from '@ridgeline/optimizers';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { time: [1, 2, 3, 4, 5] }, y: [2, 5, 6, 5, 3] });
 * console.log(intervalAtBest(ols().fit(data), { time: 3.1 }, { goal: 'maximize' }));
 * ```
 */
export function intervalAtBest(
  model: Model,
  settings: Readonly<Record<string, number>>,
  { goal, ...options }: IntervalAtBestOptions,
): [lower: number, upper: number] | undefined {
  const computeInterval = (intervalOptions: IntervalOptions): [number, number] | undefined => {
    const bounds = model.intervals?.([settings], intervalOptions);
    return bounds && [bounds.lower[0], bounds.upper[0]];
  };
  const interval = computeInterval(options);
  if (!interval || goal === null || goal === 'target') return interval;

  const { level = 0.95, blocks } = options;
  const [predicted] = model.predict([settings], { blocks });
  const [boundIndex, sign] = goal === 'maximize' ? [0, -1] : [1, 1];
  const computeSquaredHalfWidth = (bounds: readonly number[] = interval): number =>
    (bounds[boundIndex] - predicted) ** 2;
  const [meanTerm, correctedMeanTerm] = [level, level ** (1 / (2 * model.inputs.length + 1))].map(
    (confidenceLevel) =>
      computeSquaredHalfWidth(computeInterval({ of: 'mean', level: confidenceLevel, blocks })),
  );
  interval[boundIndex] =
    predicted +
    sign * Math.sqrt(computeSquaredHalfWidth() + Math.max(correctedMeanTerm - meanTerm, 0));
  return interval;
}
