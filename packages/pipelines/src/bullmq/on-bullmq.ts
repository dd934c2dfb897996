import { setTimeout as sleep } from 'node:timers/promises';
import { RidgelineError } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Runner } from '../study/schedule.js';
import type { TaskRange } from '../study/tasks.js';
import { type Connection, openConnection } from './connection.js';
import { EVICTION_REMEDY, getEvictionStatus } from './eviction.js';
import { listLeases, renewLease } from './leases.js';
import { MAX_LOSS_COUNT, RequestTracker } from './request-tracker.js';
import {
  createSessionId,
  deleteSessionKeys,
  getSessionKeys,
  type JobData,
  pruneSessions,
  SESSIONS_KEY,
} from './sessions.js';

export interface ClusterOptions {
  /** The URL of a Redis or Valkey server. */
  readonly url: string;
  /** From `computeStudyFingerprint`. Only workers with the same one take part. */
  readonly fingerprint: string;
  /** Receives a description of each problem that does not stop the study. */
  readonly onWarning?: (message: string) => void;
}

export interface CoordinatorOptions extends ClusterOptions {
  /** Overrides the `taskTimeoutSeconds` of every worker. */
  readonly taskTimeoutSeconds?: number;
}

const MIN_CAPACITY = 8;
const CHECK_INTERVAL_MILLISECONDS = 500;
/** Workers reattach within this many checks after the server restarts. */
const REATTACH_CHECK_COUNT = 6;
const DETACH_POLL_MILLISECONDS = 25;
const MAX_DETACH_POLL_COUNT = 240;

/**
 * Creates a runner that queues a study's tasks for cluster workers. A job is a range of task
 * indexes. A job that the server loses is resubmitted; one that fails, or whose worker dies, goes
 * to another worker.
 *
 * @param options - The server and the fingerprint of the study.
 * @returns The runner. `runStudy` closes it.
 * @throws `RidgelineError` with code `invalid-option` if `url` or `taskTimeoutSeconds` is invalid,
 *   or `unreachable` if the server cannot be used.
 * @example
 * ```ts
 * import { runStudy } from '@ridgeline/pipelines';
 * import { onBullmq } from '@ridgeline/pipelines/bullmq';
 * import { computeStudyFingerprint, loadStudy } from '@ridgeline/pipelines/threads';
 *
 * const [url, path] = process.argv.slice(2);
 * if (url && path) {
 *   const file = { path };
 *   const study = await loadStudy(file);
 *   const runner = await onBullmq({ url, fingerprint: computeStudyFingerprint(file, study) });
 *   console.log(await runStudy(study, { runner }));
 * } else console.log('Arguments: REDIS_URL STUDY_FILE');
 * ```
 */
