import type { Dataset } from './dataset.js';

/**
 * The Gaussian AIC with R's constants. The error variance counts as a parameter. `logPrecision` is
 * the log determinant of the errors' precision: for independent errors, `sumLogWeights(data)`.
 */
export function computeGaussianAic(
  n: number,
  deviance: number,
  edf: number,
  logPrecision: number,
): number {
  return n * Math.log((2 * Math.PI * deviance) / n) + n - logPrecision + 2 * (edf + 1);
}

export function sumLogWeights({ weights }: Dataset): number {
  return weights?.reduce((sum, weight) => sum + Math.log(weight), 0) ?? 0;
}
