import {
  type BandwidthSelector,
  type Criterion,
  type DomainCheck,
  dataset,
  mean,
  type Optimizer,
  press,
  type Regressor,
  readPoints,
  toRows,
  withResponse,
} from '@ridgeline/core';
import { removeBlocks } from '@ridgeline/core/internal';
import {
  type CheckReport,
  checkBandwidthSelector,
  checkCriterion,
  checkDomain,
  checkOptimizer,
  checkRegressor,
} from '@ridgeline/core/testing';
import { box } from '@ridgeline/domain';
import { quasiNewton } from '@ridgeline/optimizers';
import { ols } from '@ridgeline/smoothers';
import { describe, expect, test } from 'vitest';
import { expectLawsPassed, expectRidgelineError } from '../../../test/support.js';

/** State that persists between calls, which makes a strategy unrepeatable. */
let callCount = 0;

/** Tests that no law fails for `correct`, and that each law fails for its entry in `faults`. */
function testLawsDetectFaults<Subject>(
  runChecker: (subject: Subject) => CheckReport,
  correct: Subject,
  faults: Record<string, Partial<Subject>>,
) {
  test('every law has a fault to detect, and does not fail without it', () => {
    const { laws } = runChecker(correct);
    expect(laws.filter(({ ok }) => ok).map(({ name }) => name)).toEqual(Object.keys(faults));
  });
  test.each(Object.keys(faults))('%s', (name) => {
    const { ok, laws } = runChecker({ ...correct, ...faults[name] });
    expect(ok).toBe(false);
    expect(laws.find((law) => law.name === name)).toMatchObject({
      status: 'failed',
      ok: false,
      seed: 1,
      counterexample: expect.anything(),
    });
  });
}

describe('regressors', () => {
  const linear = ols({ terms: 'linear' });
  const addToPredictions = (computeOffset): Partial<Regressor> => ({
    fit(data) {
      const model = linear.fit(data);
      return {
        ...model,
        predict: (x, options) =>
          model
            .predict(x, options)
            .map((value, _, predictions) => value + computeOffset(data, predictions)),
      };
    },
  });
  testLawsDetectFaults<Regressor>(checkRegressor, linear, {
    members: { fit: (data) => ({ ...linear.fit(data), warnings: undefined as never }) },
    finite: addToPredictions(() => Number.NaN),
    noMutation: { fit: (data) => linear.fit(withResponse(data, data.y.sort())) },
    repeatable: addToPredictions(() => 1e-9 * callCount++),
    rowOrder: addToPredictions(({ y }) => y[0] - y[1]),
    inputUnits: addToPredictions(({ columns }) => mean(columns[0])),
    responseScale: addToPredictions(() => 0.1),
    responseShift: addToPredictions(({ y }) => 0.01 * mean(y)),
    batch: addToPredictions((_, predictions) => predictions.length),
    namedInputs: {
      fit(data) {
        const model = linear.fit(data);
        return { ...model, predict: (x) => model.predict(toRows(readPoints(x).columns)) };
      },
    },
    blockShift: { fit: (data) => linear.fit(removeBlocks(data)) },
    weights: { fit: ({ x, y }) => linear.fit(dataset({ x, y })) },
    intervals: {
      fit(data) {
        const model = linear.fit(data);
        return {
          ...model,
          intervals: (x, options) =>
            model.intervals(x, { of: options?.of === 'run' ? 'mean' : 'run' }),
        };
      },
    },
    prepare: { prepare: (data) => () => linear.fit(data) },
    saveAndLoad: addToPredictions(() => 0.1),
  });

  test('an exemption is reported with its reason, and a failure with a small input', () => {
    const exempt = { responseScale: 'It adds a constant.' };
    expect(
      checkRegressor({ ...linear, ...addToPredictions(() => 0.1), exempt }).laws,
    ).toContainEqual(
      expect.objectContaining({ name: 'responseScale', ok: true, exempt: exempt.responseScale }),
    );
    const [, finite] = checkRegressor({ ...linear, ...addToPredictions(() => Number.NaN) }).laws;
    expect(finite.message).toContain('Seen: The predictions include NaN. Remedy: ');
    expect(finite.counterexample).toHaveProperty('x.length', 16);
  });
});