export async function onBullmq(options: CoordinatorOptions): Promise<Runner> {
  const { url, fingerprint, taskTimeoutSeconds, onWarning } = options;
  checkOptions('onBullmq', { taskTimeoutSeconds }, { taskTimeoutSeconds: rule.positive });
  const connection = await openConnection(url);
  const { redis, host, guardOperation } = connection;
  const sessionId = createSessionId(fingerprint);
  const keys = getSessionKeys(sessionId);
  const initialEviction = await guardOperation(
    pruneSessions(redis)
      .then(() => renewLease(redis, SESSIONS_KEY, sessionId))
      .then(() => getEvictionStatus(connection)),
  ).catch((error: unknown) => {
    connection.close();
    throw error;
  });
  if (initialEviction.policy) {
    onWarning?.(
      `Redis at ${host} evicts keys when it is full (${initialEviction.policy}), and evicted jobs must be rerun. ${EVICTION_REMEDY}`,
    );
  }

  // The version check is skipped because it prints its own eviction warning to the console.
  const queue = new Queue<JobData>(keys.queueName, { connection: redis, skipVersionCheck: true });
  const blockingRedis = redis.duplicate();
  // A transient error is retried, and the main connection reports a permanent one.
  queue.on('error', () => undefined);
  blockingRedis.on('error', () => undefined);

  const stopController = new AbortController();
  const { signal } = stopController;
  const stopSession = (error: unknown): void => {
    stopController.abort(error);
    tracker.rejectAll(signal.reason);
  };
  const operations = new Set<Promise<unknown>>();
  const runInBackground = (operation: Promise<unknown>): void => {
    const settled = guardOperation(operation).catch(stopSession);
    operations.add(settled);
    void settled.then(() => operations.delete(settled));
  };
  const tracker = new RequestTracker({
    addJob: (jobId, data) =>
      runInBackground(
        queue.add(
          'tasks',
          { ...data, taskTimeoutSeconds },
          { jobId, removeOnComplete: true, removeOnFail: true },
        ),
      ),
    cancelJob: (jobId) => runInBackground(queue.remove(jobId)),
  });

  let capacity = MIN_CAPACITY;
  const monitorQueue = async (): Promise<void> => {
    // Undefined until the first worker attaches.
    let noWorkerCheckCount: number | undefined;
    while (!signal.aborted) {
      await renewLease(redis, SESSIONS_KEY, sessionId);
      const [workers, activeCount, jobIds] = await Promise.all([
        listLeases(redis, keys.workers),
        queue.getActiveCount(),
        queue.getRanges(['wait', 'active', 'delayed'], 0, -1),
      ]);
      if (signal.aborted) return;
      // Twice the active jobs: the queue then deepens until every worker has one.
      capacity = Math.max(MIN_CAPACITY, 2 * activeCount);
      if (workers.live.length > 0) noWorkerCheckCount = 0;
      else if (noWorkerCheckCount !== undefined && ++noWorkerCheckCount === REATTACH_CHECK_COUNT)
        onWarning?.('No worker is attached. The study continues when one connects.');
      const lostRange = tracker.checkRequests(new Set(jobIds), workers.live);
      if (lostRange)
        throw await createLossError(connection, lostRange, initialEviction.evictedKeyCount);
      await sleep(CHECK_INTERVAL_MILLISECONDS, undefined, { signal });
    }
  };
  const readReplies = async (): Promise<void> => {
    while (!signal.aborted)
      for (const reply of await popAllEntries(blockingRedis, keys.replies))
        tracker.handleReply(JSON.parse(reply));
  };
  runInBackground(monitorQueue());
  runInBackground(readReplies());

  return {
    get capacity() {
      return capacity;
    },
    run: (range) => (signal.aborted ? Promise.reject(signal.reason) : tracker.request(range)),
    async close() {
      stopSession(new RidgelineError('unreachable', 'The runner was closed.'));
      blockingRedis.disconnect();
      // Failing to clean up must not discard the results. Later sessions prune what is left.
      await Promise.allSettled(operations);
      await Promise.allSettled([guardOperation(endSession(redis, sessionId))]);
      await Promise.allSettled([guardOperation(queue.close())]);
      connection.close();
    },
  };
}

/** Waits for a list to have an entry, then removes and returns all of them. */
async function popAllEntries(redis: Redis, key: string): Promise<string[]> {
  const first = await redis.blpop(key, 1);
  if (!first) return [];
  const rest = await redis.lrange(key, 0, -1);
  if (rest.length > 0) await redis.ltrim(key, rest.length, -1);
  return [first[1], ...rest];
}

/** An attached worker would recreate the queue's keys, so they are deleted once all have detached. */
async function endSession(redis: Redis, sessionId: string): Promise<void> {
  await redis.zrem(SESSIONS_KEY, sessionId);
  for (let pollCount = 0; pollCount < MAX_DETACH_POLL_COUNT; pollCount++) {
    const { live } = await listLeases(redis, getSessionKeys(sessionId).workers);
    if (live.length === 0) break;
    await sleep(DETACH_POLL_MILLISECONDS);
  }
  await deleteSessionKeys(redis, sessionId);
  await pruneSessions(redis);
}

async function createLossError(
  connection: Connection,
  { start, end }: TaskRange,
  initialEvictedKeyCount: number,
): Promise<RidgelineError> {
  const evictedKeyCount =
    (await getEvictionStatus(connection)).evictedKeyCount - initialEvictedKeyCount;
  const cause =
    evictedKeyCount > 0
      ? `It has evicted ${evictedKeyCount} keys during this study. ${EVICTION_REMEDY}`
      : 'Check whether the server is being restarted or flushed, and whether workers are crashing.';
  return new RidgelineError(
    'unreachable',
    `Redis at ${connection.host} lost the job for tasks ${start + 1} to ${end} ${MAX_LOSS_COUNT} times. ${cause}`,
  );
}
