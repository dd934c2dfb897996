// A session is one coordinator's run of a study. It has a queue and keys of its own, so no result
// can reach another coordinator, and its keys can be deleted while others run the same study.
import { randomUUID } from 'node:crypto';
import type { RidgelineError } from '@ridgeline/core';
import type { Redis } from 'ioredis';
import type { Batch, TaskRange } from '../study/tasks.js';
import { listLeases } from './leases.js';

/** The leases of the running sessions. */
export const SESSIONS_KEY: string = 'ridgeline:sessions';

export interface JobData {
  /** The same for every submission of one request. */
  readonly requestId: string;
  readonly range: TaskRange;
  readonly taskTimeoutSeconds?: number;
  /** Workers on which the request has failed. They leave the job to others. */
  readonly excludedWorkers: readonly string[];
}

export type JobOutcome =
  { readonly batch: Batch } | { readonly error: Pick<RidgelineError, 'code' | 'message'> };

export interface JobReply {
  readonly requestId: string;
  readonly workerId: string;
  readonly outcome: JobOutcome;
}

export interface SessionKeys {
  readonly queueName: string;
  /** The leases of the attached workers. */
  readonly workers: string;
  /** A list of `JobReply` in JSON. */
  readonly replies: string;
  /** Matches these keys and BullMQ's own. */
  readonly pattern: string;
}

export function createSessionId(fingerprint: string): string {
  return `${fingerprint}/${randomUUID()}`;
}

export function getSessionFingerprint(sessionId: string): string {
  return sessionId.slice(0, sessionId.lastIndexOf('/'));
}

export function getSessionKeys(sessionId: string): SessionKeys {
  const queueName = `ridgeline-${sessionId.slice(sessionId.lastIndexOf('/') + 1)}`;
  const prefix = `bull:${queueName}`;
  return {
    queueName,
    workers: `${prefix}:workers`,
    replies: `${prefix}:replies`,
    pattern: `${prefix}:*`,
  };
}

/** Uses only commands that a server accepts when it is out of memory. */
export async function deleteSessionKeys(redis: Redis, sessionId: string): Promise<void> {
  const match = getSessionKeys(sessionId).pattern;
  const pages: AsyncIterable<string[]> = redis.scanStream({ match, count: 1000 });
  for await (const keys of pages) if (keys.length > 0) await redis.del(keys);
}

/** Deletes the sessions of coordinators that were killed, and returns the ids of the others. */
export async function pruneSessions(redis: Redis): Promise<string[]> {
  const { live, expired } = await listLeases(redis, SESSIONS_KEY);
  for (const sessionId of expired) {
    await deleteSessionKeys(redis, sessionId);
    await redis.zrem(SESSIONS_KEY, sessionId);
  }
  return live;
}
