import { createRng, toRows } from '@ridgeline/core';
import { getRow } from '@ridgeline/core/internal';
import {
  createRepeatedSearch,
  createTreeSearch,
  findDistinctRows,
  findNearestCentres,
  fitKMeans,
  indexPoints,
  type NeighbourSearch,
} from '@ridgeline/numerics/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectWithin } from '../../../test/support.js';
import { findCandidateRows } from '../src/neighbours/pruned-search.js';

const resolution = 1e-14;

const SAMPLERS = {
  scattered: (rng) => rng.uniform(),
  // Multiples of 1/6 are not exact in binary, so these tie only to within rounding.
  onLevels: (rng) => rng.integer(7) / 6,
  copies: (rng) => rng.integer(2),
  sparse: (rng) => (rng.uniform() < 0.03 ? rng.uniform() : 0),
  skewed: (rng) => Math.exp(-10 * rng.uniform()),
};

const drawColumns = (rng, drawValue, rows: number, inputs: number) =>
  Array.from({ length: inputs }, () => new Float64Array(rows).map(() => drawValue(rng)));

function searchByBruteForce(points, query: number[], metric: Float64Array, count: number) {
  const distances = toRows(points).map((point) =>
    Math.hypot(...point.map((value, j) => Math.sqrt(metric[j]) * (value - query[j]))),
  );
  const kthDistance = distances.toSorted((a, b) => a - b)[Math.min(count, distances.length) - 1];
  const tieThreshold = kthDistance * (1 + 1e-9) + resolution * Math.sqrt(Math.max(...metric));
  return [...distances.keys()].filter((row) => distances[row] <= tieThreshold);
}

function collectNeighbourRows(search: NeighbourSearch, getMetric) {
  const lists: number[][] = [];
  search(getMetric, (_, { rows, distances, size }) => {
    expect(distances.slice(0, size)).toEqual(distances.slice(0, size).sort());
    lists.push([...rows.subarray(0, size)].sort((a, b) => a - b));
  });
  return lists;
}

test('the tree, the scan and the pruned search agree with brute force, ties included', async () => {
  const problems = fc.record({
    seed: fc.nat(),
    draw: fc.constantFrom(...Object.values(SAMPLERS)),
    rows: fc.integer({ min: 1, max: 600 }),
    inputs: fc.integer({ min: 1, max: 7 }),
    count: fc.integer({ min: 1, max: 14 }),
  });
  const checkAgreement = ({ seed, draw: drawValue, rows, inputs, count }) => {
    const rng = createRng(seed);
    const points = drawColumns(rng, drawValue, rows, inputs);
    const queries = drawColumns(
      rng,
      (generator) => drawValue(generator) + [0, 0, 0, 0.25, -3][generator.integer(5)],
      8,
      inputs,
    );
    const metrics = [
      new Float64Array(inputs).fill(1),
      new Float64Array(inputs).map(() => 10 ** (rng.integer(5) - 3)),
    ];
    const getMetric = (query: number) => metrics[query % 2];
    const expected = toRows(queries).map((query, index) =>
      searchByBruteForce(points, query, getMetric(index), count),
    );
    const settings = { count, resolution, minWeightRatio: 1e-4 };
    for (const search of [
      createTreeSearch(indexPoints(points, 'tree'), queries, settings),
      createTreeSearch(indexPoints(points, 'scan'), queries, settings),
      createRepeatedSearch(points, queries, settings),
    ]) {
      expect(collectNeighbourRows(search, getMetric)).toEqual(expected);
    }
  };
  await fc.assert(fc.property(problems, checkAgreement), { seed: 1, numRuns: 150 });
});

test.each(['tree', 'scan'] as const)(
  'one query by %s may visit more leaves than its scratch array holds',
  (method) => {
    const points = drawColumns(createRng(2), SAMPLERS.scattered, 8000, 12);
    const query = points.map(() => Float64Array.of(0.5));
    const metric = new Float64Array(12).fill(1);
    const search = createTreeSearch(indexPoints(points, method), query, { count: 40, resolution });
    expect(collectNeighbourRows(search, () => metric)).toEqual([
      searchByBruteForce(points, getRow(query, 0), metric, 40),
    ]);
  },
);

test.each(Object.entries(SAMPLERS))('the tree over %s points stays shallow', (_, drawValue) => {
  expect(indexPoints(drawColumns(createRng(3), drawValue, 20_000, 3)).depth).toBeLessThan(25);
});

test('few rows or many inputs are scanned', () => {
  const buildRoot = (rows: number, inputs: number) =>
    indexPoints(drawColumns(createRng(), SAMPLERS.scattered, rows, inputs)).root;
  expect(buildRoot(20, 2)).toBeUndefined();
  expect(buildRoot(2000, 40)).toBeUndefined();
  expect(buildRoot(2000, 3)).toBe(0);
});

test('pruning keeps a small fraction of the rows', () => {
  const points = drawColumns(createRng(4), SAMPLERS.scattered, 350, 3);
  const settings = { count: 4, resolution, minWeightRatio: 1e-4 };
  expect(findCandidateRows(points, points, 0, settings).length).toBeLessThan(70);
});

test('equal rows are merged, and only those', () => {
  const columns = drawColumns(createRng(5), SAMPLERS.onLevels, 3000, 3);
  columns[0][columns[0].indexOf(0)] = -0;
  const { points, pointIndexes } = findDistinctRows(columns);
  const keys = toRows(columns).map(String);
  expect(toRows(points).map(String)).toEqual([...new Set(keys)]);
  expect(Array.from(pointIndexes, (index) => String(getRow(points, index)))).toEqual(keys);
});

test('k-means finds the weighted means of separate clusters', () => {
  const points = [Float64Array.of(0, 1, 10, 11, 20, 22), Float64Array.of(0, 0, 5, 5, 0, 2)];
  const centres = fitKMeans(points, Float64Array.of(3, 1, 1, 1, 1, 1), 3, createRng());
  centres.sort((a, b) => a[0] - b[0]);
  expectWithin(centres.flat(), [0.25, 0, 10.5, 5, 21, 1], 1e-12);
  expect([...findNearestCentres(points, centres)]).toEqual([0, 0, 1, 1, 2, 2]);
});
