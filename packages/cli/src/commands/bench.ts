import { resolve } from 'node:path';
import { RidgelineError } from '@ridgeline/core';
import { getByteOrderMark } from '@ridgeline/datasets/internal';
import { writeCsv } from '@ridgeline/datasets/tables';
import type { Batch, Runner, Study } from '@ridgeline/pipelines';
import {
  countTasks,
  createStudyAccumulator,
  getBatchRows,
  runBatches,
} from '@ridgeline/pipelines/internal';
import { SingleBar } from 'cli-progress';
import { requireWritable, writeFileAtomically } from '../files.js';
import { type Journal, openJournal } from '../journal.js';
import { printDiagnostic, printJson, printLine } from '../terminal.js';
import { describeStudy } from '../text/study.js';
import { type OpenStudy, openStudy, printWarning } from './study-file.js';

interface BenchFlags {
  readonly workers?: number;
  readonly taskTimeout?: number;
  readonly redis?: string;
  readonly out?: string;
  readonly report?: string;
  readonly json?: boolean;
}

export async function runBench(path: string, flags: BenchFlags): Promise<void> {
  const { out, report, json } = flags;
  if (out !== undefined) requireWritable(out, [path], 'results');
  if (report !== undefined) requireWritable(report, [path], 'report');
  if (out !== undefined && report !== undefined && resolve(out) === resolve(report)) {
    throw new RidgelineError(
      'invalid-option',
      `--out and --report both name ${report}. Give each a file of its own.`,
    );
  }
  const opened = await openStudy(path, {
    // With --redis, this thread only computes the fingerprint.
    workers: flags.redis === undefined ? flags.workers : 1,
    taskTimeoutSeconds: flags.taskTimeout,
  });
  const { study, fingerprint } = opened;
  const runner = await createRunner(opened, flags);
  const accumulator = createStudyAccumulator(study);
  let journal: Journal;
  try {
    journal = openJournal(study, fingerprint, out);
    for await (const batch of resumeBatches(study, runner, journal)) accumulator.add(batch);
  } finally {
    await runner.close();
  }

  if (out !== undefined)
    await writeFileAtomically(out, formatResultsCsv(study, journal.readComplete()), 'results');
  if (report !== undefined) {
    // Imported here, because it brings in the analysis package, which a study does not need.
    const { writeReport } = await import('../report-file.js');
    await writeReport(report, ({ studyReport }, options) =>
      studyReport(accumulator.summary(), options),
    );
  }
  if (json) printJson(accumulator.summary());
  else printLine(describeStudy(study, accumulator.summary()));
  journal.remove();
}

async function createRunner(
  { threads, fingerprint }: OpenStudy,
  { redis: url, taskTimeout: taskTimeoutSeconds }: BenchFlags,
): Promise<Runner> {
  if (url === undefined) return threads;
  await threads.close();
  const { onBullmq } = await import('@ridgeline/pipelines/bullmq');
  const runner = await onBullmq({ url, fingerprint, taskTimeoutSeconds, onWarning: printWarning });
  printDiagnostic('Waiting for workers. On each machine, run: ridgeline worker STUDY --redis URL');
  return runner;
}

/** Yields the batches in `journal`, then runs the remaining tasks and appends them to it. */
async function* resumeBatches(
  study: Study,
  runner: Runner,
  journal: Journal,
): AsyncGenerator<Batch> {
  const taskCount = countTasks(study);
  let completedCount = 0;
  for await (const batch of journal.read()) {
    completedCount = batch.end;
    yield batch;
  }
  if (completedCount > 0)
    printDiagnostic(`Resuming: ${completedCount} of ${taskCount} tasks are already done.`);

  const bar = new SingleBar({
    format: '{bar} {value} of {total} tasks, {eta_formatted} left',
    clearOnComplete: true,
    // If line wrapping were disabled, a killed process would leave the terminal in that mode.
    linewrap: true,
    etaBuffer: 100,
  });
  bar.start(taskCount, completedCount);
  try {
    for await (const batch of runBatches(study, runner, completedCount)) {
      journal.append(batch);
      bar.update(batch.end);
      completedCount = batch.end;
      yield batch;
    }
  } catch (error) {
    if (completedCount === 0 || !(error instanceof RidgelineError)) throw error;
    throw new RidgelineError(
      error.code,
      (notation) =>
        `${error.formatMessage(notation)} (${completedCount} of ${taskCount} tasks are saved; the same command resumes from there.)`,
      { cause: error },
    );
  } finally {
    bar.stop();
  }
}

async function* formatResultsCsv(
  study: Study,
  batches: AsyncIterable<Batch>,
): AsyncGenerator<string> {
  const { scenarios, models, measures } = study;
  yield getByteOrderMark([scenarios, models, measures].flatMap(Object.keys));
  yield writeCsv([['scenario', 'model', 'replicate', ...Object.keys(measures), 'failure']]);
  for await (const batch of batches) {
    yield writeCsv(
      getBatchRows(study, batch).map((row) => [
        row.scenario,
        row.model,
        row.replicate,
        ...Object.values(row.measures),
        row.failure,
      ]),
    );
  }
}
