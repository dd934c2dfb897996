import type { Model } from '@ridgeline/core';
import type { ProfileCurve } from './plot-data.js';

/** The predictions of `model` at `points`, with the 95% interval for the mean if it has one. */
export function computeProfileCurve(
  model: Model,
  points: readonly Record<string, number>[],
): ProfileCurve {
  const band = model.intervals?.(points, { of: 'mean' });
  return {
    predicted: [...model.predict(points)],
    lower: band ? [...band.lower] : null,
    upper: band ? [...band.upper] : null,
  };
}
