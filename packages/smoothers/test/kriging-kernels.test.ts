import { dataset, loadModel, modelFormat } from '@ridgeline/core';
import { checkRegressor } from '@ridgeline/core/testing';
import {
  type CovarianceKernel,
  KRIGING_PRIOR,
  kriging,
  matern32Kernel,
  matern52Kernel,
  squaredExponentialKernel,
} from '@ridgeline/smoothers';
import { smootherLoaders } from '@ridgeline/smoothers/internal';
import { describe, expect, test } from 'vitest';
import {
  computeRmse,
  expectLawsPassed,
  expectRelative,
  expectRidgelineError,
  expectWithin,
  requireDefined,
  simulateRuns,
} from '../../../test/support.js';
import { computeLikelihoodGradient } from '../src/kriging/likelihood-gradient.js';
import { createMixture } from '../src/kriging/mixture.js';
import { requirePosterior } from '../src/kriging/posterior.js';
import { createProcess } from '../src/kriging/process.js';
import { fitWarpedProcesses } from '../src/kriging/warped-processes.js';
import { computeWeights } from '../src/kriging/weights.js';
import { solveDenseProcess } from './dense-process.js';

const computeWave = ([a, b]: number[]) => Math.sin(7 * a) * Math.cos(4 * b) + a;
const createData = (runs: number) =>
  dataset(simulateRuns(computeWave, { runs, inputs: 2, noise: 0.05 }));
const testSet = simulateRuns(computeWave, { runs: 300, inputs: 2, seed: 2 });

const rationalQuadratic: CovarianceKernel = {
  name: 'rational quadratic',
  hyperparameters: { alpha: [0.5, 20] },
  correlation: (squaredDistance, { alpha }) => (1 + squaredDistance / (2 * alpha)) ** -alpha,
};
/** Its derivative is infinite at distance 0. */
const exponential: CovarianceKernel = {
  name: 'exponential',
  correlation: (squaredDistance) => Math.exp(-Math.sqrt(squaredDistance)),
  derivative: (squaredDistance) =>
    -Math.exp(-Math.sqrt(squaredDistance)) / (2 * Math.sqrt(squaredDistance)),
};
const overridden: CovarianceKernel = {
  ...matern52Kernel,
  name: 'overridden',
  correlation: (squaredDistance) => 1 / (1 + squaredDistance),
};
const BUILT_IN_KERNELS = [matern52Kernel, matern32Kernel, squaredExponentialKernel];
const CUSTOM_KERNELS = [rationalQuadratic, exponential, overridden];

test.each([matern32Kernel, squaredExponentialKernel, rationalQuadratic, exponential])(
  'kriging with the $name kernel satisfies the regressor laws',
  (kernel) => {
    expectLawsPassed(checkRegressor(kriging({ kernel })));
  },
);

test.each([...BUILT_IN_KERNELS, ...CUSTOM_KERNELS])(
  'the likelihood gradient with the $name kernel agrees with finite differences',
  (kernel) => {
    const process = createProcess({ data: createData(15), kernel, form: 'shrunk' });
    const values = kernel.hyperparameters ? [7, 0.4, 0.9, 1.5, 2] : [7, 0.4, 0.9, 2];
    const conditionProcess = (point: number[]) =>
      requirePosterior(process, {
        signal: point[0],
        scales: point.slice(1, 3),
        kernelParameters: kernel.hyperparameters && { alpha: point[3] },
        curvature: point[point.length - 1],
      });
    const differences = values.map((value, index) => {
      const [above, below] = [1e-5, -1e-5].map((step) =>
        conditionProcess(values.with(index, value * Math.exp(step))),
      );
      return (above.logLikelihood - below.logLikelihood) / 2e-5;
    });
    const { gradient } = computeLikelihoodGradient(process, conditionProcess(values));
    expectWithin(gradient, differences, 1e-6);
  },
);

describe.each(BUILT_IN_KERNELS)('the built-in $name kernel', (kernel) => {
  test.each([15, 90])('agrees with its scalar function as a custom kernel, on %d runs', (runs) => {
    const scalar = {
      name: 'scalar',
      correlation: (value: number) => kernel.correlation(value, {}),
    };
    const [expected, actual] = [kernel, scalar].map((variant) =>
      kriging({ kernel: variant }).fit(createData(runs)),
    );
    expectWithin(actual.predict(testSet.x), expected.predict(testSet.x), 1e-6);
    expectRelative(actual.standardErrors(testSet.x), expected.standardErrors(testSet.x), 1e-4);
  });

  test.each([15, 90])('saves and loads to the same bits, on %d runs', (runs) => {
    const model = kriging({ kernel }).fit(createData(runs));
    const loaded = loadModel(JSON.parse(JSON.stringify(model.save?.())), smootherLoaders);
    expect(loaded.predict(testSet.x)).toEqual(model.predict(testSet.x));
    expect(loaded.intervals?.(testSet.x)).toEqual(model.intervals(testSet.x));
  });
});

