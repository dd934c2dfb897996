import {
  dataset,
  fitAcrossBlocks,
  loadModel,
  modelFormat,
  type Regressor,
  saveModel,
} from '@ridgeline/core';
import { checkRegressor } from '@ridgeline/core/testing';
import { modelRobust, ols } from '@ridgeline/smoothers';
import { smootherLoaders } from '@ridgeline/smoothers/internal';
import { expect, test } from 'vitest';
import { expectLawsPassed, expectRidgelineError, simulateRuns } from '../../../test/support.js';

const quadratic = ols();

/** A regressor whose model is the quadratic's, with some members overridden. */
function overrideMembers(createOverrides): Regressor {
  return {
    name: 'wrapper',
    fit(data) {
      const model = quadratic.fit(data);
      return { ...model, ...createOverrides(model) };
    },
  };
}

function checkSaveAndLoad(regressor, options = {}) {
  const { laws } = checkRegressor(regressor, { trials: 3, ...options });
  return laws.find(({ name }) => name === 'saveAndLoad');
}

const multiplyValues = (values, factor) => values.map((value) => value * factor);

/** Fits y / 100 and multiplies its results by 100, but inherits `save`. */
const rescaled: Regressor = {
  name: 'rescaled',
  fit(data) {
    const model = quadratic.fit({ ...data, y: multiplyValues(data.y, 0.01) });
    return {
      ...model,
      predict: (x, options) => multiplyValues(model.predict(x, options), 100),
      intervals(x, options) {
        const { lower, upper } = model.intervals(x, options);
        return { lower: multiplyValues(lower, 100), upper: multiplyValues(upper, 100) };
      },
    };
  },
};

test('a rescaling wrapper that inherits save fails only saveAndLoad, with no options', () => {
  const failed = checkRegressor(rescaled).laws.filter(({ ok }) => !ok);
  expect(failed.map(({ name }) => name)).toEqual(['saveAndLoad']);
  expect(failed[0].message).toMatch(/predict\(\) gives \d\d\.\d+ before and 0\.\d+ after, at x1 =/);
});

test.each([
  ['changes nothing', () => ({}), 'passed'],
  ['delegates', (model) => ({ predict: (x, options) => model.predict(x, options) }), 'passed'],
  ['has no save', () => ({ save: undefined }), 'skipped'],
])('a wrapper that %s fails no law', (_, createOverrides, status) => {
  const report = checkRegressor(overrideMembers(createOverrides));
  expectLawsPassed(report);
  expect(report.laws.at(-1)).toMatchObject({ name: 'saveAndLoad', status });
  const skippedNames = report.laws
    .slice(0, -1)
    .flatMap(({ name, skipped }) => (skipped ? [name] : []));
  expect(skippedNames).toEqual(['prepare']);
});

test.each([
  [
    'standardErrors() gives',
    (model) => ({ standardErrors: (x) => multiplyValues(model.standardErrors(x), 2) }),
  ],
  [
    'intervals() of a mean gives',
    (model) => ({ intervals: (x, options) => model.intervals(x, { level: 0.99, ...options }) }),
  ],
  [
    'intervals() of a run gives',
    (model) => ({ intervals: (x, options) => model.intervals(x, { ...options, of: 'mean' }) }),
  ],
  ['only the loaded model has intervals()', () => ({ intervals: undefined })],
  ['block "Monday"', (model) => ({ predict: (x) => model.predict(x) })],
  [
    'gives 0 before and -',
    (model) => ({ predict: (x, options) => model.predict(x, options).map((y) => Math.max(y, 0)) }),
  ],
])('the law reports "%s"', (message, createOverrides) => {
  expect(checkSaveAndLoad(overrideMembers(createOverrides))).toMatchObject({
    ok: false,
    message: expect.stringContaining(message),
  });
});

test('the fault is found in a model nested in another', () => {
  const robust = modelRobust({ smoother: rescaled, terms: 'linear' });
  expect(checkSaveAndLoad(robust)).toMatchObject({ status: 'failed', ok: false });
  const data = dataset({
    ...simulateRuns(([u]) => 70 + u, { runs: 12, inputs: 1, noise: 0.1 }),
    blocks: Array.from({ length: 12 }, (_, run) => run % 2),
  });
  const model = fitAcrossBlocks(data, (level) => rescaled.fit(level));
  expectRidgelineError(() => saveModel(model, data), 'unsupported', 'changes when it is saved');
});

test('a wrapper with its own modelFormat saves the nested model, and predicts the same', () => {
  const format = modelFormat('percent', 1, ({ model }) => ({
    inputs: model.inputs,
    predict: (x, options) => multiplyValues(model.predict(x, options), 100),
  }));
  const data = dataset(simulateRuns(([u]) => 0.7 + u, { runs: 12, inputs: 1, noise: 0.1 }));
  const inner = quadratic.fit(data);
  const model = {
    ...format.predictor({ model: inner }),
    warnings: [],
    summary: () => inner.summary(),
  };
  const saved = saveModel(model, data);
  const parsed = JSON.parse(JSON.stringify(saved));
  expect(parsed).toEqual(saved);
  expect(loadModel(parsed, [format, ...smootherLoaders]).predict(data.x)).toEqual(
    model.predict(data.x),
  );
});

test('a hand-written format is skipped without loaders, and verified with them', () => {
  const createRegressor = (extra) =>
    overrideMembers((model) => ({
      save: () => ({ kind: 'manual', version: 1, state: { inner: model.save(), extra } }),
    }));
  const loaders = [{ kind: 'manual', version: 1, load: (state, _, load) => load(state.inner) }];
  expect(checkSaveAndLoad(createRegressor(0))).toMatchObject({
    status: 'skipped',
    ok: true,
    skipped: expect.stringContaining('"manual"'),
  });
  const verified = checkSaveAndLoad(createRegressor(0), { loaders });
  expect(verified).toMatchObject({ status: 'passed', ok: true });
  expect(verified?.skipped).toBeUndefined();
  expect(checkSaveAndLoad(createRegressor(0), { loaders: [] })?.message).toContain(
    'No loader reads a model of kind "manual"',
  );
  expect(checkSaveAndLoad(createRegressor(1n), { loaders })?.message).toContain('BigInt');
});

test('saveModel probes as many points for 50,000 runs as for 100', () => {
  const countProbedPoints = (runs) => {
    const data = dataset(simulateRuns(([u]) => u, { runs, inputs: 1, noise: 0.1 }));
    const model = quadratic.fit(data);
    let pointCount = 0;
    const predictAndCount = (x) => {
      pointCount += x.x1.length;
      return model.predict(x);
    };
    saveModel({ ...model, predict: predictAndCount }, data);
    return pointCount;
  };
  expect([100, 50_000].map(countProbedPoints)).toEqual([72, 72]);
});
