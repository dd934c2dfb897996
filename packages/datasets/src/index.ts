export { type AdaptiveSampleOptions, adaptiveSample } from './adaptive-sampling.js';
export { chemicalProcess, chemicalYield, type Experiment, mincedFish } from './experiments.js';
export { type FriedmanOptions, friedman1, friedman1Surface } from './friedman.js';
export * from './noise/index.js';
export * from './polymerisation/index.js';
export { type RippledPolynomial, rippledPolynomial } from './rippled-polynomials.js';
export * from './small-designs/index.js';
