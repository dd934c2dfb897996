export { checkCriterion } from './criterion-laws.js';
export { checkDomain } from './domain-laws.js';
export type { CheckOptions, CheckReport, LawResult, LawStatus } from './law.js';
export { checkOptimizer } from './optimizer-laws.js';
export { checkRegressor, type RegressorCheckOptions } from './regressor-laws.js';
export { checkBandwidthSelector } from './selector-laws.js';
