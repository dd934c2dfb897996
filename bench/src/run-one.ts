// Runs one benchmark in a separate process, to isolate its peak memory and JIT warm-up.
import { createRng } from '@ridgeline/core';
import { createTiming, type Measurement } from './benchmark.js';
import { measureWork } from './measure.js';
import { measurePeer } from './peers.js';
import { loadBenchmarks } from './suites.js';

export interface SideResult extends Omit<Measurement, 'answer'> {
  readonly name: string;
  /** Null if it was not finite, since JSON serialises such values as null. */
  readonly loss?: number | null;
}

/** The results of one stage. */
export interface Outcome {
  readonly ours: SideResult;
  /** The fastest alternative that is installed. */
  readonly alternative?: SideResult;
  /** The maximum absolute difference between the answers, if the benchmark has a `tolerance`. */
  readonly difference?: number | null;
  readonly isPeerMissing: boolean;
}

function computeMaxDifference(ours: ArrayLike<number>, theirs: ArrayLike<number>): number {
  if (ours.length === 0 || ours.length !== theirs.length) return Infinity;
  return Array.from(ours).reduce(
    (maxDifference, actual, index) => Math.max(maxDifference, Math.abs(actual - theirs[index])),
    0,
  );
}

const [index, seed, seconds] = process.argv.slice(2).map(Number);
const benchmark = (await loadBenchmarks())[index];
const timing = createTiming({ ...benchmark, seconds: seconds || benchmark.seconds });
const job = benchmark.prepare(createRng(seed).fork(benchmark.name));
const summarizeMeasurement = (
  name: string,
  { answer, seconds, peakMegabytes }: Measurement,
): SideResult => ({
  name,
  seconds: seconds / (job.repeats ?? 1),
  peakMegabytes,
  loss: job.loss?.(answer),
});

const ours = measureWork(job.run, timing);
const alternatives = job.alternatives.flatMap((alternative) => {
  const stages =
    'run' in alternative
      ? measureWork(alternative.run, timing)
      : measurePeer(alternative, job, timing);
  return stages ? [{ name: alternative.name, stages }] : [];
});
const outcomes = ours.map((actual, stage): Outcome => {
  const fastest = alternatives
    .toSorted((a, b) => a.stages[stage].seconds - b.stages[stage].seconds)
    .at(0);
  const shouldAgree = fastest && benchmark.tolerance !== undefined;
  return {
    ours: summarizeMeasurement('Ridgeline', actual),
    alternative: fastest && summarizeMeasurement(fastest.name, fastest.stages[stage]),
    difference: shouldAgree
      ? computeMaxDifference(actual.answer, fastest.stages[stage].answer)
      : undefined,
    isPeerMissing: alternatives.length < job.alternatives.length,
  };
});
console.log(JSON.stringify(outcomes));
