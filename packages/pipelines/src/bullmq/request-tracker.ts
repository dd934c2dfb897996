import { randomUUID } from 'node:crypto';
import { RidgelineError } from '@ridgeline/core';
import type { Batch, TaskRange } from '../study/tasks.js';
import type { JobData, JobOutcome, JobReply } from './sessions.js';

interface PendingRequest extends PromiseWithResolvers<Batch> {
  readonly requestId: string;
  readonly range: TaskRange;
  /** Of the latest submission. */
  jobId: string;
  excludedWorkers: string[];
  /** The latest failed outcome, which is final if no other worker can be tried. */
  lastOutcome?: JobOutcome;
  errorRoundCount: number;
  lossCount: number;
  /** Successive checks in which the job was not in the queue. */
  missingCheckCount: number;
  /** Successive checks in which every attached worker was excluded. */
  blockedCheckCount: number;
}

export interface JobQueue {
  addJob(jobId: string, data: JobData): void;
  /** Removes the job if it is still waiting. */
  cancelJob(jobId: string): void;
}

export const MAX_LOSS_COUNT: number = 5;
/** A job leaves the queue just before its reply is read, so one miss does not mean it is lost. */
const MAX_MISSING_CHECK_COUNT = 3;
/** The delay before workers that all returned an error are tried again, in checks. */
const RETRY_DELAY_CHECK_COUNT = 4;
const MAX_ERROR_ROUND_COUNT = 3;
/** An error on this many different workers is attributed to the study. */
const MAX_ERROR_WORKER_COUNT = 10;
/** A crash or timeout on this many different workers is attributed to the task. */
const MAX_CRASH_WORKER_COUNT = 2;

/** Matches replies to requests, and resubmits the requests that were lost or that failed. */
export class RequestTracker {
  readonly #requests = new Map<string, PendingRequest>();
  readonly #queue: JobQueue;

  constructor(queue: JobQueue) {
    this.#queue = queue;
  }

  request(range: TaskRange): Promise<Batch> {
    const request: PendingRequest = {
      ...Promise.withResolvers<Batch>(),
      requestId: randomUUID(),
      range,
      jobId: '',
      excludedWorkers: [],
      errorRoundCount: 0,
      lossCount: 0,
      missingCheckCount: 0,
      blockedCheckCount: 0,
    };
    this.#requests.set(request.requestId, request);
    this.#submit(request);
    return request.promise;
  }

  /** Ignores a duplicate reply, which a job that ran twice produces. */
  handleReply({ requestId, workerId, outcome }: JobReply): void {
    const request = this.#requests.get(requestId);
    if (!request) return;
    if ('batch' in outcome && !outcome.batch.hasThreadFailure) {
      this.#settle(request, outcome);
      return;
    }
    if (request.excludedWorkers.includes(workerId)) return;
    request.excludedWorkers.push(workerId);
    // A batch with a recorded failure is preferred to an error, which would stop the study.
    if ('batch' in outcome || !(request.lastOutcome && 'batch' in request.lastOutcome))
      request.lastOutcome = outcome;
    const maxWorkerCount = 'batch' in outcome ? MAX_CRASH_WORKER_COUNT : MAX_ERROR_WORKER_COUNT;
    if (request.excludedWorkers.length >= maxWorkerCount)
      this.#settle(request, request.lastOutcome);
    else this.#submit(request);
  }

  /**
   * Compares the requests with the server's state, at a regular interval. Returns the range of a
   * request that has been lost `MAX_LOSS_COUNT` times, if there is one.
   */
  checkRequests(queuedJobIds: Set<string>, workerIds: readonly string[]): TaskRange | undefined {
    for (const request of this.#requests.values()) {
      const { lastOutcome, excludedWorkers, jobId } = request;
      const isBlocked =
        workerIds.length > 0 && workerIds.every((workerId) => excludedWorkers.includes(workerId));
      request.blockedCheckCount = isBlocked ? request.blockedCheckCount + 1 : 0;
      request.missingCheckCount = queuedJobIds.has(jobId) ? 0 : request.missingCheckCount + 1;
      if (isBlocked && lastOutcome) this.#retryOrSettle(request, lastOutcome);
      else if (request.missingCheckCount >= MAX_MISSING_CHECK_COUNT) {
        if (++request.lossCount >= MAX_LOSS_COUNT) return request.range;
        this.#submit(request);
      }
    }
    return undefined;
  }

  rejectAll(error: unknown): void {
    for (const { reject } of this.#requests.values()) reject(error);
    this.#requests.clear();
  }

  /** For a request that has failed on every attached worker. */
  #retryOrSettle(request: PendingRequest, outcome: JobOutcome): void {
    const isFinal = 'batch' in outcome || request.errorRoundCount + 1 >= MAX_ERROR_ROUND_COUNT;
    if (!isFinal && request.blockedCheckCount < RETRY_DELAY_CHECK_COUNT) return;
    this.#queue.cancelJob(request.jobId);
    if (isFinal) this.#settle(request, outcome);
    else {
      request.errorRoundCount++;
      request.excludedWorkers = [];
      this.#submit(request);
    }
  }

  #submit(request: PendingRequest): void {
    const { requestId, range, excludedWorkers } = request;
    request.jobId = randomUUID();
    request.missingCheckCount = 0;
    this.#queue.addJob(request.jobId, { requestId, range, excludedWorkers: [...excludedWorkers] });
  }

  #settle({ requestId, range, resolve, reject }: PendingRequest, outcome: JobOutcome): void {
    this.#requests.delete(requestId);
    if ('batch' in outcome) resolve(outcome.batch);
    else {
      const { code, message } = outcome.error;
      reject(
        new RidgelineError(
          code,
          `Tasks ${range.start + 1} to ${range.end} failed on every worker that tried them. ${message}`,
        ),
      );
    }
  }
}
