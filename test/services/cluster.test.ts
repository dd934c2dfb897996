import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import {
  createWorkspace,
  expectOneError,
  expectProgress,
  readProjectFile,
} from '../command-line.js';
import { COMMANDS, SAMPLE_FILES } from '../samples.js';

const url =
  process.env.RIDGELINE_TEST_REDIS ?? expect.fail('Set RIDGELINE_TEST_REDIS to a Redis server.');
const source = readProjectFile('test/studies/own-selector.ts');
const WORKER = ['worker', 'study.ts', '--redis', url, '--workers', '1'];
const COORDINATOR = ['bench', 'study.ts', '--redis', url, '--out', 'cluster.csv'];

test("the manual's commands give the same bytes on a cluster as in one thread", async () => {
  const commands = COMMANDS.filter((args) => args.includes('--redis')).map((args) =>
    args.map((arg) => (arg === 'redis://:PASSWORD@HOST:6379' ? url : arg)),
  );
  // Any other address, or another command, must be added to this test before it is run.
  expect(commands).toEqual(['worker', 'bench'].map((name) => expect.arrayContaining([name, url])));

  const workspace = createWorkspace(SAMPLE_FILES);
  const local = workspace.run('bench', 'study.ts', '--workers', '1', '--out', 'local.csv');
  const [worker, bench] = commands.map((args) => workspace.start(...args));
  // A worker that exits would leave bench waiting.
  const first = await Promise.race([bench.done, worker.done]);
  expect(first, first.stderr).toMatchObject({ code: 0, stdout: (await local).stdout });
  expect(first.stderr + worker.output.stderr).not.toMatch(/warning/i);
  expect(workspace.read('results.csv')).toBe(workspace.read('local.csv'));
});

test('killing a worker, and then the coordinator, loses nothing and counts nothing twice', async () => {
  const workspace = createWorkspace({ 'study.ts': source.replace('0, 0, 15', '0, 0, 60') });
  const local = workspace.run('bench', 'study.ts', '--workers', '3', '--out', 'threads.csv');
  const expected = await local;

  const [killedWorker] = [workspace.start(...WORKER), workspace.start(...WORKER)];
  const first = workspace.start(...COORDINATOR);
  await expectProgress(workspace, 30);
  killedWorker.child.kill('SIGKILL');
  // Results are recorded in order, so getting this far means that the dead worker's jobs were redone.
  await expectProgress(workspace, 70);
  first.child.kill('SIGKILL');
  await first.done;
  expect(workspace.list()).not.toContain('cluster.csv');

  const second = await workspace.run(...COORDINATOR);
  expect(second).toMatchObject({
    code: 0,
    stdout: expected.stdout,
    stderr: expect.stringContaining('Resuming'),
  });
  expect(workspace.read('cluster.csv')).toBe(workspace.read('threads.csv'));
});

test('a worker whose study differs is refused, even if only in a file that it imports', async () => {
  const study = `import './helper.js';\n${source}`;
  const coordinatorWorkspace = createWorkspace({
    'study.ts': study,
    'helper.ts': 'export const limit = 1;',
  });
  const workerWorkspace = createWorkspace({
    'study.ts': study,
    'helper.ts': 'export const limit = 2;',
  });
  const coordinator = coordinatorWorkspace.start(...COORDINATOR);
  await expect
    .poll(() => coordinator.output.stderr, { timeout: 30_000 })
    .toContain('Waiting for workers');
  const refused = await workerWorkspace.run(...WORKER);
  expect(refused).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("differs from the coordinator's"),
  });

  workerWorkspace.write('helper.ts', 'export const limit = 1;');
  workerWorkspace.start(...WORKER);
  expect((await coordinator.done).code).toBe(0);
});

test.each(['bench', 'worker'])(
  '%s names an unusable server, and never the password',
  async (command) => {
    const silent = createServer().listen(0, '127.0.0.1');
    const closed = createServer().listen(0, '127.0.0.1');
    await Promise.all([once(silent, 'listening'), once(closed, 'listening')]);
    const [silentPort, closedPort] = [silent, closed].map(
      (server) => (server.address() as AddressInfo).port,
    );
    closed.close();
    onTestFinished(() => void silent.close());

    const workspace = createWorkspace({ 'study.ts': source });
    for (const [address, cause] of [
      [`redis://:hunter2@127.0.0.1:${closedPort}`, 'ECONNREFUSED'],
      [`redis://:hunter2@127.0.0.1:${silentPort}`, 'did not answer'],
      [`redis://:hunter2@${new URL(url).host}`, 'refused the password'],
      [`:hunter2@127.0.0.1:${closedPort}`, 'not a URL'],
    ]) {
      const result = await workspace.run(command, 'study.ts', '--redis', address);
      expectOneError(result, cause);
      expect(result.stderr).not.toContain('hunter2');
    }
  },
);
