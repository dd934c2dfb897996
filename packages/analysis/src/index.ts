export { type AnalyzeOptions, analyze } from './analyze.js';
export type { CandidateFit, CandidateModel } from './candidate-models.js';
export type { AnovaRow } from './classical/anova.js';
export type { Shape } from './classical/canonical.js';
export type { RunDiagnostics } from './classical/diagnostics.js';
export type { CoefficientRow, QuadraticAnalysis, RidgeStep } from './classical/quadratic.js';
export type { TableSource } from './columns/lookup.js';
export {
  type FitExperimentOptions,
  type FittedExperiment,
  fitExperiment,
} from './fit-experiment.js';
export { type FitTableOptions, type FittedTable, fitTable } from './fit-table.js';
export type { HeldOut } from './held-out.js';
export { builtInLoaders } from './loaders.js';
export { type ModelFile, type OpenedModel, openModelFile } from './model-file.js';
export type { ModellingOptions } from './modelling.js';
export { DOMAIN_NAMES } from './named-domains.js';
export { MODEL_NAMES, namedModel } from './named-models.js';
export type { Plots, PlottedRun, Profile, ProfileCurve, Slice } from './plot-data.js';
export { type Predictions, predictTable } from './predict-table.js';
export type { StageContext } from './progress.js';
export { type RecommendSettingsOptions, recommendSettings } from './recommend-settings.js';
export type { FittedResponse } from './response.js';
export type {
  Analysis,
  AnalysisText,
  BestRun,
  ExpectedRange,
  Interval,
  ModelComparison,
  NextRuns,
  RecommendedSettings,
  RegionKind,
  ResponseAnalysis,
  VerdictCode,
} from './result.js';
