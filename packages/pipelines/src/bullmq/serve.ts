import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { RidgelineError } from '@ridgeline/core';
import type { Runner } from '../study/schedule.js';
import { getErrorMessage } from '../study/tasks.js';
import { openConnection } from './connection.js';
import { listLeases, renewLease } from './leases.js';
import type { ClusterOptions } from './on-bullmq.js';
import { type SessionWorker, startSessionWorker } from './session-worker.js';
import {
  deleteSessionKeys,
  getSessionFingerprint,
  getSessionKeys,
  pruneSessions,
} from './sessions.js';

export interface ServeOptions extends ClusterOptions {
  /**
   * Executes the jobs, and is closed at the end. Use `onThreads`, so that this thread stays free to
   * renew job locks.
   */
  readonly runner: Runner;
  /** Stops the worker. Its active jobs are reassigned. */
  readonly signal?: AbortSignal;
  /** Called once the server connection is open. */
  readonly onReady?: () => void;
}

const POLL_INTERVAL_MILLISECONDS = 200;

/**
 * Runs a cluster worker for one study until `signal` aborts. It survives restarts of the
 * coordinator.
 *
 * @param options - The server, the fingerprint of the study and the local runner.
 * @returns A promise that resolves when the worker has stopped.
 * @throws `RidgelineError` with code `invalid-option` if `url` is invalid, `unreachable` if the
 *   server cannot be used, or `study-differs` if studies are running and none has this
 *   `fingerprint`.
 * @example
 * ```ts
 * import { serveBullmq } from '@ridgeline/pipelines/bullmq';
 * import { loadStudy, onThreads } from '@ridgeline/pipelines/threads';
 *
 * const [url, path] = process.argv.slice(2);
 * if (url && path) {
 *   const file = { path };
 *   const runner = onThreads(file);
 *   const fingerprint = await runner.computeFingerprint(await loadStudy(file));
 *   await serveBullmq({ url, fingerprint, runner });
 * } else console.log('Arguments: REDIS_URL STUDY_FILE');
 * ```
 */
export async function serveBullmq({
  url,
  fingerprint,
  runner,
  signal,
  onReady,
  onWarning,
}: ServeOptions): Promise<void> {
  const connection = await openConnection(url).catch(async (error: unknown) => {
    await runner.close();
    throw error;
  });
  const { redis, guardOperation } = connection;
  const workerId = randomUUID();
  const sessionWorkers = new Map<string, SessionWorker>();
  let lastWarning: string | undefined;
  const reportWarning = (message: string): void => {
    if (message !== lastWarning) onWarning?.(message);
    lastWarning = message;
  };

  const detachEndedSessions = async (liveSessionIds: readonly string[]): Promise<void> => {
    for (const [sessionId, worker] of sessionWorkers) {
      if (liveSessionIds.includes(sessionId)) continue;
      sessionWorkers.delete(sessionId);
      await worker.close();
      const { workers } = getSessionKeys(sessionId);
      await redis.zrem(workers, workerId);
      // The last worker to detach deletes any key that was recreated after the coordinator left.
      if ((await listLeases(redis, workers)).live.length === 0)
        await deleteSessionKeys(redis, sessionId);
    }
  };
  const attachSession = async (sessionId: string): Promise<void> => {
    sessionWorkers.getOrInsertComputed(sessionId, () =>
      startSessionWorker({ redis, sessionId, workerId, runner, onError: reportWarning }),
    );
    // A server that is out of memory refuses the write. The coordinator stops; the worker stays.
    await guardOperation(renewLease(redis, getSessionKeys(sessionId).workers, workerId)).catch(
      (error: unknown) => {
        if (connection.isOpen()) reportWarning(getErrorMessage(error));
      },
    );
  };

  try {
    onReady?.();
    while (!signal?.aborted) {
      const sessionIds = await guardOperation(pruneSessions(redis));
      await guardOperation(detachEndedSessions(sessionIds));
      for (const sessionId of selectMatchingSessions(sessionIds, fingerprint))
        await attachSession(sessionId);
      await sleep(POLL_INTERVAL_MILLISECONDS);
    }
  } finally {
    await Promise.allSettled(sessionWorkers.values().map((worker) => worker.close()));
    connection.close();
    await runner.close();
  }
}

/** Throws if there are sessions and none has this fingerprint. */
function selectMatchingSessions(sessionIds: readonly string[], fingerprint: string): string[] {
  const matchingIds = sessionIds.filter((id) => getSessionFingerprint(id) === fingerprint);
  if (matchingIds.length > 0 || sessionIds.length === 0) return matchingIds;
  const running = [...new Set(sessionIds.map(getSessionFingerprint))];
  throw new RidgelineError(
    'study-differs',
    `This worker's study (${fingerprint}) differs from the coordinator's (${running.join(', ')}). Copy the same study file, with its imports and data, and use the same version of Ridgeline.`,
  );
}
