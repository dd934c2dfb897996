import { createRequire } from 'node:module';
import type * as CliProgress from 'cli-progress';

/** A job that ends sooner than this shows no bar. */
const DISPLAY_DELAY_MS = 1000;

/**
 * Runs the synchronous `job`, and draws its progress on standard error if that is a terminal. No
 * timer can fire during the job, so the bar is drawn from `onProgress`. It is erased when the job
 * returns or throws.
 */
export function runWithProgressBar<Result>(
  label: string,
  job: (context: { onProgress?: (done: number, total: number) => void }) => Result,
): Result {
  if (!process.stderr.isTTY) return job({});
  const startTime = performance.now();
  let bar: CliProgress.SingleBar | undefined;
  const onProgress = (done: number, total: number): void => {
    if (bar) {
      bar.setTotal(total);
      bar.update(done);
    } else if (done < total && performance.now() - startTime >= DISPLAY_DELAY_MS) {
      bar = createBar(label);
      bar.start(total, done);
    }
  };
  try {
    return job({ onProgress });
  } finally {
    bar?.stop();
  }
}

function createBar(label: string): CliProgress.SingleBar {
  // Loaded on demand, so that a short job does not pay for it at start-up.
  const { SingleBar }: typeof CliProgress = createRequire(import.meta.url)('cli-progress');
  return new SingleBar({
    format: `${label} {bar} {percentage}%`,
    stream: process.stderr,
    clearOnComplete: true,
    // Disabling line wrapping would persist in the terminal if the process were killed.
    linewrap: true,
  });
}
