import { dataset, mean, type Rng, sumOfSquares, withResponse } from '@ridgeline/core';
import { knn } from '@ridgeline/metric-learning';
import {
  coverageAtBest,
  fitStatistic,
  heldOutError,
  regret,
  runStudy,
  type StudyRow,
  study,
  truthError,
} from '@ridgeline/pipelines';
import { createInProcessRunner, runBatches } from '@ridgeline/pipelines/internal';
import { ols } from '@ridgeline/smoothers';
import { expect, test, vi } from 'vitest';
import { expectRidgelineError, expectWithin } from '../../../test/support.js';

const x = Array.from({ length: 11 }, (_, run) => [run / 10]);
const computeTruth = ([u]: number[]) => 5 - 10 * (u - 0.7) ** 2;
const drawPeak = (rng: Rng) => ({
  data: dataset({ x, y: x.map((point) => rng.normal(computeTruth(point), 0.2)) }),
  truth: computeTruth,
});
const [line, quadratic] = [ols({ terms: 'linear' }), ols()];
const jittered = {
  name: 'jittered',
  fit: (data, context) =>
    quadratic.fit(
      withResponse(
        data,
        data.y.map((y) => context.rng.normal(y, 1e-3)),
      ),
    ),
};

async function collectRows(options) {
  const rows: StudyRow[] = [];
  await runStudy(study(options), { onRow: (row) => rows.push(row) });
  return rows;
}

test('a seed reproduces a study, and each replicate has distinct data', async () => {
  const options = { scenarios: { peak: drawPeak }, models: { jittered }, replicates: 5, seed: 7 };
  const rows = await collectRows(options);
  expect(await collectRows(options)).toEqual(rows);
  expect(new Set(rows.map(({ measures }) => measures.r2)).size).toBe(5);
  expect(await collectRows({ ...options, seed: 8 })).not.toEqual(rows);
});

test('adding a model, a scenario, a measure or replicates leaves the other results unchanged', async () => {
  const measures = { cv: heldOutError() };
  const baseRows = await collectRows({
    scenarios: { peak: drawPeak },
    models: { jittered },
    measures,
    replicates: 3,
  });
  const extendedRows = await collectRows({
    scenarios: { first: drawPeak, peak: drawPeak },
    models: { other: jittered, jittered },
    measures: { draw: ({ rng }) => rng.uniform(), ...measures },
    replicates: 5,
  });
  expect(
    extendedRows.filter((row) => row.scenario === 'peak' && row.model === 'jittered').slice(0, 3),
  ).toMatchObject(baseRows);
});

test('regret and error against the truth have their known values', async () => {
  const exact = {
    data: dataset({ x, y: x.map(computeTruth) }),
    truth: computeTruth,
    testPoints: [[0.5]],
  };
  const measures = {
    error: truthError(),
    regret: regret(),
    relative: regret({ relative: true }),
    low: regret({ goal: 'minimize' }),
  };
  const [linearResult, quadraticResult] = await collectRows({
    scenarios: { exact },
    models: { line, quadratic },
    measures,
  });
  expectWithin(Object.values(linearResult.measures), [1, 0.9, 0.9 / 4.9, 0], 1e-9);
  expectWithin(Object.values(quadraticResult.measures), [0, 0, 0, 0], 1e-9);
});

test('coverage at the best settings is 1 or 0, and is null without intervals', async () => {
  const data = dataset({
    x,
    y: x.map((point, run) => computeTruth(point) + (run % 2 ? 0.1 : -0.1)),
  });
  const rows = await collectRows({
    scenarios: {
      right: { data, truth: computeTruth },
      wrong: { data, truth: (point) => computeTruth(point) - 5 },
    },
    models: { quadratic, knn: knn({ k: 1 }) },
    measures: { covered: coverageAtBest() },
  });
  expect(rows.map(({ measures }) => measures.covered)).toEqual([1, null, 0, null]);
});

