import {
  adaptiveBandwidth,
  fixedBandwidth,
  perInputBandwidth,
  pointAdaptiveBandwidth,
} from '@ridgeline/bandwidth-selectors';
import { createRng, dataset, press } from '@ridgeline/core';
import { sumValues } from '@ridgeline/core/internal';
import { checkRegressor } from '@ridgeline/core/testing';
import { geneticAlgorithm, quasiNewton } from '@ridgeline/optimizers';
import { llr } from '@ridgeline/smoothers';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  expectLawsPassed,
  expectRelative,
  expectRidgelineError,
  expectWithin,
  readCases,
  simulateRuns,
} from '../../../test/support.js';

const SELECTORS = { fixed: fixedBandwidth, ab: adaptiveBandwidth, pab: pointAdaptiveBandwidth };
const smallPopulation = geneticAlgorithm({ population: 12, generations: 8 });
const createFixedLlr = (b) => llr({ bandwidths: fixedBandwidth({ b }) });

test.each(readCases('llr'))(
  'agrees with $name',
  ({ name, model, inputs, x, y, newX, expected, tolerance }) => {
    const { kind, ...parameters } = model.bandwidths;
    const fit = llr({ bandwidths: SELECTORS[kind](parameters) }).fit(dataset({ x, y, inputs }));
    const { predictions, ...statistics } = expected;
    expectRelative(fit.predict(newX), predictions, tolerance);
    for (const statistic of Object.keys(statistics))
      expectRelative(
        fit.summary()[statistic],
        statistics[statistic],
        tolerance,
        `${name} ${statistic}`,
      );
  },
);

test("of the paper's fits, exactly those whose PRESS does not reproduce are degenerate", () => {
  const degenerate = readCases('llr')
    .filter(({ name }) => name.startsWith('paper'))
    .filter(
      ({
        model: {
          bandwidths: { kind, ...parameters },
        },
        x,
        y,
      }) =>
        llr({ bandwidths: SELECTORS[kind](parameters) })
          .fit(dataset({ x, y }))
          .summary().degenerate,
    )
    .map(({ name }) => name.slice('paper '.length));
  expect(degenerate).toEqual([
    'single pab',
    'chem1 pab',
    'chem2 ab',
    'chem2 pab',
    'chem3 pab',
    'fish1 ab',
    'fish1 pab',
    'fish4 ab',
    'fish4 pab',
  ]);
});

test.each([
  fixedBandwidth({ b: 0.3 }),
  fixedBandwidth({ optimizer: quasiNewton() }),
  perInputBandwidth({ optimizer: quasiNewton() }),
  adaptiveBandwidth({ optimizer: smallPopulation, starts: 1 }),
  pointAdaptiveBandwidth({ optimizer: smallPopulation, starts: 1 }),
])('satisfies the regressor laws with $name', (bandwidths) => {
  expectLawsPassed(checkRegressor(llr({ bandwidths })));
});

test('an empty neighbourhood gives the line between its neighbours, and a warning', () => {
  const x = { t: [0, 0, 0, 1, 1, 1, 2, 2, 2] };
  const fit = createFixedLlr(0.01).fit(dataset({ x, y: [4, 5, 6, 7, 8, 9, 10, 11, 12] }));
  expectWithin(fit.predict([[0.5], [1]]), [6.5, 8], 1e-9);
  expect(fit.warnings.map(({ code }) => code)).toEqual(['degenerate-fit']);
});

test('a weight of 2 is equivalent to a repeated run', () => {
  const { x, y } = simulateRuns(([a, b]) => Math.sin(4 * a) + b, {
    runs: 15,
    inputs: 2,
    noise: 0.1,
  });
  const weighted = createFixedLlr(0.4).fit(
    dataset({ x, y, weights: y.map((_, run) => (run === 0 ? 2 : 1)) }),
  );
  const repeated = createFixedLlr(0.4).fit(dataset({ x: [...x, x[0]], y: [...y, y[0]] }));
  expectWithin(weighted.summary().fitted, repeated.predict(x), 1e-10);
});

