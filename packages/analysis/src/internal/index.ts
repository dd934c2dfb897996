/**
 * For Ridgeline's own packages. These exports may change in any release.
 *
 * @module
 * @hidden
 */

// `report` loads this entry unbundled, so it must not import the models.
export { computeProfileCurve } from '../profile-curve.js';
export { createUnknownNameError } from '../suggestion.js';
export { formatR2 } from '../wording/fit.js';
export { describeGoal, describeGoalLimits } from '../wording/goals.js';
export {
  describeModel,
  describeSelectedModels,
  describeVerdict,
  VERDICTS,
} from '../wording/models.js';
export { NEXT_RUN_WORDING } from '../wording/next-runs.js';
export {
  describeExceededLimits,
  describeInputLimit,
  describeLocation,
  REGION_STATUS,
} from '../wording/region.js';
export { describeShape, explainShape } from '../wording/surface.js';
export { describeHeadline, explainHeadline, listSecondaryWarnings } from '../wording/warnings.js';
