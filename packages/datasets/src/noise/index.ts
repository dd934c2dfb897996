export {
  autoregressiveNoise,
  exponentialNoise,
  gaussianNoise,
  lognormalNoise,
  type Noise,
  outlierNoise,
  scaledNoise,
  sumOfNoises,
} from './generators.js';
export { type SineCurve, type SineNoiseName, sineCurve, sineNoises } from './sine-curve.js';
