import { expect, onTestFinished, test, vi } from 'vitest';
import { runWithProgressBar } from '../src/progress-bar.js';

/** Runs a job that reports half of its progress after `elapsedMs` and then throws. Returns standard error. */
function captureProgressBar(isTTY: boolean, elapsedMs: number) {
  const original = process.stderr.isTTY;
  process.stderr.isTTY = isTTY;
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => {
    process.stderr.isTTY = original;
    vi.restoreAllMocks();
  });
  expect(() =>
    runWithProgressBar('Fitting', ({ onProgress }) => {
      now.mockReturnValue(elapsedMs);
      onProgress?.(1, 2);
      throw new Error('failed');
    }),
  ).toThrow('failed');
  return write.mock.calls.map(([text]) => text).join('');
}

test('the bar appears after one second on a terminal, and is erased when the job throws', () => {
  const [, afterBar] = captureProgressBar(true, 1000).split(/Fitting .* 50%/);
  expect(afterBar).toContain('\u001b[2K');
});

test.each([
  ['a short job', true, 999],
  ['a pipe', false, 5000],
])('nothing is drawn for %s', (_, isTTY, elapsedMs) => {
  expect(captureProgressBar(isTTY, elapsedMs)).toBe('');
});