describe('saving', () => {
  const data = createData(15);

  test('uses version 3 for the default kernel', () => {
    const saved = kriging().fit(data).save?.();
    expect(saved?.version).toBe(3);
    expect(kriging({ kernel: matern52Kernel }).fit(data).save?.()).toEqual(saved);
  });

  test('uses version 4 for another kernel, which a version 3 loader refuses', () => {
    const saved = requireDefined(kriging({ kernel: matern32Kernel }).fit(data).save?.());
    const loaders = smootherLoaders.map((loader) => ({ ...loader, version: 3 }));
    expectRidgelineError(() => loadModel(saved, loaders), 'unreadable-model', 'has version 4');
  });

  test('refuses to load an unknown kernel', () => {
    const format = modelFormat<object>('kriging', 4, () => kriging().fit(data));
    const { inputs, columns, y } = data;
    const saved = format.save({ inputs, columns, y, views: [], kernel: 'periodic' });
    expectRidgelineError(() => loadModel(saved, smootherLoaders), 'unreadable-model', '"periodic"');
  });

  test.each([...CUSTOM_KERNELS, { ...matern32Kernel, derivative: () => -1 }])(
    'refuses user code in a kernel named $name',
    (kernel) => {
      expectRidgelineError(
        () => kriging({ kernel }).fit(data).save?.(),
        'unsupported',
        kernel.name,
      );
    },
  );
});

test.each([15, 90])("a kernel's hyperparameters are averaged over, on %d runs", (runs) => {
  const [warped] = fitWarpedProcesses(createData(runs), rationalQuadratic);
  const { process, components } = warped;
  const alphas = components.map(
    ({ hyperparameters }) => requireDefined(hyperparameters.kernelParameters).alpha,
  );
  expect(new Set(alphas).size).toBeGreaterThan(2);
  expect(Math.min(...alphas)).toBeGreaterThanOrEqual(0.5);
  expect(Math.max(...alphas)).toBeLessThanOrEqual(20);

  const sites = { columns: [Float64Array.of(0.3), Float64Array.of(-0.2)] };
  const mixture = createMixture([warped]);
  const retained = mixture.processes[0].components;
  const weights = computeWeights(retained);
  const [expectedMean] = mixture.computeMeans(sites);
  let [denseMean, denseVariance] = [0, 0];
  retained.forEach(({ hyperparameters }, index) => {
    const { means, relativeCovariance, sse, df } = solveDenseProcess(
      process,
      hyperparameters,
      sites,
    );
    denseMean += weights[index] * means[0];
    denseVariance +=
      weights[index] * ((relativeCovariance.get(0, 0) * sse) / df + (means[0] - expectedMean) ** 2);
  });
  expectWithin(expectedMean, denseMean, 1e-8);
  expectRelative(mixture.computeStandardErrors(sites), Math.sqrt(denseVariance), 1e-6);
});

test('a custom kernel predicts a smooth surface about as well as the default', () => {
  const [customError, defaultError] = [rationalQuadratic, matern52Kernel].map((kernel) =>
    computeRmse(kriging({ kernel }).fit(createData(90)).predict(testSet.x), testSet.y),
  );
  expect(customError).toBeLessThan(1.2 * defaultError);
});

describe.each([15, 90])('on %d runs', (runs) => {
  test.each<[string, Omit<CovarianceKernel, 'name'>]>([
    ['is not positive definite', { correlation: (value) => Number(value < 0.5) }],
    ['is not positive definite', { correlation: (value) => 1 + value }],
    ['returned NaN from correlation(0, {})', { correlation: (value) => Math.sin(value) / value }],
    ['has correlation 2 at distance 0', { correlation: (value) => 2 * Math.exp(-value) }],
  ])('fit reports a kernel that %s', (message, functions) => {
    const regressor = kriging({ kernel: { name: 'faulty', ...functions } });
    expectRidgelineError(
      () => regressor.fit(createData(runs)),
      'invalid-option',
      `"faulty" ${message}`,
    );
  });
});

test('a non-finite derivative is reported', () => {
  const regressor = kriging({ kernel: { ...exponential, derivative: () => NaN } });
  expectRidgelineError(
    () => regressor.fit(createData(90)),
    'invalid-option',
    'NaN from derivative',
  );
});

test.each<[unknown, string]>([
  ['matern', 'must be a covariance kernel'],
  [{ ...exponential, name: undefined }, 'needs a name'],
  [{ ...exponential, derivative: 1 }, 'not a function'],
  [{ ...exponential, hyperparameters: null }, '[min, max]'],
  [{ ...exponential, hyperparameters: { alpha: [0, 1] } }, 'for alpha'],
])('the malformed kernel %j is refused', (kernel, message) => {
  expectRidgelineError(
    () => kriging({ kernel: kernel as CovarianceKernel }),
    'invalid-option',
    message,
  );
});

test('KRIGING_PRIOR is deeply frozen, and its grids are probability distributions', () => {
  const { identityGrids, warpGrids } = KRIGING_PRIOR.quadrature;
  expect(() => Object.assign(KRIGING_PRIOR, { warps: {} })).toThrow(TypeError);
  expect(() => Object.assign(requireDefined(warpGrids[0].signalVariance), [2])).toThrow(TypeError);
  for (const grids of [identityGrids, warpGrids])
    expectWithin(
      grids.reduce((sum, { probability }) => sum + probability, 0),
      1,
      1e-12,
    );
});