describe('bandwidth selectors', () => {
  testLawsDetectFaults<BandwidthSelector>(
    checkBandwidthSelector,
    { name: 'constant', select: () => 0.3 },
    {
      validBandwidths: { select: ({ points }) => points[0].map(() => -0.3) },
      noMutation: { select: ({ y }) => y.sort().length },
      repeatable: { select: () => 0.3 + 1e-9 * callCount++ },
      rowOrder: { select: ({ points }) => points[0] },
      responseScale: { select: ({ y }) => Math.max(...y) - Math.min(...y) },
      responseShift: { select: ({ y }) => Math.min(...y) / Math.max(...y) },
    },
  );

  test('a failure gives the law, the observation and the remedy', () => {
    const { laws } = checkBandwidthSelector({
      name: 'first',
      select: ({ points }) => 0.2 + points[0][0],
    });
    expect(laws.find(({ ok }) => !ok)?.message).toMatch(
      /^Law: .* order of the runs\. Seen: Bandwidths after shuffling .* Remedy: .* by its position/,
    );
  });

  test("a misspelt exemption is rejected, and one from another checker's laws is not", () => {
    const runChecker = (exempt) =>
      checkBandwidthSelector({ name: 'mine', select: () => 0.3, exempt });
    expectRidgelineError(
      () => runChecker({ roworder: 'Time.' }),
      'invalid-option',
      'nearest is "rowOrder"',
    );
    expectLawsPassed(runChecker({ noWorseThanStart: 'From its optimizer.' }));
  });

  test.each([[Number.NaN], [Infinity], [[0.1, 0.1, 0.1, 0.1]], [[[0.1]]]])(
    '%j is not valid',
    (bandwidths) => {
      const { laws } = checkBandwidthSelector({ name: 'invalid', select: () => bandwidths });
      expect(laws[0]).toMatchObject({ name: 'validBandwidths', status: 'failed', ok: false });
    },
  );
});

describe('optimizers', () => {
  const correct = quasiNewton();
  const overrideResult = (createOverrides): Partial<Optimizer> => ({
    minimize(problem) {
      const search = correct.minimize(problem);
      return { ...search, ...createOverrides(search, problem) };
    },
  });
  testLawsDetectFaults<Optimizer>(checkOptimizer, correct, {
    inBounds: {
      minimize: (problem) =>
        correct.minimize({ ...problem, upper: problem.upper.map((bound) => bound + 5) }),
    },
    trueValue: overrideResult(({ value }) => ({ value: value - 1e-9 })),
    countsEvaluations: overrideResult(() => ({ evaluations: 1 })),
    noWorseThanStart: overrideResult((_, { lower }) => ({ point: lower })),
    infiniteValues: overrideResult(({ value }) => ({ value: Math.min(value, Number.MAX_VALUE) })),
    stopReason: overrideResult(() => ({ stopped: 'converged' })),
    noMutation: overrideResult(({ point }, { start = [] }) => Object.assign(start, point)),
    repeatable: overrideResult(({ point }) => ({
      point: point.map((value) => value + 1e-9 * callCount++),
    })),
  });

  test.each([
    [
      'noWorseThanStart',
      { minimize: (problem) => correct.minimize({ ...problem, start: undefined }) },
    ],
    ['stopReason', overrideResult(() => ({ stopped: undefined }))],
  ])('%s detects an omitted member', (name, fault) => {
    expect(checkOptimizer({ ...correct, ...fault }).laws).toContainEqual(
      expect.objectContaining({ name, ok: false }),
    );
  });
});

describe('criteria', () => {
  testLawsDetectFaults<Criterion>(checkCriterion, press, {
    finite: { score: () => Infinity },
    rejectsDegenerate: { score: (fit) => fit.sse },
    undefinedFigures: { score: (fit) => Math.log(fit.sse) },
    prefersSmallerErrors: { score: (fit) => fit.r2 ?? 0 },
    responseScale: { score: (fit) => fit.sse + 2 * (fit.edf ?? 0) },
    noMutation: { score: (fit) => fit.looResiduals?.sort()[0] ?? 0 },
    repeatable: { score: (fit) => fit.sse + callCount++ },
  });
});

describe('domain checks', () => {
  const overrideDomain = (createOverrides): Partial<DomainCheck> => ({
    fit(x) {
      const domain = box().fit(x);
      return { ...domain, ...createOverrides(domain, toRows(readPoints(x).columns)) };
    },
  });
  const createThresholdCheck = (computeThreshold) =>
    overrideDomain((_, rows) => {
      const cutoff = computeThreshold(rows.map(([first]) => first));
      return { contains: ([first]) => first < cutoff };
    });
  testLawsDetectFaults<DomainCheck>(checkDomain, box(), {
    containsRuns: createThresholdCheck((values) => Math.max(...values)),
    anchors: overrideDomain(({ upper }) => ({ anchors: [upper.map((bound) => bound + 1)] })),
    withinBounds: overrideDomain(() => ({ contains: () => true })),
    projection: overrideDomain(({ lower }) => ({ project: () => lower })),
    containsEach: overrideDomain(() => ({ containsEach: (points) => points.map(() => true) })),
    noMutation: overrideDomain(({ lower }) => ({
      project: (point) => Object.assign(point, lower),
    })),
    repeatable: createThresholdCheck(() => callCount++ % 2),
    rowOrder: createThresholdCheck((values) => values[0]),
    replicates: createThresholdCheck((values) => 10 / values.length),
    inputUnits: createThresholdCheck(() => 0.5),
  });
});

test.each([
  [{ inputs: 4 }, 'inputs must be 1 or 2 or 3'],
  [{ trials: 0 }, 'trials must be'],
  [{ trails: 50 }, 'no option "trails"'],
])('a checker throws for the options %j, rather than failing a law', (options: object, message) => {
  expectRidgelineError(() => checkRegressor(ols(), options), 'invalid-option', message);
});
