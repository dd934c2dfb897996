import { analyze, DOMAIN_NAMES, MODEL_NAMES } from '@ridgeline/analysis';
import { createRng } from '@ridgeline/core';
import { chemicalProcess } from '@ridgeline/datasets';
import { maximize, minimize } from '@ridgeline/optimizers';
import { describe, expect, test } from 'vitest';
import {
  expectRelative,
  expectRidgelineError,
  expectWithin,
  readFixture,
  requireDefined,
} from '../../../test/support.js';

const chemical = { ...chemicalProcess.x, ...chemicalProcess.responses };
const yieldOnly = { ...chemicalProcess.x, yield: chemicalProcess.responses.yield };
const analyzeYield = (table, options = {}) =>
  analyze({ table, goals: [maximize('yield')], model: 'quadratic', ...options });
const listWarningCodes = ({ warnings }) => warnings.map(({ code }) => code);
const runNumbers = yieldOnly.yield.map((_, run) => run + 1);

test.each(MODEL_NAMES)(
  '%s recommends settings near the peak, with an interval, as plain data',
  (model) => {
    const analysis = analyzeYield(yieldOnly, { model });
    const { settings, predicted, intervals } = requireDefined(analysis.recommendation);
    const [lower, upper] = requireDefined(intervals.yield.run);
    expect(predicted.yield).toBeGreaterThan(lower);
    expect(predicted.yield).toBeLessThan(upper);
    expect(Math.min(settings.time, settings.temperature)).toBeGreaterThan(-0.75);
    expect(JSON.parse(JSON.stringify(analysis))).toEqual(analysis);
    expect(analysis.responses.yield.model).toBe(model);
  },
);

test.each(DOMAIN_NAMES)('a plane is best on the edge of the %s', (domain) => {
  expect(analyzeYield(yieldOnly, { model: 'linear', domain })).toMatchObject({
    domain,
    recommendation: { onEdge: true },
  });
});

test('the default answer does not depend on row order or units', () => {
  const { goals } = chemicalProcess;
  const order = createRng(3).shuffle([...chemical.time.keys()]);
  const other = order.map((run) => ({
    ...Object.fromEntries(Object.entries(chemical).map(([name, values]) => [name, values[run]])),
    time: 85 + 5 * chemical.time[run],
  }));
  const [plain, changed] = [chemical, other].map((table) =>
    requireDefined(analyze({ table, goals }).recommendation),
  );
  expectWithin(
    [(changed.settings.time - 85) / 5, changed.settings.temperature],
    Object.values(plain.settings),
    1e-4,
  );
  expectWithin(changed.desirability, plain.desirability, 1e-8);
});

test('blocks are averaged, and the best run is compared within its own', () => {
  const { data } = readFixture('rsm').cases.blocked3;
  const inputs = ['temperature', 'pressure', 'time'];
  const { recommendation, responses } = analyze({
    table: data,
    goals: [maximize('strength')],
    inputs,
    block: 'day',
    model: 'quadratic',
  });
  expectWithin(
    [recommendation?.predicted.strength, ...(recommendation?.intervals.strength.run ?? [])],
    [63.05, 62.3, 63.8],
    0.005,
  );
  expect(responses.strength.bestRun).toEqual({
    row: 11,
    value: 64.49,
    block: 'd2',
    recommendedInBlock: expect.closeTo(64.978, 3),
  });
});

test('a fit that predicts worse than the mean gets a weak-fit warning, and an accurate fit does not', () => {
  expect(
    listWarningCodes(
      analyze({ table: readFixture('rsm').cases.table3.data, goals: [maximize('y')] }),
    ),
  ).toEqual(['weak-fit']);
  expect(listWarningCodes(analyzeYield(yieldOnly, { model: 'kriging' }))).toEqual([]);
});

test('an infeasible goal gives no recommendation, and reports the best attainable value', () => {
  expect(
    analyzeYield(yieldOnly, { goals: [maximize('yield', { low: 81, high: 82 })] }),
  ).toMatchObject({
    recommendation: null,
    unmet: [{ response: 'yield', best: expect.closeTo(80.21, 2) }],
  });
});

test('a large offset does not reduce the precision of the optimum', () => {
  const table = {
    x: [0, 1, 2, 3, 4, 5, 6].map((step) => 5000 + step / 100),
    y: [9, 4, 1, 0, 1, 4, 9],
  };
  const { recommendation, responses } = analyze({ table, goals: [minimize('y')] });
  expectRelative(
    [recommendation?.settings.x, responses.y.quadratic.stationaryPoint?.x],
    [5000.03, 5000.03],
    1e-10,
  );
});

