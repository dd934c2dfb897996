import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  createWorkspace,
  expectOneError,
  expectProgress,
  readProjectFile,
} from '../../../test/command-line.js';

const source = readProjectFile('test/studies/own-selector.ts');
const buildBenchArgs = (out: string, workers: number) => [
  'bench',
  'study.ts',
  '--workers',
  `${workers}`,
  '--out',
  out,
];

test('the results are the same bytes on one thread, on three, and after being stopped twice', async () => {
  const sandbox = createWorkspace({ 'study.ts': source });
  const [oneThread, threeThreads] = await Promise.all([
    sandbox.run(...buildBenchArgs('one.csv', 1)),
    sandbox.run(...buildBenchArgs('three.csv', 3)),
  ]);
  expect(threeThreads).toEqual({ ...oneThread, code: 0 });
  expect(oneThread.stdout).toMatch(/quadratic .* \+0\.6\d+ ± 0\.\d+\n {2}mine .* best\n/);

  for (const [signal, tasks] of [
    ['SIGINT', 20],
    ['SIGKILL', 90],
  ] as const) {
    const stopped = sandbox.start(...buildBenchArgs('resumed.csv', 1));
    await expectProgress(sandbox, tasks);
    stopped.child.kill(signal);
    await stopped.done;
    expect(sandbox.list()).not.toContain('resumed.csv');
    const journal = sandbox.list().find((name) => name.endsWith('.progress')) ?? '';
    appendFileSync(join(sandbox.path, journal), '\n{"start":90,"end":9');
  }
  const resumed = await sandbox.run(...buildBenchArgs('resumed.csv', 2));
  expect(resumed).toMatchObject({
    stdout: oneThread.stdout,
    stderr: expect.stringMatching(/^Resuming: \d+ of 200/),
  });

  expect(sandbox.read('three.csv')).toBe(sandbox.read('one.csv'));
  expect(sandbox.read('resumed.csv')).toBe(sandbox.read('one.csv'));
  expect(sandbox.list()).toEqual(['one.csv', 'resumed.csv', 'study.ts', 'three.csv']);
  const lines = sandbox.read('one.csv').trimEnd().split('\n');
  expect(lines).toHaveLength(401);
  expect(lines[0]).toBe('scenario,model,replicate,r2,edf,gcv,truthError,failure');
  expect(lines[400]).toMatch(/^"'=noisy, ""very""",mine,100,/);
});

test('a study that has been edited does not resume from the old journal', async () => {
  const sandbox = createWorkspace({ 'study.ts': source });
  const stopped = sandbox.start(...buildBenchArgs('results.csv', 1));
  await expectProgress(sandbox, 5);
  stopped.child.kill();
  sandbox.write('study.ts', source.replace('0, 0, 15', '0, 0, 0'));
  expect(await sandbox.run(...buildBenchArgs('results.csv', 1))).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test.each([
  ['missing.ts', [], 'Cannot read missing.ts'],
  ['empty.ts', [], 'exports no study'],
  ['study.ts', ['--out', 'study.ts'], 'would replace the input'],
  ['study.ts', ['--out', 'nowhere/results.csv'], 'Cannot write nowhere/results.csv'],
  ['study.ts', ['--workers', '0'], 'from 1 to 256'],
  ['late.ts', ['--workers', '2'], 'The scenario "quiet" failed in replicate'],
])('bench %s %j is refused', async (file, flags, cause) => {
  const late = source.replace(
    'quiet: (rng) => (',
    'quiet: (rng) => (rng.fork(1).uniform() < 0.1 ? null : ',
  );
  const sandbox = createWorkspace({
    'study.ts': source,
    'empty.ts': 'export const a = 1;',
    'late.ts': late,
  });
  expectOneError(await sandbox.run('bench', file, ...flags), cause);
});
