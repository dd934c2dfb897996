import { createRng, dataset } from '@ridgeline/core';
import { buildPolynomialTerms, fitReferencePolynomial } from '@ridgeline/core/internal';
import { axialRuns, boxBehnken, centralComposite, factorial } from '@ridgeline/designs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectRidgelineError, expectWithin } from '../../../test/support.js';
import {
  computeBlockImbalance,
  computeMoment,
  createCodedFactors,
  getRows,
  sumValues,
} from './support.js';

const buildQuadraticTerms = (count: number) => buildPolynomialTerms(count, 2);

/** How many coefficients of the quadratic and the blocks the runs cannot estimate. */
function countAliasedTerms({ runs, blocks }: { runs; blocks? }) {
  const data = dataset({ x: runs, y: runs.map((_, index) => index), blocks });
  const expected = buildQuadraticTerms(data.inputs.length).length + (blocks?.at(-1) ?? 1);
  return expected - fitReferencePolynomial(data, 2).rank;
}

/** With odd moments 0, a design is rotatable when this is 3 (Box and Hunter 1957). */
const computeKurtosis = (rows) =>
  computeMoment(rows, [0, 0, 0, 0]) / computeMoment(rows, [0, 0, 1, 1]);
const computeSquaresCovariance = (rows) =>
  computeMoment(rows, [0, 0, 1, 1]) - computeMoment(rows, [0, 0]) ** 2;

describe('central composite', () => {
  test.each([
    ['orthogonal', 1.789, 0],
    [Math.SQRT2, 1.414, 1],
    ['rotatable', 1.682, 2],
  ] as const)('alpha %s is %s and has only its defining property', (alpha, value, zeroIndex) => {
    const design = centralComposite({
      factors: createCodedFactors(3),
      centre: 2,
      blocks: 2,
      alpha,
    });
    const rows = getRows(design);
    expect(rows).toHaveLength(18);
    expectWithin([design.alpha, Math.max(...rows.flat())], [value, value], 5e-4);
    const deviations = [
      computeBlockImbalance(design, buildQuadraticTerms(3)),
      computeSquaresCovariance(rows),
      computeKurtosis(rows) - 3,
    ];
    expect(Math.abs(deviations[zeroIndex])).toBeLessThan(5e-5);
    for (const deviation of deviations.toSpliced(zeroIndex, 1))
      expect(Math.abs(deviation)).toBeGreaterThanOrEqual(5e-5);
  });

  test.each([
    [2, 13],
    [3, 20],
    [4, 30],
    [5, 32],
    [6, 50],
    [7, 84],
    [8, 86],
    [9, 152],
    [10, 154],
  ])('%i factors take %i runs, and are rotatable whether inscribed or not', (count, runs) => {
    for (const alpha of ['rotatable', 'inscribed'] as const) {
      const design = centralComposite({ factors: createCodedFactors(count), alpha });
      const rows = getRows(design);
      expect([rows.length, countAliasedTerms(design)]).toEqual([runs, 0]);
      expectWithin(computeKurtosis(rows), 3, 3e-4);
      const maxLevels = { inscribed: 1, rotatable: expect.closeTo(design.alpha, 4) };
      expect(Math.max(...rows.flat())).toEqual(maxLevels[alpha]);
    }
  });

  test.each([
    [2, 2],
    [3, 3],
    [4, 3],
    [5, 3],
    [5, 5],
    [6, 9],
    [10, 9],
  ])('%i factors in %i blocks are orthogonally blocked', (count, blocks) => {
    const design = centralComposite({
      factors: createCodedFactors(count),
      alpha: 'orthogonal',
      blocks,
    });
    expect([new Set(design.blocks).size, countAliasedTerms(design)]).toEqual([blocks, 0]);
    expect(computeBlockImbalance(design, buildQuadraticTerms(count))).toBeLessThan(1e-5);
  });

  test('a face-centred design has three levels', () => {
    const { runs } = centralComposite({ factors: { a: [0.1, 0.7], b: [1, 2] }, alpha: 'face' });
    expect(new Set(runs.map(({ a }) => a))).toEqual(new Set([0.1, 0.4, 0.7]));
  });

  test('runs counts the whole design, and picks the cube', () => {
    const createDesign = (runs: number) =>
      centralComposite({ factors: createCodedFactors(5), runs });
    expect(
      [createDesign(30), createDesign(45)].map((design) => [design.runs.length, design.resolution]),
    ).toEqual([
      [30, 5],
      [45, undefined],
    ]);
  });

  test.each([
    [{ centre: 0 }, 'cannot estimate the squared terms'],
    [{ centre: 0, blocks: 2, alpha: 'face' }, 'cannot estimate the squared terms'],
    [{ blocks: 3 }, 'confounded with a term'],
    [{ blocks: 4 }, 'blocks must be'],
    [{ alpha: 'orthogonal', blocks: 1 }, 'blocks is 1'],
    [{ alpha: 0 }, 'alpha must be'],
    [{ runs: 8 }, 'comes in 9 runs, or more'],
    [{ runs: 13, centre: 2 }, 'comes in 10 runs, but'],
    [{ factors: { a: [2, 1], b: [0, 1] } }, 'lower level first'],
    [{ factors: { a: [1e12, 1e12 + 1], b: [0, 1] } }, 'too narrow'],
    [{ factors: { a: [0, Number.NaN], b: [0, 1] } }, 'two finite numbers'],
  ])('refuses %j', (options, message) => {
    const createDesign = () => centralComposite({ factors: createCodedFactors(2), ...options });
    expectRidgelineError(createDesign, 'invalid-option', message);
  });

  test('settings are short decimals that keep the coded levels, in any units', async () => {
    const [digits, power] = [
      fc.integer({ min: -1e6, max: 1e6 }),
      fc.integer({ min: -30, max: 30 }),
    ];
    const law = fc.property(digits, fc.integer({ min: 1, max: 9999 }), power, (from, width, e) => {
      const [low, high] = [from, from + width].map((end) => Number(`${end}e${e}`));
      const middle = Number(`${from + width / 2}e${e}`);
      const { runs } = centralComposite({ factors: { a: [low, high], b: [-1, 1] } });
      const levels = [...new Set(runs.map(({ a }) => a))].sort((a, b) => a - b);
      expect(levels.slice(1, 4)).toEqual([low, middle, high]);
      for (const axial of [levels[0], levels[4]]) {
        expectWithin(Math.abs(axial - middle) / (high - middle), Math.SQRT2, 5e-6);
        expect(Number(axial.toPrecision(13))).toBe(axial);
      }
    });
    await fc.assert(law, { seed: 1 });
  });

  test('the seed only permutes runs within blocks', () => {
    const formatSheet = (seed: number) => {
      const options = { factors: createCodedFactors(3), blocks: 3 };
      const design = centralComposite(options, { rng: createRng(seed) });
      return getRows(design).map((row, index) => `${design.blocks?.[index]}: ${row.join()}`);
    };
    expect(formatSheet(7)).toEqual(formatSheet(7));
    expect(formatSheet(7)).not.toEqual(formatSheet(8));
    expect(formatSheet(7).toSorted()).toEqual(formatSheet(8).toSorted());
  });
});

