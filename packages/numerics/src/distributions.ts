import fCdf from '@stdlib/stats-base-dists-f-cdf';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';

/** The t for which Student's distribution puts probability `level` between -t and t. */
export function computeTCriticalValue(level: number, df: number): number {
  return tQuantile((1 + level) / 2, df);
}

/** The probability that an F variable exceeds `statistic`. */
export function computeFTailProbability(
  statistic: number,
  numeratorDf: number,
  denominatorDf: number,
): number {
  // 1/F is an F variable too. Its lower tail keeps the digits that 1 - cdf would lose.
  return fCdf(1 / statistic, denominatorDf, numeratorDf);
}
