import { RidgelineError } from '@ridgeline/core';
import { DelayedError, type Job, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Runner } from '../study/schedule.js';
import { getErrorMessage } from '../study/tasks.js';
import { getSessionKeys, type JobData, type JobOutcome, type JobReply } from './sessions.js';

export interface SessionWorkerOptions {
  readonly redis: Redis;
  readonly sessionId: string;
  readonly workerId: string;
  readonly runner: Runner;
  readonly onError: (message: string) => void;
}

export interface SessionWorker {
  /** Aborts the running jobs, which go to other workers. */
  close(): Promise<void>;
}

/**
 * A dead worker's jobs are reassigned within about `lockDuration + stalledInterval` milliseconds.
 */
const RECOVERY = { lockDuration: 6000, stalledInterval: 2000, maxStalledCount: 20 };
const DECLINE_DELAY_MILLISECONDS = 100;

/** Runs the jobs of one session on `runner`, and pushes a reply for each. */
export function startSessionWorker({
  redis,
  sessionId,
  workerId,
  runner,
  onError,
}: SessionWorkerOptions): SessionWorker {
  const keys = getSessionKeys(sessionId);
  const closeController = new AbortController();
  const { signal } = closeController;

  const runJob = async ({ range, taskTimeoutSeconds }: JobData): Promise<JobOutcome> => {
    try {
      return { batch: await runner.run(range, { taskTimeoutSeconds, signal }) };
    } catch (error) {
      signal.throwIfAborted();
      const code = error instanceof RidgelineError ? error.code : 'invalid-data';
      onError(getErrorMessage(error));
      return { error: { code, message: getErrorMessage(error) } };
    }
  };
  const processJob = async (job: Job<JobData>, token?: string): Promise<void> => {
    // An evicted job has no data. The coordinator resubmits it.
    if (!job.data.requestId) return;
    if (job.data.excludedWorkers.includes(workerId)) {
      await job.moveToDelayed(Date.now() + DECLINE_DELAY_MILLISECONDS, token);
      throw new DelayedError();
    }
    const outcome = await runJob(job.data);
    signal.throwIfAborted();
    const reply: JobReply = { requestId: job.data.requestId, workerId, outcome };
    await redis.rpush(keys.replies, JSON.stringify(reply));
  };

  const worker = new Worker<JobData, void>(keys.queueName, processJob, {
    connection: redis,
    concurrency: runner.capacity,
    skipVersionCheck: true,
    // Poll and retry every second: the key that wakes a worker is lost when the server restarts.
    drainDelay: 1,
    runRetryDelay: 1000,
    ...RECOVERY,
  });
  // A transient error is retried, and the main connection reports a permanent one.
  worker.on('error', () => undefined);
  return {
    async close() {
      await worker.close(true).finally(() => closeController.abort());
    },
  };
}
