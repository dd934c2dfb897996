import {
  analyze,
  fitExperiment,
  fitTable,
  predictTable,
  recommendSettings,
} from '@ridgeline/analysis';
import { chemicalProcess } from '@ridgeline/datasets';
import { box, convexHull } from '@ridgeline/domain';
import { maximize, minimize } from '@ridgeline/optimizers';
import { kriging, ols } from '@ridgeline/smoothers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { expectRidgelineError } from '../../../test/support.js';

const table = { ...chemicalProcess.x, ...chemicalProcess.responses };
const inputs = ['time', 'temperature'];
const responses = ['yield', 'viscosity', 'weight'];
const goals = [maximize('yield')];
const fitted = fitExperiment({ table, responses });
const analyzeYield = (options = {}) => analyze({ table, inputs, goals, ...options });
/** A regressor that is `regressor` with `overrides` applied to each model. */
const overrideModel = (name: string, regressor, overrides) => ({
  name,
  fit: (data, context) => ({ ...regressor.fit(data, context), ...overrides }),
});

/** Imports a fresh copy of the package, in which every fit of a built-in smoother calls `recordFit`. */
async function importCountingAnalysis() {
  const recordFit = vi.fn();
  const smoothers = await import('@ridgeline/smoothers');
  const factories = ['ols', 'kriging', 'llr', 'gam', 'svr'].map((name) => [
    name,
    (options) => {
      const regressor = smoothers[name](options);
      return {
        ...regressor,
        fit(data, context) {
          recordFit(name);
          return regressor.fit(data, context);
        },
      };
    },
  ]);
  // Test files share a module cache, so it is reset both before and after the mock.
  vi.resetModules();
  vi.doMock('@ridgeline/smoothers', () => ({ ...smoothers, ...Object.fromEntries(factories) }));
  onTestFinished(() => {
    vi.doUnmock('@ridgeline/smoothers');
    vi.resetModules();
  });
  return { recordFit, analysis: await import('@ridgeline/analysis') };
}

describe('stages', () => {
  test('analyze is their composition', () => {
    const options = {
      goals: chemicalProcess.goals,
      limits: { time: [-1, 1] as const },
      plots: true,
    };
    expect(recommendSettings(fitted, options)).toEqual(analyze({ table, ...options }));
  });

  test('goals may name any subset in any order, and a repeated call gives the same result', () => {
    const subset = [minimize('weight'), maximize('yield')];
    const first = recommendSettings(fitted, { goals: subset });
    recommendSettings(fitted, { goals: [minimize('yield')], limits: { time: 0 } });
    expect(recommendSettings(fitted, { goals: subset })).toEqual(first);
    expect(first).toEqual(analyze({ table, inputs, goals: subset }));
  });

  test('changing a goal refits nothing', async () => {
    const { recordFit, analysis } = await importCountingAnalysis();
    const quadratic = ols();
    const model = { name: 'counting', fit: vi.fn((data) => quadratic.fit(data)) };
    const experiment = analysis.fitExperiment({ table, inputs, responses: ['yield'], model });
    expect(new Set(recordFit.mock.calls.flat())).toEqual(
      new Set(['ols', 'kriging', 'llr', 'gam', 'svr']),
    );
    recordFit.mockClear();
    for (const goal of [maximize('yield'), minimize('yield')])
      analysis.recommendSettings(experiment, { goals: [goal], plots: true });
    expect(model.fit).toHaveBeenCalledTimes(1);
    expect(recordFit).not.toHaveBeenCalled();
  });

  test('invalid arguments are rejected', () => {
    expectRidgelineError(
      () => fitExperiment({ table, responses: [] }),
      'invalid-option',
      'responses',
    );
    expectRidgelineError(
      () => recommendSettings(fitted, { goals: [maximize('cost')] }),
      'invalid-goal',
      '"cost", which was not fitted',
    );
    expectRidgelineError(
      () => recommendSettings(JSON.parse('{}'), { goals }),
      'invalid-option',
      'result of fitExperiment',
    );
  });

  test('analyze rejects invalid limits before it fits', () => {
    const model = { name: 'counting', fit: vi.fn() };
    expectRidgelineError(
      () => analyzeYield({ model, limits: { time: 9 } }),
      'invalid-option',
      'tested from',
    );
    expect(model.fit).not.toHaveBeenCalled();
  });
});

