export type { Basis, BasisFunctions, Placement } from './bases/basis.js';
export { type GaussianProcessOptions, gaussianProcess } from './bases/gaussian-process.js';
export type { GpKernel } from './bases/radial.js';
export { type CyclicOptions, cyclicSpline } from './bases/splines.js';
export type { FamilyName, LinkName } from './families.js';
export { type Gam, type GamModel, gam } from './gam.js';
export type {
  BasisName,
  GamOptions,
  GamTerm,
  LinearTerm,
  Method,
  SmoothTerm,
  TensorTerm,
} from './options.js';
export type { FittedTerm } from './predictor.js';
