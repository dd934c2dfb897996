import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWorkspace, expectOneError, expectProgress } from '../../../test/command-line.js';
import { createStudySource } from '../../../test/studies/faulty-study.js';
import { formatCommandLine } from '../src/report-file.js';

async function runBench(source: string, ...flags: string[]) {
  const sandbox = createWorkspace({ 'study.ts': source });
  const result = await sandbox.run('bench', 'study.ts', '--out', 'results.csv', ...flags);
  expect(result.code, result.stderr).toBe(0);
  expect(sandbox.list()).toEqual(['results.csv', 'study.ts']);
  return { ...result, rows: sandbox.read('results.csv').trimEnd().split('\n').slice(1) };
}

let healthyRows: string[];
const getHealthyRows = async () => (healthyRows ??= (await runBench(createStudySource({}))).rows);
const getValue = (row: string) => Number(row.split(',')[3]);

/** A condition that holds for the given replicates alone. */
async function matchReplicates(...replicates: number[]) {
  const rows = await getHealthyRows();
  return `[${replicates.map((replicate) => getValue(rows[2 * replicate - 1])).join()}].includes(value)`;
}

test.each([
  ['process.exit', 'process.exit(0)', 'exited with code 0'],
  ['process.exit in a microtask', 'queueMicrotask(() => process.exit(3))', 'exited with code 3'],
  ['an infinite loop', 'for (;;);', 'Timed out after 2 s'],
  ['a promise that never settles', 'return new Promise(() => {})', 'must be synchronous'],
  ['an unhandled rejection', 'Promise.reject(new Error("rejected"))', 'Uncaught error: rejected'],
  [
    'an uncaught exception',
    'process.nextTick(() => { throw new Error("thrown"); })',
    'Uncaught error: thrown',
  ],
  [
    'running out of memory',
    'for (const arrays = []; ; ) arrays.push(new Array(1e4).fill(0.5))',
    'ran out of memory',
  ],
  [
    'an allocation that aborts V8',
    'for (const values = []; ; ) values.push(1.5)',
    'ran out of memory',
  ],
  ['a kill by the system', 'process.kill(process.pid, "SIGKILL"); sleep(1e5)', 'killed by SIGKILL'],
])('%s fails only its own row, on any number of threads', async (name, fault, message) => {
  vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=128');
  onTestFinished(() => void vi.unstubAllEnvs());
  const source = createStudySource({
    statement: `if (model === 'linear' && ${await matchReplicates(9, 30)}) { ${fault} }`,
  });
  const flags = name === 'an infinite loop' ? ['--task-timeout', '2'] : [];
  const { rows } = await runBench(source, '--workers', '1', ...flags);
  expect(rows).toEqual(
    (await getHealthyRows())
      .with(16, expect.stringMatching(`^uniform,linear,9,,.*${message}`))
      .with(58, expect.stringMatching(`^uniform,linear,30,,.*${message}`)),
  );
  expect((await runBench(source, '--workers', '3', ...flags)).rows).toEqual(rows);
});

test.each([
  [{ statement: 'process.exit(0)' }, [], 'exited with code 0'],
  [{ scenarioStatement: 'process.exit(0)' }, [], 'exited with code 0'],
  [{ scenarioStatement: 'for (;;);' }, ['--task-timeout', '0.5'], 'Timed out'],
])('a one-task study records %j as a failure', async (fault, flags, message) => {
  const { rows, stdout } = await runBench(createStudySource({ ...fault, replicates: 1 }), ...flags);
  expect(rows).toEqual([expect.stringContaining(message), expect.stringContaining(message)]);
  expect(stdout).toContain('2 failures');
});

test.each([
  ['a timer that throws', 'setTimeout(() => { throw new Error("late"); })'],
  ['a timer that exits', 'setTimeout(() => process.exit(1))'],
  ['a crash that depends on earlier tasks', 'if (++callCount > 50) process.exit(1)'],
])('%s changes no row', async (_, statement) => {
  const source = createStudySource({ statement, topLevel: 'let callCount = 0;' });
  expect((await runBench(source, '--workers', '1')).rows).toEqual(await getHealthyRows());
});

test('the timeout applies to each model separately, not to a batch', async () => {
  const source = createStudySource({ statement: 'sleep(1200)', replicates: 1 });
  expect((await runBench(source, '--task-timeout', '2')).stdout).toContain('no failures');
});

test('a thread in an infinite loop does not outlive a killed command', async () => {
  const source = createStudySource({ statement: 'fs.writeFileSync("looping", ""); for (;;);' });
  const sandbox = createWorkspace({ 'study.ts': source });
  const { child, done } = sandbox.start('bench', 'study.ts', '--workers', '1');
  await expect.poll(sandbox.list, { timeout: 60_000 }).toContain('looping');
  child.kill('SIGKILL');
  // The thread's process shares the command's output pipes, so they close only when it has ended.
  expect(await done).toMatchObject({ code: null });
});

