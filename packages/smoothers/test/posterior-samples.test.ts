import { createRng, dataset, loadModel, mean, toRows } from '@ridgeline/core';
import { computeFTailProbability } from '@ridgeline/numerics/internal';
import { kriging, matern52Kernel, ols } from '@ridgeline/smoothers';
import { smootherLoaders } from '@ridgeline/smoothers/internal';
import { inverse, Matrix } from 'ml-matrix';
import { describe, expect, test, vi } from 'vitest';
import {
  expectRelative,
  expectRidgelineError,
  expectWithin,
  loadRsmDataset,
  simulateRuns,
} from '../../../test/support.js';
import { sampleMixture } from '../src/kriging/sampling.js';
import { fitWarpedProcesses } from '../src/kriging/warped-processes.js';
import { computeWeights } from '../src/kriging/weights.js';
import { solveDenseProcess } from './dense-process.js';

const SAMPLE_COUNT = 40_000;
const POINTS = [
  [0.3, 0.4],
  [0.35, 0.45],
  [0.7, 0.2],
  [0.5, 0.8],
];

const computePeak = ([a, b]: number[]) => 10 * Math.exp(-6 * (a - 0.6) ** 2 - 4 * (b - 0.35) ** 2);
const simulatePeak = (runs: number) => simulateRuns(computePeak, { runs, inputs: 2, noise: 0.4 });
const createData = (runs: number) => dataset(simulatePeak(runs));
const selectPoint = (samples: Float64Array[], point: number) =>
  Float64Array.from(samples, (sample) => sample[point]);

/** Compares the sample covariance with `expected`, in units of the expected standard deviations. */
function expectCovariance(samples: Float64Array[], expected: Matrix, tolerance: number) {
  const centred = new Matrix(samples.map((sample) => [...sample])).center('column');
  const actual = centred.transpose().mmul(centred).div(samples.length);
  const deviations = Matrix.columnVector(expected.diag().map(Math.sqrt));
  const scale = deviations.mmul(deviations.transpose());
  expectWithin(actual.div(scale).to1DArray(), Matrix.div(expected, scale).to1DArray(), tolerance);
}

// With 40,000 draws, the Monte Carlo error is 0.005 standard errors in a mean, 0.4% in a standard
// deviation and 0.015 standard errors in a 2.5% quantile. `intervals` approximates kriging's mixture
// by one symmetric t distribution, and `predict` inverts each warp at its mean, which adds to those.
test.each([
  { name: 'ols', regressor: ols(), data: createData(20), df: 14, tolerance: 0.02 },
  {
    name: 'kriging at its mode',
    regressor: kriging(),
    data: createData(130),
    df: 129,
    tolerance: 0.02,
  },
  {
    name: 'kriging about its mode',
    regressor: kriging(),
    data: createData(90),
    df: 89,
    tolerance: 0.02,
  },
  {
    name: 'kriging with blocks',
    regressor: kriging(),
    data: dataset({
      ...simulatePeak(24),
      blocks: Array.from({ length: 24 }, (_, run) => `${run % 2}`),
    }),
    df: 22,
    tolerance: 0.04,
    isSkewed: true,
  },
  {
    name: 'kriging with warps',
    regressor: kriging(),
    data: createData(24),
    df: 23,
    tolerance: 0.1,
    isSkewed: true,
  },
])(
  'draws of $name agree with predict, standardErrors and intervals',
  ({ regressor, data, df, tolerance, isSkewed }) => {
    const model = regressor.fit(data);
    const samples = model.samplePosterior(POINTS, SAMPLE_COUNT);
    const [predictions, errors] = [model.predict(POINTS), model.standardErrors(POINTS)];
    const { lower, upper } = model.intervals(POINTS);
    POINTS.forEach((_, point) => {
      const standardise = (value: number) => (value - predictions[point]) / errors[point];
      const values = selectPoint(samples, point).map(standardise).sort();
      expectWithin(mean(values), 0, tolerance, 'mean');
      // A standard error is the scale of a t distribution, whose variance is df / (df - 2) times its square.
      const deviation = Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);
      expectRelative(deviation, Math.sqrt(df / (df - 2)), tolerance, 'standard deviation');
      const bounds = [lower[point], upper[point]].map(standardise);
      const covered = values.filter((value) => bounds[0] < value && value < bounds[1]);
      expectWithin(covered.length / SAMPLE_COUNT, 0.95, tolerance / 4, 'coverage');
      // A mixture over warps or few runs is skewed, so the symmetric bounds are not its quantiles.
      if (isSkewed) return;
      const quantiles = [0.025, 0.975].map((level) => values[Math.round(level * SAMPLE_COUNT)]);
      expectWithin(quantiles, bounds, 3 * tolerance, 'quantiles');
    });
  },
);

