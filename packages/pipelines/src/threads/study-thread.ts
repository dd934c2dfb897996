import { type ChildProcess, fork } from 'node:child_process';
import { closeSync } from 'node:fs';
import { RidgelineError } from '@ridgeline/core';
import type { ExitNotice, ReplyValues, ThreadReply, ThreadRequest } from './protocol.js';
import { createStepFile, NO_STEP, readStep } from './step-file.js';
import type { ModuleFile } from './study-file.js';

/** Why a thread stopped before it replied. */
export interface ThreadFailure {
  readonly message: string;
  readonly isTimeout: boolean;
  /** The step that was running, or `NO_STEP`. */
  readonly stepIndex: number;
}

export type Outcome<Value> = { readonly value: Value } | { readonly failure: ThreadFailure };

/** A short task timeout must not prevent a thread from importing the study. */
const MIN_START_TIMEOUT_SECONDS = 60;
const MAX_POLL_INTERVAL_SECONDS = 1;
const EXIT_TIMEOUT_SECONDS = 5;

/** One worker thread in a process of its own. It handles one request at a time until it crashes or times out. */
export class StudyThread {
  /** Settles when the thread has imported the study, or has failed to. */
  readonly started: Promise<Outcome<ReplyValues['start']>>;
  readonly #host: ChildProcess;
  readonly #stepFile = createStepFile();
  #failure: ThreadFailure | undefined;
  #onFailure: ((failure: ThreadFailure) => void) | undefined;

  constructor(file: ModuleFile, timeoutSeconds: number) {
    this.#host = fork(new URL('host.js', import.meta.url), [JSON.stringify(file)], {
      stdio: ['ignore', 'inherit', 'inherit', this.#stepFile, 'ipc'],
      serialization: 'advanced',
    });
    let exitReason: string | undefined;
    this.#host.on('message', (message: ExitNotice | ThreadReply<unknown>) => {
      if ('exitReason' in message) exitReason = message.exitReason;
    });
    this.#host.on('error', (error) => this.terminate(`Its process failed: ${error.message}.`));
    this.#host.on('close', (code, signal) =>
      this.terminate(exitReason ?? describeProcessExit(code, signal)),
    );
    this.started = this.#receiveReply(Math.max(timeoutSeconds, MIN_START_TIMEOUT_SECONDS));
    // The rejection is handled when the thread is first used, which may be never.
    this.started.catch(() => this.terminate('The study could not be loaded.'));
  }

  get isAlive(): boolean {
    return this.#failure === undefined;
  }

  /** Rejects if the study throws. `timeoutSeconds` applies to each step separately. */
  request<Kind extends 'run' | 'hash'>(
    request: ThreadRequest & { kind: Kind },
    timeoutSeconds: number,
  ): Promise<Outcome<ReplyValues[Kind]>> {
    if (this.#failure) return Promise.resolve({ failure: this.#failure });
    this.#send(request);
    return this.#receiveReply(timeoutSeconds);
  }

  /** Stops the thread, and fails its pending request with `message`. */
  terminate(message: string, isTimeout: boolean = false): void {
    if (this.#failure) return;
    this.#failure = { message, isTimeout, stepIndex: readStep(this.#stepFile) };
    closeSync(this.#stepFile);
    this.#host.kill('SIGKILL');
    this.#onFailure?.(this.#failure);
  }

  /** An idle thread exits by itself, which flushes its console output. A busy one is terminated. */
  async close(): Promise<void> {
    if (this.isAlive && !this.#onFailure) {
      this.#send({ kind: 'exit' });
      await this.#receiveReply(EXIT_TIMEOUT_SECONDS);
    }
    this.terminate('The runner was closed.');
  }

  #send(request: ThreadRequest): void {
    // A write fails only if the process has ended, which its 'close' event reports.
    this.#host.send(request, () => undefined);
  }

  async #receiveReply<Value>(timeoutSeconds: number): Promise<Outcome<Value>> {
    const { promise, resolve } = Promise.withResolvers<ThreadReply<Value> | Outcome<Value>>();
    this.#onFailure = (failure) => resolve({ failure });
    const handleMessage = (message: ExitNotice | ThreadReply<Value>): void => {
      if (!('exitReason' in message)) resolve(message);
    };
    this.#host.on('message', handleMessage);
    const watchdog = this.#startWatchdog(timeoutSeconds);
    const reply = await promise;
    clearInterval(watchdog);
    this.#host.off('message', handleMessage);
    this.#onFailure = undefined;
    if ('error' in reply) throw new RidgelineError(reply.error.code, reply.error.message);
    return reply;
  }

  /** Counts ticks instead of reading a clock, so that time spent suspended causes no timeout. */
  #startWatchdog(timeoutSeconds: number): NodeJS.Timeout {
    const intervalSeconds = Math.min(timeoutSeconds / 10, MAX_POLL_INTERVAL_SECONDS);
    let lastStepIndex = NO_STEP;
    let elapsedSeconds = 0;
    return setInterval(
      () => {
        const stepIndex = readStep(this.#stepFile);
        elapsedSeconds = stepIndex === lastStepIndex ? elapsedSeconds + intervalSeconds : 0;
        lastStepIndex = stepIndex;
        if (elapsedSeconds >= timeoutSeconds)
          this.terminate(
            `Timed out after ${timeoutSeconds} s. Raise the task timeout if it needs longer.`,
            true,
          );
      },
      Math.ceil(1000 * intervalSeconds),
    );
  }
}

function describeProcessExit(code: number | null, signal: NodeJS.Signals | null): string {
  return signal
    ? `The thread's process was killed by ${signal}. It probably ran out of memory.`
    : `The thread's process exited with code ${code}.`;
}
