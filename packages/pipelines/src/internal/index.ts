/**
 * For Ridgeline's own packages. These exports may change in any release.
 *
 * @module
 * @hidden
 */

export { findBatchDefect } from '../study/batch-validation.js';
export { createInProcessRunner, runBatches } from '../study/schedule.js';
export { countTasks } from '../study/study.js';
export { createStudyAccumulator, getBatchRows, type StudyAccumulator } from '../study/summary.js';
export { poolResiduals } from '../validation/cross-validate.js';
