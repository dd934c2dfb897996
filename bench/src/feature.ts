import type { Regressor, Rng } from '@ridgeline/core';
import type { Benchmark, Job } from './benchmark.js';
import { formatSize } from './check.js';

/** The exponents of a method's time and memory complexity, ignoring logarithmic factors. */
export interface Growth {
  readonly time: number;
  /** Omitted where the work runs in processes whose memory is not measured. */
  readonly memory?: number;
}

/** A workload that can be drawn at any size, for the speed, scaling and leak checks. */
export interface Feature extends Omit<Benchmark, 'prepare'> {
  /** The sizes at which the speed check times it, in ascending order. */
  readonly sizes: readonly number[];
  /** What a size counts. Default `rows`. */
  readonly unit?: string;
  /** The scaling check compares this size with ten times as much. */
  readonly scalingSize: number;
  readonly growth: Growth;
  /** For the leak check: the model, with a shortened search. */
  readonly shortRegressor?: Regressor;
  /** In place of `lossTolerance` below `SMALL_ROW_COUNT`, where the losses of two correct methods vary more by chance. */
  readonly smallSizeLossTolerance?: number;
  draw(rng: Rng, size: number): Job;
}

export const SMALL_ROW_COUNT = 100;

export const LINEAR: Growth = { time: 1, memory: 1 };
/** Every pair of runs is visited, and none is stored. */
export const PAIRS: Growth = { time: 2, memory: 1 };
/** A matrix of all the pairs is factored. */
export const CUBIC: Growth = { time: 3, memory: 2 };

/** There are many rows, so each gets less time than the default. */
export const SECONDS = 0.3;
/** Small workloads are dominated by code that runs once per call, which the JIT compiler optimises last. */
const SMALL_SIZE_SECONDS = 1;

export function buildBenchmarks(feature: Feature): Benchmark[] {
  const { name, sizes, unit, lossTolerance, smallSizeLossTolerance = lossTolerance } = feature;
  return sizes.map((size) => ({
    seconds: size < SMALL_ROW_COUNT ? SMALL_SIZE_SECONDS : SECONDS,
    ...feature,
    name: `${name}, ${formatSize(size, unit)}`,
    lossTolerance: size < SMALL_ROW_COUNT ? smallSizeLossTolerance : lossTolerance,
    prepare: (rng) => feature.draw(rng, size),
  }));
}
