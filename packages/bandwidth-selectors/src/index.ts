export { type AdaptiveBandwidthOptions, adaptiveBandwidth } from './adaptive.js';
export { type FixedBandwidthOptions, fixedBandwidth } from './fixed.js';
export { type PerInputBandwidthOptions, perInputBandwidth } from './per-input.js';
export { type PointAdaptiveBandwidthOptions, pointAdaptiveBandwidth } from './point-adaptive.js';
export type { TuningOptions } from './tuning.js';
