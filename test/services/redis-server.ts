import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { expect, onTestFinished } from 'vitest';

const PASSWORD = 'hunter2%';

async function findFreePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Starts a server without persistence on loopback, which is killed after the test. */
export async function startRedisServer(tls?: { certificate: string; key: string }) {
  const port = await findFreePort();
  const tlsPort = tls ? await findFreePort() : 0;
  const settings = {
    bind: '127.0.0.1',
    port,
    save: '',
    requirepass: PASSWORD,
    ...(tls && {
      'tls-port': tlsPort,
      'tls-cert-file': tls.certificate,
      'tls-key-file': tls.key,
      'tls-auth-clients': 'no',
    }),
  };
  let child: ChildProcess;
  const start = async () => {
    const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    child = spawn('redis-server', args, { cwd: tmpdir() });
    let log = '';
    child.stdout?.on('data', (text) => {
      log += text;
    });
    await expect.poll(() => log, { timeout: 30_000 }).toContain('Ready to accept connections');
  };
  onTestFinished(() => void child.kill('SIGKILL'));
  await start();
  const runClient = (args: string[], input?: string) =>
    execFileSync('redis-cli', ['-p', `${port}`, ...args], {
      env: { ...process.env, REDISCLI_AUTH: PASSWORD },
      encoding: 'utf8',
      input,
    }).trim();
  const credentials = `:${encodeURIComponent(PASSWORD)}`;
  return {
    url: `redis://${credentials}@127.0.0.1:${port}`,
    credentials,
    tlsPort,
    start,
    freeze: () => child.kill('SIGSTOP'),
    unfreeze: () => child.kill('SIGCONT'),
    async kill() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
    runCommand: (...args: string[]) => runClient(args),
    runPipeline: (commands: string[]) => runClient(['--pipe'], `${commands.join('\r\n')}\r\n`),
  };
}
