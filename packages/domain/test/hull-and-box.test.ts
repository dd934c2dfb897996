import { createRng, whichInside } from '@ridgeline/core';
import { encodePoint, sumValues } from '@ridgeline/core/internal';
import { checkDomain } from '@ridgeline/core/testing';
import { chemicalProcess } from '@ridgeline/datasets';
import { box, convexHull, restrict } from '@ridgeline/domain';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  expectLawsPassed,
  expectRidgelineError,
  expectWithin,
  readCases,
  simulateRuns,
} from '../../../test/support.js';
import { expectInside, expectOutside } from './membership.js';

test.each(readCases('domain').filter(({ domain }) => domain.kind === 'hull'))(
  'agrees with $name',
  ({ x, queries, expected }) => {
    const hull = convexHull().fit(x);
    expect(queries.map((query) => hull.contains(query))).toEqual(expected.inside);
  },
);

describe.each([box(), convexHull()])('$name', (check) => {
  test('satisfies the laws', () => {
    expectLawsPassed(checkDomain(check, { trials: 50 }));
  });

  test('fixes a constant input at its value', () => {
    const domain = check.fit({ a: [0, 1], fixed: [5, 5] });
    expectInside(domain, [0.5, 5]);
    expectOutside(domain, [0.5, 5.001]);
    expect(domain.project?.([2, 9])).toEqual([1, 5]);
  });

  test('contains its projections when the range is tiny relative to the values', () => {
    const domain = check.fit({ stamp: [1.7e9, 1.7e9 + 1, 1.7e9], b: [0, 0, 1] });
    expectInside(domain, domain.project?.([1.7e9 + 0.77, 0.9]));
  });

  test('rejects a point of the wrong length, or with NaN', () => {
    const domain = check.fit({ a: [0, 1], b: [0, 1] });
    expectRidgelineError(() => domain.contains([0.5]), 'invalid-data', 'a and b');
    expectRidgelineError(() => domain.contains([0.5, Number.NaN]), 'invalid-data', 'NaN');
  });
});

test('a point inside every range can be outside the design, and the hull gives its distance', () => {
  const hull = convexHull().fit(chemicalProcess.x);
  expectInside(box().fit(chemicalProcess.x), [1.3, 1.3]);
  expectOutside(hull, [1.3, 1.3]);
  expectWithin(hull.project([1.3, 1.3]), [1, 1], 1e-12);
  expectWithin(hull.distance([1.3, 1.3]), (0.3 * Math.SQRT2) / 2.828, 1e-12);
});

test.each([1e-5, 1e-7, 1e-8])(
  'a hull only %d thick contains its runs and their convex combinations',
  (thickness) => {
    const rng = createRng();
    const x = simulateRuns(() => 0, { runs: 60, inputs: 4 }).x.map((point) =>
      point.with(1, point[0] + thickness * rng.uniform()),
    );
    const hull = convexHull().fit(x);
    const midpoints = x
      .slice(1)
      .map((run, index) => run.map((value, j) => (value + x[index][j]) / 2));
    const projections = x.map((run) => hull.project(run.with(1, rng.uniform())));
    expect([...x, ...midpoints, ...projections].filter((point) => !hull.contains(point))).toEqual(
      [],
    );
  },
);

test("the hull's contains agrees with its distance, regardless of earlier queries", () => {
  const hull = convexHull().fit(simulateRuns(() => 0, { runs: 400, inputs: 4 }).x);
  const points = simulateRuns(() => 0, { runs: 500, inputs: 4, seed: 2 }).x;
  const expected = points.map((point) => hull.distance(point) === 0);
  expect(new Set(expected).size).toBe(2);
  expect([whichInside(hull, points), whichInside(hull, points)]).toEqual([expected, expected]);
});

test('a point whose squared distance overflows does not get the previous query result', () => {
  const hull = convexHull().fit(simulateRuns(() => 0, { runs: 20, inputs: 2 }).x);
  expect([hull.distance([0.5, 0.5]), hull.distance([1e200, 0.5])]).toEqual([0, Infinity]);
});

test('two runs in three inputs enclose just the line between them', () => {
  const hull = convexHull().fit([
    [0, 0, 0],
    [2, 4, 6],
  ]);
  expectInside(hull, [1, 2, 3]);
  expectOutside(hull, [1, 2, 3.001]);
});

