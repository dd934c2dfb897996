import { join } from 'node:path';
import type { Analysis } from '@ridgeline/analysis';
import type { Rng } from '@ridgeline/core';
import type { Command, Peer } from '../benchmark.js';
import { createColumnReader, ROOT } from '../commands.js';
import { CUBIC, type Feature, LINEAR } from '../feature.js';
import { INPUTS, NOISE } from '../model-job.js';
import { evaluateWave, formatCsv, simulateRuns } from '../simulate.js';

export const EXAMPLE: string = join(ROOT, 'examples/chemical-process.csv');

/** `analyze` does far more than this, so its targets are multiples of this time, not fractions. */
export const RSM: Peer = {
  name: 'Rscript with rsm',
  script: 'rsm-summary.R',
  environment: 'rsm',
  wholeProcess: { args: [EXAMPLE], allThreads: true },
};

/** A study of the cheapest fits, so that what is timed is the task scheduling. */
export function buildLineStudySource(replicates: number): string {
  return `
  import { dataset } from '@ridgeline/core';
  import { fitStatistic, study } from '@ridgeline/pipelines';
  import { ols } from '@ridgeline/smoothers';
  const x = [0, 1, 2, 3, 4, 5];
  export default study({
    scenarios: { line: (rng) => dataset({ x: { x }, y: x.map((value) => rng.normal(value)) }) },
    models: { line: ols({ terms: 'linear' }) },
    measures: { sse: fitStatistic('sse') },
    replicates: ${replicates},
  });`;
}

const FIT = 'fit runs.csv --response y --model quadratic --save model.json'.split(' ');
const PREDICT = 'predict model.json new.csv'.split(' ');
const TABLE_SIZES = {
  seconds: 3,
  sizes: [15, 500, 1_000_000],
  scalingSize: 100_000,
  growth: LINEAR,
  maxMegabytes: 400,
};
/** With the response, a table has five columns. */
const TABLE_INPUTS = 4;

function simulateCsv(rng: Rng, rows: number, inputs: number): string {
  const { x, y } = simulateRuns(rng, evaluateWave, { rows, inputs, noise: NOISE });
  return formatCsv({ ...x, y });
}

function simulateFiles(rng: Rng, runCount: number, queryCount: number): Command['files'] {
  return {
    'runs.csv': simulateCsv(rng, runCount, TABLE_INPUTS),
    'new.csv': simulateCsv(rng, queryCount, TABLE_INPUTS),
  };
}

/** The prediction, then the ends of both intervals. */
const readPredictions = createColumnReader(TABLE_INPUTS + 1, TABLE_INPUTS + 6);

const PEAK = evaluateWave([Math.acos(-0.2) / 5, 1, 1]);

function readRecommendation(json: string): number[] {
  const { recommendation }: Analysis = JSON.parse(json);
  return Object.values(recommendation?.settings ?? {});
}

const LOCAL_STUDY_ARGS = ['bench', 'study.ts', '--workers', '1', '--json'];
const readNumbers = (text: string): number[] => text.match(/\d+\.\d+/g)?.map(Number) ?? [];

export const commands: Feature[] = [
  {
    name: 'analyze: one response',
    // The baseline picks the run where its quadratic is highest, which may also be our answer.
    lossTolerance: 0.1,
    sizes: [15, 500],
    scalingSize: 50,
    // Its default model is kriging.
    growth: CUBIC,
    draw: (rng, rows) => ({
      run: {
        args: ['analyze', 'runs.csv', '--inputs', 'x1,x2,x3', '--maximize', 'y', '--json'],
        files: { 'runs.csv': simulateCsv(rng, rows, INPUTS) },
        read: readRecommendation,
      },
      // The regret: how far the surface at the recommended settings is below its maximum.
      loss: (settings) => PEAK - evaluateWave(Array.from(settings)),
      alternatives: [
        {
          name: 'Rscript with rsm',
          script: 'rsm-best-run.R',
          environment: 'rsm',
          wholeProcess: {},
        },
      ],
    }),
  },
  {
    ...TABLE_SIZES,
    // A quadratic in four inputs has 15 coefficients.
    sizes: [30, 500, 1_000_000],
    name: 'fit: a quadratic from CSV, saved',
    target: 2,
    tolerance: 1e-6,
    draw: (rng, rows) => ({
      run: {
        args: FIT,
        files: simulateFiles(rng, rows, 100),
        after: PREDICT,
        read: readPredictions,
      },
      alternatives: [{ name: 'Rscript with lm', script: 'r-fit.R', wholeProcess: {} }],
    }),
  },
  {
    ...TABLE_SIZES,
    name: 'predict: a saved quadratic, CSV to CSV',
    target: 2,
    tolerance: 1e-6,
    draw: (rng, rows) => ({
      run: {
        args: PREDICT,
        files: simulateFiles(rng, 500, rows),
        before: FIT,
        read: readPredictions,
      },
      alternatives: [
        { name: 'Rscript with lm', script: 'r-predict.R', wholeProcess: { before: 'r-save.R' } },
      ],
    }),
  },
  {
    name: 'bench: fits of a line',
    unit: 'tasks',
    // It is timed in suites/, and is the baseline of `worker`.
    sizes: [],
    scalingSize: 10_000,
    growth: { time: 1, memory: 0 },
    draw: (_, tasks) => ({
      run: { args: LOCAL_STUDY_ARGS, files: { 'study.ts': buildLineStudySource(tasks) } },
      alternatives: [],
    }),
  },
  {
    name: 'worker: fits of a line through Redis, elapsed',
    unit: 'tasks',
    requiredProgram: 'redis-server',
    tolerance: 0,
    sizes: [15, 500, 50_000],
    scalingSize: 5000,
    growth: { time: 1 },
    draw(_, tasks) {
      const study = {
        files: { 'study.ts': buildLineStudySource(tasks) },
        clock: 'elapsed',
        read: readNumbers,
      } as const;
      return {
        run: { ...study, program: join(import.meta.dirname, '../cluster.js'), args: ['study.ts'] },
        alternatives: [{ name: 'bench on one thread', run: { ...study, args: LOCAL_STUDY_ARGS } }],
      };
    },
  },
];
