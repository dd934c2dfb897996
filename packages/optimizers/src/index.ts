export { type IntervalAtBestOptions, intervalAtBest } from './goals/best-interval.js';
export { desirability } from './goals/desirability.js';
export { maximize, minimize, target } from './goals/goal.js';
export {
  type CannotBeMet,
  type Outcome,
  type Recommendation,
  type Recommended,
  type RecommendOptions,
  recommend,
} from './goals/recommend.js';
export { surveyOf } from './goals/region.js';
export type { UnmetGoal } from './goals/unmet-goals.js';
export { type GeneticAlgorithmOptions, geneticAlgorithm } from './search/genetic-algorithm.js';
export { type GradientDescentOptions, gradientDescent } from './search/gradient-descent.js';
export { type HillClimbOptions, hillClimb } from './search/hill-climb.js';
export { type NelderMeadOptions, nelderMead } from './search/nelder-mead.js';
export { type QuasiNewtonOptions, quasiNewton } from './search/quasi-newton.js';