test.each([['25'], [null], [[20]], [[20, 25, 30]], [['20', '25']]])(
  'the limit %j is rejected',
  (limit) => {
    const domain = box().fit({ time: [0, 40] });
    expectRidgelineError(
      () => restrict(domain, { time: limit }),
      'invalid-option',
      'The limit on time',
    );
  },
);

describe('a hull within limits', () => {
  const DESIGNS = {
    drawScattered: (rng, inputs: number) => Array.from({ length: inputs }, () => rng.uniform()),
    drawOnLevels: (rng, inputs: number) => Array.from({ length: inputs }, () => rng.integer(3)),
    drawRoundedMixture(rng, inputs: number) {
      const parts = DESIGNS.drawScattered(rng, inputs + 1);
      return parts.map((restricted) => Number((restricted / sumValues(parts)).toFixed(3)));
    },
  };

  test.each(Object.entries(DESIGNS))(
    'projects to the nearest point, with runs from %s',
    async (_, drawSample) => {
      const law = fc.property(fc.nat(), fc.integer({ min: 2, max: 5 }), (seed, inputs) => {
        const rng = createRng(seed);
        const x = Array.from({ length: 6 * inputs }, () => drawSample(rng, inputs));
        const hull = convexHull().fit(x);
        const [first, second] = x[0].map((value, axis) => (value + x[1][axis]) / 2);
        const [fixed, narrowed] = [{ x1: first }, { x2: [second, second + 0.2] as const }];
        const restricted =
          seed % 2
            ? restrict(restrict(hull, fixed), narrowed)
            : restrict(hull, { ...fixed, ...narrowed });
        const point = x[0].map(() => rng.uniform(-1, 2));
        const projected = restricted.project(point);
        expectInside(restricted, projected);
        // No point of a convex set lies beyond the plane through its nearest point.
        const [codedProjection, codedPoint] = [projected, point].map((value) =>
          encodePoint(hull, value),
        );
        const innerProducts = restricted.anchors.map((anchor) =>
          sumValues(
            encodePoint(hull, anchor).map(
              (value, j) => (value - codedProjection[j]) * (codedPoint[j] - codedProjection[j]),
            ),
          ),
        );
        expect(Math.max(...innerProducts)).toBeLessThan(1e-8);
      });
      await fc.assert(law, { seed: 1, numRuns: 100 });
    },
  );
});

test.each([1, 2, 3, 4, 5])(
  'a hull of many runs in %d inputs drops only interior ones',
  (inputs) => {
    const rng = createRng(inputs);
    const draws = [() => rng.uniform(), () => rng.normal(), () => Math.floor(rng.uniform(0, 7))];
    for (const drawSample of draws) {
      const x = Array.from({ length: 20_000 }, () => Array.from({ length: inputs }, drawSample));
      const hull = convexHull().fit(x);
      expect(hull.anchors.length).toBeLessThan(x.length);
      expect(x.filter((run) => !hull.contains(run))).toEqual([]);
      const reversed = convexHull().fit(x.toReversed());
      expect(reversed.anchors).toEqual(hull.anchors);
      // After so many queries `hull` answers from its cache, and `reversed` still by a search.
      const queries = x.slice(0, 300).map((run) => run.map((value) => 1.3 * value - 0.1));
      expect(whichInside(hull, queries)).toEqual(whichInside(reversed, queries));
    }
  },
);

test.each([1, 2, 3, 4, 6])('many queries in %d inputs agree with the distances', (inputs) => {
  const rng = createRng(inputs);
  const drawPoints = (count: number, roundValue: (value: number) => number) =>
    Array.from({ length: count }, () =>
      Array.from({ length: inputs }, () => roundValue(rng.uniform())),
    );
  // On a lattice, many queries lie exactly on a facet.
  for (const roundValue of [(value: number) => value, (value: number) => Math.round(8 * value)]) {
    const hull = convexHull().fit(drawPoints(12 * inputs, roundValue));
    const mismatches = drawPoints(30_000, roundValue).filter(
      (query) => hull.contains(query) !== (hull.distance(query) === 0),
    );
    expect(mismatches).toEqual([]);
  }
});
