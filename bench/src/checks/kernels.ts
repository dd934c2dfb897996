import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createRng, type Rng } from '@ridgeline/core';
import { formatNumber } from '@ridgeline/core/internal';
import { type Dense, leastSquares } from '@ridgeline/numerics';
import {
  computeCholeskyFactor,
  computeCrossProduct,
  computeMercerSums,
  computeRadialMatrix,
  computeRadialSums,
  createTreeSearch,
  gaussian,
  getColumns,
  indexPoints,
  matern52,
  multiplyMatrices,
  solveTransposed,
  solveUpper,
} from '@ridgeline/numerics/internal';
import { createTiming } from '../benchmark.js';
import { type CheckOptions, formatDuration, formatMarkdownTable } from '../check.js';
import { ROOT, withTemporaryDirectory } from '../commands.js';
import { timeFastestBatch } from '../measure.js';

/** A call of the TypeScript wrapper, so that copying is timed too, with its floating-point operation count. */
type Kernel = readonly [name: string, operations: number, call: () => unknown];

/** Operations for each value, as the SIMD module does them. A square root counts as one. */
const COST = { exp: 16, matern: 23, weightedSquare: 4, square: 3, addProduct: 2 };
const INPUTS = 6;
const ROUNDS = 100_000;

function createKernels(n: number, rng: Rng): Kernel[] {
  const createRandomMatrix = (rows: number, columns: number): Dense => ({
    rows,
    columns,
    values: new Float64Array(rows * columns).map(() => rng.uniform()),
  });
  const [a, b, tall] = [
    createRandomMatrix(n, n),
    createRandomMatrix(n, n),
    createRandomMatrix(20 * n, 22),
  ];
  const [points, queries, coefficients] = [
    createRandomMatrix(n, INPUTS),
    createRandomMatrix(n, INPUTS),
    createRandomMatrix(n, 1),
  ];
  const metrics = createRandomMatrix(INPUTS, 1);
  const definite = computeCrossProduct(createRandomMatrix(2 * n, n));
  const factor = computeCholeskyFactor(definite);
  if (!factor) throw new Error('The simulated matrix is not positive definite.');
  const scanned = createRandomMatrix(20 * n, INPUTS);
  const scan = createTreeSearch(indexPoints(getColumns(scanned), 'scan'), getColumns(queries), {
    count: 5,
    resolution: 0,
  });
  const distance = INPUTS * COST.weightedSquare;
  const [square, pairs] = [`${n} x ${n}`, `${n} x ${n}, ${INPUTS} inputs`];

  return [
    [`matrixProduct, ${square}`, 2 * n ** 3, () => multiplyMatrices(a, b)],
    [`crossProduct A'B, ${square}`, 2 * n ** 3, () => computeCrossProduct(a, b)],
    [`crossProduct A'A, ${square}`, n ** 3, () => computeCrossProduct(a)],
    [`factoriseCholesky, ${square}`, n ** 3 / 3, () => computeCholeskyFactor(definite)],
    [`solveTransposed, ${square}`, n ** 3, () => solveTransposed(factor, b)],
    [`solveUpper, ${square}`, n ** 3, () => solveUpper(factor, b)],
    [
      `leastSquares, ${tall.rows} x ${tall.columns}`,
      2 * tall.rows * tall.columns ** 2,
      () => leastSquares(tall),
    ],
    [
      `radialMatrix, Gaussian, ${pairs}`,
      n * n * (distance + COST.exp),
      () => computeRadialMatrix(gaussian, metrics.values, points, queries),
    ],
    [
      `radialMatrix, Matérn, ${pairs}`,
      n * n * (distance + COST.matern),
      () => computeRadialMatrix(matern52, metrics.values, points, queries),
    ],
    [
      `radialSums, Matérn, ${pairs}`,
      n * n * (distance + COST.matern + COST.addProduct),
      () => computeRadialSums({ profile: matern52, points, metrics, coefficients }, queries),
    ],
    [
      `mercerSums, Gaussian, ${pairs}`,
      n * n * (INPUTS * COST.square + 1 + COST.exp + COST.addProduct),
      () =>
        computeMercerSums({ gamma: 1, degree: 0, coef0: 0 }, points, coefficients.values, queries),
    ],
    [
      `neighbour scan, ${scanned.rows} x ${n}, ${INPUTS} inputs`,
      scanned.rows * n * distance,
      () =>
        scan(
          () => metrics.values,
          () => {},
        ),
    ],
  ];
}

/** The peak throughput of 128-bit SIMD on this machine, without fused multiply-add, as in WebAssembly. */
function compileRegisterLoop(): Kernel {
  const compiler = createRequire(import.meta.url).resolve('assemblyscript/bin/asc.js');
  const bytes = withTemporaryDirectory({}, (directory) => {
    const [source, output] = [join(ROOT, 'bench/assembly/limit.ts'), join(directory, 'limit.wasm')];
    const flags = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--outFile', output];
    execFileSync(process.execPath, [compiler, source, ...flags]);
    return readFileSync(output);
  });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  const runArithmeticLoop = exports.runArithmeticLoop as (
    rounds: number,
    factor: number,
    term: number,
  ) => number;
  return [
    'The limit: a loop in registers',
    24 * ROUNDS,
    () => runArithmeticLoop(ROUNDS, 1 + 1e-9, 1e-9),
  ];
}

/** The speed of each inner loop relative to the machine's peak, slowest first. */
export function runKernelCheck({ isSelected, seed, seconds = 0.5 }: CheckOptions): string {
  const timeKernel = ([name, operations, call]: Kernel): {
    name: string;
    taken: number;
    rate: number;
  } => {
    console.error(`Timing ${name}`);
    const [callSeconds] = timeFastestBatch(call, createTiming({ seconds }));
    return { name, taken: callSeconds, rate: operations / callSeconds / 1e9 };
  };
  const limit = timeKernel(compileRegisterLoop());
  const timed = [100, 1000]
    .flatMap((size) => createKernels(size, createRng(seed)))
    .filter(([name]) => isSelected(name))
    .map(timeKernel)
    .sort((a, b) => a.rate - b.rate);
  return formatMarkdownTable(
    ['Kernel', 'Time', 'GFLOP/s', 'Fraction of the limit'],
    [...timed, limit].map(({ name, taken: callSeconds, rate }) => [
      name,
      formatDuration(callSeconds),
      formatNumber(rate, 3),
      `${Math.round((100 * rate) / limit.rate)}%`,
    ]),
  );
}
