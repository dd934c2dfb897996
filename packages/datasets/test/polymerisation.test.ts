import { createRng, sumOfSquares, toRows } from '@ridgeline/core';
import {
  adaptiveSample,
  friedman1,
  friedman1Surface,
  mmaDataset,
  simulateMma,
} from '@ridgeline/datasets';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  expectRelative,
  expectRidgelineError,
  expectWithin,
  readFixture,
} from '../../../test/support.js';

const { trajectories, datasets } = readFixture('mma');

describe('simulateMma', () => {
  test.each([...trajectories])('matches SciPy at $name', ({ I0, T, t, expected }) => {
    const simulated = simulateMma({ I0, T, t });
    for (const response of ['conversion', 'Mn', 'Mw']) {
      expectRelative(simulated[response], expected[response], 1e-6, response);
    }
  });

  test.each([
    [15, 333],
    [25, 333],
    [15, 353],
    [25, 353],
  ])('is physical to the end at I0 = %i, T = %i', (I0, T) => {
    const { conversion, Mn, Mw } = simulateMma({ I0, T, t: [0.001, 1, 30, 100, 300, 600] });
    expect(conversion).toEqual(conversion.toSorted());
    expect(Math.min(...conversion)).toBeGreaterThan(0);
    expect(Math.max(...conversion)).toBeLessThan(1);
    expect(Math.min(...Mn)).toBeGreaterThan(0);
    for (const [index, mass] of Mn.entries()) expect(mass).toBeLessThan(Mw[index]);
  });

  test('takes times in any order, repeated, or none', () => {
    const simulateConversion = (t: number[]) => simulateMma({ I0: 20, T: 343, t }).conversion;
    const [early, late] = simulateConversion([5, 20]);
    expect([...simulateConversion([20, 5, 20])]).toEqual([late, early, late]);
    expect(simulateConversion([])).toHaveLength(0);
  });

  test('refuses conditions outside its range', () => {
    expectRidgelineError(
      () => simulateMma({ I0: 0.02, T: 343, t: [1] }),
      'invalid-option',
      '15 to 25 mol/m3',
    );
    expectRidgelineError(
      () => simulateMma({ I0: 20, T: 70, t: [1] }),
      'invalid-option',
      '333 to 353 K',
    );
    expectRidgelineError(
      () => simulateMma({ I0: 20, T: 343, t: [1, 0] }),
      'invalid-option',
      'entry 2 is 0',
    );
    expectRidgelineError(
      () => mmaDataset({ response: 'Mn', T: [400] }),
      'invalid-option',
      '333 to 353 K',
    );
  });
});

test.each([
  ['one-run/Mn', { I0: [15], T: [343] }],
  ['nine-runs/Mw', {}],
])('mmaDataset rebuilds the reference set %s', (name, batches) => {
  const { x, y, inputs, response } = datasets.find((reference) => reference.name === name);
  const data = mmaDataset({ response, ...batches });
  expect(data.inputs).toEqual(inputs);
  expect(toRows(data.columns)).toEqual(x);
  expectRelative(data.y, y, 1e-6);
});

describe('adaptiveSample', () => {
  const grid = [...Array(101).keys()];

  test('spaces a flat or straight curve evenly', () => {
    expect(
      adaptiveSample(
        grid.map(() => 3),
        { points: 6 },
      ),
    ).toEqual([0, 20, 40, 60, 80, 100]);
    expect(
      adaptiveSample(
        grid.map((index) => 0.1 * index),
        { points: 6 },
      ),
    ).toEqual([0, 20, 40, 60, 80, 100]);
  });

  test('keeps a jump once', () => {
    expect(
      adaptiveSample(
        grid.map((index) => Number(index >= 70)),
        { points: 11 },
      ),
    ).toEqual([0, 50, 70, 100]);
  });

  test('gives ascending indexes with both ends, in any units', async () => {
    const curves = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 2, maxLength: 80 });
    const expectValidSample = (curve: number[], points: number) => {
      const indexes = adaptiveSample(curve, { points });
      expect(indexes).toEqual(
        [...new Set([0, ...indexes, curve.length - 1])].sort((a, b) => a - b),
      );
      expect(indexes.length).toBeLessThanOrEqual(points);
      expect(
        adaptiveSample(
          curve.map((value) => 7 - 0.003 * value),
          { points },
        ),
      ).toEqual(indexes);
    };
    await fc.assert(fc.property(curves, fc.integer({ min: 2, max: 100 }), expectValidSample), {
      seed: 1,
    });
  });

  test('refuses a gap, or a single value', () => {
    expectRidgelineError(
      () => adaptiveSample([1, Number.NaN], { points: 2 }),
      'invalid-data',
      'row 2',
    );
    expectRidgelineError(() => adaptiveSample([1], { points: 2 }), 'too-few-runs', 'at least 2');
  });
});

test('friedman1 is its surface plus noise of the requested size', () => {
  expectWithin(friedman1Surface([1, 0.5, 0, 0.3, 0.2, 0.9]), 10 + 5 + 3 + 1, 1e-12);
  const { n, y, columns } = friedman1({ runs: 4000, noise: 2 }, { rng: createRng(3) });
  expect(columns).toHaveLength(10);
  const variance = sumOfSquares(y, undefined, toRows(columns).map(friedman1Surface)) / n;
  expectRelative(variance, 4, 0.07);
});
