export { computeStudyFingerprint } from './fingerprint.js';
export { onThreads, type ThreadOptions, type ThreadRunner } from './on-threads.js';
export { importFile, loadStudy, type ModuleFile } from './study-file.js';
