import { analyze } from '@ridgeline/analysis';
import { sumOfSquares } from '@ridgeline/core';
import { chemicalProcess } from '@ridgeline/datasets';
import { convexHull } from '@ridgeline/domain';
import { maximize, minimize } from '@ridgeline/optimizers';
import { describe, expect, test } from 'vitest';
import {
  expectRidgelineError,
  expectWithin,
  readFixture,
  simulateRuns,
} from '../../../test/support.js';

const blocked = {
  table: readFixture('rsm').cases.blocked3.data,
  inputs: ['temperature', 'pressure', 'time'],
  block: 'day',
};
const strength = { ...blocked, goals: [maximize('strength')], model: 'quadratic', rivals: false };
const toTable = ({ x, y }) =>
  x.map((point, run) => ({
    ...Object.fromEntries(point.map((value, index) => ['abcde'[index], value])),
    y: y[run],
  }));

describe('candidate models', () => {
  test('six kinds of model are compared on held-out runs, and the accurate ones agree on a clear peak', () => {
    const { rivals, warnings } = analyze({ ...blocked, goals: [maximize('strength')] });
    expect(rivals.map(({ model }) => model)).toEqual([
      'kriging',
      'quadratic',
      'llr',
      'gam',
      'svr',
      'knn',
    ]);
    expect(rivals.filter(({ heldOut }) => heldOut.strength === null)).toEqual([]);
    expect(rivals[1]).toMatchObject({ credible: true, agrees: true });
    expect(rivals[5].credible).toBe(false);
    expect(warnings).toEqual([
      { code: 'suspect-run', message: 'Row 8 is low for strength (studentized residual -3.1).' },
    ]);
  });

  test('a model that misses a peak gets a models-disagree warning', () => {
    const table = toTable(
      simulateRuns(([a, b]) => a + 4 * Math.exp(-30 * (a - 0.2) ** 2) - (b - 0.5) ** 2, {
        runs: 40,
        inputs: 2,
        noise: 0.05,
      }),
    );
    const { warnings } = analyze({ table, goals: [minimize('y')], model: 'linear' });
    expect(warnings).toContainEqual({
      code: 'models-disagree',
      message: expect.stringContaining('kriging'),
    });
  });

  test('a large table selects the best scalable model, and reports the sample size', () => {
    const table = toTable(
      simulateRuns(([a, b]) => Math.sin(9 * a) * (a - 1.5) - 4 * (b - 0.3) ** 2, {
        runs: 4000,
        inputs: 2,
        noise: 0.2,
      }),
    );
    const { responses, rivals, recommendation, warnings } = analyze({
      table,
      goals: [maximize('y')],
    });
    expect(rivals.map(({ model }) => model)).toEqual(['quadratic', 'gam', 'knn']);
    expect(responses.y).toMatchObject({ model: 'gam', runs: 4000 });
    expectWithin(Object.values(recommendation?.settings ?? {}), [0.511, 0.3], 0.04);
    expect(warnings.map(({ message }) => message).join()).toContain('sample of 3000');
  });
});

