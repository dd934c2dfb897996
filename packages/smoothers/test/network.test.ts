import { createRng, dataset, loadModel } from '@ridgeline/core';
import { checkRegressor } from '@ridgeline/core/testing';
import { chemicalProcess, chemicalYield, mincedFish } from '@ridgeline/datasets';
import { fromColumns } from '@ridgeline/numerics';
import { transpose, withScratch } from '@ridgeline/numerics/internal';
import { type Activation, leakyRelu, network, relu, selu, spocu, tanh } from '@ridgeline/smoothers';
import { smootherLoaders } from '@ridgeline/smoothers/internal';
import { describe, expect, test } from 'vitest';
import {
  expectLawsPassed,
  expectRelative,
  expectRidgelineError,
  expectWithin,
  simulateRuns,
} from '../../../test/support.js';
import { withPasses } from '../src/network/passes.js';
import { createObjective, drawInitialParameters } from '../src/network/training.js';

const sine: Activation = {
  name: 'sine',
  apply(values, derivatives) {
    derivatives.set(values.map(Math.cos));
    values.set(values.map(Math.sin));
  },
};

test('satisfies the regressor laws', () => {
  expectLawsPassed(checkRegressor(network(), { trials: 4 }));
});

test.each([
  [relu(), [0, 0, 1]],
  [leakyRelu(), [-0.05, -0.01, 1]],
  [selu(), [-1.746253, -1.111331, 1.050701]],
  [spocu(), [-1.583829, -1.07243, 1.261978]],
  [tanh(), [-5, -1, 1].map(Math.tanh)],
])('activation %# has its published values', (activation, expected) => {
  withScratch([[-5, -1, 1], 3], ([values, derivatives], kernels) => {
    activation.apply(values, derivatives, kernels);
    expectWithin(values, expected, 1e-6);
  });
});

describe.each([relu(), leakyRelu(), selu(), spocu(), spocu({ c: 1 }), tanh(), sine])(
  '$name',
  (activation) => {
    test.each([[[3, 5, 1]], [[3, 4, 3, 2, 1]]])('has exact gradients with widths %j', (widths) => {
      const { x, y } = simulateRuns(([a, b]) => a - b, { runs: 75, inputs: 3, noise: 1 });
      const weights = Float64Array.from(y, (_, run) => run % 3);
      const problem = { widths, y: Float64Array.from(y), weights, penalty: 0.3, iterations: 1 };
      const start = drawInitialParameters(widths, createRng(2)).map((value) => 1.5 * value);
      withPasses({ widths, activation }, transpose(fromColumns(x)), (passes) => {
        const { value, gradient } = createObjective(passes, problem);
        const differences = start.map(
          (parameter, index) =>
            (value(start.with(index, parameter + 1e-6)) -
              value(start.with(index, parameter - 1e-6))) /
            2e-6,
        );
        value(start);
        expectWithin(gradient(start), differences, 1e-6);
      });
    });
  },
);

describe.each(['relu', 'leaky-relu', 'selu', 'spocu', 'tanh'] as const)('%s', (activation) => {
  const responses = [chemicalYield, chemicalProcess, mincedFish].flatMap(({ x, responses }) =>
    Object.values<readonly number[]>(responses).map((y) => dataset({ x, y })),
  );
  const minLosses = [
    0.006218, 0.007376, 0.02768, 0.0762, 0.0006817, 0.00009814, 0.007931, 0.00002323,
  ];

  test('the loss converges to the pure error from above', () => {
    const models = responses.map((data) => network({ activation, trainTo: 'floor' }).fit(data));
    expectRelative(
      models.map(({ floor }) => floor),
      minLosses,
      3e-4,
    );
    for (const model of models) {
      const ratio = (1 - (model.summary().r2 ?? 0)) / model.floor;
      expect(ratio).toBeGreaterThanOrEqual(1);
      expect(ratio).toBeLessThan(1.1);
      expectRelative(model.loss, ratio * model.floor, 1e-6);
      expect(model.warnings).toEqual([]);
    }
  });
});

test.each([1, 2, 3, 4])('does not overfit pure noise, from seed %i', (seed) => {
  const runs = simulateRuns(() => 0, { runs: 200, inputs: 5, noise: 1, seed });
  expect(network().fit(dataset(runs)).loss).toBeGreaterThan(0.75);
});

test('accepts a custom activation, and warns when the loss stays above trainTo', () => {
  const data = dataset({ x: chemicalYield.x, y: chemicalYield.responses.yield });
  expect(network({ activation: sine, trainTo: 0.01 }).fit(data).loss).toBeLessThanOrEqual(0.01);
  const [warning] = network({ hidden: 1, trainTo: 'floor' }).fit(data).warnings;
  expect(warning.message).toContain('more hidden units');
});

describe("an activation's name does not affect the saved model", () => {
  const data = dataset({ x: chemicalYield.x, y: chemicalYield.responses.yield });
  const fitNetwork = (activation: Activation) =>
    network({ activation, members: 1, penalty: 0.1 }).fit(data);

  test.each(['custom', 'relu'])('for a built-in activation renamed to %s', (name) => {
    const model = fitNetwork({ ...leakyRelu({ slope: 0.3 }), name });
    const saved = model.save?.();
    expect(saved).toEqual(fitNetwork(leakyRelu({ slope: 0.3 })).save?.());
    expect(loadModel(saved, smootherLoaders).predict(data.x)).toEqual(model.predict(data.x));
  });

  test.each([
    ['a built-in name', { ...sine, name: 'tanh' }],
    ["a built-in's other members", { ...tanh(), apply: sine.apply }],
  ])('a custom activation with %s cannot be saved', (_, activation) => {
    expectRidgelineError(() => fitNetwork(activation).save?.(), 'unsupported', 'cannot be saved');
  });
});

test('rejects conflicting options, and layers that are too large', () => {
  expectRidgelineError(
    () => network({ trainTo: 'floor', penalty: 1 }),
    'invalid-option',
    'only one',
  );
  const data = dataset({ x: [[1], [2], [3]], y: [1, 2, 4] });
  expectRidgelineError(
    () => network({ hidden: [900, 900] }).fit(data),
    'too-large',
    'fewer hidden',
  );
});
