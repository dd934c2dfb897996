import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Job, Measurement, Peer, Timing } from './benchmark.js';
import {
  buildShellArguments,
  measureFastestProcess,
  ROOT,
  withTemporaryDirectory,
} from './commands.js';

const SCRIPTS_DIRECTORY = join(ROOT, 'bench/peers');
const PEERS_DIRECTORY = process.env.RIDGELINE_PEERS ?? join(ROOT, '.peers');
const ONE_THREAD = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1' };
// A forced OpenBLAS kernel could slow the peer down.
const ENVIRONMENT = {
  ...process.env,
  OPENBLAS_CORETYPE: undefined,
  OPENBLAS_L2_SIZE: undefined,
  PEER_SCRIPTS: SCRIPTS_DIRECTORY,
};

/** One measurement for each stage. Undefined when the peer is not installed. */
export function measurePeer(peer: Peer, job: Job, timing: Timing): Measurement[] | undefined {
  const { script, parameters = {}, wholeProcess, times = 1 } = peer;
  const isR = extname(script) === '.R';
  const program = join(
    PEERS_DIRECTORY,
    peer.environment ?? (isR ? 'r' : 'py'),
    'bin',
    isR ? 'Rscript' : 'python',
  );
  if (!existsSync(program)) return undefined;

  return withTemporaryDirectory('args' in job.run ? job.run.files : {}, (cwd) => {
    const runScript = (file: string, args: readonly string[] = []): string =>
      execFileSync('sh', buildShellArguments(program, join(SCRIPTS_DIRECTORY, file), ...args), {
        cwd,
        env: wholeProcess?.allThreads ? ENVIRONMENT : { ...ENVIRONMENT, ...ONE_THREAD },
        encoding: 'utf8',
        maxBuffer: Infinity,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
    if (wholeProcess) {
      if (wholeProcess.before) runScript(wholeProcess.before);
      const measureOnce = (): Measurement => {
        const [seconds, ...answer] = runScript(script, wholeProcess.args)
          .trim()
          .split(/\s+/)
          .map(Number);
        return { seconds, peakMegabytes: 0, answer };
      };
      return [measureFastestProcess(timing, measureOnce)];
    }

    const shapes = writeArrays(cwd, job);
    writeFileSync(join(cwd, 'job.json'), JSON.stringify({ ...timing, parameters, shapes }));
    runScript(`harness${extname(script)}`, [join(SCRIPTS_DIRECTORY, script), cwd]);
    const measured: Measurement[] = JSON.parse(readFileSync(join(cwd, 'result.json'), 'utf8'));
    return measured.map((stage) => ({ ...stage, seconds: times * stage.seconds }));
  });
}

/** Writes each array to a file of its name, and returns their shapes. */
function writeArrays(directory: string, { arrays = {} }: Job): Record<string, number[]> {
  const shapes = Object.entries(arrays).map(([name, array]) => {
    const isVector = array instanceof Float64Array;
    for (const column of isVector ? [array] : array)
      writeFileSync(join(directory, name), column, { flag: 'a' });
    return [name, isVector ? [array.length] : [array[0].length, array.length]];
  });
  return Object.fromEntries(shapes);
}
