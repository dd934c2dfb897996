import { createRng, dataset } from '@ridgeline/core';
import { box } from '@ridgeline/domain';
import { intervalAtBest, recommend } from '@ridgeline/optimizers';
import { ols } from '@ridgeline/smoothers';
import { expect, test } from 'vitest';
import { expectWithin, requireDefined, simulateRuns } from '../../../test/support.js';

const { x } = simulateRuns(() => 0, { runs: 30, inputs: 3 });
const fitNoise = (seed: number) => {
  const rng = createRng(seed);
  return ols().fit(dataset({ x, y: x.map(() => rng.normal()) }));
};

test.each(['maximize', 'minimize'] as const)(
  'on a constant surface, where a search to %s selects only noise, the interval covers the true mean',
  (goal) => {
    const domain = box().fit(x);
    const covered = { uncorrected: 0, corrected: 0 };
    for (let seed = 0; seed < 200; seed++) {
      const model = fitNoise(seed);
      const goals = [{ kind: goal, response: 'y' }];
      const settings = requireDefined(
        recommend({ models: { y: model }, goals, domain, effort: 'rough' }).settings,
      );
      for (const [kind, chosenFor] of [
        ['uncorrected', null],
        ['corrected', goal],
      ] as const) {
        const [lower, upper] = requireDefined(intervalAtBest(model, settings, { goal: chosenFor }));
        if (lower < 0 && upper > 0) covered[kind] += 1 / 200;
      }
    }
    expect(covered.uncorrected).toBeLessThan(0.88);
    expect(covered.corrected).toBeGreaterThan(0.92);
  },
);

test("only the biased bound is widened, and only by the mean's contribution", () => {
  const [model, settings] = [fitNoise(1), { x1: 0.2, x2: 0.9, x3: 0.4 }];
  const [predicted] = model.predict([settings]);
  const [mean, run, bestMean, bestRun] = (['target', 'maximize'] as const).flatMap((goal) =>
    (['mean', 'run'] as const).map((of) =>
      requireDefined(intervalAtBest(model, settings, { goal, of })),
    ),
  );
  const computeWidening = (uncorrected, best) =>
    (best[0] - predicted) ** 2 - (uncorrected[0] - predicted) ** 2;
  expect([bestMean[1], bestRun[1]]).toEqual([mean[1], run[1]]);
  expectWithin(
    bestMean[0],
    model.intervals([settings], { level: 0.95 ** (1 / 7) }).lower[0],
    1e-12,
  );
  expectWithin(computeWidening(run, bestRun), computeWidening(mean, bestMean), 1e-12);
});
