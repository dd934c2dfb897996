import { press } from '@ridgeline/core';
import {
  checkBandwidthSelector,
  checkCriterion,
  checkDomain,
  checkOptimizer,
  checkRegressor,
} from '@ridgeline/core/testing';
import { box } from '@ridgeline/domain';
import { quasiNewton } from '@ridgeline/optimizers';
import { ols } from '@ridgeline/smoothers';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { expectLawsPassed } from '../../../test/support.js';

// fast-check types `assert` as asynchronous. The checkers rely on it running a synchronous property,
// shrinking included, before it returns.

function throwError(): never {
  throw new Error('Deliberate failure');
}

test.each([
  ['checkRegressor', checkRegressor, ols(), 'fit'],
  ['checkBandwidthSelector', checkBandwidthSelector, { name: 'half', select: () => 0.5 }, 'select'],
  ['checkOptimizer', checkOptimizer, quasiNewton(), 'minimize'],
  ['checkCriterion', checkCriterion, press, 'score'],
  ['checkDomain', checkDomain, box(), 'fit'],
])('%s returns a complete report synchronously', (_, runChecker: Function, strategy, method) => {
  expectLawsPassed(runChecker(strategy, { trials: 2 }));
  const { ok, laws } = runChecker({ ...strategy, [method]: throwError });
  expect(ok).toBe(false);
  expect(laws[0]).toMatchObject({
    message: expect.stringContaining('Deliberate failure'),
    counterexample: expect.anything(),
  });
});

test('a counterexample is fully shrunk, and no trial runs after the checker returns', async () => {
  let callCount = 0;
  const countAndThrow = () => {
    callCount++;
    return throwError();
  };
  const { laws } = checkDomain({ name: 'failing', fit: countAndThrow });
  const callCountOnReturn = callCount;
  expect(laws[0].counterexample).toHaveProperty('x.length', 16);
  await new Promise((resolve) => setImmediate(resolve));
  expect(callCount).toBe(callCountOnReturn);
});

test("the caller's global fast-check configuration does not change a report", () => {
  const expected = checkDomain(box());
  const previous = fc.readConfigureGlobal();
  onTestFinished(() => fc.configureGlobal(previous));
  fc.configureGlobal({ examples: [['not an experiment']], plugins: [fc.timeout(1000)] });
  expect(checkDomain(box())).toEqual(expected);
});
