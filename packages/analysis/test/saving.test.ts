import {
  analyze,
  builtInLoaders,
  fitTable,
  MODEL_NAMES,
  namedModel,
  openModelFile,
  predictTable,
} from '@ridgeline/analysis';
import { dataset, loadModel, modelFormat, whichInside, withResponse } from '@ridgeline/core';
import { computeChecksum, decodePoint, removeBlocks } from '@ridgeline/core/internal';
import { box, convexHull, enclosingSimplex, enclosingSphere } from '@ridgeline/domain';
import { gam, leakyRelu, modelRobust, network, ols } from '@ridgeline/smoothers';
import { describe, expect, test } from 'vitest';
import {
  expectRelative,
  expectRidgelineError,
  loadRsmDataset,
  readCases,
  readFixture,
  requireDefined,
  simulateRuns,
} from '../../../test/support.js';

const data = loadRsmDataset('blocked3', 'strength');
const table = readFixture('rsm').cases.blocked3.data;
const points = { time: [36, 25, 39], temperature: [145, 133, 155], pressure: [3.8, 4.4, 5.2] };
const roundTripJson = (value) => JSON.parse(JSON.stringify(value));

describe.each(MODEL_NAMES)('%s', (name) => {
  test.each([
    ['with blocks', data],
    ['without', removeBlocks(data)],
  ])('loads to the same bits %s', (_, runs) => {
    const model = namedModel(name).fit(runs);
    const loaded = loadModel(roundTripJson(model.save?.()), builtInLoaders);
    const collectOutputs = (one: typeof model) => [
      one.inputs,
      one.predict(points),
      one.predict(points, { blocks: 'd2' }),
      one.intervals?.(points, { of: 'run' }),
      one.save?.(),
    ];
    expect(collectOutputs(loaded)).toEqual(collectOutputs(model));
  });

  test('a file saved by the first release still gives its predictions', () => {
    const { file, predictions } = readFixture(`models/${name}`);
    expectRelative(predictTable(file, points).predictions, predictions, 1e-9);
  });
});

test.each([2, 3])('kriging saved in version %d still gives its predictions', (version) => {
  const { file, predictions } = readFixture(`models/kriging-${version}`);
  expectRelative(predictTable(file, points).predictions, predictions, 1e-9);
});

