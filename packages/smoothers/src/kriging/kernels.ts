import { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';
import {
  gaussian,
  matern32,
  matern52,
  matern52Derivative,
  type RadialProfile,
} from '@ridgeline/numerics/internal';
import { computeLogUniformQuantile, type LogUniformRange } from './prior.js';

/** A value for each of a kernel's `hyperparameters`, by name. */
export type KernelParameters = Readonly<Record<string, number>>;

/**
 * A stationary covariance function for `kriging`. The model supplies the signal variance, the length
 * scales and the noise, so a kernel only maps a scaled distance to a correlation.
 *
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { type CovarianceKernel, kriging } from '@ridgeline/smoothers';
 *
 * const rationalQuadratic: CovarianceKernel = {
 *   name: 'rational quadratic',
 *   hyperparameters: { alpha: [0.5, 20] },
 *   correlation: (squaredDistance, { alpha }) => (1 + squaredDistance / (2 * alpha)) ** -alpha,
 * };
 * const data = dataset({ x: { time: [1, 2, 3, 4, 5, 6] }, y: [2.1, 4.8, 6.2, 6.1, 5.2, 4.9] });
 * console.log(kriging({ kernel: rationalQuadratic }).fit(data).predict([[3.5]]));
 * ```
 */
export interface CovarianceKernel {
  /** Used in error messages. */
  readonly name: string;
  /**
   * The kernel's hyperparameters, each with a log-uniform prior on `[min, max]`, where
   * `0 < min < max`. The model averages over them as over its others. By default there are none.
   */
  readonly hyperparameters?: Readonly<Record<string, LogUniformRange>>;
  /**
   * The correlation of two points whose squared distance, in length scales, is `squaredDistance`.
   * It must be finite, 1 at distance 0, and positive definite in the data's number of inputs.
   */
  correlation(squaredDistance: number, parameters: KernelParameters): number;
  /**
   * The derivative of `correlation` with respect to `squaredDistance`. It is never evaluated at 0.
   * By default it is approximated by central differences.
   */
  derivative?(squaredDistance: number, parameters: KernelParameters): number;
}

const BUILT_IN: unique symbol = Symbol('built-in kernel function');

/**
 * What a built-in kernel's function carries. It is on the function and not on the kernel, so a copy
 * of the kernel that overrides the function does not inherit it.
 */
interface BuiltInTraits {
  /** The SIMD implementation of the function, if there is one. */
  readonly profile?: RadialProfile;
  /** The kernel's identifier in saved models. */
  readonly id: string;
}

type KernelMethod = 'correlation' | 'derivative';

/** Undefined if the method is missing or is user code. */
export function getBuiltInTraits(
  kernel: Pick<CovarianceKernel, KernelMethod>,
  method: KernelMethod,
): BuiltInTraits | undefined {
  const implementation: { readonly [BUILT_IN]?: BuiltInTraits } = Object(kernel[method]);
  return implementation[BUILT_IN];
}

function defineKernel(
  id: string,
  functions: Record<KernelMethod, (squaredDistance: number) => number>,
  profiles: Partial<Record<KernelMethod, RadialProfile>>,
): CovarianceKernel {
  const attachTraits = (method: KernelMethod): ((squaredDistance: number) => number) =>
    Object.assign(functions[method], { [BUILT_IN]: { id, profile: profiles[method] } });
  return Object.freeze({
    name: id,
    correlation: attachTraits('correlation'),
    derivative: attachTraits('derivative'),
  });
}

/** The default kernel: (1 + s + s² / 3) exp(-s), with s = √5 r. Its surfaces are twice differentiable. */
export const matern52Kernel: CovarianceKernel = defineKernel(
  'matern-5/2',
  {
    correlation(squaredDistance) {
      const s = Math.sqrt(5 * squaredDistance);
      return (1 + s + (s * s) / 3) * Math.exp(-s);
    },
    derivative(squaredDistance) {
      const s = Math.sqrt(5 * squaredDistance);
      return (-5 / 6) * (1 + s) * Math.exp(-s);
    },
  },
  { correlation: matern52, derivative: matern52Derivative },
);

/** (1 + s) exp(-s), with s = √3 r. Its surfaces are once differentiable. */
export const matern32Kernel: CovarianceKernel = defineKernel(
  'matern-3/2',
  {
    correlation(squaredDistance) {
      const s = Math.sqrt(3 * squaredDistance);
      return (1 + s) * Math.exp(-s);
    },
    derivative: (squaredDistance) => -1.5 * Math.exp(-Math.sqrt(3 * squaredDistance)),
  },
  { correlation: matern32 },
);

/** exp(-r² / 2). Its surfaces are infinitely differentiable. */
export const squaredExponentialKernel: CovarianceKernel = defineKernel(
  'squared-exponential',
  {
    correlation: (squaredDistance) => Math.exp(-squaredDistance / 2),
    derivative: (squaredDistance) => -Math.exp(-squaredDistance / 2) / 2,
  },
  {
    correlation(simd, address, count) {
      // `gaussian` is exp(-r²), so r² is first halved in place.
      simd.addScaled(address, -0.5, address, count);
      gaussian(simd, address, count);
    },
  },
);

/** Undefined for an identifier that no built-in kernel has. */
export function findBuiltInKernel(id: string): CovarianceKernel | undefined {
  return [matern52Kernel, matern32Kernel, squaredExponentialKernel].find(
    (kernel) => getBuiltInTraits(kernel, 'correlation')?.id === id,
  );
}

/** The kernel's identifier in saved models, or undefined if it holds user code. */
export function getBuiltInId(kernel: CovarianceKernel): string | undefined {
  const hasUserDerivative = 'derivative' in kernel && !getBuiltInTraits(kernel, 'derivative');
  if (hasUserDerivative || listKernelRanges(kernel).length > 0) return undefined;
  return getBuiltInTraits(kernel, 'correlation')?.id;
}

/** The ranges of the kernel's hyperparameters, in the order of their declaration. */
export function listKernelRanges({ hyperparameters = {} }: CovarianceKernel): LogUniformRange[] {
  return Object.values(hyperparameters);
}

/** Names `values`, which are in the order of `listKernelRanges`. Undefined if there are none. */
export function buildKernelParameters(
  { hyperparameters = {} }: CovarianceKernel,
  values: readonly number[],
): KernelParameters | undefined {
  if (values.length === 0) return undefined;
  return Object.fromEntries(Object.keys(hyperparameters).map((key, index) => [key, values[index]]));
}

/** The prior median of each of the kernel's hyperparameters. */
export function computeKernelMedians(kernel: CovarianceKernel): number[] {
  return listKernelRanges(kernel).map((range) => computeLogUniformQuantile(range, 0.5));
}

/** The error for a kernel that breaks its contract. `problem` is a predicate and a remedy. */
export function createKernelError({ name }: CovarianceKernel, problem: string): RidgelineError {
  return new RidgelineError(
    'invalid-option',
    `kriging: the kernel ${formatValue(name)} ${problem}`,
  );
}

/** Checks the members other than `correlation`, and the hyperparameters' ranges. */
export function checkKernelShape(kernel: CovarianceKernel): void {
  const { name, hyperparameters = {} } = kernel;
  if (typeof name !== 'string') throw createKernelError(kernel, 'needs a name, as a string.');
  if (!['function', 'undefined'].includes(typeof kernel.derivative))
    throw createKernelError(kernel, 'has a derivative that is not a function. It may be omitted.');
  if (typeof hyperparameters !== 'object' || hyperparameters === null)
    throw createKernelError(kernel, 'needs hyperparameters of the form { name: [min, max] }.');
  for (const [key, range] of Object.entries(hyperparameters)) {
    const isPair = Array.isArray(range) && range.length === 2 && range.every(Number.isFinite);
    if (isPair && range[0] > 0 && range[0] < range[1]) continue;
    throw createKernelError(
      kernel,
      `has the range ${formatValue(range)} for ${key}. Give [min, max] with 0 < min < max.`,
    );
  }
}
