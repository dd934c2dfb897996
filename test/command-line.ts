import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '..');

/** A directory outside the checkout, removed after the test, in which the built command can be run. */
export function createWorkspace(files: Record<string, string | Uint8Array> = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'ridgeline-test-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true, maxRetries: 5 }));
  const write = (name: string, contents: string | Uint8Array) =>
    writeFileSync(join(directory, name), contents);
  for (const [name, contents] of Object.entries(files)) write(name, contents);

  const start = (...args: string[]) => {
    const env = { ...process.env, XDG_CACHE_HOME: directory };
    const child = spawn(process.execPath, [join(ROOT, 'packages/cli/dist/bin.js'), ...args], {
      cwd: directory,
      env,
    });
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        output[stream] += text;
      });
    }
    onTestFinished(() => void child.kill('SIGKILL'));
    return { child, output, done: once(child, 'close').then(([code]) => ({ code, ...output })) };
  };
  return {
    path: directory,
    write,
    start,
    read: (name: string) => readFileSync(join(directory, name), 'utf8'),
    list: () => readdirSync(directory).sort(),
    run: (...args: string[]) => start(...args).done,
  };
}

export function readProjectFile(path: string) {
  return readFileSync(join(ROOT, path), 'utf8');
}

/** Exit 2, no result, and one line that names the cause. */
export function expectOneError({ code, stdout, stderr }, cause: string | RegExp) {
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(cause);
}

/** Waits until a study's journal in the workspace shows that this many of its tasks are done. */
export async function expectProgress(context: ReturnType<typeof createWorkspace>, tasks: number) {
  const countCompletedTasks = () => {
    const journal = context.list().find((name) => name.endsWith('.progress'));
    return Math.max(
      0,
      ...[...(journal ? context.read(journal) : '').matchAll(/"end":(\d+)/g)].map(([, end]) =>
        Number(end),
      ),
    );
  };
  await expect
    .poll(countCompletedTasks, { timeout: 90_000, interval: 20 })
    .toBeGreaterThanOrEqual(tasks);
}