describe('next runs', () => {
  test('confirmation runs come with the interval for their mean, and new runs stay inside', () => {
    const { next } = analyze(strength);
    expectWithin(next.confirmation?.intervals.strength, [62.56, 63.54], 0.005);
    const hull = convexHull().fit(
      Object.fromEntries(blocked.inputs.map((name) => [name, blocked.table[name]])),
    );
    expect(next.kind).toBe('improvement');
    expect(next.runs.map(({ settings }) => hull.contains(Object.values(settings)))).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('an optimum on the edge gives a path that keeps improving', () => {
    const { next, recommendation } = analyze({ ...strength, goals: [minimize('haze')] });
    const hazes = [recommendation, ...next.runs].map((run) => run?.predicted.haze ?? Number.NaN);
    expect(next.kind).toBe('path');
    expect(hazes).toHaveLength(4);
    expect(hazes).toEqual(hazes.toSorted((a, b) => b - a));
    expect(next.runs[0].settings.time).toBeGreaterThan(39);
  });

  test('a path never takes an input that was never negative below zero', () => {
    const table = { dose: [0, 0, 1, 2, 3, 4], y: [9, 9.2, 7, 5.1, 2.9, 1] };
    const { next } = analyze({ table, goals: [maximize('y')], model: 'linear', rivals: false });
    expect(next.runs.filter(({ settings }) => settings.dose < 0)).toEqual([]);
  });

  test('the axial runs that are proposed make the curvature estimable', () => {
    const table = [
      [-1, -1, 1],
      [1, -1, 2],
      [-1, 1, 3],
      [1, 1, 5],
      [0, 0, 4],
      [0, 0, 4.2],
    ].map(([a, b, y]) => ({ a, b, y }));
    const { next } = analyze({ table, goals: [maximize('y')], rivals: false });
    const added = next.runs.map(({ settings, predicted }) => ({ ...settings, ...predicted }));
    expect(next.kind).toBe('axial');
    expect(
      analyze({ table: [...table, ...added], goals: [maximize('y')], rivals: false }).responses.y
        .quadratic.aliased,
    ).toEqual([]);
  });
});

describe('limits and weights', () => {
  const grid = { a: [-1, -1, -1, 0, 0, 0, 1, 1, 1], b: [-1, 0, 1, -1, 0, 1, -1, 0, 1] };
  const table = {
    ...grid,
    y: grid.a.map((a, run) => 7 - 2 * (a - 0.5) ** 2 - grid.b[run] ** 2 + a * grid.b[run]),
  };
  const findBestSettings = (limits) =>
    analyze({ table, goals: [maximize('y')], model: 'quadratic', rivals: false, limits })
      .recommendation;

  test('an input can be held, or its range narrowed', () => {
    expect(findBestSettings({ B: 0.8 })).toMatchObject({
      settings: { a: expect.closeTo(0.7, 4), b: 0.8 },
      onEdge: false,
    });
    expect(findBestSettings({ a: [-5, -0.4] })).toMatchObject({
      settings: { a: expect.closeTo(-0.4, 6), b: expect.closeTo(-0.2, 4) },
      onEdge: true,
    });
  });

  test('a held input keeps the others inside the hull', () => {
    const options = {
      table: { ...chemicalProcess.x, y: chemicalProcess.x.temperature },
      goals: [maximize('y')],
      model: 'linear',
      rivals: false,
    };
    expectWithin(
      analyze({ ...options, limits: { time: 1.207 } }).recommendation?.settings.temperature,
      0.5,
      1e-6,
    );
    expectRidgelineError(
      () => analyze({ ...options, limits: { time: 1.3, temperature: 1.3 } }),
      'invalid-option',
      'No tested settings',
    );
    expectRidgelineError(
      () => analyze({ ...options, limits: { time: 2 } }),
      'invalid-option',
      'tested from -1.414 to 1.414',
    );
  });

  test('a mixture is searched along its plane when a component is held or narrowed', () => {
    const quarters = [0, 0.25, 0.5, 0.75, 1];
    const ideal = [0.2, 0.13, 0.41, 0.26];
    const mixtures = quarters
      .flatMap((a) => quarters.flatMap((b) => quarters.map((c) => [a, b, c, 1 - a - b - c])))
      .filter((findBestMixture) => findBestMixture[3] >= 0)
      .map(([a, b, c, d]) => ({ a, b, c, d, y: -sumOfSquares([a, b, c, d], undefined, ideal) }));
    const findBestMixture = (limits) =>
      analyze({
        table: mixtures,
        goals: [maximize('y')],
        model: 'quadratic',
        rivals: false,
        limits,
      }).recommendation;
    const [held, narrowed] = [findBestMixture({ a: 0.2 }), findBestMixture({ b: [0.22, 0.5] })];
    expectWithin(Object.values(held?.settings ?? {}), ideal, 1e-6);
    expectWithin(Object.values(narrowed?.settings ?? {}), [0.17, 0.22, 0.38, 0.23], 1e-6);
    expect({ held, narrowed }).toMatchObject({
      held: { onEdge: false },
      narrowed: { onEdge: true },
    });
  });

  test('importance moves the compromise', () => {
    const goals = [
      maximize('up', { low: -1, high: 1, importance: 3 }),
      minimize('down', { low: -1, high: 1 }),
    ];
    const { recommendation } = analyze({
      table: { a: grid.a, up: grid.a, down: grid.a },
      goals,
      model: 'linear',
      rivals: false,
    });
    expectWithin(recommendation?.settings.a, 0.5, 1e-4);
  });
});
