import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { formatNumber } from '@ridgeline/core/internal';
import type { Benchmark } from './benchmark.js';
import { buildShellArguments } from './commands.js';

/** The parsed command line. */
export interface CheckOptions {
  readonly isSelected: (name: string) => boolean;
  readonly seed: number;
  /** Overrides each benchmark's timing budget, in seconds. */
  readonly seconds?: number;
  /** How many times the speed check runs. Each side keeps its fastest time, which filters out transient load. */
  readonly rounds: number;
}

/** Whether `requiredProgram` is installed. Logs to standard error if it is not. */
export function isInstalled({
  name,
  requiredProgram,
}: Pick<Benchmark, 'name' | 'requiredProgram'>): boolean {
  if (!requiredProgram || !spawnSync(requiredProgram, ['--version']).error) return true;
  console.error(`Skipping ${name}: ${requiredProgram} is not installed`);
  return false;
}

/** Runs a script of this directory in a fresh process, and reads the JSON that it prints. */
export function runInSubprocess<Result>(
  script: string,
  args: readonly number[],
  flags: readonly string[] = [],
): Result {
  const command = [...flags, join(import.meta.dirname, script), ...args.map(String)];
  return JSON.parse(
    execFileSync('sh', buildShellArguments(process.execPath, ...command), {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    }),
  );
}

/** Empty if there are no rows. */
export function formatMarkdownTable(header: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return '';
  const widths = header.map((title, index) =>
    Math.max(3, title.length, ...rows.map((row) => row[index].length)),
  );
  return [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, index) => cell.padEnd(widths[index])).join(' | ')} |`)
    .join('\n');
}

export function formatDuration(seconds: number): string {
  if (seconds < 1e-3) return `${formatNumber(1e6 * seconds, 3)} µs`;
  return seconds < 1 ? `${formatNumber(1000 * seconds, 3)} ms` : `${formatNumber(seconds, 3)} s`;
}

export function formatSize(size: number, unit: string = 'rows'): string {
  return `${size.toLocaleString('en')} ${unit}`;
}

/** The names of the conditions that fail, or else "met". */
export function formatVerdict(conditions: Readonly<Record<string, boolean>>): string {
  const failedNames = Object.keys(conditions).filter((name) => !conditions[name]);
  return failedNames.length === 0 ? 'met' : `**${failedNames.join(', ')}**`;
}
