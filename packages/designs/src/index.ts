export { type AxialOptions, axialRuns } from './axial-runs.js';
export { type BoxBehnkenOptions, boxBehnken } from './box-behnken.js';
export {
  type AxialDistance,
  type CentralComposite,
  type CentralCompositeOptions,
  centralComposite,
} from './central-composite.js';
export type { Design, Factors } from './design.js';
export { type Factorial, type FactorialOptions, factorial } from './factorial.js';
export { centredDiscrepancy } from './space-filling/discrepancy.js';
export { type LatinHypercube, latinHypercube } from './space-filling/latin-hypercube.js';
export type { SpaceFillingOptions } from './space-filling/levels.js';
export { type UniformDesign, uniformDesign } from './space-filling/uniform.js';
export type { Generator } from './two-level/fraction.js';
