export {
  type Activation,
  type ActivationName,
  leakyRelu,
  relu,
  type SpocuOptions,
  selu,
  spocu,
  tanh,
} from './activations.js';
export { type NetworkModel, network } from './network.js';
export type { NetworkOptions } from './options.js';
