// The process around one worker thread. V8 aborts a whole process when a large allocation exceeds
// a thread's heap limit, so threads cannot share one. This main thread only relays messages, which
// keeps it free to notice that the parent has died while a task is in an infinite loop.
import { Worker } from 'node:worker_threads';
import type { ExitNotice } from './protocol.js';

const worker = new Worker(new URL('worker.js', import.meta.url), {
  workerData: JSON.parse(process.argv[2]),
  // A task's allocations are short-lived. The default young generation costs 50 MB a thread and is no faster.
  resourceLimits: { maxYoungGenerationSizeMb: 12 },
});
let exitReason: string | undefined;

function killProcess(): void {
  process.kill(process.pid, 'SIGKILL');
}

process.on('disconnect', killProcess);
if (!process.connected) killProcess();
process.on('message', (request) => worker.postMessage(request));
worker.on('message', (reply) => process.send?.(reply, () => undefined));
worker.on('error', (error: NodeJS.ErrnoException | undefined) => {
  exitReason =
    error?.code === 'ERR_WORKER_OUT_OF_MEMORY'
      ? 'The thread ran out of memory. Raise its limit with NODE_OPTIONS=--max-old-space-size=MEGABYTES.'
      : `Uncaught error: ${error?.message ?? String(error)}`;
});
worker.on('exit', (code) => {
  const notice: ExitNotice = { exitReason: exitReason ?? `The thread exited with code ${code}.` };
  // Exiting normally flushes the thread's console output.
  process.off('disconnect', killProcess);
  process.send?.(notice, () => process.connected && process.disconnect?.());
});
