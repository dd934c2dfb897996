import type { ModelLoader } from '@ridgeline/core';
import { blockAdjustedLoader } from '@ridgeline/core/internal';
import { gamLoader } from './gam/saving.js';
import { EXPANSION_FORMAT } from './kernel-machines/expansion.js';
import { krigingLoader } from './kriging/saving.js';
import { LLR_FORMAT } from './llr/predictor.js';
import { MODEL_ROBUST_FORMAT } from './model-robust/model-robust.js';
import { networkLoader } from './network/ensemble.js';
import { OLS_FORMAT } from './ols/predictor.js';

/** The loaders that `loadModel` needs for every model that this package saves. */
export const smootherLoaders: readonly ModelLoader[] = [
  blockAdjustedLoader,
  OLS_FORMAT,
  LLR_FORMAT,
  krigingLoader,
  MODEL_ROBUST_FORMAT,
  EXPANSION_FORMAT,
  networkLoader,
  gamLoader,
];
