// Usage: node cluster.js STUDY
// Runs a study through a dedicated Redis server and one worker, and prints its summary as JSON.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { RIDGELINE } from './commands.js';

const HOST = '127.0.0.1';

async function findFreePort(): Promise<number> {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function startServer(port: number, password: string): Promise<void> {
  const serverArgs = [
    '--bind',
    HOST,
    '--port',
    String(port),
    '--requirepass',
    password,
    '--save',
    '',
  ];
  const server = spawn('redis-server', serverArgs, { stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => server.kill());
  for await (const line of createInterface(server.stdout))
    if (line.includes('Ready to accept connections')) return;
  throw new Error(`redis-server did not start on port ${port}.`);
}

const [port, password] = [await findFreePort(), randomUUID()];
await startServer(port, password);
const commonArgs = [process.argv[2], '--redis', `redis://:${password}@${HOST}:${port}`];
const worker = spawn(process.execPath, [RIDGELINE, 'worker', ...commonArgs, '--workers', '1'], {
  stdio: ['ignore', 'ignore', 'inherit'],
});
process.on('exit', () => worker.kill('SIGKILL'));
const coordinator = spawn(process.execPath, [RIDGELINE, 'bench', ...commonArgs, '--json'], {
  stdio: 'inherit',
});
// Without its worker, the coordinator would wait for ever.
worker.on('exit', () => coordinator.kill());
const [code] = await once(coordinator, 'exit');
process.exit(code ?? 1);