describe('kriging', () => {
  const sites = {
    columns: [Float64Array.of(-0.4, -0.3, 0.4, 1.3), Float64Array.of(-0.2, -0.1, -0.6, 1)],
  };

  test.each([0, 1, 5])(
    'draws under warp %d have the covariance of a dense computation',
    (warpIndex) => {
      const warped = fitWarpedProcesses(createData(18), matern52Kernel)[warpIndex];
      const { process, components } = warped;
      const weights = computeWeights(components);
      const [expectedMeans, secondMoments] = [Matrix.zeros(4, 1), Matrix.zeros(4, 4)];
      components.forEach(({ hyperparameters }, index) => {
        const { means, relativeCovariance, sse, df } = solveDenseProcess(
          process,
          hyperparameters,
          sites,
        );
        const vector = Matrix.columnVector(means);
        const covariance = relativeCovariance.mul(sse / (df - 2));
        secondMoments.add(covariance.add(vector.mmul(vector.transpose())).mul(weights[index]));
        expectedMeans.add(vector.mul(weights[index]));
      });
      // With the inverse replaced by the identity, the draws stay on the warped scale.
      const warp = { ...process.warp, invert: (value: number) => value };
      const samples = sampleMixture(
        [{ ...warped, process: { ...process, warp } }],
        sites,
        SAMPLE_COUNT,
      );
      expectCovariance(
        samples,
        secondMoments.sub(expectedMeans.mmul(expectedMeans.transpose())),
        0.04,
      );
    },
  );

  test('the quantiles of the draws are those of the dense mixture over warps and components', () => {
    const processes = fitWarpedProcesses(createData(24), matern52Kernel);
    const warpWeights = computeWeights(processes);
    const interiorSites = { columns: sites.columns.map((column) => column.slice(0, 1)) };
    const values = selectPoint(sampleMixture(processes, interiorSites, SAMPLE_COUNT), 0).sort();
    const levels = [0.025, 0.25, 0.5, 0.75, 0.975];
    const probabilities = levels.map(() => 0);
    processes.forEach(({ process, components }, warpIndex) => {
      const weights = computeWeights(components);
      components.forEach(({ hyperparameters }, index) => {
        const { means, relativeCovariance, sse, df } = solveDenseProcess(
          process,
          hyperparameters,
          interiorSites,
        );
        const scale = Math.sqrt((relativeCovariance.get(0, 0) * sse) / df);
        levels.forEach((level, levelIndex) => {
          const t =
            (process.warp.apply(values[Math.round(level * SAMPLE_COUNT)]) - means[0]) / scale;
          const tail = computeFTailProbability(t * t, 1, df) / 2;
          probabilities[levelIndex] +=
            warpWeights[warpIndex] * weights[index] * (t < 0 ? tail : 1 - tail);
        });
      });
    });
    expectWithin(probabilities, levels, 0.008);
  });

  test('each component that is drawn is evaluated once', () => {
    const [warped] = fitWarpedProcesses(createData(18), matern52Kernel);
    const components = warped.components.map((component) => ({
      ...component,
      getPosterior: vi.fn(component.getPosterior),
    }));
    sampleMixture([{ ...warped, components }], sites, 5000);
    const callCounts = components.map(({ getPosterior }) => getPosterior.mock.calls.length);
    expect(new Set(callCounts)).toEqual(new Set([0, 1]));
  });

  test('the limit is 2,000 distinct points', () => {
    const model = kriging().fit(createData(130));
    const { x } = simulatePeak(2001);
    expectRidgelineError(() => model.samplePosterior(x, 1), 'too-large', '2001 distinct points');
    const points = [...x.slice(1), ...x.slice(1)];
    const [predictions, errors] = [model.predict(points), model.standardErrors(points)];
    const [sample] = model.samplePosterior(points, 1);
    const scores = sample.map((value, row) => (value - predictions[row]) / errors[row]);
    expectWithin(
      scores,
      points.map(() => 0),
      5,
    );
  });

  test.each([9, 120])(
    'draws reproduce a noise-free quadratic and a constant from %d runs',
    (runs) => {
      for (const computeTruth of [([a, b]: number[]) => 3 + a - 4 * a * b + b * b, () => 4.2]) {
        const model = kriging().fit(dataset(simulateRuns(computeTruth, { runs, inputs: 2 })));
        const { x, y } = simulateRuns(computeTruth, { runs: 200, inputs: 2, seed: 2 });
        for (const sample of model.samplePosterior(x, 20)) expectWithin(sample, y, 1e-3);
      }
    },
  );
});