test('runs that cannot support a quadratic give a recommendation and a null shape', () => {
  const table = {
    a: [-1, 1, -1, 1, 0, 0, 0],
    b: [-1, -1, 1, 1, 0, 0, 0],
    y: [1, 2, 3, 5, 4, 4.2, 3.9],
  };
  expect(analyze({ table, goals: [maximize('y')] })).toMatchObject({
    recommendation: { onEdge: true },
    responses: { y: { quadratic: { aliased: ['b^2'], shape: null, stationaryPoint: null } } },
  });
});

test('a constant response is reported as a weakness', () => {
  const { responses } = analyzeYield(
    { ...yieldOnly, yield: runNumbers.map(() => 5) },
    { model: 'kriging' },
  );
  expect(responses.yield).toMatchObject({
    weakness: 'is 5 in every run',
    weaknessCode: 'constant-response',
    quadratic: { r2: null, shape: 'plane' },
  });
});

describe('columns', () => {
  test('run numbers, empty and constant columns are left out, and "block" is the block, each with a note', () => {
    const extras = {
      'Run order': runNumbers,
      Block: runNumbers.map((run) => ['a', 'A', 'b'][run % 3]),
      blank: runNumbers.map(() => null),
      rpm: runNumbers.map(() => 60),
    };
    const analysis = analyzeYield({ ...extras, ...yieldOnly });
    expect(analysis).toMatchObject({
      inputs: ['time', 'temperature'],
      block: { name: 'Block', levels: ['A', 'b'] },
    });
    expect(listWarningCodes(analysis)).toEqual([
      'block-column',
      'column-left-out',
      'column-left-out',
      'column-left-out',
    ]);
  });

  test('an input that happens to count 1, 2, 3 is still an input', () => {
    const table = {
      load: runNumbers,
      speed: runNumbers.map((run) => (5 * run) % 14),
      yield: yieldOnly.yield,
    };
    expect(analyzeYield(table).inputs).toEqual(['load', 'speed']);
  });

  test.each([
    [
      'another response',
      chemical,
      /viscosity and weight look measured.*inputs: \["time","temperature"\]$/,
    ],
    [
      'a score with few values',
      { ...yieldOnly, taste: [1, 1, 1, 1, 1, 2, 2, 3, 3, 3, 3, 3, 3] },
      /taste looks measured/,
    ],
    [
      'a text column',
      { day: runNumbers.map((run) => `d${run % 2}`), ...yieldOnly },
      /block: "day"/,
    ],
  ])('%s makes the inputs ambiguous', (_, table, message) => {
    expectRidgelineError(
      () => analyzeYield(JSON.parse(JSON.stringify(table))),
      'ambiguous-columns',
      message,
    );
  });

  test('names are matched through case, spaces and units, and an ambiguous match is rejected', () => {
    const table = { ...chemicalProcess.x, ' YIELD (%)': yieldOnly.yield };
    expect(analyzeYield(table, { inputs: ['Time', 'temperature'] }).inputs).toEqual([
      'Time',
      'temperature',
    ]);
    expectRidgelineError(
      () => analyzeYield({ ...table, 'Yield (kg)': yieldOnly.yield }),
      'ambiguous-columns',
      'could be any',
    );
  });

  test('a missing value is omitted only for the response that it affects, and is reported by its row', () => {
    const table = {
      ...chemical,
      weight: chemical.weight.map((value, run) => (run === 9 ? null : value)),
    };
    const { responses, warnings } = analyze({
      table,
      goals: chemicalProcess.goals,
      model: 'quadratic',
    });
    expect([responses.yield.runs, responses.weight.runs]).toEqual([13, 12]);
    expect(warnings).toContainEqual({
      code: 'missing-value',
      message: 'Left out row 10 for weight only: weight is missing.',
    });
  });
});

test('a limit on an unknown input, or a second on the same one, is refused', () => {
  const createLimitedAnalysis = (limits) => () =>
    analyze({
      table: { ...chemicalProcess.x, yield: chemicalProcess.responses.yield },
      goals: [maximize('yield')],
      limits,
    });
  expectRidgelineError(
    createLimitedAnalysis({ tiem: 0 }),
    'invalid-option',
    'no input "tiem". Did you mean "time"?',
  );
  expectRidgelineError(
    createLimitedAnalysis({ Time: 0, time: [0, 1] }),
    'invalid-option',
    'time is limited twice',
  );
});

test.each([
  ['kriging', 'maximize', 1],
  ['kriging', 'minimize', -1],
  ['quadratic', 'maximize', 0],
] as const)(
  'with %s and a goal to %s, the interval is skewed with sign %d to correct for selection bias',
  (model, kind, skewSign) => {
    const table = { ...chemicalProcess.x, yield: chemicalProcess.responses.yield };
    const { predicted, intervals } = requireDefined(
      analyze({ table, goals: [{ kind, response: 'yield' }], model, rivals: false }).recommendation,
    );
    const [lower, upper] = requireDefined(intervals.yield.mean);
    expect(Math.sign(Math.round(100 * (2 * predicted.yield - lower - upper))) + 0).toBe(skewSign);
  },
);
