import type { Context } from './strategies.js';

/** Receives the completed fraction of a task, from 0 to 1. It throws if the task was aborted. */
export type Progress = (fraction: number) => void;

const TOTAL_STEPS = 1000;

/** Checks the signal at every call, and reports in strictly increasing thousandths. */
export function createProgressReporter(context: Context | undefined): Progress {
  let reported = 0;
  return (fraction) => {
    context?.signal?.throwIfAborted();
    const completed = Math.floor(TOTAL_STEPS * Math.min(fraction, 1));
    if (!(completed > reported)) return;
    reported = completed;
    context?.onProgress?.(completed, TOTAL_STEPS);
  };
}

/** The progress of one stage, which spans the fractions `from` to `to` of `parent`. */
export function createStageReporter(parent: Progress, from: number, to: number): Progress {
  return (fraction) => parent(from + (to - from) * Math.min(fraction, 1));
}