test("a thread's console output is complete", async () => {
  const { stdout } = await runBench(createStudySource({ statement: 'console.log("measured")' }));
  expect(stdout.match(/measured/g)).toHaveLength(80);
});

test.each([
  ['process.exit(0);', 'calls process.exit'],
  ['await new Promise(() => {});', 'never settles'],
  ['if (!isMainThread) process.exit(0);', 'Cannot load study.ts in a worker thread'],
])('a study whose top level has %s is an error', async (topLevel, cause) => {
  const sandbox = createWorkspace({ 'study.ts': createStudySource({ topLevel }) });
  const result = await sandbox.run('bench', 'study.ts');
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('no results are written from a progress file that has lost tasks', async () => {
  const source = createStudySource({
    statement: `while (${await matchReplicates(40)} && !fs.existsSync('continue')) sleep(10)`,
  });
  const sandbox = createWorkspace({ 'study.ts': source });
  const bench = sandbox.start('bench', 'study.ts', '--workers', '1', '--out', 'results.csv');
  await expectProgress(sandbox, 1);
  const journal = sandbox.list().find((name) => name.endsWith('.progress')) ?? '';
  truncateSync(join(sandbox.path, journal));
  sandbox.write('continue', '');
  expectOneError(await bench.done, 'holds only 0 of 40 tasks');
  expect(sandbox.list()).toEqual(['continue', journal, 'study.ts']);

  await sandbox.run('bench', 'study.ts', '--out', 'results.csv');
  expect(sandbox.read('results.csv').trimEnd().split('\n').slice(1)).toEqual(healthyRows);
});

test('a model that fails most replicates is not ranked in the terminal, the JSON or the report', async () => {
  const statement = `if (model === 'linear' && value > 0.15) throw new Error('Too hard.')`;
  const sandbox = createWorkspace({ 'study.ts': createStudySource({ statement, replicates: 60 }) });
  const { stdout } = await sandbox.run('bench', 'study.ts', '--report', 'study.html');
  expect(stdout).toMatch(/linear .* not ranked \(\d+ replicates\)\n {2}quadratic .* best\n/);
  expect(sandbox.read('study.html')).toMatch(/not ranked \(\d+ replicates\)/);
  expect(JSON.parse((await sandbox.run('bench', 'study.ts', '--json')).stdout)).toMatchObject([
    { measures: { value: { isRanked: false, isBest: false, tiesBest: false } } },
    { measures: { value: { isRanked: true, isBest: true } } },
  ]);
});

const URL_WITH_PASSWORD = 'redis://:hunter2@127.0.0.1:1';

test.each([
  [['bench', 'study.ts', `--rediss=${URL_WITH_PASSWORD}`], 'unknown option'],
  [['bench', 'study.ts', '--rediss=:hunter2@127.0.0.1'], 'unknown option'],
  [['bench', 'study.ts', '--rediss=redis://127.0.0.1:1?password=hunter2'], 'unknown option'],
  [['bench', 'study.ts', '--password=hunter2'], 'unknown option'],
  [['bench', 'study.ts', URL_WITH_PASSWORD], 'too many arguments'],
  [['bench', 'study.ts', '--workers', URL_WITH_PASSWORD], 'whole number'],
  [['bench', 'study.ts', '--out', URL_WITH_PASSWORD], 'Cannot write'],
  [['bench', 'REDISS://user:a@"/hunter2@127.0.0.1:1'], 'Cannot read'],
  [['bench', 'user:hunter2@127.0.0.1:1'], 'Cannot read'],
  [[URL_WITH_PASSWORD], 'unknown command'],
  [['bench', 'study.ts', '--redis', 'redis://:hunter2%@127.0.0.1:1'], 'Write each % as %25'],
  [['worker', 'study.ts', '--redis', `${URL_WITH_PASSWORD}/one`], 'database number'],
  [['bench', 'study.ts', '--task-timeout', '0'], 'seconds above 0'],
])('%j is refused without printing a password', async (args, cause) => {
  const result = await createWorkspace({ 'study.ts': createStudySource({}) }).run(...args);
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(result.stderr).not.toMatch(/hunter2|\n +at /);
});

test("a report's command has no password, and keeps other arguments that contain @", () => {
  expect(formatCommandLine(['bench', 'study.ts', '--out', URL_WITH_PASSWORD])).not.toContain(
    'hunter2',
  );
  const command = formatCommandLine(['analyze', 'C:\\me@lab\\runs.csv', '--target', 'y@25=1:2:3']);
  expect(command).toContain('C:\\me@lab\\runs.csv');
  expect(command).toContain('y@25=1:2:3');
});
