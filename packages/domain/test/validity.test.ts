import { createRng, dataset, toRows } from '@ridgeline/core';
import { computeCoding, decodePoint } from '@ridgeline/core/internal';
import { checkDomain } from '@ridgeline/core/testing';
import { chemicalProcess, syntheticWear, uniformDesign16 } from '@ridgeline/datasets';
import { convexHull, enclosingSimplex, enclosingSphere, validTestPoints } from '@ridgeline/domain';
import { recommend } from '@ridgeline/optimizers';
import { ols } from '@ridgeline/smoothers';
import { describe, expect, test } from 'vitest';
import {
  expectLawsPassed,
  expectRidgelineError,
  expectWithin,
  readCases,
  simulateRuns,
} from '../../../test/support.js';
import { expectInside, expectOutside } from './membership.js';

test.each(readCases('domain').filter(({ domain }) => domain.kind !== 'hull'))(
  'agrees with $name',
  ({ domain: { kind, ...options }, x, queries, expected }) => {
    const domain = (kind === 'seh' ? enclosingSphere(options) : enclosingSimplex(options)).fit(x);
    expect(queries.map((query) => domain.contains(query))).toEqual(expected.inside);
  },
);

describe("the paper's design", () => {
  const { x } = uniformDesign16;
  const columns = Object.values(x);
  const runs = toRows(columns);
  const toNaturalUnits = (coded: number[]) => decodePoint(computeCoding(columns), coded);
  const listTestRunNumbers = (check) => validTestPoints(x, check).map((row) => row + 1);

  test('is the one in the reference cases', () => {
    expect(runs).toEqual(readCases('domain')[0].x);
    expect(syntheticWear.source).toMatch(/^Synthetic/);
  });

  test.each([
    { point: runs[4], neighbours: [3, 8, 10], inside: false },
    { point: toNaturalUnits([0.3, 0]), neighbours: [2, 4, 7], inside: false },
    { point: toNaturalUnits([0.7, 0.6]), neighbours: [8, 11, 13], inside: true },
  ])('has runs $neighbours nearest to $point', ({ point, neighbours, inside }) => {
    const otherRuns = runs.filter((run) => run !== point);
    const computeDistance = ([load, speed]: number[]) =>
      Math.hypot((load - point[0]) / 15, (speed - point[1]) / 3.63);
    const nearest = otherRuns
      .toSorted((a, b) => computeDistance(a) - computeDistance(b))
      .slice(0, 3);
    expect(new Set(nearest.map(([load]) => load))).toEqual(new Set(neighbours));
    expect(enclosingSimplex().fit(otherRuns).contains(point)).toBe(inside);
  });

  test.each([1, 2])('has (0.3, 0) in the sphere at gamma %d', (gamma) => {
    expectInside(enclosingSphere({ gamma }).fit(x), toNaturalUnits([0.3, 0]));
  });

  test('has 7 and 11 but not 15 in the sphere of the rest, up to gamma 4', () => {
    const runLists = [0.5, 1, 2, 4, 8].map((gamma) =>
      listTestRunNumbers(enclosingSphere({ gamma }))
        .filter((run) => [7, 11, 15].includes(run))
        .join(),
    );
    expect(runLists.slice(0, 4)).toEqual(['7,11', '7,11', '7,11', '7,11']);
    expect(runLists[4]).not.toBe('7,11');
  });

  test.each([convexHull(), enclosingSimplex()])('has ten test points by $name', (check) => {
    expect(listTestRunNumbers(check)).toEqual([3, 4, 6, 7, 8, 9, 10, 11, 13, 14]);
  });
});

describe.each([enclosingSphere(), enclosingSphere({ gamma: 15 }), enclosingSimplex()])(
  '$name',
  (check) => {
    test('satisfies the laws', () => {
      expectLawsPassed(checkDomain(check, { trials: 30 }));
    });

    test('fixes a constant input at its value, and accepts a single run', () => {
      const domain = check.fit({ a: [0, 0.1, 1], fixed: [5, 5, 5] });
      expectInside(domain, [0.05, 5]);
      expectOutside(domain, [0.05, 5.001]);
      expect([domain.lower[1], domain.upper[1]]).toEqual([5, 5]);
      const single = check.fit([[1, 2]]);
      expectInside(single, [1, 2]);
      expectOutside(single, [1, 3]);
      expectRidgelineError(() => domain.contains([0.5]), 'invalid-data', 'a and fixed');
    });

    test('contains many runs in many inputs', () => {
      const { x } = simulateRuns(() => 0, { runs: 600, inputs: 8 });
      const domain = check.fit(x);
      expect(x.filter((run) => !domain.contains(run))).toEqual([]);
    });

    test('keeps a recommendation inside', () => {
      const { x } = chemicalProcess;
      const y = x.time.map((time, run) => time + x.temperature[run]);
      const domain = check.fit(x);
      const { settings } = recommend({
        models: { y: ols({ terms: 'linear' }).fit(dataset({ x, y })) },
        goals: [{ kind: 'maximize', response: 'y' }],
        domain,
      });
      expectInside(domain, [settings.time, settings.temperature]);
      expectWithin(settings.time + settings.temperature, 2, 0.01);
    });
  },
);

test('the bounds enclose the part of the sphere beyond the tested ranges', () => {
  const domain = enclosingSphere().fit([
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]);
  expectInside(domain, [0.5, 1.1]);
  const rng = createRng();
  const faces = Array.from({ length: 200 }, () => rng.uniform(-1, 2)).flatMap((coordinate) => [
    [coordinate, domain.upper[1]],
    [domain.lower[0], coordinate],
  ]);
  expect(faces.filter((point) => domain.contains(point))).toEqual([]);
  expect(domain.upper[1]).toBeLessThan(1.5);
});

test.each([0.01, 1, 30])('runs on a circle are all on the sphere at gamma %d', (gamma) => {
  const circle = Array.from({ length: 400 }, (_, index) => [
    Math.cos((index * Math.PI) / 200),
    Math.sin((index * Math.PI) / 200),
  ]);
  const domain = enclosingSphere({ gamma }).fit(circle);
  expectWithin(
    circle.map((run) => domain.margin(run)),
    circle.map(() => 0),
    1e-8,
  );
  expect(domain.contains([0, 0])).toBe(gamma < 30);
});

test('a degenerate simplex contains only the points on it', () => {
  const domain = enclosingSimplex().fit([
    [0, 0],
    [1, 1],
    [2, 2],
    [10, 0],
  ]);
  expectInside(domain, [0.5, 0.5]);
  expectOutside(domain, [0.5, 0.4]);
});

test('replicated runs are test points, and too few runs are rejected', () => {
  const data = dataset({ x: [[3], [1], [2], [3]], y: [1, 2, 3, 4] });
  expect(validTestPoints(data, convexHull())).toEqual([0, 2, 3]);
  expectRidgelineError(() => validTestPoints([[1]], convexHull()), 'too-few-runs', 'at least 2');
});
