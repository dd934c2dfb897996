import type { IntervalOptions, Intervals } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import { computeTCriticalValue } from '@ridgeline/numerics/internal';

/** A model's estimates at the points for which intervals are requested. */
interface Uncertainty {
  readonly predictions: Float64Array;
  readonly standardErrors: Float64Array;
  /** The variance of one run of weight 1 about its mean. */
  readonly noiseVariance: number;
  /** The degrees of freedom on which that variance was estimated. */
  readonly df: number;
}

export function resolveIntervalOptions(
  options: IntervalOptions,
): Required<Omit<IntervalOptions, 'blocks'>> {
  const { level = 0.95, runs = 1, of = options.runs === undefined ? 'mean' : 'run' } = options;
  return { level, runs, of };
}

/** Student's t intervals for the mean, or for the average of new runs. */
export function computeStudentIntervals(
  uncertainty: Uncertainty,
  options: IntervalOptions = {},
): Intervals {
  checkOptions('intervals', options, {
    level: rule.number('between 0 and 1, such as 0.95', (level) => level > 0 && level < 1),
    of: rule.oneOf('mean', 'run'),
    runs: rule.integer(1),
    blocks: rule.either(rule.text, rule.finite, rule.object),
  });
  const { predictions, standardErrors, noiseVariance, df } = uncertainty;
  const { level, runs, of } = resolveIntervalOptions(options);
  const noise = of === 'run' ? noiseVariance / runs : 0;
  const criticalValue = computeTCriticalValue(level, df);
  const halfWidths = standardErrors.map(
    (error) => criticalValue * Math.sqrt(error * error + noise),
  );
  return {
    lower: predictions.map((value, index) => value - halfWidths[index]),
    upper: predictions.map((value, index) => value + halfWidths[index]),
  };
}
