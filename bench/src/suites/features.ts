import type { Benchmark } from '../benchmark.js';
import { buildBenchmarks } from '../feature.js';
import { FEATURES } from '../features/index.js';

export const benchmarks: Benchmark[] = FEATURES.flatMap(buildBenchmarks);
