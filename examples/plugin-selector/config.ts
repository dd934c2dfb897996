import type { Regressor } from '@ridgeline/core';
import { llr } from '@ridgeline/smoothers';
import { neighbourBandwidth } from './src/index.js';

export const models: Record<string, Regressor> = {
  'llr-neighbour': llr({ bandwidths: neighbourBandwidth() }),
};
