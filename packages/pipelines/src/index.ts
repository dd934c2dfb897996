export {
  type CoverageOptions,
  coverageAtBest,
  fitStatistic,
  type HeldOutErrorOptions,
  heldOutError,
  type Measure,
  type RegretOptions,
  regret,
  type Trial,
  truthError,
} from './study/measures.js';
export { type RunStudyOptions, runStudy } from './study/run-study.js';
export type { Draw, Scenario } from './study/scenario.js';
export type { RangeOptions, Runner } from './study/schedule.js';
export type { Estimate } from './study/statistics.js';
export { type Study, type StudyOptions, study } from './study/study.js';
export type { MeasureSummary, ModelSummary, StudyRow } from './study/summary.js';
export type { Batch, TaskRange, TrialResult } from './study/tasks.js';
export type { Truth } from './study/truth.js';
export {
  type CrossValidation,
  type CrossValidationOptions,
  crossValidate,
} from './validation/cross-validate.js';
export {
  type ByGroupOptions,
  byGroup,
  holdout,
  insideDomain,
  inverted,
  kFold,
  leaveOneOut,
  type Resampling,
  repeated,
} from './validation/resampling.js';
export { type NumberRange, type TunedModel, type TuneOptions, tune } from './validation/tune.js';
