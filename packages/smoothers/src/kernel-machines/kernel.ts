import { type Dataset, mean, RidgelineError, sumOfSquares } from '@ridgeline/core';
import { type OptionRule, rule } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import { computeMercerDiagonal, type MercerKernel } from '@ridgeline/numerics/internal';
import {
  type Axis,
  createAxis,
  createExplicitAxis,
  type Tunable,
} from '../common/lattice-search.js';
import { type StandardRuns, standardiseRuns } from '../common/standard-runs.js';

export type KernelName = 'rbf' | 'linear' | 'polynomial';

export interface KernelOptions {
  /** exp(-gamma |u - v|^2), the default; u.v; or (gamma u.v + coef0)^degree. */
  readonly kernel?: KernelName;
  /** The kernel's gamma: a value, or a list to search. Default: tuned. */
  readonly gamma?: Tunable;
  /** The degree of the polynomial kernel, from 1 to 10. Default 3. */
  readonly degree?: number;
  /** The constant of the polynomial kernel. Default 1, since 0 omits the terms of lower degree. */
  readonly coef0?: number;
  /**
   * Whether to standardise the inputs and y. Parameters are then in standardised units. Default
   * true.
   */
  readonly scale?: boolean;
}

export const KERNEL_RULES: Readonly<Record<keyof KernelOptions, OptionRule>> = {
  kernel: rule.oneOf('rbf', 'linear', 'polynomial'),
  gamma: rule.oneOrList(rule.positive),
  degree: rule.number(
    'a whole number from 1 to 10',
    (value) => Number.isInteger(value) && value >= 1 && value <= 10,
  ),
  coef0: rule.nonNegative,
  scale: rule.boolean,
};

const UNUSED_PARAMETERS = {
  rbf: ['degree', 'coef0'],
  linear: ['gamma', 'degree', 'coef0'],
  polynomial: [],
} as const;

/** Rejects a parameter that the kernel does not have, which would otherwise be silently ignored. */
export function checkKernel(owner: string, options: KernelOptions): void {
  const { kernel = 'rbf' } = options;
  const unused = UNUSED_PARAMETERS[kernel].find((name) => options[name] !== undefined);
  if (unused === undefined) return;
  throw new RidgelineError(
    'invalid-option',
    `${owner}: the ${kernel} kernel has no ${unused}. Omit it, or use kernel: "polynomial".`,
  );
}

export function createKernel(options: KernelOptions, gamma: number): MercerKernel {
  const { kernel = 'rbf', degree = 3, coef0 = 1 } = options;
  if (kernel === 'polynomial') return { gamma, degree, coef0 };
  return { gamma, degree: kernel === 'linear' ? 1 : 0, coef0: 0 };
}

/**
 * Centring changes no prediction of a Gaussian or linear kernel, and avoids cancellation from a
 * large offset.
 */
export function standardizeForKernel(
  data: Dataset,
  { kernel, scale = true }: KernelOptions,
): StandardRuns {
  if (scale) return standardiseRuns(data, 'standard');
  return standardiseRuns(data, kernel === 'polynomial' ? 'none' : 'centred');
}

/** Tuned values are multiples of the reciprocal of the points' mean squared norm. */
export function buildGammaAxis({ kernel = 'rbf', gamma }: KernelOptions, points: Dense): Axis {
  if (kernel === 'linear') return createExplicitAxis(1);
  return createAxis(gamma, () => {
    const centre = (0.5 * points.rows) / sumOfSquares(points.values);
    if (kernel === 'polynomial') return { centre, ratio: 2, steps: [5, 3], spread: 2 };
    // The smallest useful length scale is about the distance between neighbouring runs.
    const stepsAbove = Math.min(12, 2 + Math.ceil((2 * Math.log2(points.rows)) / points.columns));
    return { centre, ratio: 2, steps: [6, stepsAbove], spread: 1.5, scan: 2 };
  });
}

/** The mean diagonal of the kernel matrix, which sets the scale of a penalty. */
export function computeKernelScale(
  options: KernelOptions,
  { values, start }: Axis,
  points: Dense,
): number {
  return mean(computeMercerDiagonal(createKernel(options, values[start]), points));
}
