import { createRng } from '@ridgeline/core';
import { centredDiscrepancy, latinHypercube, uniformDesign } from '@ridgeline/designs';
import { expect, test } from 'vitest';
import { expectRelative, expectRidgelineError } from '../../../test/support.js';
import {
  computeMoment,
  createCodedFactors,
  getRows,
  listIndexes,
  listSubsets,
  sumValues,
} from './support.js';

/** The runs as levels 0, 1, ..., after checking that each factor takes each level once. */
function readLevels(design) {
  const count = design.runs.length;
  const rows = getRows(design).map((row) =>
    row.map((x) => Math.round(((x + 1) * (count - 1)) / 2)),
  );
  for (const index of rows[0].keys())
    expect(rows.map((row) => row[index]).sort((a, b) => a - b)).toEqual(listIndexes(count));
  return rows;
}

const computeMinSquaredDistance = (rows: number[][]) =>
  Math.min(
    ...listSubsets(rows, 2).map(([a, b]) => sumValues(a.map((x, index) => (x - b[index]) ** 2))),
  );
const toCellCentres = (rows: number[][]) =>
  rows.map((row) => row.map((x) => (x + 0.5) / rows.length));

test('the discrepancy is that of scipy.stats.qmc.discrepancy 1.18.1', () => {
  const columns = { a: [0.1, 0.5, 1, 0.35], b: [0.9, 0.5, 0.2, 0.05], c: [0.3, 0, 0.7, 0.6] };
  expectRelative(centredDiscrepancy(columns), 0.08479837688078673, 1e-12);
  expectRidgelineError(() => centredDiscrepancy([[0.5], [2]]), 'invalid-data', 'x1 is 2 in row 2');
});

// The minimum of scipy's discrepancy over every good lattice with either modulus.
test.each([
  [16, 2, 0.0012740559048121103],
  [12, 3, 0.006110209659947019],
  [21, 4, 0.006570381708152606],
  [31, 4, 0.0032444657322643344],
  [30, 5, 0.007316515123325429],
])('%i runs in %i factors are the most uniform lattice', (runs, count, minimum) => {
  const design = uniformDesign({ factors: createCodedFactors(count), runs });
  const measured = centredDiscrepancy(toCellCentres(readLevels(design)));
  expectRelative([measured, design.discrepancy], [minimum, minimum], 1e-10);
});

test('16 runs in 2 factors are as uniform as the lattice (1, 10) mod 17', () => {
  const published = listIndexes(16).map((index) => [index, ((10 * (index + 1)) % 17) - 1]);
  const { discrepancy } = uniformDesign({ factors: createCodedFactors(2), runs: 16 });
  expectRelative(discrepancy, centredDiscrepancy(toCellCentres(published)), 1e-10);
});

test('no factor of a uniform design mirrors another', () => {
  for (const runs of [10, 11, 12, 13]) {
    const rows = getRows(uniformDesign({ factors: createCodedFactors(5), runs }));
    for (const pair of listSubsets(listIndexes(5), 2))
      expect(Math.abs(computeMoment(rows, pair) / computeMoment(rows, [0, 0]))).toBeLessThan(0.6);
  }
  const createUndersizedDesign = () => uniformDesign({ factors: createCodedFactors(4), runs: 7 });
  expectRidgelineError(createUndersizedDesign, 'too-few-runs', 'Use 10 runs');
});

test('a small hypercube attains the maximin distance', () => {
  const listPermutations = (items: number[]) =>
    items.length === 0
      ? [[]]
      : items.flatMap((item, index) =>
          listPermutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
        );
  const best = Math.max(
    ...listPermutations(listIndexes(7)).map((order) =>
      computeMinSquaredDistance(order.map((x, index) => [x, index])),
    ),
  );
  expect(
    computeMinSquaredDistance(
      readLevels(latinHypercube({ factors: createCodedFactors(2), runs: 7 })),
    ),
  ).toBe(best);
});

test.each([
  [20, 2],
  [30, 5],
])('a hypercube of %i runs in %i factors is far better than random ones', (runs, count) => {
  const rng = createRng(3);
  const random = listIndexes(300).map(() => {
    const columns = listIndexes(count).map(() => rng.shuffle(listIndexes(runs)));
    return computeMinSquaredDistance(
      listIndexes(runs).map((run) => columns.map((column) => column[run])),
    );
  });
  const design = latinHypercube({ factors: createCodedFactors(count), runs });
  const actual = computeMinSquaredDistance(readLevels(design));
  expect(actual).toBeGreaterThan(1.5 * Math.max(...random));
  expectRelative(design.separation, Math.sqrt(actual) / (runs - 1), 1e-12);
});

test('a hypercube is reproducible from its seed', () => {
  const createDesign = (seed) =>
    latinHypercube({ factors: createCodedFactors(3), runs: 8 }, { rng: createRng(seed) });
  expect(createDesign(5)).toEqual(createDesign(5));
  expect(createDesign(5).runs).not.toEqual(createDesign(6).runs);
});

test.each([
  [uniformDesign, 300],
  [latinHypercube, 1000],
])('%o works up to its limits, can be aborted, and rejects larger sizes', (createDesign, runs) => {
  const factors = createCodedFactors(20);
  expect(readLevels(createDesign({ factors, runs }))).toHaveLength(runs);
  expect(() => createDesign({ factors, runs: 60 }, { signal: AbortSignal.abort() })).toThrow(
    /abort/,
  );
  expectRidgelineError(
    () => createDesign({ factors, runs: runs + 1 }),
    'too-large',
    `at most ${runs} runs`,
  );
  expectRidgelineError(
    () => createDesign({ factors, runs: 20 }),
    'too-few-runs',
    'more runs than factors',
  );
});
