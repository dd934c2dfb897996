import { press, type Regressor, RidgelineError } from '@ridgeline/core';
import {
  type CheckReport,
  checkBandwidthSelector,
  checkCriterion,
  checkDomain,
  checkOptimizer,
  checkRegressor,
} from '@ridgeline/core/testing';
import { box, enclosingSphere } from '@ridgeline/domain';
import { quasiNewton } from '@ridgeline/optimizers';
import { ols } from '@ridgeline/smoothers';
import { expect, test } from 'vitest';

const options = { trials: 2 };

function selectUnpassedLaws({ laws }: CheckReport) {
  return laws.filter(({ status }) => status !== 'passed');
}

function matchSkippedLaw(name: string, reason: string) {
  return { name, status: 'skipped', ok: true, skipped: expect.stringContaining(reason) };
}

test("the laws of a regressor's missing capabilities are skipped, each with its reason", () => {
  const minimal: Regressor = {
    name: 'minimal',
    fit(data) {
      if (data.weights) throw new RidgelineError('unsupported', 'It takes no weights.');
      return { ...ols().fit(data), intervals: undefined, save: undefined };
    },
  };
  const report = checkRegressor(minimal, options);
  expect(selectUnpassedLaws(report)).toMatchObject([
    matchSkippedLaw('weights', 'rejects weights'),
    matchSkippedLaw('intervals', 'no intervals()'),
    matchSkippedLaw('prepare', 'no prepare()'),
    matchSkippedLaw('saveAndLoad', 'no save()'),
  ]);
  expect(report.ok).toBe(true);
});

test("the laws of a domain's missing capabilities are skipped", () => {
  expect(selectUnpassedLaws(checkDomain(box(), options))).toMatchObject([
    matchSkippedLaw('containsEach', 'no containsEach()'),
  ]);
  expect(selectUnpassedLaws(checkDomain(enclosingSphere(), options))).toMatchObject([
    matchSkippedLaw('projection', 'no project()'),
  ]);
});

test.each([
  ['checkRegressor', checkRegressor, ols()],
  ['checkBandwidthSelector', checkBandwidthSelector, { name: 'half', select: () => 0.5 }],
  ['checkOptimizer', checkOptimizer, quasiNewton()],
  ['checkCriterion', checkCriterion, press],
  ['checkDomain', checkDomain, box()],
])('%s reports an exempt law as skipped', (_, runChecker: Function, strategy) => {
  const exempt = 'It reads a clock.';
  const { laws } = runChecker({ ...strategy, exempt: { repeatable: exempt } }, options);
  expect(laws).toContainEqual(
    expect.objectContaining({ name: 'repeatable', status: 'skipped', ok: true, exempt }),
  );
});
