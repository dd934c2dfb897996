export { type ClusterOptions, type CoordinatorOptions, onBullmq } from './on-bullmq.js';
export { type ServeOptions, serveBullmq } from './serve.js';
