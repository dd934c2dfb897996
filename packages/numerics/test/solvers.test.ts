import { createRng } from '@ridgeline/core';
import { fromColumns } from '@ridgeline/numerics';
import {
  computeFTailProbability,
  computeTCriticalValue,
  createHullSearch,
  findDecreasingRoot,
  generateHaltonPoints,
  minimizeGoldenSection,
  minimizeLbfgs,
} from '@ridgeline/numerics/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeInnerProduct as dot, expectWithin } from '../../../test/support.js';

const rosenbrock = {
  value: ([a, b]: Float64Array) => (1 - a) ** 2 + 100 * (b - a * a) ** 2,
  gradient: ([a, b]: Float64Array) =>
    Float64Array.of(-2 * (1 - a) - 400 * a * (b - a * a), 200 * (b - a * a)),
  start: [-1.2, 1],
};
const options = { iterations: 200, tolerance: 1e-14, firstStep: 0.1 };

test('L-BFGS finds the minimum of the Rosenbrock function', () => {
  const { point, stopped } = minimizeLbfgs(rosenbrock, options);
  expect(stopped).toBe('converged');
  expect(Math.hypot(point[0] - 1, point[1] - 1)).toBeLessThan(1e-6);
});

test('L-BFGS finds a minimum on an active bound', () => {
  const { point } = minimizeLbfgs({ ...rosenbrock, lower: [-2, -2], upper: [0.5, 2] }, options);
  expect(point[0]).toBe(0.5);
  expect(point[1]).toBeCloseTo(0.25, 7);
});

test('scalar searches find a root and a minimum, and return undefined if there is no root', () => {
  expectWithin(
    findDecreasingRoot((x) => Math.exp(-x) - 0.01, -3, [-20, 20], 1e-13),
    Math.log(100),
    1e-10,
  );
  expect(findDecreasingRoot((x) => Math.exp(-x) + 1, 0, [-20, 20], 1e-9)).toBeUndefined();
  expectWithin(
    minimizeGoldenSection((x) => Math.abs(x - 0.7), [-1, 2], 1e-6),
    0.7,
    1e-6,
  );
});

test('no point of a hull lies beyond the plane through the nearest point', async () => {
  const shape = fc.tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 40 }));
  const property = fc.property(
    shape,
    fc.boolean(),
    fc.nat(),
    ([dimensions, count], onGrid, seed) => {
      const rng = createRng(seed);
      const drawPoint = (drawValue: () => number) => Array.from({ length: dimensions }, drawValue);
      const points = Array.from({ length: count }, () =>
        drawPoint(() => (onGrid ? rng.integer(3) / 2 : rng.uniform())),
      );
      const query = drawPoint(() => rng.uniform(-0.3, 1.3));
      const nearest = createHullSearch(query.length).findNearestPoint(fromColumns(points), query);
      const outward = query.map((value, axis) => value - nearest[axis]);
      const maxProjection = Math.max(...points.map((point) => dot(point, outward)));
      expect(Math.abs(maxProjection - dot(nearest, outward))).toBeLessThan(1e-11);
      const reprojected = createHullSearch(query.length).findNearestPoint(
        fromColumns(points),
        nearest,
      );
      expect(Math.hypot(...reprojected.map((value, axis) => value - nearest[axis]))).toBeLessThan(
        1e-10,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("t and F agree with R's qt and pf", () => {
  expect(computeTCriticalValue(0.95, 3)).toBeCloseTo(3.18244630528371, 12);
  expect(computeFTailProbability(16.609, 3, 2)).toBeCloseTo(0.057323, 5);
  expect(computeFTailProbability(0, 3, 2)).toBe(1);
});

test('Halton points fill every pair of axes, even in 20 dimensions', () => {
  const points = generateHaltonPoints(256, 20);
  for (let axis = 1; axis < 20; axis++) {
    const cells = points.map((p) => 4 * Math.floor(4 * p[axis - 1]) + Math.floor(4 * p[axis]));
    expect(new Set(cells).size).toBe(16);
  }
});
