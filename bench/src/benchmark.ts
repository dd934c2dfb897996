import type { Rng } from '@ridgeline/core';

/** One row of the table, or one for each stage. Each file in suites/ exports a list of them as `benchmarks`. */
export interface Benchmark {
  readonly name: string;
  /** For work in `Stages`: what to call the fit and, if they are timed too, the predictions. */
  readonly stages?: readonly string[];
  /** The timing budget of each side, in seconds. Default 2. */
  readonly seconds?: number;
  /** Times the median of this many first calls of a process, in place of the fastest batch. */
  readonly firstCallCount?: number;
  /** The required speed-up over the fastest alternative. Without it, the row is listed under baselines. */
  readonly target?: number;
  /** The maximum peak memory, as a fraction of that alternative's. */
  readonly maxMemoryFraction?: number;
  readonly maxMegabytes?: number;
  /** The fraction by which our loss may exceed that alternative's and still count as no worse. */
  readonly lossTolerance?: number;
  /** The maximum absolute difference between the answers, where both sides compute the same values. */
  readonly tolerance?: number;
  /** The benchmark is skipped if this program is not installed. */
  readonly requiredProgram?: string;
  /** Draws the data. It is not timed. */
  prepare(rng: Rng): Job;
}

/** A call that returns an answer, such as its predictions. */
export type Call = () => ArrayLike<number> | readonly boolean[];

/** A fit, which returns the call that predicts from it. The two are timed separately. */
export interface Stages {
  fit(): Call;
}

/** A whole `ridgeline` process, from its start, in a directory that holds `files`. */
export interface Command {
  readonly args: readonly string[];
  /** What Node runs in place of `ridgeline`. */
  readonly program?: string;
  /** The arguments of untimed runs before and after it. */
  readonly before?: readonly string[];
  readonly after?: readonly string[];
  /** The answer, from what the last run printed. */
  readonly read?: (output: string) => ArrayLike<number>;
  readonly files?: Readonly<Record<string, string>>;
  /** Default `cpu`, which counts every thread. */
  readonly clock?: 'cpu' | 'elapsed';
}

/** What is timed. */
export type Work = Call | Stages | Command;

export interface Job {
  readonly run: Work;
  /** Each side repeats the work this many times, and its time is divided by that. */
  readonly repeats?: number;
  /** The loss of an answer from either side. Lower is better. */
  readonly loss?: (answer: ArrayLike<number>) => number;
  readonly alternatives: readonly (Peer | Baseline)[];
  /** What the peers' scripts see: a vector, or a matrix given as its columns. */
  readonly arrays?: Readonly<Record<string, Float64Array | readonly Float64Array[]>>;
}

/** Another program. Its script, in peers/, is R or Python. */
export interface Peer {
  readonly name: string;
  readonly script: string;
  readonly parameters?: Readonly<Record<string, unknown>>;
  /** Its conda environment in the peers directory. Default `r` or `py`, by language. */
  readonly environment?: string;
  readonly wholeProcess?: WholeProcess;
  /** The script does 1 / `times` of the work, so its time is multiplied by `times`. */
  readonly times?: number;
}

/** A script that is timed from process start, in a directory with `Command.files`. It prints its time, then its answer. */
export interface WholeProcess {
  readonly args?: readonly string[];
  /** A script to run first, untimed. */
  readonly before?: string;
  /** Whether its libraries may use more than one thread. */
  readonly allThreads?: boolean;
}

/** An in-process alternative, for work that no peer implements. */
export interface Baseline {
  readonly name: string;
  readonly run: Work;
}

export interface Measurement {
  /** CPU time for one call, in the fastest batch. */
  readonly seconds: number;
  readonly peakMegabytes: number;
  readonly answer: ArrayLike<number>;
}

/**
 * Every side is timed alike: in batches of a tenth of `seconds`, until that budget is spent. A batch
 * that takes less than `warmUpRatio` times the best so far shows that the code is still warming up.
 * The budget then becomes twice the elapsed time, up to `maxSeconds`.
 */
export interface Timing {
  readonly seconds: number;
  readonly maxSeconds: number;
  readonly warmUpRatio: number;
  readonly firstCallCount?: number;
  /** How many stages are timed. */
  readonly stages: number;
}

export function createTiming({
  seconds = 2,
  stages,
  firstCallCount,
}: Pick<Benchmark, 'seconds' | 'stages' | 'firstCallCount'>): Timing {
  return { seconds, maxSeconds: 2, warmUpRatio: 0.95, firstCallCount, stages: stages?.length ?? 1 };
}

/** The name of each row. */
export function getRowNames({ name, stages }: Pick<Benchmark, 'name' | 'stages'>): string[] {
  return stages?.map((stage) => `${name}, ${stage}`) ?? [name];
}
