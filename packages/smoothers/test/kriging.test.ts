import { createRng, dataset, mean, toRows, withResponse } from '@ridgeline/core';
import { computeCoding, encodeColumns } from '@ridgeline/core/internal';
import { checkRegressor } from '@ridgeline/core/testing';
import { friedman1Surface } from '@ridgeline/datasets';
import { boxBehnken } from '@ridgeline/designs';
import { convexHull } from '@ridgeline/domain';
import { fromColumns } from '@ridgeline/numerics';
import { combineColumns } from '@ridgeline/numerics/internal';
import { kriging, matern52Kernel, ols } from '@ridgeline/smoothers';
import { determinant, inverse, Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import {
  computeRmse,
  expectLawsPassed,
  expectRelative,
  expectRidgelineError,
  expectWithin,
  loadRsmDataset,
  simulateRuns,
} from '../../../test/support.js';
import { createComponent } from '../src/kriging/component.js';
import { estimateInputMetric } from '../src/kriging/input-metric.js';
import { computeLikelihoodGradient } from '../src/kriging/likelihood-gradient.js';
import { createMixture } from '../src/kriging/mixture.js';
import { requirePosterior } from '../src/kriging/posterior.js';
import { withMarginalMoments } from '../src/kriging/posterior-moments.js';
import { computeFeatures, createProcess, encodeRuns } from '../src/kriging/process.js';
import { createWarp, NONLINEAR_WARPS } from '../src/kriging/warps.js';

const computePeak = ([a, b]: number[]) => 10 * Math.exp(-6 * (a - 0.6) ** 2 - 4 * (b - 0.35) ** 2);
const computeQuadratic = ([a, b]: number[]) =>
  3 + 4 * a - 9 * (a - 0.5) ** 2 - 5 * (b - 0.4) ** 2 + 2 * a * b;

test('satisfies the regressor laws', () => {
  expectLawsPassed(checkRegressor(kriging(), { trials: 20 }));
});

describe('one setting of the hyperparameters', () => {
  const data = dataset({
    ...simulateRuns(computePeak, { runs: 11, inputs: 2, noise: 0.3 }),
    weights: [1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 3],
  });
  const columns = encodeColumns(computeCoding(data.columns), data.columns).map((column) =>
    column.map((u) => 2 * u - 1),
  );
  const process = createProcess({ data, kernel: matern52Kernel, form: 'shrunk' });
  const conditionProcess = ([signal, first, second, curvature]: number[], variant = process) =>
    requirePosterior(variant, { signal, scales: [first, second], curvature });
  const setting = [7, 0.4, 0.9, 2];

  test('agrees with the textbook matrix form', () => {
    const evaluateTerms = ([u, v]) => [u, v, u * u, v * v, u * v];
    const computeCovariance = (p, q) => {
      const s = Math.sqrt(5 * (((p[0] - q[0]) / 0.8) ** 2 + ((p[1] - q[1]) / 1.8) ** 2));
      return (
        7 * (1 + s + (s * s) / 3) * Math.exp(-s) +
        2 * evaluateTerms(p).reduce((sum, t, j) => sum + t * evaluateTerms(q)[j], 0)
      );
    };
    const [runs, query] = [toRows(columns), [0.3, -0.2]];
    const K = new Matrix(runs.map((p) => runs.map((q) => computeCovariance(p, q)))).add(
      Matrix.diag([...process.noise]),
    );
    const computeBilinearForm = (a, b) =>
      Matrix.rowVector(a).mmul(inverse(K)).mmul(Matrix.columnVector(b)).get(0, 0);
    const [ones, k] = [runs.map(() => 1), runs.map((p) => computeCovariance(p, query))];
    const y = [...data.y].map((value) => (value - process.centre) / process.spread);
    const residual =
      computeBilinearForm(y, y) -
      computeBilinearForm(ones, y) ** 2 / computeBilinearForm(ones, ones);

    const posterior = conditionProcess(setting);
    expectRelative(
      posterior.logLikelihood,
      -Math.log(determinant(K) * computeBilinearForm(ones, ones) * residual ** 10) / 2,
      1e-10,
    );
    const site = computeFeatures(process, { columns: query.map((u) => Float64Array.of(u)) });
    const variance =
      computeCovariance(query, query) -
      computeBilinearForm(k, k) +
      (1 - computeBilinearForm(ones, k)) ** 2 / computeBilinearForm(ones, ones);
    expectRelative(
      withMarginalMoments(process, site, (computeMoments) => computeMoments(posterior).variances),
      variance,
      1e-10,
    );
  });

  test.each([
    ['shrunk', 'identity'],
    ['flat', 'identity'],
    ['flat', 'bell'],
  ] as const)("has the gradient of its likelihood's finite differences: %s, %s", (form, warp) => {
    const variant = createProcess({ data, kernel: matern52Kernel, form }, warp);
    const differences = setting.map((value, j) => {
      const [above, below] = [1e-5, -1e-5].map((step) =>
        conditionProcess(setting.with(j, value * Math.exp(step)), variant),
      );
      return (above.logLikelihood - below.logLikelihood) / 2e-5;
    });
    expectWithin(
      computeLikelihoodGradient(variant, conditionProcess(setting, variant)).gradient,
      differences,
      1e-7,
    );
  });
});

test('leave-one-out residuals are those of full refits, hyperparameters included', () => {
  const data = loadRsmDataset('table8', 'y2');
  const [x, y] = [toRows(data.columns), [...data.y]];
  const { looResiduals } = kriging().fit(data).summary();
  // The axial runs set the coding, so a refit without one would be another model.
  for (const run of [0, 3, 8, 12]) {
    const refit = kriging().fit(dataset({ x: x.toSpliced(run, 1), y: y.toSpliced(run, 1) }));
    expectWithin(looResiduals?.[run], y[run] - refit.predict([x[run]])[0], 1e-3);
  }
});

describe('warps', () => {
  const composite = loadRsmDataset('table8', 'y1');
  const x = toRows(encodeColumns(computeCoding(composite.columns), composite.columns));
  const grid = simulateRuns(() => 0, { runs: 2000, inputs: 2 }).x;

  test.each([1, -1])(
    'locate an off-centre Gaussian peak, times %d, that the quadratic misses',
    (sign) => {
      const data = dataset({
        x,
        y: x.map((point) => sign * computePeak([point[0] - 0.1, point[1] + 0.05])),
      });
      const [krigingError, olsError] = [kriging(), ols()].map((regressor) => {
        const predictions = regressor
          .fit(data)
          .predict(grid)
          .map((value) => sign * value);
        const [a, b] = grid[predictions.indexOf(Math.max(...predictions))];
        return Math.hypot(a - 0.7, b - 0.3);
      });
      expect(krigingError).toBeLessThan(0.02);
      expect(olsError).toBeGreaterThan(0.04);
    },
  );

  test('have limited weight between the three levels of a Box-Behnken design', () => {
    // A product, which a logarithm fits at the runs, but whose factors are nearer to parabolas.
    const computeProduct = ([a, b, c, d]: number[]) =>
      Math.sin(0.4 + 2 * a) * Math.sin(0.2 + 2.5 * b) * Math.sin(0.8 + 1.8 * c) +
      0.2 * d * (1.3 - d);
    const unit = [0, 1] as const;
    const { runs } = boxBehnken({ factors: { a: unit, b: unit, c: unit, d: unit, e: unit } });
    const [points, rng] = [runs.map(Object.values), createRng()];
    const data = dataset({
      x: points,
      y: points.map((point) => rng.normal(computeProduct(point), 0.01)),
    });
    const hull = convexHull().fit(points);
    const inside = simulateRuns(computeProduct, { runs: 2000, inputs: 5 }).x.filter((point) =>
      hull.contains(point),
    );
    const [krigingError, olsError] = [kriging(), ols()].map((regressor) =>
      computeRmse(regressor.fit(data).predict(inside), inside.map(computeProduct)),
    );
    expect(krigingError).toBeLessThan(1.35 * olsError);
  });

  test('do not fit a Gaussian peak to a centred paraboloid with the same responses', () => {
    const computeParaboloid = ([a, b]: number[]) => (a - 0.48) ** 2 + 1.1 * (b - 0.53) ** 2;
    const inside = grid.filter(([a, b]) => Math.hypot(a - 0.5, b - 0.5) < 0.45);
    const rng = createRng();
    const draws = Array.from({ length: 40 }, () =>
      dataset({ x, y: x.map((point) => rng.normal(computeParaboloid(point), 0.004)) }),
    );
    const [krigingError, olsError] = [kriging(), ols()].map((regressor) =>
      mean(
        draws.map((data) =>
          computeRmse(regressor.fit(data).predict(inside), inside.map(computeParaboloid)),
        ),
      ),
    );
    expect(krigingError).toBeLessThan(1.35 * olsError);
  });

  test.each(NONLINEAR_WARPS)('%s has a consistent inverse and derivative', (name) => {
    const { apply, invert, differentiate } = createWarp(Float64Array.of(3, 11), name);
    const values = [3, 4.5, 7, 10, 11];
    expectWithin(values.map(apply).map(invert), values, 1e-12);
    const differences = values.map((y) => (apply(y + 1e-6) - apply(y - 1e-6)) / 2e-6);
    expectRelative(values.map(differentiate), differences, 1e-6);
    expect(Math.abs(invert(1e6)) + Math.abs(invert(-1e6))).toBeLessThan(1e7);
  });
});

describe('the input metric', () => {
  const computeRidge = ([a, b]: number[]) => Math.exp(-12 * (a - b) ** 2);
  const data = dataset(simulateRuns(computeRidge, { runs: 30, inputs: 3, noise: 0.02 }));

  test('is largest across a rotated ridge, and smallest along it or an inert input', () => {
    const { metric } = estimateInputMetric(data);
    const [across, along, inert] = [
      [Math.SQRT1_2, -Math.SQRT1_2, 0],
      [Math.SQRT1_2, Math.SQRT1_2, 0],
      [0, 0, 1],
    ].map((direction) => Math.hypot(...combineColumns(metric, direction)));
    expect(across).toBeGreaterThan(1.2 * along);
    expect(along).toBeGreaterThan(inert);
  });

  test('is isotropic when the quadratic explains nothing', () => {
    const { fitted } = ols().fit(data).summary();
    const residuals = data.y.map((value, run) => value - fitted[run]);
    expectWithin(estimateInputMetric(withResponse(data, residuals)).sizes, [1, 1, 1], 1e-9);
  });

  test('does not leak into the leave-one-out residuals of a few scattered runs', () => {
    const { x, y } = simulateRuns(computeRidge, { runs: 12, inputs: 4, noise: 0.05 });
    const refitted = y.map((value, run) => {
      const training = dataset({ x: x.toSpliced(run, 1), y: y.toSpliced(run, 1) });
      return value - kriging().fit(training).predict([x[run]])[0];
    });
    expectWithin(kriging().fit(dataset({ x, y })).summary().looResiduals, refitted, 1e-9);
  });
});

test('a process with an input metric predicts the mean of its components, each in the textbook matrix form', () => {
  const data = dataset(simulateRuns(computePeak, { runs: 14, inputs: 2, noise: 0.3 }));
  const inputMetric = {
    metric: fromColumns([
      [1.2, 0.3],
      [0.3, 0.7],
    ]),
    sizes: [1, 0.6],
  };
  const process = createProcess({ data, kernel: matern52Kernel, form: 'flat', inputMetric });
  const [runs, query] = [toRows(encodeRuns(data).columns), [0.3, -0.2]];
  const settings = [
    { signal: 7, scales: [0.5, 0.5], curvature: 2, bend: 3 },
    { signal: 1, scales: [0.5, 0.5], curvature: 9, bend: 0.1 },
    { signal: 40, scales: [1.5, 1.5], curvature: 0.2, bend: 1 },
  ];
  const evaluateFlatTerms = ([u, v]: number[]) => [1, u, v, u * u, v * v];
  const expectedMeans = settings.map(({ signal, scales, curvature, bend }) => {
    const computeCovariance = (p: number[], q: number[]) => {
      const [du, dv, u, v] = [p[0] - q[0], p[1] - q[1], p[0] * q[0], p[1] * q[1]];
      const s =
        (Math.sqrt(5) * Math.hypot(1.2 * du + 0.3 * dv, 0.3 * du + 0.7 * dv)) / (2 * scales[0]);
      const higherOrder = u ** 3 + u ** 4 + 0.6 ** 4 * (v ** 3 + v ** 4);
      return (
        signal * (1 + s + (s * s) / 3) * Math.exp(-s) +
        curvature * 0.36 * u * v +
        bend * higherOrder
      );
    };
    const bordered = new Matrix([
      ...runs.map((p) => [
        ...runs.map((q) => computeCovariance(p, q) + Number(p === q)),
        ...evaluateFlatTerms(p),
      ]),
      ...evaluateFlatTerms(query).map((_, term) => [
        ...runs.map((p) => evaluateFlatTerms(p)[term]),
        0,
        0,
        0,
        0,
        0,
      ]),
    ]);
    return Matrix.rowVector([
      ...runs.map((p) => computeCovariance(p, query)),
      ...evaluateFlatTerms(query),
    ])
      .mmul(inverse(bordered))
      .mmul(Matrix.columnVector([...data.y, 0, 0, 0, 0, 0]))
      .get(0, 0);
  });
  const components = settings.map((hyperparameters) =>
    createComponent(process, requirePosterior(process, hyperparameters), 0),
  );
  const { computeMeans } = createMixture([{ logWeight: 0, process, components }]);
  expectRelative(
    computeMeans({ columns: query.map((u) => Float64Array.of(u)) }),
    mean(expectedMeans),
    1e-10,
  );
});

test('on a few scattered runs it has less error than an unpenalised quadratic', () => {
  const computeWave = ([a, b, c]: number[]) => Math.sin(5 * a) + 2 * b * b + a * c;
  const testSet = simulateRuns(computeWave, { runs: 200, inputs: 3, seed: -1 });
  const [krigingError, olsError] = [kriging(), ols()].map((regressor) =>
    mean(
      Array.from({ length: 20 }, (_, seed) => {
        const data = dataset(simulateRuns(computeWave, { runs: 13, inputs: 3, noise: 0.2, seed }));
        return computeRmse(regressor.fit(data).predict(testSet.x), testSet.y);
      }),
    ),
  );
  expect(krigingError).toBeLessThan(0.7 * olsError);
});

test.each([9, 40, 120])('reproduces an exact quadratic from %d runs', (runs) => {
  const testSet = simulateRuns(computeQuadratic, { runs: 20, inputs: 2, seed: 2 });
  const fit = kriging().fit(dataset(simulateRuns(computeQuadratic, { runs, inputs: 2 })));
  expectWithin(fit.predict(testSet.x), testSet.y, 1e-4);
});

test.each([8, 100])(
  'a constant response of %d runs predicts that constant, with no error',
  (runs) => {
    const fit = kriging().fit(dataset(simulateRuns(() => 4.2, { runs, inputs: 2 })));
    expect([...fit.predict([[0.3, 0.3]]), ...fit.standardErrors([[0.3, 0.3]])]).toEqual([4.2, 0]);
    expect(fit.summary().r2).toBeUndefined();
  },
);

test('fits runs that cannot support a quadratic, and favours neither aliased square', () => {
  const x = {
    a: [-1, 1, -1, 1, 0, 0, 0],
    b: [-1, -1, 1, 1, 0, 0, 0],
    fixed: [5, 5, 5, 5, 5, 5, 5],
  };
  const fit = kriging().fit(dataset({ x, y: [2, 2, 2, 2, 6, 6.2, 5.8] }));
  const [centre, alongA, alongB] = fit.predict({ a: [0, 1, 0], b: [0, 0, 1] });
  expect(fit.inputs).toEqual(['a', 'b']);
  expectWithin([centre, alongA], [6, alongB], 0.15);
  const [atRun, between] = fit.standardErrors([
    [0, 0],
    [1, 0],
  ]);
  expect(between).toBeGreaterThan(3 * atRun);
});

test.each([300, 500])(
  'does not attribute a short-scale oscillation to noise, from %d runs',
  (runs) => {
    const computeOscillation = ([a, b, c, d]: number[]) =>
      0.5 * Math.sin(9 * a + 7 * b) * Math.cos(8 * c) + 3 * d * d + a;
    const fit = kriging().fit(
      dataset(simulateRuns(computeOscillation, { runs, inputs: 4, noise: 0.1 })),
    );
    const testSet = simulateRuns(computeOscillation, { runs: 300, inputs: 4, seed: 2 });
    // The oscillation's root mean square is 0.25.
    expect(computeRmse(fit.predict(testSet.x), testSet.y)).toBeLessThan(0.15);
  },
);

test('learns ten inputs, five of them inert, from 300 runs', () => {
  const data = dataset(simulateRuns(friedman1Surface, { runs: 300, inputs: 10, noise: 0.5 }));
  const testSet = simulateRuns(friedman1Surface, { runs: 500, inputs: 10, seed: 2 });
  const [krigingError, olsError] = [kriging(), ols()].map((regressor) =>
    computeRmse(regressor.fit(data).predict(testSet.x), testSet.y),
  );
  expect(krigingError).toBeLessThan(0.25 * olsError);
});

test.each([
  { name: 'a quadratic', truth: computeQuadratic, runs: 15 },
  { name: 'a peak', truth: computePeak, runs: 25 },
  { name: 'a peak', truth: computePeak, runs: 100 },
])('95% intervals cover $name from $runs runs', ({ truth, runs }) => {
  const rng = createRng(3);
  const coverage = { mean: 0, run: 0 };
  for (let seed = 0; seed < 100; seed++) {
    const fit = kriging().fit(dataset(simulateRuns(truth, { runs, inputs: 2, noise: 0.4, seed })));
    const testSet = simulateRuns(truth, { runs: 20, inputs: 2, seed: -1 - seed });
    for (const of of ['mean', 'run'] as const) {
      const { lower, upper } = fit.intervals(testSet.x, { of });
      const values = testSet.y.map((value) => rng.normal(value, of === 'run' ? 0.4 : 0));
      coverage[of] +=
        values.filter((value, index) => lower[index] < value && value < upper[index]).length / 2000;
    }
  }
  expectWithin([coverage.mean, coverage.run], [0.95, 0.95], 0.03, JSON.stringify(coverage));
});

test('stops on the abort signal, and refuses too many runs before fitting', () => {
  const createData = (runs: number) => dataset(simulateRuns(computePeak, { runs, inputs: 2 }));
  expect(() => kriging().fit(createData(20), { signal: AbortSignal.abort() })).toThrow('aborted');
  expectRidgelineError(() => kriging().fit(createData(2001)), 'too-large', 'at most 2000');
});

test('reports progress during a long fit, and ends at the total', () => {
  const { x, y } = simulateRuns(([a, b]) => Math.sin(5 * a) + b, {
    runs: 120,
    inputs: 2,
    noise: 0.1,
  });
  const fractions: number[] = [];
  kriging().fit(dataset({ x, y }), { onProgress: (done, total) => fractions.push(done / total) });
  expect(fractions.length).toBeGreaterThan(5);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});
