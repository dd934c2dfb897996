import type { Dataset, Model } from '@ridgeline/core';
import type { OlsModel } from '../ols/model.js';

interface Influence {
  readonly leverages: Float64Array;
  readonly looResiduals: Float64Array | undefined;
}

/**
 * The mixed fit's hat matrix is H + mixingWeight * S (I - H), for the polynomial's H and the
 * smoother's S. With H written as a sum over orthonormal columns q, its diagonal and the exact
 * leave-one-out residuals (at fixed bandwidths and `mixingWeight`) need only the smooth of each q.
 */
export function computeMixedInfluence(
  { y, weights }: Dataset,
  polynomial: OlsModel,
  smooth: Model,
  mixingWeight: number,
): Influence | undefined {
  const [trend, smoothSummary] = [polynomial.summary(), smooth.summary()];
  if (
    !smooth.summaryFor ||
    !trend.leverages ||
    !smoothSummary.leverages ||
    !smoothSummary.looResiduals
  )
    return undefined;

  // The diagonal of SH, with each run included in and excluded from its smooth.
  const [overlap, looOverlap] = [new Float64Array(y.length), new Float64Array(y.length)];
  for (const column of polynomial.orthonormalColumns()) {
    const { fitted, looResiduals } = smooth.summaryFor(column);
    if (!looResiduals) return undefined;
    column.forEach((value, run) => {
      const weighted = value * (weights?.[run] ?? 1);
      overlap[run] += weighted * fitted[run];
      looOverlap[run] += weighted * (value - looResiduals[run]);
    });
  }

  const { leverages: smoothLeverages, looResiduals: smoothLooResiduals } = smoothSummary;
  return {
    leverages: trend.leverages.map(
      (h, run) => h + mixingWeight * (smoothLeverages[run] - overlap[run]),
    ),
    // Leaving out a run changes the polynomial, and so the other residuals that are smoothed.
    looResiduals: trend.looResiduals?.map((residual, run) => {
      const smoothed = y[run] - trend.fitted[run] - smoothLooResiduals[run];
      return residual - mixingWeight * (smoothed + looOverlap[run] * residual);
    }),
  };
}
