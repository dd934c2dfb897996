import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sumValues } from '@ridgeline/core/internal';
import type { Command, Measurement, Timing } from './benchmark.js';

export const ROOT: string = join(import.meta.dirname, '../..');
export const RIDGELINE: string = join(ROOT, 'packages/cli/dist/bin.js');
const REPORTER = join(import.meta.dirname, 'report-usage.cjs');
// Node reads these certificates at every start, which can take longer than the rest of `node -e 0`.
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/**
 * The arguments for `sh` to start a program. Started straight from this process, a program would be
 * charged for forking our heap, and its peak memory would begin at ours.
 */
export function buildShellArguments(...command: string[]): string[] {
  return ['-c', '"$@"; exit $?', 'sh', ...command];
}

/** Calls `action` with a temporary directory that holds `files`, then removes the directory. */
export function withTemporaryDirectory<Result>(
  files: Command['files'],
  action: (directory: string) => Result,
): Result {
  const directory = mkdtempSync(join(tmpdir(), 'ridgeline-bench-'));
  try {
    for (const [name, text] of Object.entries(files ?? {}))
      writeFileSync(join(directory, name), text);
    return action(directory);
  } finally {
    rmSync(directory, { recursive: true });
  }
}

/** Repeats `measureOnce` for twice `timing.seconds`, and returns the fastest measurement. */
export function measureFastestProcess(timing: Timing, measureOnce: () => Measurement): Measurement {
  const measurements = [measureOnce()];
  while (measurements.reduce((sum, { seconds }) => sum + seconds, 0) < 2 * timing.seconds)
    measurements.push(measureOnce());
  return measurements.reduce((best, other) => (other.seconds < best.seconds ? other : best));
}

export function measureCommand(command: Command, timing: Timing): Measurement {
  const { program = RIDGELINE, files, before, after, read, clock = 'cpu' } = command;
  return withTemporaryDirectory(files, (cwd) => {
    const runCommand = (args: readonly string[]): Measurement => {
      const usagePath = join(cwd, 'usage.jsonl');
      writeFileSync(usagePath, '');
      const startTime = performance.now();
      const { status, stdout, stderr } = spawnSync(
        'sh',
        buildShellArguments(process.execPath, '--require', REPORTER, program, ...args),
        {
          cwd,
          env: { ...ENVIRONMENT, RIDGELINE_USAGE_FILE: usagePath },
          encoding: 'utf8',
          maxBuffer: Infinity,
          stdio: ['ignore', 'pipe', 'pipe'],
        },
      );
      const elapsed = (performance.now() - startTime) / 1000;
      if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
      const usages = readFileSync(usagePath, 'utf8')
        .trim()
        .split('\n')
        .map((line): NodeJS.ResourceUsage => JSON.parse(line));
      const cpuMicroseconds = sumValues(
        usages.map((usage) => usage.userCPUTime + usage.systemCPUTime),
      );
      const seconds = clock === 'cpu' ? cpuMicroseconds / 1e6 : elapsed;
      const answer = read && args === (after ?? command.args) ? read(stdout) : [];
      return {
        seconds,
        peakMegabytes: sumValues(usages.map(({ maxRSS }) => maxRSS)) / 1024,
        answer,
      };
    };
    if (before) runCommand(before);
    const fastest = measureFastestProcess(timing, () => runCommand(command.args));
    return after ? { ...fastest, answer: runCommand(after).answer } : fastest;
  });
}

/** Returns a parser of CSV columns `from` (inclusive) to `to` (exclusive), in row-major order. */
export function createColumnReader(from: number, to: number): (csv: string) => number[] {
  return (csv) =>
    csv
      .trim()
      .split('\n')
      .slice(1)
      .flatMap((line) => line.split(',').slice(from, to).map(Number));
}
