import { factorial } from '@ridgeline/designs';
import { expect, test } from 'vitest';
import { expectRidgelineError } from '../../../test/support.js';
import {
  computeBlockImbalance,
  computeMoment,
  createCodedFactors,
  getRows,
  listIndexes,
  listSubsets,
} from './support.js';

/** How many products of this many columns are constant, counted from the runs themselves. */
const countWords = (rows: number[][], length: number) =>
  listSubsets(listIndexes(rows[0].length), length).filter(
    (term) => Math.abs(computeMoment(rows, term)) === 1,
  ).length;

test('a full factorial has each combination once, at equal steps', () => {
  const { runs, resolution } = factorial({ factors: { a: [0.1, 0.4], b: [150, 195] }, levels: 4 });
  const grid = [0.1, 0.2, 0.3, 0.4].flatMap((a) => [150, 165, 180, 195].map((b) => [a, b].join()));
  expect(getRows({ runs }).map(String).sort()).toEqual(grid);
  expect(resolution).toBeUndefined();
});

test.each([
  ...[4, 5, 6, 7].map((count) => [count, 8]),
  ...listIndexes(11).map((index) => [index + 5, 16]),
  ...[6, 7, 8, 9].map((count) => [count, 32]),
  [8, 64],
])('no fraction of %i factors in %i runs has less aberration', (count, runs) => {
  const base = listIndexes(Math.log2(runs)).map((index) => 2 ** index);
  const interactions = listIndexes(runs).filter(
    (contrast) => contrast > 0 && !base.includes(contrast),
  );
  const lengths = [3, 4, 5];
  const terms = lengths.map((length) => listSubsets(listIndexes(count), length));
  const [minimum] = listSubsets(interactions, count - base.length)
    .map((added) => [...base, ...added])
    .map((columns) =>
      terms.map(
        (orderTerms) =>
          orderTerms.filter((t) => t.reduce((x, index) => x ^ columns[index], 0) === 0).length,
      ),
    )
    .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  const rows = getRows(factorial({ factors: createCodedFactors(count), runs }));
  expect(lengths.map((length) => countWords(rows, length))).toEqual(minimum);
});

test.each([
  [3, 4, 3],
  [16, 32, 4],
  [20, 32, 3],
  [20, 64, 4],
  [11, 128, 5],
  [17, 256, 5],
  [12, 256, 6],
])(
  '%i factors in %i runs have resolution %i, by the stated generators',
  (count, runs, expected) => {
    const design = factorial({ factors: createCodedFactors(count), runs });
    const rows = getRows(design);
    expect([new Set(rows.map(String)).size, design.resolution]).toEqual([runs, expected]);
    expect(
      listIndexes(expected + 1).find((length) => length > 0 && countWords(rows, length) > 0),
    ).toBe(expected);
    expect(design.generators).toHaveLength(count - Math.log2(runs));
    for (const { factor, product } of design.generators) {
      const term = [factor, ...product].map((name) => design.factors.indexOf(name));
      expect(computeMoment(rows, term)).toBe(1);
    }
  },
);

test.each([
  [3, { blocks: 2 }, 3],
  [3, { blocks: 4 }, 2],
  [5, { blocks: 4 }, 3],
  [6, { blocks: 32 }, 2],
  [7, { blocks: 8 }, 4],
  [6, { blocks: 2, runs: 16 }, 3],
  [3, { blocks: 3, levels: 3 }, 3],
])('blocks of %i factors, %j, confound no effect of order below %i', (count, options, order) => {
  const design = factorial({ factors: createCodedFactors(count), centre: 1, ...options });
  const computeImbalance = (length: number) =>
    computeBlockImbalance(design, listSubsets(listIndexes(count), length));
  expect([design.blockResolution, new Set(design.blocks).size]).toEqual([order, options.blocks]);
  expect(listIndexes(order + 1).findIndex((length) => computeImbalance(length) > 1e-12)).toBe(
    order,
  );
});

test.each([
  [5, { runs: 12 }, 'invalid-option', 'have 8, 16 and 32 runs'],
  [4, { runs: 4 }, 'invalid-option', 'have 8 and 16 runs'],
  [3, { runs: 9, levels: 3 }, 'invalid-option', 'Only two-level'],
  [3, { blocks: 3 }, 'invalid-option', 'not 3'],
  [3, { blocks: 2, levels: 3 }, 'invalid-option', 'divides 3'],
  [7, { blocks: 2, runs: 8 }, 'invalid-option', 'confounded with a factor'],
  [13, {}, 'too-large', 'at most 5000 runs'],
  [21, { runs: 32 }, 'too-large', '1 to 20 factors'],
])('refuses %i factors with %j', (count, options, code, message) => {
  expectRidgelineError(
    () => factorial({ factors: createCodedFactors(count), ...options }),
    code,
    message,
  );
});
