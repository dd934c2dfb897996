import type { Dataset } from '@ridgeline/core';
import { computeStirlingRemainder, minimizeScalarNewton } from '@ridgeline/numerics/internal';

/**
 * The scale that minimises REML for a penalised deviance Dp, and the profiled term of the
 * criterion.
 */
export type ScaleProfile = (
  penalizedDeviance: number,
  unpenalized: number,
) => { readonly scale: number; readonly value: number };

export function createGaussianProfile(n: number): ScaleProfile {
  return (penalizedDeviance, unpenalized) => {
    const df = n - unpenalized;
    return { scale: penalizedDeviance / df, value: (df / 2) * Math.log(penalizedDeviance) };
  };
}

/** Minimises Dp / (2 phi) - saturated log likelihood - unpenalised log(phi) / 2, over log phi. */
export function createGammaProfile({ n, weights }: Dataset): ScaleProfile {
  const [distinct, copies] = weights ? [weights, 1] : [[1], n];
  return (penalizedDeviance, unpenalized) => {
    const start = Math.log(penalizedDeviance / (n - unpenalized));
    const { point, value } = minimizeScalarNewton(
      (logScale) => {
        const precision = Math.exp(-logScale);
        const misfit = (penalizedDeviance * precision) / 2;
        const total = {
          value: misfit - (unpenalized * logScale) / 2,
          slope: -misfit - unpenalized / 2,
          curvature: misfit,
        };
        for (const weight of distinct) {
          const remainder = computeStirlingRemainder(weight * precision);
          total.value -= copies * remainder.value;
          total.slope += copies * remainder.slope;
          total.curvature -= copies * remainder.curvature;
        }
        return total;
      },
      start,
      [start - 10, start + 1],
    );
    return { scale: Math.exp(point), value };
  };
}
