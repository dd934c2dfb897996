import { availableParallelism } from 'node:os';
import { checkOptions, rule } from '@ridgeline/core/internal';
import type { RangeOptions, Runner } from '../study/schedule.js';
import type { Study } from '../study/study.js';
import { hashStudy } from './fingerprint.js';
import type { ModuleFile } from './study-file.js';
import { type RequestOptions, ThreadSupervisor } from './thread-supervisor.js';

export interface ThreadOptions {
  /** The thread count, from 1 to 256. Default: one for each core. */
  readonly workers?: number;
  /**
   * The time limit for drawing a task's data, and separately for each model's fit and measures.
   * Exceeding it is a recorded failure. Default 3600.
   */
  readonly taskTimeoutSeconds?: number;
}

export interface ThreadRunner extends Runner {
  /** As `computeStudyFingerprint`, but draws the data on a thread, where a scenario may crash or hang. */
  computeFingerprint(study: Study): Promise<string>;
}

const MAX_WORKER_COUNT = 256;
/** A cross-validated `kriging` near its size limit is ten fits of some minutes each. */
const DEFAULT_TASK_TIMEOUT_SECONDS = 3600;

/**
 * Creates a runner that executes a study's tasks on worker threads. A crash or a timeout fails only
 * the row that caused it.
 *
 * @param file - The study module, which each thread imports.
 * @param options - The thread count and the timeout. Default: one thread for each core, and 3600 s.
 * @returns The runner. `runStudy` closes it.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
 * import { tmpdir } from 'node:os';
 * import { join } from 'node:path';
 * import { runStudy } from '@ridgeline/pipelines';
 * import { loadStudy, onThreads } from '@ridgeline/pipelines/threads';
 *
 * const directory = mkdtempSync(join(tmpdir(), 'ridgeline-'));
 * const file = { path: join(directory, 'module.mjs') };
 * writeFileSync(
 *   file.path,
 *   `import { dataset } from '${import.meta.resolve('@ridgeline/core')}';
 *   export default {
 *     scenarios: { line: dataset({ x: { t: [0, 1, 2] }, y: [1, 3, 2] }) },
 *     models: { constant: { name: 'constant', fit: () => ({}) } },
 *     measures: { runCount: ({ data }) => data.n },
 *   };`,
 * );
 * const runner = onThreads(file, { workers: 1 });
 * const [summary] = await runStudy(await loadStudy(file), { runner });
 * console.log(summary.measures.runCount?.mean); // 3
 * rmSync(directory, { recursive: true });
 * ```
 */
export function onThreads(file: ModuleFile, options: ThreadOptions = {}): ThreadRunner {
  checkOptions('onThreads', options, {
    workers: rule.number(
      `a whole number from 1 to ${MAX_WORKER_COUNT}`,
      (count) => Number.isInteger(count) && count >= 1 && count <= MAX_WORKER_COUNT,
    ),
    taskTimeoutSeconds: rule.positive,
  });
  const { workers = availableParallelism(), taskTimeoutSeconds = DEFAULT_TASK_TIMEOUT_SECONDS } =
    options;
  const supervisors = Array.from(
    { length: workers },
    () => new ThreadSupervisor(file, taskTimeoutSeconds),
  );
  const idleSupervisors = [...supervisors];
  const waiters: ((supervisor: ThreadSupervisor) => void)[] = [];
  const closeController = new AbortController();

  const runOnIdleThread = async <Result>(
    { signal, taskTimeoutSeconds: timeoutSeconds = taskTimeoutSeconds }: RangeOptions,
    operation: (supervisor: ThreadSupervisor, options: RequestOptions) => Promise<Result>,
  ): Promise<Result> => {
    const supervisor =
      idleSupervisors.pop() ??
      (await new Promise<ThreadSupervisor>((resolve) => waiters.push(resolve)));
    try {
      const signals = [closeController.signal, ...(signal ? [signal] : [])];
      return await operation(supervisor, { timeoutSeconds, signal: AbortSignal.any(signals) });
    } finally {
      const waiter = waiters.shift();
      if (waiter) waiter(supervisor);
      else idleSupervisors.push(supervisor);
    }
  };

  return {
    // One range waits for each thread, so none is idle while its last result is being handled.
    capacity: 2 * workers,
    run: ({ start, end }, rangeOptions = {}) =>
      runOnIdleThread(rangeOptions, async (supervisor, requestOptions) => {
        const startTime = performance.now();
        const rangeResults = await supervisor.runRange({ start, end }, requestOptions);
        return { start, end, ...rangeResults, seconds: (performance.now() - startTime) / 1000 };
      }),
    async computeFingerprint(study) {
      const dataHashes = await Array.fromAsync(Object.keys(study.scenarios), (scenario) =>
        runOnIdleThread({}, (supervisor, requestOptions) =>
          supervisor.hashFirstReplicate(scenario, requestOptions),
        ),
      );
      return hashStudy(file, study, dataHashes);
    },
    async close() {
      closeController.abort();
      await Promise.all(supervisors.map((supervisor) => supervisor.close()));
    },
  };
}
