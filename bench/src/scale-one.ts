// Runs one feature at one size in a separate process, to isolate its peak memory.
import { createRng } from '@ridgeline/core';
import { createTiming, type Timing, type Work } from './benchmark.js';
import { measureCommand } from './commands.js';
import { FEATURES } from './features/index.js';
import { getPeakMegabytes, timeFastestBatch } from './measure.js';

/** The total cost of all stages. */
export interface Cost {
  readonly seconds: number;
  /** Peak memory, data included, minus that of the same work at the smallest size. */
  readonly megabytes: number;
}

const SINGLE_CALL: Timing = { seconds: 0, maxSeconds: 0, warmUpRatio: 0, stages: 1 };
const MIN_ROW_COUNT = 15;

const [index, size, seed, seconds] = process.argv.slice(2).map(Number);
const feature = FEATURES[index];

function measureCost(work: Work, timing: Timing): Cost {
  if ('args' in work) {
    const measured = measureCommand(work, timing);
    return { seconds: measured.seconds, megabytes: measured.peakMegabytes };
  }
  const call = typeof work === 'function' ? work : () => work.fit()();
  // Read after one call, since garbage from further calls would inflate the peak.
  const [first] = timeFastestBatch(call, SINGLE_CALL);
  const megabytes = getPeakMegabytes();
  return {
    seconds: first > timing.maxSeconds ? first : timeFastestBatch(call, timing)[0],
    megabytes,
  };
}

function measureCostBySize(size: number, timing: Timing): Cost {
  const { run, repeats = 1 } = feature.draw(createRng(seed).fork(feature.name), size);
  const cost = measureCost(run, timing);
  return { ...cost, seconds: cost.seconds / repeats };
}

const baselineCost = measureCostBySize(feature.sizes[0] ?? MIN_ROW_COUNT, SINGLE_CALL);
const { seconds: elapsedSeconds, megabytes } = measureCostBySize(size, {
  ...createTiming({ seconds }),
  maxSeconds: 2 * seconds,
});
console.log(
  JSON.stringify({
    seconds: elapsedSeconds,
    megabytes: Math.max(megabytes - baselineCost.megabytes, 0),
  }),
);
