import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWorkspace, expectOneError, expectProgress } from '../command-line.js';
import { createStudySource } from '../studies/faulty-study.js';
import { startRedisServer } from './redis-server.js';

const POLL = { timeout: 60_000 };
/** Blocks at about one replicate in twenty while the file `pause` exists. */
const PAUSABLE = { statement: `while (value < 0.05 && fs.existsSync('pause')) sleep(10)` };

async function createCluster(options: Parameters<typeof createStudySource>[0] = {}) {
  const server = await startRedisServer();
  const source = createStudySource({ replicates: 300, ...options });
  const directory = createWorkspace({ 'study.ts': source });
  return {
    server,
    directory,
    source,
    startWorker: (cwd = directory) =>
      cwd.start('worker', 'study.ts', '--redis', server.url, '--workers', '1'),
    startBench: (out = 'results.csv', ...flags: string[]) =>
      directory.start('bench', 'study.ts', '--redis', server.url, '--out', out, ...flags),
    /** The results equal those of a local run, and the server holds no key. */
    expectComplete: async (bench, out = 'results.csv', ...flags: string[]) => {
      const { code, stderr } = await bench.done;
      expect(code, stderr).toBe(0);
      expect(server.runCommand('keys', '*')).toBe('');
      const local = createWorkspace({ 'study.ts': source });
      await local.run('bench', 'study.ts', '--workers', '1', '--out', 'local.csv', ...flags);
      expect(directory.read(out)).toBe(local.read('local.csv'));
    },
    expectStopped: async (bench, cause: RegExp) => {
      const { code, stdout, stderr } = await bench.done;
      expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
      expect(stderr).toMatch(cause);
      expect(stderr).not.toMatch(/hunter2|\n +at /);
      expect(directory.list()).not.toContain('results.csv');
      expect(directory.list()).toContainEqual(expect.stringMatching(/\.progress$/));
    },
  };
}

/** A cluster whose study has some tasks done and cannot finish until `resume` is called. */
async function startPausedStudy() {
  const cluster = await createCluster(PAUSABLE);
  cluster.directory.write('pause', '');
  const [worker, bench] = [cluster.startWorker(), cluster.startBench()];
  await expectProgress(cluster.directory, 1);
  const resume = () => rmSync(join(cluster.directory.path, 'pause'));
  return { ...cluster, worker, bench, resume };
}

test('a server that is killed and restarted without persistence loses no row', async () => {
  const { server, bench, resume, expectComplete } = await startPausedStudy();
  await server.kill();
  resume();
  await sleep(1000);
  await server.start();
  await expectComplete(bench);
});

test.each(['freeze', 'kill'] as const)(
  'after a lasting %s of the server, both commands time out and the study can resume',
  async (fault) => {
    const cluster = await startPausedStudy();
    await cluster.server[fault]();
    await cluster.expectStopped(
      cluster.bench,
      /did not answer within the timeout.*tasks are saved/,
    );
    expect(await cluster.worker.done).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('did not answer'),
    });
    await (fault === 'freeze' ? cluster.server.unfreeze() : cluster.server.start());
    cluster.resume();
    cluster.startWorker();
    await cluster.expectComplete(cluster.startBench());
  },
);

test('a server that is out of memory stops bench, and the worker stays for the resumed study', async () => {
  const { server, bench, resume, startBench, expectStopped, expectComplete } =
    await startPausedStudy();
  server.runCommand('config', 'set', 'maxmemory', '1');
  await expectStopped(bench, /error: .*out of memory.*maxmemory/);
  await expectStopped(startBench(), /error: .*out of memory.*maxmemory/);
  server.runCommand('config', 'set', 'maxmemory', '0');
  resume();
  await expectComplete(startBench());
});

/** Makes the server evict every key. The commands are sent together, so no other client finds it full. */
function evictKeys(server) {
  const settings = ['maxmemory-policy allkeys-random', 'maxmemory 1', 'maxmemory 100mb'];
  server.runPipeline(settings.map((setting) => `config set ${setting}`));
}

test('evicted jobs are resubmitted', async () => {
  const { server, bench, resume, expectComplete } = await startPausedStudy();
  evictKeys(server);
  expect(server.runCommand('info', 'stats')).toMatch(/evicted_keys:[1-9]/);
  resume();
  await expectComplete(bench);
});

test('a server that keeps evicting jobs is named as the cause', async () => {
  const { server, startBench, expectStopped } = await createCluster();
  evictKeys(server);
  const bench = startBench();
  await expect.poll(() => bench.output.stderr, POLL).toMatch(/warning: .*evicts keys/);
  const timer = setInterval(() => evictKeys(server), 700);
  await bench.done.finally(() => clearInterval(timer));
  await expectStopped(bench, /error: .*lost the job.*evicted \d+ keys.*noeviction/);
});

