/**
 * For Ridgeline's own packages. These exports may change in any release.
 *
 * @module
 * @hidden
 */

export { expandBandwidths } from '../bandwidths.js';
export { bisectToBoundary, interpolatePoints } from '../bisection.js';
export { blockAdjustedLoader } from '../block-adjustment.js';
export {
  type BlockNames,
  buildBlockContrasts,
  computeBlockEffects,
  countBlockTerms,
  getBlockLabels,
  resolveBlockIndexes,
} from '../blocks.js';
export {
  type Coding,
  clampPoint,
  computeCoding,
  decodePoint,
  encodeColumns,
  encodePoint,
} from '../coding.js';
export { rankByBucket } from '../counting-sort.js';
export { removeBlocks, removeConstantInputs, selectRuns } from '../dataset.js';
export { ignoreUnsupported } from '../errors.js';
export { sampleEvenly, selectEvenRanks } from '../even-sample.js';
export { computeHeldOutResiduals, drawFolds, type Fold } from '../folds.js';
export {
  formatCount,
  formatList,
  formatNumber,
  formatRowNumbers,
  formatToScale,
  formatValue,
} from '../format.js';
export { computeGaussianAic, sumLogWeights } from '../gaussian-aic.js';
export { computeChecksum } from '../hash.js';
export { defineGetters, memoize } from '../lazy-evaluation.js';
export { checkOptions, type OptionRule, type OptionRules, rule } from '../options.js';
export { createInputNames, gatherValues, getRow, readNumbers, zipObject } from '../points.js';
export { createProgressReporter, createStageReporter, type Progress } from '../progress.js';
export { type Queries, type QueryUnits, readQueries, type Scale } from '../queries.js';
export {
  ALIAS_TOLERANCE,
  fitHighestEstimablePolynomial,
  fitReferencePolynomial,
  type ReferencePolynomial,
} from '../reference-polynomial.js';
export {
  computeCanonicalOrder,
  findDistinctRowIndexes,
  groupRows,
  selectCanonicalRows,
} from '../row-order.js';
export { getMinRunCount, requireSize, type SizeLimits } from '../size-limits.js';
export { computeLooResiduals, createSummarizer, SUMMARY_STATISTICS } from '../summary.js';
export { addScaled, dot, sumSquaresWithinGroups, sumValues } from '../sums.js';
export { buildPolynomialTerms, evaluateTerm, type Term } from '../terms.js';