const { file } = fitTable({ table, inputs, response: 'yield', model: 'quadratic' });
const longColumn = new Float64Array(5000);

describe.each([
  ['analyze', (context) => analyze({ table, inputs, goals }, context)],
  [
    'fitExperiment',
    (context) => fitExperiment({ table, inputs, responses, rivals: false }, context),
  ],
  ['recommendSettings', (context) => recommendSettings(fitted, { goals, plots: true }, context)],
  ['fitTable', (context) => fitTable({ table, inputs, response: 'yield', model: 'svr' }, context)],
  [
    'predictTable',
    (context) => predictTable(file, { time: longColumn, temperature: longColumn }, [], context),
  ],
])('%s', (_, runStage) => {
  test('reports increasing progress that ends at the total', () => {
    const fractions: number[] = [];
    runStage({ onProgress: (done, total) => fractions.push(done / total) });
    expect(fractions.length).toBeGreaterThan(3);
    expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  test('stops after the report during which it is aborted', () => {
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort(new Error('cancelled')));
    expect(() => runStage({ signal: controller.signal, onProgress })).toThrow('cancelled');
    expect(onProgress).toHaveBeenCalledTimes(1);
  });
});

test('progress from inside the fit and each of 10 folds reaches the caller', () => {
  const onProgress = vi.fn();
  const reportCounts: number[] = [];
  const model = {
    name: 'reporting',
    fit(data, context) {
      onProgress.mockClear();
      for (const done of [1, 2, 3]) context.onProgress(done, 4);
      reportCounts.push(onProgress.mock.calls.length);
      return { ...ols().fit(data), hasUntunedLooResiduals: false };
    },
  };
  fitExperiment({ table, inputs, responses: ['yield'], model, rivals: false }, { onProgress });
  expect(reportCounts).toEqual(Array.from({ length: 11 }, () => 3));
});

describe('names have no effect', () => {
  const getFindings = (model) => {
    const { recommendation, next, responses: details } = analyzeYield({ model });
    return { recommendation, next, heldOut: details.yield.heldOut };
  };

  test.each([
    ['quadratic', ols()],
    ['kriging', kriging()],
  ])('a renamed %s gives the same findings', (name, regressor) => {
    expect(getFindings({ ...regressor, name: 'mine' })).toEqual(getFindings(name));
  });

  test.each(['kriging', 'quadratic'])('a plug-in named %s gets no special treatment', (name) => {
    const undeclared = {
      hasUntunedLooResiduals: undefined,
      hasClassicalIntervals: undefined,
      standardErrors: undefined,
    };
    const regressor = ols({ terms: ['time', 'temperature', 'time^2', 'temperature^2'] });
    const model = overrideModel(name, regressor, undeclared);
    const findings = getFindings(model);
    expect(findings).toEqual(getFindings({ ...model, name: 'mine' }));
    expect(findings.recommendation?.intervals.yield.widenedFor).toBe('maximize');
    const { rivals } = analyzeYield({ model });
    expect(rivals[0]).toMatchObject({ model: name, selectedFor: ['yield'], verdictCode: 'agrees' });
    expect(rivals).toContainEqual(
      expect.objectContaining({ model: `${name} (built-in)`, selectedFor: [] }),
    );
  });

  test('a built-in regressor that is passed as an object is listed once', () => {
    expect(analyzeYield({ model: kriging() })).toEqual(analyzeYield());
  });

  test.each([
    ['ranges', { ...box(), name: 'mine' }],
    ['region', { ...convexHull(), name: 'box' }],
  ])('the region kind %s comes from the geometry of the domain', (regionKind, domain) => {
    expect(analyzeYield({ domain, model: 'quadratic', rivals: false }).regionKind).toBe(regionKind);
  });
});
