import digamma from '@stdlib/math-base-special-digamma';
import gammaln from '@stdlib/math-base-special-gammaln';
import trigamma from '@stdlib/math-base-special-trigamma';
import type { Curvature } from '../search/newton.js';

export function logGamma(value: number): number {
  return gammaln(value);
}

/** q log q - q - log Γ(q), with its first two derivatives in log q. */
export function computeStirlingRemainder(q: number): Curvature {
  // For large q the terms cancel, and Stirling's series is the more accurate.
  if (q > 2000) {
    const correction = 1 / (12 * q);
    return {
      value: Math.log(q / (2 * Math.PI)) / 2 - correction,
      slope: 0.5 + correction,
      curvature: -correction,
    };
  }
  const slope = q * (Math.log(q) - digamma(q));
  return {
    value: q * Math.log(q) - q - gammaln(q),
    slope,
    curvature: slope + q * (1 - q * trigamma(q)),
  };
}
