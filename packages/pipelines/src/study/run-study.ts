import type { Context } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import { createInProcessRunner, type Runner, runBatches } from './schedule.js';
import { countTasks, type Study } from './study.js';
import {
  createStudyAccumulator,
  getBatchRows,
  type ModelSummary,
  type StudyRow,
} from './summary.js';

export interface RunStudyOptions extends Omit<Context, 'rng'> {
  /** Executes the tasks, and is closed at the end. Default: the calling thread. */
  readonly runner?: Runner;
  /** Receives every row, in order. Rows are not retained, so memory use is bounded. */
  readonly onRow?: (row: StudyRow) => void;
}

/**
 * Runs a study and summarises each measure. A model that throws is recorded as a failure.
 *
 * @param study - The result of `study`.
 * @param options - The runner, callbacks and abort signal. Default: none.
 * @returns One summary for each scenario and model.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, or `invalid-data` if
 *   a scenario throws or the runner returns an invalid batch.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { runStudy, study } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { t: [0, 1, 2, 3, 4, 5] }, y: [1, 3, 2, 5, 4, 7] });
 * const [summary] = await runStudy(study({ scenarios: { data }, models: { quadratic: ols() } }));
 * console.log(summary.measures.r2?.mean);
 * ```
 */
export async function runStudy(
  study: Study,
  options: RunStudyOptions = {},
): Promise<ModelSummary[]> {
  checkOptions('runStudy', options, {
    runner: rule.strategy('run', 'a runner, such as onThreads(file)'),
    onRow: rule.function,
    onProgress: rule.function,
    signal: rule.strategy('throwIfAborted', 'an AbortSignal'),
  });
  const { runner = createInProcessRunner(study), onRow, onProgress, signal } = options;
  const accumulator = createStudyAccumulator(study);
  try {
    for await (const batch of runBatches(study, runner)) {
      signal?.throwIfAborted();
      accumulator.add(batch);
      if (onRow) for (const row of getBatchRows(study, batch)) onRow(row);
      onProgress?.(batch.end, countTasks(study));
    }
  } finally {
    await runner.close();
  }
  return accumulator.summary();
}
