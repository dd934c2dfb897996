import { centredDiscrepancy } from '@ridgeline/designs';
import { createColumnReader } from '../commands.js';
import { type Feature, LINEAR } from '../feature.js';

const FACTORS = ['a', 'b', 'c'];
const readRuns = createColumnReader(1, FACTORS.length + 1);

function buildDesignArgs(kind: string, runs: number, range: string): string[] {
  const factors = FACTORS.flatMap((name) => ['--factor', `${name}=${range}`]);
  return ['design', kind, ...factors, '--runs', String(runs)];
}

/** Each run at the centres of its cells, however a program spaces its levels. */
function snapToCellCentres(flat: ArrayLike<number>): number[][] {
  const runs = Array.from({ length: flat.length / FACTORS.length }, (_, run) =>
    FACTORS.map((_, input) => flat[run * FACTORS.length + input]),
  );
  return runs.map((run) =>
    run.map(
      (value, index) => (runs.filter((other) => other[index] < value).length + 0.5) / runs.length,
    ),
  );
}

function computeMinDistance(runs: number[][]): number {
  const distances = runs.flatMap((run, index) =>
    runs.slice(0, index).map((other) => Math.hypot(...run.map((value, j) => value - other[j]))),
  );
  return distances.reduce((minDistance, distance) => Math.min(minDistance, distance));
}

function createSpaceFillingDraw(kind: string, loss: (runs: number[][]) => number): Feature['draw'] {
  return (rng, runs) => {
    const seed = String(rng.integer(1_000_000));
    const wholeProcess = { args: [String(runs), String(FACTORS.length), seed] };
    return {
      run: { args: [...buildDesignArgs(kind, runs, '0:1'), '--seed', seed], read: readRuns },
      loss: (flat) => loss(snapToCellCentres(flat)),
      alternatives: [{ name: 'python with SciPy qmc', script: 'scipy-design.py', wholeProcess }],
    };
  };
}

export const designs: Feature[] = [
  {
    name: 'design: ccd',
    unit: 'runs',
    target: 2,
    // `design` prints six significant digits.
    tolerance: 1e-5,
    sizes: [17],
    scalingSize: 500,
    growth: LINEAR,
    draw: (_, runs) => ({
      run: {
        args: buildDesignArgs('ccd', runs, '-1:1'),
        read: (csv) => readRuns(csv).sort((a, b) => a - b),
      },
      alternatives: [
        {
          name: 'Rscript with rsm',
          script: 'rsm-design.R',
          environment: 'rsm',
          wholeProcess: { args: [String(runs)] },
        },
      ],
    }),
  },
  {
    name: 'design: uniform',
    unit: 'runs',
    target: 2,
    lossTolerance: 0.1,
    sizes: [15, 300],
    scalingSize: 30,
    // Each candidate's discrepancy is over all pairs, and there are more candidates with more runs.
    growth: { time: 3, memory: 2 },
    draw: createSpaceFillingDraw('uniform', (runs) => Math.sqrt(centredDiscrepancy(runs))),
  },
  {
    name: 'design: lhs',
    unit: 'runs',
    target: 2,
    sizes: [15, 500, 1000],
    scalingSize: 100,
    growth: { time: 2, memory: 2 },
    draw: createSpaceFillingDraw('lhs', (runs) => 1 / computeMinDistance(runs)),
  },
];