describe('a model file', () => {
  const { file } = fitTable({
    table,
    response: 'strength',
    inputs: data.inputs,
    block: 'day',
    model: 'quadratic',
  });

  test('predicts by name, in a known block or the average, and marks what is outside or missing', () => {
    const rows = {
      Time: [36, 36, 39, null],
      'Temperature (°C)': [145, 145, 155, 140],
      pressure: [3.8, 3.8, 5.2, 4],
      day: ['D1', 'd9', null, 'd1'],
    };
    const { predictions, inside, intervals, warnings } = predictTable(roundTripJson(file), rows);
    const [inFirst, ...others] =
      readFixture('rsm').cases.blocked3.responses.strength.intervals.rows;
    expectRelative(
      [predictions[0], intervals?.run.lower[0], intervals?.mean.upper[0]],
      [inFirst.predicted, inFirst.prediction[0], inFirst.confidence[1]],
      1e-9,
    );
    expectRelative(
      predictions[1],
      (inFirst.predicted + others[0].predicted + others[1].predicted) / 3,
      1e-9,
    );
    expect([predictions[3], inside]).toEqual([null, [true, true, false, null]]);
    expect(warnings.map(({ code }) => code)).toEqual([
      'missing-value',
      'unknown-block',
      'outside-domain',
    ]);
  });

  test.each([
    ['another kind of JSON', () => [1, 2], 'not a Ridgeline model file'],
    ['a newer file', (text) => JSON.parse(text.replace('"version":1', '"version":3')), 'version 3'],
    [
      'a newer model',
      (text) => JSON.parse(text.replace('"ols","version":1', '"ols","version":9')),
      'ols model has version 9',
    ],
    ['an unknown kind', (text) => JSON.parse(text.replace('"ols"', '"forest"')), 'kind "forest"'],
    [
      'a changed coefficient',
      (text) => JSON.parse(text.replace('"value":[6', '"value":[7')),
      'damaged',
    ],
    ['a changed run', (text) => JSON.parse(text.replace('[[125,', '[[25,')), 'damaged'],
    ['a missing model', (text) => ({ ...JSON.parse(text), model: null }), 'damaged'],
  ])('that is %s is refused', (_, corruptFile, message) => {
    expectRidgelineError(
      () => predictTable(corruptFile(JSON.stringify(file)), points),
      'unreadable-model',
      message,
    );
  });

  test('survives having its keys reordered', () => {
    const reversed = JSON.parse(JSON.stringify(file), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    expect(predictTable(reversed, points)).toEqual(predictTable(file, points));
  });
});

test.each(readCases('gam'))(
  'the gam $name loads to the same bits',
  ({ model: specification, inputs, x, y, weights, newX }) => {
    const { kind: _kind, ...options } = specification;
    const model = gam(options).fit(dataset({ x, y, inputs, weights }));
    const loaded = loadModel(roundTripJson(model.save?.()), builtInLoaders);
    expect([loaded.predict(newX), loaded.intervals?.(newX)]).toEqual([
      model.predict(newX),
      model.intervals(newX),
    ]);
  },
);

test("a network's activation is saved with its constants, and a custom one is rejected", () => {
  const fitNetwork = (activation) => network({ activation, members: 1, penalty: 0.1 }).fit(data);
  const model = fitNetwork(leakyRelu({ slope: 0.3 }));
  expect(loadModel(roundTripJson(model.save?.()), builtInLoaders).predict(points)).toEqual(
    model.predict(points),
  );
  const customModel = fitNetwork({
    name: 'relu',
    apply: (_, derivatives) => void derivatives.fill(1),
  });
  expectRidgelineError(() => customModel.save?.(), 'unsupported', 'its own activation');
});

test('a long table is predicted as its rows are alone, and an error names the row of the table', () => {
  const runs = { a: [0, 1, 2, 3, 4, 5], y: [1, 3, 4, 4.5, 4, 2] };
  const { file } = fitTable({ table: runs, response: 'y' });
  const a = Array.from({ length: 9000 }, (_, row) => (row === 2 ? null : row / 2000));
  const [all, one] = [a, [a[8500]]].map((column) => predictTable(file, { a: column }));
  expectRelative(
    [all.predictions[8500], all.intervals?.run.upper[8500]],
    [one.predictions[0], one.intervals?.run.upper[0]],
    1e-10,
  );
  expectRidgelineError(
    () => predictTable(file, { a: a.with(8500, 1e30) }),
    'invalid-data',
    'row 8501,',
  );
});

describe('a model that would change on loading', () => {
  const options = { table, response: 'strength', inputs: data.inputs, block: 'day' };
  const rescaled = {
    name: 'rescaled',
    fit(runs) {
      const model = ols().fit(
        withResponse(
          runs,
          runs.y.map((value) => value / 100),
        ),
      );
      return {
        ...model,
        predict: (x, index) => model.predict(x, index).map((value) => value * 100),
      };
    },
  };

  test.each([
    ['alone', rescaled],
    ['nested in another', modelRobust({ smoother: rescaled, terms: 'linear' })],
  ])('is refused by fitTable, and left out of a report: %s', (_, model) => {
    expectRidgelineError(
      () => fitTable({ ...options, model }),
      'unsupported',
      /strength cannot be saved.*predict\(\) gives .* and time = 24/,
    );
    expect(createPlots({ model }).models).toEqual({ strength: null });
  });

  test('a nested plug-in is verified with its own format, or with only the given loaders', () => {
    const format = modelFormat('delegate', 1, ({ model }) => ({
      inputs: model.inputs,
      predict: (x) => model.predict(x),
    }));
    const smoother = {
      name: 'delegate',
      fit(runs) {
        const model = ols().fit(runs);
        return { ...format.predictor({ model }), warnings: [], summary: () => model.summary() };
      },
    };
    const model = modelRobust({ smoother, terms: 'linear' });
    expect(fitTable({ ...options, model }).file).toEqual(
      fitTable({ ...options, model, loaders: [format] }).file,
    );
    expectRidgelineError(
      () => fitTable({ ...options, model, loaders: [] }),
      'unsupported',
      'No loader reads a model of kind "delegate"',
    );
  });
});

test('a state with toJSON is saved as its JSON, so the checksum of the file matches', () => {
  const model = {
    name: 'manual',
    fit(runs) {
      const inner = ols().fit(runs);
      const state = { toJSON: () => ({ unit: 'MPa', inner: inner.save?.() }) };
      return { ...inner, save: () => ({ kind: 'manual', version: 1, state }) };
    },
  };
  const loaders = [{ kind: 'manual', version: 1, load: (state, _, load) => load(state.inner) }];
  const options = { table, response: 'strength', inputs: data.inputs };
  expect(
    predictTable(roundTripJson(fitTable({ ...options, model, loaders }).file), points, loaders),
  ).toEqual(predictTable(fitTable({ ...options, model: 'quadratic' }).file, points));
});

function createPlots(options) {
  const goals = [{ kind: 'maximize', response: 'strength' }];
  const defaults = { table, goals, inputs: data.inputs, block: 'day', model: 'quadratic' };
  return requireDefined(analyze({ ...defaults, rivals: false, plots: true, ...options }).plots);
}

describe('a saved domain', () => {
  const options = { table, response: 'strength', inputs: data.inputs, model: 'quadratic' };
  const { lower, upper } = box().fit(data.x);
  const probes = simulateRuns(() => 0, { runs: 400, inputs: 3 }).x.map((point) =>
    decodePoint({ lower, upper }, point),
  );
  const sphere = enclosingSphere({ gamma: 50 });

  test.each([
    ['hull', convexHull(), 1],
    ['box', box(), 1],
    ['simplex', enclosingSimplex(), 1],
    ['default sphere', enclosingSphere(), 2],
    ['sphere with gamma 50', sphere, 2],
    ['sphere that is named hull', { ...sphere, name: 'hull' }, 2],
  ])('reopens as the same %s', (_, domain, version) => {
    const expected = domain.fit(data.x);
    for (const file of [
      fitTable({ ...options, domain }).file,
      createPlots({ domain }).models.strength,
    ]) {
      const actual = openModelFile(roundTripJson(file)).domain;
      expect(whichInside(actual, probes)).toEqual(whichInside(expected, probes));
      expect([actual.lower, actual.upper]).toEqual([expected.lower, expected.upper]);
      // A release that reads only version 1 would ignore the options.
      expect(file?.version).toBe(version);
    }
  });

  const changeHull = (modifyDomain) => ({
    name: 'hull',
    fit: (x) => modifyDomain(convexHull().fit(x)),
  });
  test.each([
    [
      'overrides contains',
      (hull) => ({ ...hull, contains: (point) => hull.contains(point) && point[0] < 150 }),
    ],
    ['overrides contains', (hull) => Object.assign(hull, { contains: (point) => point[0] < 150 })],
    [
      'changes when it is saved',
      (hull) => ({
        ...hull,
        contains: (point) => hull.contains(point) && point[0] < 150,
        save: () => hull.save(),
      }),
    ],
    ['holds only hull, box', (hull) => ({ ...hull, save: undefined })],
  ])('is refused with "%s" if it would load as another region', (message, modifyDomain) => {
    const domain = changeHull(modifyDomain);
    expectRidgelineError(() => fitTable({ ...options, domain }), 'unsupported', message);
    const file = createPlots({ domain }).models.strength;
    expect(file?.model.kind).toBe('ols');
    expectRidgelineError(() => openModelFile(file), 'unreadable-model', 'check "custom"');
  });

  test('is saved from a copy that overrides nothing', () => {
    const { file } = fitTable({ ...options, domain: changeHull((hull) => ({ ...hull })) });
    expect(file).toEqual(fitTable(options).file);
  });

  test('has the default gamma in version 1, and is refused with an unknown option', () => {
    const { checksum: _, domain, ...rest } = fitTable({ ...options, domain: 'seh' }).file;
    const openDomain = (version, domainOptions) => {
      const contents = { ...rest, version, domain: { ...domain, options: domainOptions } };
      return openModelFile(roundTripJson({ ...contents, checksum: computeChecksum(contents) }))
        .domain;
    };
    expect(openDomain(1, undefined).upper).toEqual(enclosingSphere().fit(data.x).upper);
    expectRidgelineError(() => openDomain(2, { nu: 0.1 }), 'unreadable-model', 'no option "nu"');
  });
});
