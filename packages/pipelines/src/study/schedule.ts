import { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';
import { requireValidBatch } from './batch-validation.js';
import { countTasks, type Study } from './study.js';
import { type Batch, createTaskPreparer, type TaskRange } from './tasks.js';

/** What a cluster's worker passes to its runner with a range. A runner may ignore it. */
export interface RangeOptions {
  /** Overrides the runner's `taskTimeoutSeconds`. */
  readonly taskTimeoutSeconds?: number;
  /** Aborted when the result is no longer needed. */
  readonly signal?: AbortSignal;
}

/** Executes ranges of tasks: in process, on threads or on a cluster. */
export interface Runner {
  /** The maximum number of concurrent `run` calls. It may change as workers attach and detach. */
  readonly capacity: number;
  /** Resolves to the results of exactly this range. */
  run(range: TaskRange, options?: RangeOptions): Promise<Batch>;
  close(): Promise<void>;
}

/** Runs tasks on the calling thread, which has no task timeout and no isolation from a crash. */
export function createInProcessRunner(study: Study): Runner {
  const prepareTask = createTaskPreparer(study);
  const models = Object.keys(study.models);
  return {
    capacity: 1,
    // The timer yields to the event loop, so that progress output and abort signals are handled.
    run: async ({ start, end }) => {
      await new Promise((resolve) => setTimeout(resolve));
      const startTime = performance.now();
      const results = Array.from({ length: end - start }, (_, offset) => {
        const runTrial = prepareTask(start + offset);
        return models.map((_, modelIndex) => runTrial(modelIndex));
      });
      return { start, end, results, seconds: (performance.now() - startTime) / 1000 };
    },
    close: () => Promise.resolve(),
  };
}

/**
 * Long enough to amortise dispatch overhead, and short enough that a killed process loses little
 * work.
 */
const TARGET_BATCH_SECONDS = 0.2;
/** Larger batches would be promoted out of the young generation, and increase peak memory. */
const MAX_BATCH_TASK_COUNT = 500;
/**
 * The limit on completed batches that wait for an earlier one, for each unit of `runner.capacity`.
 */
const MAX_BUFFERED_BATCHES_PER_SLOT = 64;

/**
 * Yields the study's batches in task order from `firstTask`, whatever order `runner` completes them
 * in, with a bounded buffer. Batch sizes adapt towards `TARGET_BATCH_SECONDS`. It yields every task
 * exactly once, or throws.
 */
export async function* runBatches(
  study: Study,
  runner: Runner,
  firstTask: number = 0,
): AsyncGenerator<Batch> {
  const taskCount = countTasks(study);
  const getScenarioIndex = (task: number): number => Math.floor(task / study.replicates);
  const batchSizes = new Map<number, number>();
  const completedBatches = new Map<number, Batch>();
  const pendingJobs = new Set<Promise<void>>();
  let failure: { error: unknown } | undefined;
  let [dispatchedCount, yieldedCount] = [firstTask, firstTask];

  const dispatchBatch = (): void => {
    const [start, scenario] = [dispatchedCount, getScenarioIndex(dispatchedCount)];
    const tasksPerSlot = Math.ceil((taskCount - start) / runner.capacity);
    dispatchedCount = Math.min(
      start + Math.min(batchSizes.get(scenario) ?? 1, tasksPerSlot),
      (scenario + 1) * study.replicates,
    );
    const range = { start, end: dispatchedCount };
    const job = runner
      .run({ ...range })
      .then((batch) => {
        requireValidBatch(study, range, batch);
        const count = batch.end - start;
        const targetSize = Math.floor(
          (count * TARGET_BATCH_SECONDS) / Math.max(batch.seconds, 1e-6),
        );
        batchSizes.set(
          scenario,
          Math.max(Math.min(targetSize, 16 * count, MAX_BATCH_TASK_COUNT), 1),
        );
        completedBatches.set(start, batch);
        pendingJobs.delete(job);
      })
      .catch((error: unknown) => {
        failure ??= { error };
      });
    pendingJobs.add(job);
  };

  while (yieldedCount < taskCount) {
    while (
      !failure &&
      dispatchedCount < taskCount &&
      pendingJobs.size < runner.capacity &&
      completedBatches.size < MAX_BUFFERED_BATCHES_PER_SLOT * runner.capacity
    )
      dispatchBatch();
    const next = completedBatches.get(yieldedCount);
    if (next) {
      completedBatches.delete(yieldedCount);
      yieldedCount = next.end;
      yield next;
    } else if (failure) {
      throw failure.error;
    } else if (pendingJobs.size === 0) {
      throw new RidgelineError(
        'invalid-option',
        `The runner's capacity must be 1 or more, and is ${formatValue(runner.capacity)}.`,
      );
    } else {
      await Promise.race(pendingJobs);
    }
  }
}
