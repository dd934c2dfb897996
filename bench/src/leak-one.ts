// Fits one model repeatedly, on new data each time. Node must be started with --expose-gc.
import { setImmediate } from 'node:timers/promises';
import { createRng, dataset, type Regressor } from '@ridgeline/core';
import { FEATURES } from './features/index.js';
import { NOISE } from './model-job.js';
import { evaluateWave, simulateRuns } from './simulate.js';

/** Bytes that are retained after garbage collection. `external` includes `webAssembly`. */
export interface RetainedMemory {
  readonly heap: number;
  readonly external: number;
  readonly webAssembly: number;
}

const SAMPLE_OPTIONS = { rows: 6, inputs: 1, noise: NOISE };
/** Fits before the first reading, so that compiled code and caches are already allocated. */
const WARM_UP_FIT_COUNT = 1000;

// Node does not report WebAssembly memory by itself, so each instance is recorded on construction.
const memories = new Set<WeakRef<WebAssembly.Memory>>();
WebAssembly.Memory = class extends WebAssembly.Memory {
  constructor(descriptor: WebAssembly.MemoryDescriptor) {
    super(descriptor);
    memories.add(new WeakRef(this));
  }
};

async function measureRetainedMemory(): Promise<RetainedMemory> {
  // Weak references hold until their task ends, and buffers are freed after the collection that finds them.
  for (let pass = 0; pass < 3; pass++) {
    await setImmediate();
    globalThis.gc?.();
  }
  const { heapUsed, external } = process.memoryUsage();
  const sizes = [...memories].map((memory) => memory.deref()?.buffer.byteLength ?? 0);
  return { heap: heapUsed, external, webAssembly: sizes.reduce((sum, size) => sum + size, 0) };
}

const [index, fitCount, seed] = process.argv.slice(2).map(Number);
const rng = createRng(seed);

function measureMemoryAfterFits(regressor: Regressor, count: number): Promise<RetainedMemory> {
  for (let fit = 0; fit < count; fit++) {
    const { x, y } = simulateRuns(rng, ([a]) => evaluateWave([a, 0]), SAMPLE_OPTIONS);
    regressor.fit(dataset({ x, y })).predict(x);
  }
  return measureRetainedMemory();
}

const { name, shortRegressor } = FEATURES[index];
if (!shortRegressor) throw new Error(`${name} is not a model.`);
console.log(
  JSON.stringify([
    await measureMemoryAfterFits(shortRegressor, WARM_UP_FIT_COUNT),
    await measureMemoryAfterFits(shortRegressor, fitCount),
  ]),
);