describe('Box-Behnken', () => {
  // The factors that vary together, as in bbd() of rsm 2.10.6.
  test.each([
    [3, 15, 1, '12 13 23'],
    [4, 27, 3, '12 13 14 23 24 34'],
    [5, 46, 2, '12 13 14 15 23 24 25 34 35 45'],
    [6, 54, 2, '124 136 145 235 256 346'],
    [7, 62, 2, '124 135 167 236 257 347 456'],
  ])('%i factors take %i runs in %i blocks', (count, runs, blocks, groups) => {
    const design = boxBehnken({ factors: createCodedFactors(count), blocks });
    const rows = getRows(design);
    const edges = rows.filter((row) => sumValues(row.map(Math.abs)) > 0);
    const varied = edges.map((row) => row.map((coded, index) => (coded ? index + 1 : '')).join(''));
    expect([...new Set(varied)].sort().join(' ')).toBe(groups);
    expect(new Set(edges.map(String)).size).toBe(edges.length);
    expect([rows.length, countAliasedTerms(design), design.blocks?.at(-1) ?? 1]).toEqual([
      runs,
      0,
      blocks,
    ]);
    expect(computeBlockImbalance(design, buildQuadraticTerms(count))).toBeLessThan(1e-12);
  });

  test('rejects sizes and blockings outside the published designs', () => {
    const createDesign = (count: number, options?) => () =>
      boxBehnken({ factors: createCodedFactors(count), ...options });
    expectRidgelineError(createDesign(2), 'invalid-option', '3 to 7 factors');
    expectRidgelineError(createDesign(8), 'too-large', '3 to 7 factors');
    expectRidgelineError(createDesign(3, { blocks: 2 }), 'invalid-option', 'no orthogonal blocks');
    expectRidgelineError(createDesign(3, { centre: 0 }), 'invalid-option', 'centre must be');
    expectRidgelineError(createDesign(3, { centre: 1e9 }), 'too-large', 'at most 5000 runs');
  });
});

describe('axial runs', () => {
  const { runs } = factorial({ factors: { temp: [150, 200], ph: [0.1, 0.7] }, centre: 3 });

  test('separate the squares without leaving the tested ranges', () => {
    const added = axialRuns(runs);
    expect(added).toEqual([
      { temp: 150, ph: 0.4 },
      { temp: 200, ph: 0.4 },
      { temp: 175, ph: 0.1 },
      { temp: 175, ph: 0.7 },
      { temp: 175, ph: 0.4 },
      { temp: 175, ph: 0.4 },
    ]);
    expect([countAliasedTerms({ runs }), countAliasedTerms({ runs: [...runs, ...added] })]).toEqual(
      [1, 0],
    );
  });

  test('take a distance and a number of centre runs', () => {
    expect(axialRuns([[10], [20]], { alpha: 1.4, centre: 0 })).toEqual([{ x1: 8 }, { x1: 22 }]);
  });

  test('need runs in which every input varies', () => {
    expectRidgelineError(() => axialRuns([]), 'too-few-runs', 'no runs');
    expectRidgelineError(
      () => axialRuns({ a: [1, 2], b: [3, 3] }),
      'invalid-option',
      'b runs from 3 to 3',
    );
  });
});
