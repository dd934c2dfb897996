import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { friedman1Surface, sineNoises } from '@ridgeline/datasets';
import type { Benchmark, Command } from '../benchmark.js';
import { ROOT } from '../commands.js';
import { buildLineStudySource, EXAMPLE, RSM } from '../features/commands.js';
import { formatCsv, simulateRuns } from '../simulate.js';

const GAM_STUDY = join(ROOT, 'examples/papers/gam-noise.ts');
const GOALS = '--maximize yield=78.5:80 --target viscosity=62:65:68 --minimize weight=3100:3300';

const createThreadedStudyCommand = (workers: number): Command => ({
  args: ['bench', 'study.ts', '--workers', String(workers)],
  files: {
    'study.ts': readFileSync(GAM_STUDY, 'utf8').replace('replicates: 1000', 'replicates: 16_000'),
  },
  clock: 'elapsed',
});

export const benchmarks: Benchmark[] = [
  {
    name: 'ridgeline --help',
    target: 1 / 3,
    seconds: 0.5,
    prepare: () => ({
      run: { args: ['--help'] },
      alternatives: [{ name: 'node -e 0', run: { program: '-e', args: ['0'] } }],
    }),
  },
  {
    name: 'analyze: 13 runs, 3 responses, with rivals',
    target: 1 / 3,
    prepare: () => ({
      run: { args: ['analyze', EXAMPLE, ...GOALS.split(' ')] },
      alternatives: [RSM],
    }),
  },
  {
    name: 'analyze: 100,000 rows, 5 inputs',
    target: 1 / 30,
    maxMegabytes: 1024,
    prepare(rng) {
      const { x, y } = simulateRuns(rng, friedman1Surface, { rows: 100_000, inputs: 5, noise: 1 });
      const files = { 'runs.csv': formatCsv({ ...x, y }) };
      return {
        run: { args: ['analyze', 'runs.csv', '--maximize', 'y'], files },
        alternatives: [RSM],
      };
    },
  },
  {
    name: 'bench: the 144,000 GAM fits of gam-noise.ts',
    target: 100,
    prepare(rng) {
      const x = new Float64Array(500).map((_, row) => row / 499);
      return {
        run: { args: ['bench', GAM_STUDY, '--workers', '1', '--out', 'results.csv'] },
        arrays: { errors: Object.values(sineNoises).map((noise) => noise(x, rng)) },
        alternatives: [
          { name: 'mgcv::gam, 144 fits x 1,000', script: 'mgcv-study.R', times: 1000 },
        ],
      };
    },
  },
  {
    name: 'bench: two threads, elapsed time',
    target: 1.7,
    prepare: () => ({
      run: createThreadedStudyCommand(2),
      alternatives: [{ name: 'one thread', run: createThreadedStudyCommand(1) }],
    }),
  },
  {
    name: 'bench: a million tasks',
    maxMegabytes: 300,
    prepare: () => ({
      run: {
        args: ['bench', 'study.ts', '--out', 'results.csv'],
        files: { 'study.ts': buildLineStudySource(1_000_000) },
      },
      alternatives: [],
    }),
  },
];
