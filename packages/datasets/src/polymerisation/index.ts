export { type MmaDatasetOptions, mmaDataset } from './mma-dataset.js';
export { type MmaBatch, type MmaResponse, type MmaTrajectory, simulateMma } from './simulate.js';