test('assess.press gives PRESS and its gradient, with weights and a bandwidth for each run', async () => {
  const problems = fc.record({
    seed: fc.nat(),
    runs: fc.integer({ min: 15, max: 60 }),
    inputs: fc.integer({ min: 1, max: 5 }),
    isWeighted: fc.boolean(),
  });
  const checkGradient = ({ seed, runs, inputs, isWeighted }) => {
    const rng = createRng(seed);
    const drawUniform = (length: number, min: number) =>
      Array.from({ length }, () => rng.uniform(min, min + 1));
    const x = Array.from({ length: runs }, () => drawUniform(inputs, 0));
    const chosen = x.map(() => drawUniform(inputs, 0.4));
    const selectBandwidths = ({ assess }) => {
      const computePress = (input: number, step: number) =>
        assess(chosen.map((row) => row.with(input, row[input] * Math.exp(step)))).press;
      const differences = x[0].map(
        (_, index) => (computePress(index, 1e-5) - computePress(index, -1e-5)) / 2e-5,
      );
      expectWithin(assess.press.slopes(chosen), differences, 1e-6);
      expectRelative(assess.press.score(chosen), assess(chosen).press, 1e-12);
      expect(assess.press.score(1e-3)).toBe(press.score(assess(1e-3)));
      return chosen;
    };
    const weights = isWeighted ? drawUniform(runs, 0.1) : undefined;
    llr({ bandwidths: { name: 'probe', select: selectBandwidths } }).fit(
      dataset({ x, y: drawUniform(runs, 5), weights }),
    );
  };
  await fc.assert(fc.property(problems, checkGradient), { seed: 1, numRuns: 40 });
});

test('the gradient of PRESS includes the ridge term, which matters for a rounded mixture', () => {
  const { x: parts, y } = simulateRuns(([a]) => a, { runs: 120, inputs: 4, noise: 0.1 });
  const x = parts.map((row) => row.map((part) => Number((part / sumValues(row)).toFixed(4))));
  const selectBandwidths = ({ assess }) => {
    const [above, below] = [1e-3, -1e-3].map((step) => assess(0.4 * Math.exp(step)).press);
    expectWithin(sumValues(assess.press.slopes(0.4)), (above - below) / 2e-3, 1e-6);
    return 0.4;
  };
  llr({ bandwidths: { name: 'probe', select: selectBandwidths } }).fit(dataset({ x, y }));
});

test('a mixture, whose inputs sum to 1, is not degenerate at every bandwidth', () => {
  const { x, y } = simulateRuns(([a, b]) => a * b, { runs: 20, inputs: 2, noise: 0.01 });
  const mixture = x.map(([a, b]) => [a / 2, b / 2, 1 - a / 2 - b / 2]);
  const fit = llr({ bandwidths: fixedBandwidth({ optimizer: quasiNewton() }) }).fit(
    dataset({ x: mixture, y }),
  );
  expect(fit.summary().predictedR2).toBeGreaterThan(0.9);
});

test("a selector's bandwidths are validated before use", () => {
  const data = dataset(simulateRuns(([a]) => a, { runs: 6, inputs: 2 }));
  const createFitAction = (bandwidths) => () =>
    llr({ bandwidths: { name: 'custom', select: () => bandwidths } }).fit(data);
  expectRidgelineError(createFitAction([0.2, -1]), 'invalid-option', 'input 2 is -1');
  expectRidgelineError(createFitAction([0.2]), 'invalid-option', 'wrong shape');
  expectRidgelineError(
    createFitAction(new Float64Array(2)),
    'invalid-option',
    'a Float64Array of length 2',
  );
  expectRidgelineError(createFitAction(Promise.resolve(0.2)), 'invalid-option', 'a Promise');
  expectRidgelineError(createFitAction(Number.NaN), 'invalid-option', 'NaN');
});
