import { serveBullmq } from '@ridgeline/pipelines/bullmq';
import { printDiagnostic } from '../terminal.js';
import { openStudy, printWarning } from './study-file.js';

interface WorkerFlags {
  readonly redis: string;
  readonly workers?: number;
  readonly taskTimeout?: number;
}

export async function runWorker(path: string, flags: WorkerFlags): Promise<void> {
  const { redis: url, workers, taskTimeout: taskTimeoutSeconds } = flags;
  const { threads, fingerprint } = await openStudy(path, { workers, taskTimeoutSeconds });
  const onReady = (): void => printDiagnostic(`Serving study ${fingerprint}. Stop with Ctrl-C.`);
  await serveBullmq({ url, fingerprint, runner: threads, onReady, onWarning: printWarning });
}