describe('ols', () => {
  test('draws have the covariance of a dense computation', () => {
    const data = createData(20);
    const buildDesign = (points: number[][]) =>
      new Matrix(points.map(([a, b]) => [1, a, b, a * a, b * b, a * b]));
    const [design, queries] = [buildDesign(toRows(data.columns)), buildDesign(POINTS)];
    const model = ols().fit(data);
    const expected = queries
      .mmul(inverse(design.transpose().mmul(design)))
      .mmul(queries.transpose())
      .mul(model.summary().sse / (model.residualDf - 2));
    expectCovariance(model.samplePosterior(POINTS, SAMPLE_COUNT), expected, 0.03);
  });

  test.each([
    { name: 'one degree of freedom', data: createData(7), point: [0.3, 0.4] },
    { name: 'blocks', data: loadRsmDataset('blocked3', 'strength'), point: [145, 3.8, 36] },
    {
      name: 'an aliased term',
      data: dataset({
        x: { a: [-1, 1, -1, 1, 0, 0, 0], b: [-1, -1, 1, 1, 0, 0, 0] },
        y: [1, 2, 3, 5, 4, 4.2, 3.9],
      }),
      point: [0.5, 0.2],
    },
  ])('an 80% interval contains 80% of the draws with $name', ({ data, point }) => {
    const model = ols().fit(data);
    const { lower, upper } = model.intervals([point], { level: 0.8 });
    const values = selectPoint(model.samplePosterior([point], SAMPLE_COUNT), 0);
    const covered = values.filter((value) => lower[0] < value && value < upper[0]);
    expectWithin(covered.length / SAMPLE_COUNT, 0.8, 0.008);
  });

  test('a saturated model is refused', () => {
    const model = ols().fit(createData(6));
    expectRidgelineError(() => model.samplePosterior(POINTS, 1), 'too-few-runs', 'none is left');
  });
});

describe.each([ols(), kriging()])('samplePosterior of $name', (regressor) => {
  const model = regressor.fit(createData(15));

  test('depends only on the seed, also after saving and loading', () => {
    const loaded = loadModel(JSON.parse(JSON.stringify(model.save?.())), smootherLoaders);
    const expected = model.samplePosterior(POINTS, 50, { rng: createRng(4) });
    expect(loaded.samplePosterior?.(POINTS, 50, { rng: createRng(4) })).toEqual(expected);
    expect(model.samplePosterior(POINTS, 50, { rng: createRng(5) })).not.toEqual(expected);
    expect(model.samplePosterior(POINTS, 50)).toEqual(model.samplePosterior(POINTS, 50));
  });

  test('gives equal values at equal points, and close values at close points', () => {
    const points = [
      [0.3, 0.4],
      [0.9, 0.1],
      [0.3, 0.4],
      [0.3 + 1e-12, 0.4],
    ];
    const samples = model.samplePosterior(points, 300);
    expect(selectPoint(samples, 2)).toEqual(selectPoint(samples, 0));
    expectWithin(selectPoint(samples, 3), selectPoint(samples, 0), 1e-4);
  });

  test('gives empty draws for no points', () => {
    expect(model.samplePosterior([], 2)).toEqual([new Float64Array(), new Float64Array()]);
  });

  test('reports progress and can be aborted', () => {
    const onProgress = vi.fn();
    model.samplePosterior(POINTS, 600, { onProgress });
    expect(onProgress).toHaveBeenLastCalledWith(600, 600);
    const signal = AbortSignal.abort();
    expect(() => model.samplePosterior(POINTS, 1, { signal })).toThrow('aborted');
  });

  test('refuses an invalid or excessive sampleCount', () => {
    for (const sampleCount of [0, 1.5, NaN])
      expectRidgelineError(
        () => model.samplePosterior(POINTS, sampleCount),
        'invalid-option',
        'sampleCount',
      );
    expectRidgelineError(
      () => model.samplePosterior(POINTS, 1_000_001),
      'too-large',
      'limit is 1000000',
    );
    expectRidgelineError(
      () => model.samplePosterior(simulatePeak(100).x, 500_001),
      'too-large',
      'limit is 500000',
    );
  });
});
