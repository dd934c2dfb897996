import type { ModelLoader } from '@ridgeline/core';
import { neighbourLoaders } from '@ridgeline/metric-learning/internal';
import { smootherLoaders } from '@ridgeline/smoothers/internal';

/** The loaders of every built-in model, for `loadModel`. */
export const builtInLoaders: readonly ModelLoader[] = [
  ...new Set([...smootherLoaders, ...neighbourLoaders]),
];
