export { fitAcrossBlocks } from './block-adjustment.js';
export type { BlockLabel, Blocks, PredictOptions } from './blocks.js';
export { extent } from './coding.js';
export { aic, aicc, gcv, press, pressStar, pressStarStar } from './criteria.js';
export {
  type Dataset,
  type DatasetOptions,
  dataset,
  selectInputs,
  withResponse,
} from './dataset.js';
export {
  type ErrorCode,
  isNote,
  type MessageNotation,
  type MessageTemplate,
  RidgelineError,
  type Warning,
} from './errors.js';
export type { Goal, OneSidedGoal, TargetGoal } from './goal.js';
export { loadModel, type ModelFormat, modelFormat, type Predictor } from './model-format.js';
export { type Matrix, type NamedColumns, type Points, readPoints, toRows } from './points.js';
export { createRng, type Rng, rngOf } from './random.js';
export { type SaveModelOptions, saveModel } from './save-model.js';
export type * from './strategies.js';
export { type Deferred, type FitFacts, type FitSummary, summarize } from './summary.js';
export { mean, sumOfSquares } from './sums.js';
export { whichInside } from './which-inside.js';
