import { availableParallelism } from 'node:os';
import type { Runner, Study } from '@ridgeline/pipelines';
import { countTasks } from '@ridgeline/pipelines/internal';
import {
  loadStudy,
  type ModuleFile,
  onThreads,
  type ThreadOptions,
} from '@ridgeline/pipelines/threads';
import { printDiagnostic } from '../terminal.js';
import { resolveUserModule } from '../user-module.js';

export interface OpenStudy {
  readonly study: Study;
  readonly fingerprint: string;
  /** The caller must close it. */
  readonly threads: Runner;
}

/** Loads a study and starts its threads. No scenario, model or measure runs on the main thread. */
export async function openStudy(path: string, options: ThreadOptions): Promise<OpenStudy> {
  const file = resolveUserModule(path);
  const study = await loadStudyOrReportExit(file);
  const { workers = Math.min(availableParallelism(), countTasks(study)) } = options;
  const threads = onThreads(file, { ...options, workers });
  try {
    return { study, threads, fingerprint: await threads.computeFingerprint(study) };
  } catch (error) {
    await threads.close();
    throw error;
  }
}

export function printWarning(message: string): void {
  printDiagnostic(`warning: ${message}`);
}

/** A module that ends the process while it is imported would otherwise exit silently, even with 0. */
async function loadStudyOrReportExit(file: ModuleFile): Promise<Study> {
  const reportExit = (): void => {
    printDiagnostic(
      `error: Cannot load ${file.path}: its top-level code calls process.exit, throws asynchronously, or awaits a promise that never settles. Remove that code.`,
    );
    process.exitCode = 2;
  };
  process.once('exit', reportExit);
  try {
    return await loadStudy(file);
  } finally {
    process.off('exit', reportExit);
  }
}
