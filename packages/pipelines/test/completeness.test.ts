import { dataset } from '@ridgeline/core';
import { runStudy, study } from '@ridgeline/pipelines';
import { createInProcessRunner, createStudyAccumulator } from '@ridgeline/pipelines/internal';
import { ols } from '@ridgeline/smoothers';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const createStudy = (replicates: number) =>
  study({
    scenarios: { line: dataset({ x: { a: [0, 1, 2, 3] }, y: [0, 1, 2, 4] }) },
    models: { first: ols(), second: ols(), third: ols() },
    measures: { loss: () => 1 },
    replicates,
  });

test.each([
  ['a later end', (batch) => ({ ...batch, end: 20 }), 'it has start 1 and end 20'],
  ['another start', (batch) => ({ ...batch, start: 0 }), 'it has start 0'],
  ['too few tasks', (batch) => ({ ...batch, results: batch.results.slice(1) }), 'for each task'],
  [
    'too few models',
    (batch) => ({ ...batch, results: batch.results.map((trials) => trials.slice(1)) }),
    'for each model',
  ],
  [
    'a value that is NaN',
    (batch) => ({ ...batch, results: batch.results.map((trials) => trials.with(0, [Number.NaN])) }),
    'a finite number or null',
  ],
  ['no duration', (batch) => ({ ...batch, seconds: undefined }), 'seconds is'],
  ['nothing', () => undefined, 'invalid batch'],
])(
  'a runner that returns %s is refused before its rows are reported',
  async (_, corruptBatch, cause) => {
    const plan = createStudy(20);
    const local = createInProcessRunner(plan);
    const runCorrupted = async (range) =>
      range.start === 1 ? corruptBatch(await local.run(range)) : local.run(range);
    const replicates: number[] = [];
    await expect(
      runStudy(plan, {
        runner: { ...local, run: runCorrupted },
        onRow: (row) => replicates.push(row.replicate),
      }),
    ).rejects.toMatchObject({ code: 'invalid-data', message: expect.stringContaining(cause) });
    expect(replicates).toEqual([1, 1, 1]);
  },
);

test.each([0, Number.NaN, undefined])('a runner with capacity %s is refused', async (capacity) => {
  const plan = createStudy(2);
  await expect(
    runStudy(plan, { runner: { ...createInProcessRunner(plan), capacity } }),
  ).rejects.toThrow('capacity must be 1 or more');
});

/** Summarises rows of losses, one for each model. Null is a failure. */
function summarizeLosses(losses: (number | null)[][]) {
  const accumulator = createStudyAccumulator(createStudy(losses.length));
  const results = losses.map((row) => row.map((loss) => (loss === null ? 'Failed.' : [loss])));
  accumulator.add({ start: 0, end: losses.length, results, seconds: 0 });
  return accumulator.summary().map(({ measures }) => measures.loss);
}

test('a model that fails 51 of 60 replicates is not ranked', () => {
  const losses = Array.from({ length: 60 }, (_, index) => (index < 9 ? [2, 1, 3] : [null, 10, 12]));
  expect(summarizeLosses(losses)).toMatchObject([
    { count: 9, isRanked: false, isBest: false, text: { fromBest: 'not ranked (9 replicates)' } },
    { isRanked: true, isBest: true },
    { isRanked: true, fromBest: { mean: 2, count: 60 } },
  ]);
});

test('a model gains nothing by failing the one hard replicate', () => {
  const losses = Array.from({ length: 20 }, (_, index) => (index ? [2, 1, 3] : [null, 100, 100]));
  expect(summarizeLosses(losses)).toMatchObject([
    { mean: 2, isRanked: true, isBest: false, fromBest: { mean: 1, count: 19 } },
    { isBest: true },
    { isBest: false },
  ]);
});

test('the ranking is unchanged by adding a constant to all losses of a replicate', async () => {
  const loss = fc.option(fc.integer({ min: 0, max: 1000 }), { freq: 20 });
  const replicate = fc.tuple(fc.tuple(loss, loss, loss), fc.integer({ min: 0, max: 1e6 }));
  const getRanks = (losses) =>
    summarizeLosses(losses).map((result) => [result?.isRanked, result?.isBest, result?.fromBest]);
  await fc.assert(
    fc.asyncProperty(fc.array(replicate, { minLength: 20, maxLength: 40 }), async (replicates) => {
      const shifted = replicates.map(([row, shift]) =>
        row.map((value) => (value === null ? null : value + shift)),
      );
      expect(getRanks(shifted)).toEqual(getRanks(replicates.map(([row]) => row)));
    }),
    { seed: 1 },
  );
});
