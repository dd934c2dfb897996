export type { Tunable } from './common/lattice-search.js';
export * from './gam/index.js';
export type { KernelName, KernelOptions } from './kernel-machines/kernel.js';
export {
  type KernelRidgeModel,
  type KernelRidgeOptions,
  kernelRidge,
} from './kernel-ridge/kernel-ridge.js';
export {
  type CovarianceKernel,
  type KernelParameters,
  matern32Kernel,
  matern52Kernel,
  squaredExponentialKernel,
} from './kriging/kernels.js';
export { type KrigingModel, type KrigingOptions, kriging } from './kriging/kriging.js';
export {
  KRIGING_PRIOR,
  type KrigingPrior,
  type LogUniformRange,
  type QuadratureGrid,
} from './kriging/prior.js';
export { type LlrModel, type LlrOptions, llr } from './llr/llr.js';
export {
  type ModelRobustModel,
  type ModelRobustOptions,
  modelRobust,
} from './model-robust/model-robust.js';
export * from './network/index.js';
export type { InputCoding } from './ols/factorial-coding.js';
export type { Coefficients, OlsModel } from './ols/model.js';
export { type OlsOptions, ols } from './ols/ols.js';
export type { SvrOptions } from './svr/options.js';
export { type SupportVectors, type SvrModel, svr } from './svr/svr.js';
