import { fixedBandwidth } from '@ridgeline/bandwidth-selectors';
import { createRng, dataset } from '@ridgeline/core';
import { drawFolds, fitReferencePolynomial, selectRuns } from '@ridgeline/core/internal';
import { llr } from '@ridgeline/smoothers';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  expectRidgelineError,
  expectWithin,
  loadRsmDataset,
  readFixture,
} from '../../../test/support.js';

const blocked = loadRsmDataset('blocked3', 'strength');
const { byBlock, meanOverBlocks } =
  readFixture('rsm').cases.blocked3.responses.strength.hullOptimum.predicted;
const shifts = ['d1', 'd2', 'd3'].map((day) => byBlock[day] - meanOverBlocks);

test("the shifts of the blocks agree with rsm's", () => {
  expectWithin(fitReferencePolynomial(blocked, 2).blockEffects, shifts, 1e-9);
});

test('an adjusted model predicts the average block unless it is given one', () => {
  const model = llr({ bandwidths: fixedBandwidth({ b: 0.5 }) }).fit(blocked);
  const points = shifts.map(() => [140, 4, 30]);
  const [average] = model.predict(points);
  expectWithin(
    model.predict(points, { blocks: ['d1', 'd2', 'd3'] }),
    shifts.map((shift) => average + shift),
    1e-9,
  );
  expectWithin(model.summary().fitted[10], model.predict(points, { blocks: 'd2' })[0], 1e-9);
  expectRidgelineError(
    () => model.predict(points, { blocks: 'd4' }),
    'unknown-block',
    'd1, d2 and d3',
  );
});

test('folds test each run once, train on every block, and ignore row order', async () => {
  const law = fc.property(fc.integer({ min: 2, max: 25 }), fc.nat(), (count, seed) => {
    const shuffled = selectRuns(blocked, createRng(seed).shuffle([...blocked.y.keys()]));
    const [folds, shuffledFolds] = [blocked, shuffled].map((data) =>
      drawFolds(data, count, createRng(seed)),
    );
    expect(folds.flatMap((fold) => fold.test).sort((a, b) => a - b)).toEqual([...blocked.y.keys()]);
    folds.forEach((fold, index) => {
      expect(selectRuns(blocked, fold.train).blocks?.names).toHaveLength(3);
      expect(selectRuns(shuffled, shuffledFolds[index].test).y).toEqual(
        selectRuns(blocked, fold.test).y,
      );
    });
  });
  await fc.assert(law, { seed: 1, numRuns: 30 });
});

test('a run that is alone in its block is never held out', () => {
  const data = dataset({ x: { t: [1, 2, 3] }, y: [1, 2, 3], blocks: ['a', 'b', 'a'] });
  expect(drawFolds(data, 5, createRng()).flatMap((fold) => fold.test)).not.toContain(1);
});
