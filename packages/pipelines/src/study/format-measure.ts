import { formatCount, formatNumber, formatToScale } from '@ridgeline/core/internal';
import type { Measure } from './measures.js';
import type { Estimate, MeasureStatistics } from './statistics.js';

/** A measure's statistics, formatted for the terminal and the report. */
export interface MeasureText {
  /** As in `0.941 ± 0.029`. */
  readonly mean: string;
  /** As in `best`, `+0.02 ± 0.17 tie` or `not ranked (9 replicates)`. Null if the measure has no direction. */
  readonly fromBest: string | null;
}

export function formatMeasure(
  statistics: MeasureStatistics,
  better: Measure['better'],
): MeasureText {
  return {
    mean: formatEstimate(statistics),
    fromBest: better === 'neither' ? null : formatComparison(statistics),
  };
}

/** Omits a standard error below 1e-9 of the mean, which is rounding error. */
function formatEstimate({ mean, standardError }: Estimate): string {
  if (!standardError || standardError < 1e-9 * Math.abs(mean)) return formatNumber(mean, 6);
  return [mean, standardError].map((value) => formatToScale(value, standardError, 2)).join(' ± ');
}

function formatComparison({
  count,
  isRanked,
  isBest,
  fromBest,
  tiesBest,
}: MeasureStatistics): string | null {
  if (!isRanked) return `not ranked (${formatCount(count, 'replicate')})`;
  if (isBest) return 'best';
  if (!fromBest) return null;
  return `${fromBest.mean > 0 ? '+' : ''}${formatEstimate(fromBest)}${tiesBest ? ' tie' : ''}`;
}
