import { RidgelineError } from '@ridgeline/core';
import type { Batch, TaskRange, TrialResult } from '../study/tasks.js';
import type { ReplyValues, ThreadRequest } from './protocol.js';
import { NO_STEP } from './step-file.js';
import type { ModuleFile } from './study-file.js';
import { type Outcome, StudyThread } from './study-thread.js';

export interface RequestOptions {
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
}

type RangeResults = Pick<Batch, 'results' | 'hasThreadFailure'>;

/** How many successive threads may fail outside any step before the error is reported. */
const MAX_START_ATTEMPTS = 3;

/** Keeps one thread running, and attributes each crash or timeout to the step that caused it. */
export class ThreadSupervisor {
  readonly #file: ModuleFile;
  #thread: StudyThread;
  #stepsPerTask = 0;

  constructor(file: ModuleFile, timeoutSeconds: number) {
    this.#file = file;
    this.#thread = new StudyThread(file, timeoutSeconds);
  }

  async runRange({ start, end }: TaskRange, options: RequestOptions): Promise<RangeResults> {
    if (start === end) return { results: [] };
    const outcome = await this.#request(
      { kind: 'run', range: { start, end }, failedSteps: new Map() },
      options,
    );
    if ('value' in outcome) return { results: outcome.value };

    const { stepIndex, message, isTimeout } = outcome.failure;
    const task = start + Math.floor(stepIndex / this.#stepsPerTask);
    // A crash is recorded only if it recurs on a new thread: earlier tasks may have leaked memory.
    const failedSteps = new Map(isTimeout ? [[stepIndex % this.#stepsPerTask, message]] : []);
    const trials = await this.#runIsolatedTask(task, failedSteps, options);
    const before = await this.runRange({ start, end: task }, options);
    const after = await this.runRange({ start: task + 1, end }, options);
    return {
      results: [...before.results, trials, ...after.results],
      hasThreadFailure: failedSteps.size > 0 || before.hasThreadFailure || after.hasThreadFailure,
    };
  }

  /** Null if drawing the data crashes or times out. */
  async hashFirstReplicate(scenario: string, options: RequestOptions): Promise<string | null> {
    const outcome = await this.#request({ kind: 'hash', scenario }, options);
    return 'value' in outcome ? outcome.value : null;
  }

  close(): Promise<void> {
    return this.#thread.close();
  }

  /** Reruns `task`, adding each step that stops the thread to `failedSteps`, until it completes. */
  async #runIsolatedTask(
    task: number,
    failedSteps: Map<number, string>,
    options: RequestOptions,
  ): Promise<TrialResult[]> {
    for (;;) {
      const range = { start: task, end: task + 1 };
      const outcome = await this.#request({ kind: 'run', range, failedSteps }, options);
      if ('value' in outcome) return outcome.value[0];
      failedSteps.set(outcome.failure.stepIndex, outcome.failure.message);
    }
  }

  /** Replaces the thread as needed. A failure in the outcome always belongs to a step. */
  async #request<Kind extends 'run' | 'hash'>(
    request: ThreadRequest & { kind: Kind },
    { timeoutSeconds, signal }: RequestOptions,
  ): Promise<Outcome<ReplyValues[Kind]>> {
    for (let attempt = 1; ; attempt++) {
      signal.throwIfAborted();
      if (!this.#thread.isAlive) this.#thread = new StudyThread(this.#file, timeoutSeconds);
      const thread = this.#thread;
      const abortRequest = (): void => thread.terminate('The request was aborted.');
      signal.addEventListener('abort', abortRequest);
      try {
        const started = await thread.started;
        if ('value' in started) this.#stepsPerTask = started.value.stepsPerTask;
        const outcome = await thread.request<Kind>(request, timeoutSeconds);
        signal.throwIfAborted();
        if ('value' in outcome || outcome.failure.stepIndex !== NO_STEP) return outcome;
        if (attempt === MAX_START_ATTEMPTS) {
          throw new RidgelineError(
            'invalid-option',
            `Cannot load ${this.#file.path} in a worker thread. ${outcome.failure.message} Check the module's top-level code.`,
          );
        }
      } finally {
        signal.removeEventListener('abort', abortRequest);
      }
    }
  }
}
