import { fixedBandwidth, perInputBandwidth } from '@ridgeline/bandwidth-selectors';
import { dataset } from '@ridgeline/core';
import { checkRegressor } from '@ridgeline/core/testing';
import { quasiNewton } from '@ridgeline/optimizers';
import { kriging, llr, modelRobust, ols } from '@ridgeline/smoothers';
import { expect, test } from 'vitest';
import {
  computeRmse,
  expectLawsPassed,
  expectWithin,
  simulateRuns,
} from '../../../test/support.js';

const tuned = llr({ bandwidths: fixedBandwidth({ optimizer: quasiNewton() }) });
const evaluateRipple = ([a, b]: number[]) => 4 * a * b - 3 * a * a + Math.sin(9 * a);

test.each([tuned, kriging()])('satisfies the regressor laws with $name', (smoother) => {
  expectLawsPassed(checkRegressor(modelRobust({ smoother }), { trials: 5 }));
});

test('fits a sinusoidal component that the quadratic cannot', () => {
  const data = dataset(simulateRuns(evaluateRipple, { runs: 80, inputs: 2, noise: 0.1 }));
  const testRuns = simulateRuns(evaluateRipple, { runs: 300, inputs: 2, seed: 2 });
  const [mixed, plain] = [
    modelRobust({ smoother: llr({ bandwidths: perInputBandwidth({ optimizer: quasiNewton() }) }) }),
    ols(),
  ].map((regressor) => computeRmse(regressor.fit(data).predict(testRuns.x), testRuns.y));
  expect(mixed).toBeLessThan(0.5 * plain);
});

test('leverages and leave-one-out residuals equal those from explicit refitting', () => {
  const { x, y } = simulateRuns(evaluateRipple, { runs: 14, inputs: 2, noise: 0.1 });
  // Replicated corners keep the coding the same whichever run is left out.
  const points = [...x, [0, 0], [0, 0], [1, 1], [1, 1]];
  const values = [...y, 0.1, -0.1, 1.3, 1.5];
  const weights = values.map((_, run) => 1 + (run % 3));
  const regressor = modelRobust({
    smoother: llr({ bandwidths: fixedBandwidth({ b: 0.3 }) }),
    share: 0.7,
  });
  const { fitted, leverages, looResiduals } = regressor
    .fit(dataset({ x: points, y: values, weights }))
    .summary();
  points.forEach((point, run) => {
    const remainingRuns = dataset({
      x: points.toSpliced(run, 1),
      y: values.toSpliced(run, 1),
      weights: weights.toSpliced(run, 1),
    });
    expectWithin(
      looResiduals?.[run],
      values[run] - regressor.fit(remainingRuns).predict([point])[0],
      1e-9,
    );
    const perturbed = regressor.fit(
      dataset({ x: points, y: values.with(run, values[run] + 1), weights }),
    );
    expectWithin(leverages?.[run], perturbed.predict([point])[0] - fitted[run], 1e-9);
  });
});
