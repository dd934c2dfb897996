export { analysisReport } from './analysis-report.js';
export type { ReportOptions } from './page/document.js';
export { studyReport } from './study-report.js';