test.each([
  ['crashes', { statement: `if (fs.existsSync('broken')) process.exit(1)` }],
  ['throws', { scenarioStatement: `if (fs.existsSync('broken')) throw new Error('No data.')` }],
  [
    'cannot restart',
    {
      statement: `if (fs.existsSync('broken')) process.exit(1)`,
      topLevel: `if (fs.existsSync('broken')) process.exit(1);`,
    },
  ],
])('a worker whose thread %s changes no row beside a healthy worker', async (_, fault) => {
  const cluster = await createCluster({ ...fault, replicates: 6 });
  const brokenDirectory = createWorkspace({ 'study.ts': cluster.source });
  for (const { output } of [cluster.startWorker(brokenDirectory), cluster.startWorker()])
    await expect.poll(() => output.stderr, POLL).toContain('Serving');
  brokenDirectory.write('broken', '');
  await cluster.expectComplete(cluster.startBench());
});

test('a scenario that throws on every worker stops the study', async () => {
  const cluster = await createCluster({
    scenarioStatement: `if (value < 0.05) throw new Error('No data.')`,
  });
  cluster.startWorker();
  await cluster.expectStopped(cluster.startBench(), /"uniform" failed in replicate \d+: No data/);
  expect(cluster.server.runCommand('keys', '*')).toBe('');
});

test("a task that hangs or exits on a worker is a recorded failure, under bench's timeout", async () => {
  const { directory, startWorker, startBench, expectComplete } = await createCluster({
    statement: `if (model === 'linear') { if (value < 0.05) for (;;); if (value > 0.95) process.exit(0); }`,
    replicates: 40,
  });
  startWorker();
  const flags = ['--task-timeout', '1'];
  await expectComplete(startBench('results.csv', ...flags), 'results.csv', ...flags);
  expect(directory.read('results.csv')).toContain('Timed out after 1 s');
  expect(directory.read('results.csv')).toContain('exited with code 0');
});

test('two coordinators share a study, and attached workers leave no keys', async () => {
  const { server, directory, bench, worker, resume, startBench, expectComplete } =
    await startPausedStudy();
  const second = startBench('second.csv');
  await expect.poll(() => second.output.stderr, POLL).toContain('Waiting for workers');
  resume();
  await second.done;
  await expectComplete(bench);
  expect(directory.read('second.csv')).toBe(directory.read('results.csv'));
  // Longer than the interval of BullMQ's stalled-job check, which writes keys.
  await sleep(2500);
  expect(worker.child.exitCode).toBeNull();
  expect(server.runCommand('keys', '*')).toBe('');
});

test('a worker deletes the keys of a coordinator that was killed', async () => {
  const { server, bench } = await startPausedStudy();
  bench.child.kill('SIGKILL');
  await expect.poll(() => server.runCommand('keys', '*'), POLL).toBe('');
});

test.each(['bench', 'worker'])('%s refuses a database that the server lacks', async (command) => {
  const { server, directory } = await createCluster();
  const result = await directory.run(command, 'study.ts', '--redis', `${server.url}/99`);
  expectOneError(result, 'refused the database number');
});

test('REDISS:// uses TLS, verifies the certificate and sends SNI', async () => {
  const directory = createWorkspace({ 'study.ts': createStudySource({}) });
  const [certificate, key] = ['cert.pem', 'key.pem'].map((name) => join(directory.path, name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -days 1'.split(' ');
  execFileSync(
    'openssl',
    [...request, '-addext', 'subjectAltName=DNS:localhost', '-keyout', key, '-out', certificate],
    { stdio: 'ignore' },
  );
  const { credentials, tlsPort } = await startRedisServer({ certificate, key });
  const getArgs = (port: number) => [
    'study.ts',
    '--redis',
    `REDISS://${credentials}@localhost:${port}`,
  ];
  expectOneError(await directory.run('bench', ...getArgs(tlsPort)), 'certificate was rejected');

  vi.stubEnv('NODE_EXTRA_CA_CERTS', certificate);
  onTestFinished(() => void vi.unstubAllEnvs());
  directory.start('worker', ...getArgs(tlsPort), '--workers', '1');
  expect(await directory.run('bench', ...getArgs(tlsPort))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('no failures'),
  });

  // Redis does not report SNI, so a plain TLS server records it.
  const serverNames: unknown[] = [];
  const recorder = createServer(
    { cert: readFileSync(certificate), key: readFileSync(key) },
    (socket) => {
      serverNames.push(socket.servername);
      socket.destroy();
    },
  ).listen(0, '127.0.0.1');
  onTestFinished(() => void recorder.close());
  await once(recorder, 'listening');
  await directory.run('bench', ...getArgs((recorder.address() as AddressInfo).port));
  expect(serverNames).toEqual(['localhost']);
});
