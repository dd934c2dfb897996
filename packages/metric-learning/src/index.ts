export { type KnnOptions, knn } from './knn.js';
export type { LearnedMetricModel, LearnerOptions, Prototype } from './learner.js';
export { leaveOneOutMetric } from './leave-one-out-metric.js';
export { type LmnnrOptions, lmnnr } from './lmnnr.js';
export type { MarginTerms } from './margin.js';
export type { NeighbourModel } from './model.js';
export type { Weighting } from './neighbour-average.js';
export { type RadianOptions, radian } from './radian.js';