test('the summary has means, standard errors, paired differences and ties', async () => {
  const options = {
    scenarios: { peak: drawPeak },
    models: { line, quadratic, jittered },
    measures: { error: truthError() },
    replicates: 30,
  };
  const [linearResult, ...quadraticResults] = (await runStudy(study(options))).map(
    ({ measures }) => measures.error,
  );
  const errors = (await collectRows(options)).map(({ measures }) => measures.error ?? Number.NaN);
  const best = 1 + quadraticResults.findIndex((result) => result?.isBest);
  const differences = errors.flatMap((error, index) =>
    index % 3 === 0 ? [error - errors[index + best]] : [],
  );
  const standardError = Math.sqrt(
    sumOfSquares(differences, undefined, mean(differences)) / 29 / 30,
  );
  expectWithin(
    [linearResult?.fromBest?.mean, linearResult?.fromBest?.standardError],
    [mean(differences), standardError],
    1e-12,
  );
  expect(linearResult).toMatchObject({ tiesBest: false });
  expect(quadraticResults[2 - best]).toMatchObject({ tiesBest: true });
});

test('a fit that throws, or a measure that gives NaN, is a recorded failure', async () => {
  const flaky = {
    name: 'flaky',
    fit: (data, context) => {
      if (context.rng.uniform() < 0.5) throw new Error('Simulated failure.');
      return line.fit(data);
    },
  };
  const options = { scenarios: { peak: drawPeak }, models: { flaky, line }, replicates: 20 };
  const failed = (await collectRows(options)).filter(
    ({ failure }) => failure === 'Simulated failure.',
  ).length;
  expect(failed).toBeGreaterThan(3);
  expect(await runStudy(study(options))).toMatchObject([
    {
      failures: failed,
      firstFailure: 'Simulated failure.',
      measures: { r2: { count: 20 - failed } },
    },
    { failures: 0 },
  ]);
  const [row] = await collectRows({ ...options, measures: { odd: () => Number.NaN } });
  expect(row).toMatchObject({ measures: { odd: null }, failure: 'The measure odd gave NaN.' });
});

test('a design is prepared once, and again only when it changes', async () => {
  const prepare = vi.fn((design) => (y) => line.fit(withResponse(design, y)));
  const drawRandomDesign = (rng: Rng) =>
    dataset({ x: x.map(() => [rng.uniform()]), y: x.map(computeTruth) });
  const options = {
    scenarios: { peak: drawPeak, moving: drawRandomDesign },
    measures: { sse: fitStatistic('sse') },
    replicates: 4,
  };
  expect(await collectRows({ ...options, models: { line: { ...line, prepare } } })).toEqual(
    await collectRows({ ...options, models: { line } }),
  );
  expect(prepare).toHaveBeenCalledTimes(1 + 4);
});

test('batches come in order, once each, however a runner finishes them', async () => {
  const plan = study({
    scenarios: { peak: drawPeak, again: drawPeak },
    models: { line },
    replicates: 60,
  });
  const local = createInProcessRunner(plan);
  const runDelayed = async (range) => {
    await new Promise((resolve) => setTimeout(resolve, (range.start * 7) % 20));
    return local.run(range);
  };
  let next = 13;
  for await (const { start, end } of runBatches(
    plan,
    { ...local, capacity: 5, run: runDelayed },
    13,
  )) {
    expect(start).toBe(next);
    next = end;
  }
  expect(next).toBe(120);
});

test('a malformed study is rejected on construction', () => {
  expectRidgelineError(
    () => study({ scenarios: {}, models: { line } }),
    'invalid-option',
    'at least one',
  );
  expectRidgelineError(
    () => study({ scenarios: { peak: drawPeak }, models: JSON.parse('{"a": 1}') }),
    'invalid-option',
    'a must be a regressor',
  );
  expectRidgelineError(
    () =>
      study({ scenarios: { peak: drawPeak }, models: { line }, measures: { model: truthError() } }),
    'invalid-option',
    'already a column',
  );
});
