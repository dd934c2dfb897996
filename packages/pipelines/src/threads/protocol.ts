// The messages between the parent process and a worker thread.
import type { RidgelineError } from '@ridgeline/core';
import type { TaskRange, TrialResult } from '../study/tasks.js';

/** Sent by the host process when its thread has stopped. */
export interface ExitNotice {
  readonly exitReason: string;
}

/**
 * A `run` request has `modelCount + 1` steps for each task: drawing the data, then each model.
 * A `hash` request has one step.
 */
export type ThreadRequest =
  | {
      readonly kind: 'run';
      readonly range: TaskRange;
      /** Failure messages by step index. These steps are not run. */
      readonly failedSteps: ReadonlyMap<number, string>;
    }
  | { readonly kind: 'hash'; readonly scenario: string }
  | { readonly kind: 'exit' };

/** The value of the reply to each kind of request, and to the thread's start. */
export interface ReplyValues {
  readonly start: { readonly stepsPerTask: number };
  readonly run: TrialResult[][];
  readonly hash: string;
}

/** An error loses its class and its code between threads, so it is sent as data. */
export type ThreadReply<Value> =
  { readonly value: Value } | { readonly error: Pick<RidgelineError, 'code' | 'message'> };
