import { pointAdaptiveBandwidth } from '@ridgeline/bandwidth-selectors';
import { createRng, dataset, toRows } from '@ridgeline/core';
import { chemicalProcess, chemicalYield, mincedFish } from '@ridgeline/datasets';
import { box, convexHull } from '@ridgeline/domain';
import {
  desirability,
  geneticAlgorithm,
  gradientDescent,
  hillClimb,
  maximize,
  minimize,
  quasiNewton,
  recommend,
  target,
} from '@ridgeline/optimizers';
import { llr, ols } from '@ridgeline/smoothers';
import { describe, expect, test } from 'vitest';
import {
  computeInnerProduct as dot,
  expectRidgelineError,
  expectWithin,
  loadRsmDataset,
  readFixture,
  simulateRuns,
} from '../../../test/support.js';
import { computeOverallDesirability } from '../src/goals/desirability.js';

const OPTIMIZERS = [hillClimb(), geneticAlgorithm(), gradientDescent(), quasiNewton()];

function fitQuadratics({ x, responses, terms }: { x; responses; terms? }) {
  const fitResponse = (name: string) => [
    name,
    ols({ terms: terms?.[name] }).fit(dataset({ x, y: responses[name] })),
  ];
  return Object.fromEntries(Object.keys(responses).map(fitResponse));
}

/** A model that is exactly a function of its inputs. */
function createExactModel(inputs: readonly string[], computeResponse: (point: number[]) => number) {
  return {
    inputs,
    warnings: [],
    predict: (x) => Float64Array.from(x, computeResponse),
    summary: () => expect.unreachable(),
  };
}

function requireMet(recommendation: ReturnType<typeof recommend>) {
  if (!recommendation.met) throw new Error(recommendation.unmet[0].message);
  return recommendation;
}

const chemical = {
  models: fitQuadratics(chemicalProcess),
  domain: convexHull().fit(chemicalProcess.x),
};

describe('desirability', () => {
  test("gives the three shapes of the paper's Table 13", () => {
    const values = [78.7616, 66.4827, 3229.9];
    expectWithin(
      chemicalProcess.goals.map((goal, index) => desirability(goal, values[index])),
      [0.1744, 0.5058, 0.3505],
      1e-4,
    );
    expectWithin(computeOverallDesirability(chemicalProcess.goals, values), 0.3138, 1e-4);
  });

  test('takes exponents on each side, and importance', () => {
    const goal = target('y', { low: 0, target: 2, high: 6, exponent: [2, 0.5] });
    expect([-1, 1, 2, 5, 7].map((value) => desirability(goal, value))).toEqual([
      0, 0.25, 1, 0.5, 0,
    ]);
    const goals = [
      maximize('a', { low: 0, high: 1, importance: 3 }),
      minimize('b', { low: 0, high: 1 }),
    ];
    expectWithin(computeOverallDesirability(goals, [1 / 16, -5]), 1 / 8, 1e-15);
  });

  test('rejects limits in the wrong order', () => {
    expectRidgelineError(() => maximize('y', { low: 80, high: 78 }), 'invalid-goal', '80 and 78');
    expectRidgelineError(
      () => target('y', { low: 1, target: 5, high: 3 }),
      'invalid-goal',
      'target of 5',
    );
  });
});

describe.each(OPTIMIZERS)('with $name', (optimizer) => {
  test('finds the small region where desirability is not zero', () => {
    const recommendation = requireMet(
      recommend({ ...chemical, goals: chemicalProcess.goals, optimizer }),
    );
    expectWithin(recommendation.desirability, 0.3138, 5e-5);
    expectWithin(Object.values(recommendation.settings), [-0.156, -0.785], 1e-3);
    expect(recommendation).toMatchObject({ onEdge: false, warnings: [] });
  });

  const hullCases = Object.entries<ReturnType<typeof readFixture>>(
    readFixture('rsm').cases,
  ).flatMap(([name, { responses }]) =>
    Object.keys(responses).map((response) => ({ name, response, ...responses[response] })),
  );
  test.each(hullCases)(
    'finds the optimum of $name $response over the hull',
    ({ name, response, goal, hullOptimum }) => {
      const data = loadRsmDataset(name, response);
      const domain = convexHull().fit(data.x);
      const recommendation = requireMet(
        recommend({
          models: { y: ols().fit(data) },
          goals: [{ kind: goal, response: 'y' }],
          domain,
          optimizer,
        }),
      );
      data.inputs.forEach((input, index) => {
        expectWithin(
          recommendation.settings[input],
          hullOptimum.natural[input],
          1e-5 * (domain.upper[index] - domain.lower[index]),
        );
      });
      expectWithin(
        recommendation.predicted.y,
        hullOptimum.predicted.meanOverBlocks ?? hullOptimum.predicted,
        1e-6,
      );
      expect(recommendation.onEdge).toBe(['y3', 'haze'].includes(response));
    },
  );
});

describe.each([2, 3, 5, 8])('on the hull of scattered runs in %d inputs', (inputs) => {
  const { x } = simulateRuns(() => 0, { runs: 8 * inputs, inputs, seed: inputs });
  const domain = convexHull().fit(x);
  const rng = createRng(inputs);
  const findMinimizer = (computeResponse, region = domain) =>
    Object.values(
      requireMet(
        recommend({
          models: { y: createExactModel(domain.inputs, computeResponse) },
          goals: [minimize('y')],
          domain: region,
        }),
      ).settings,
    );

  test('a linear function has its minimum at a vertex', () => {
    const gradient = x[0].map(() => rng.normal());
    const vertex = x.reduce((lowest, run) =>
      dot(run, gradient) < dot(lowest, gradient) ? run : lowest,
    );
    expectWithin(
      findMinimizer((point) => dot(point, gradient)),
      vertex,
      1e-4,
    );
  });

  test('a quadratic that is centred outside has its minimum on a facet', () => {
    const widths = domain.lower.map((min, index) => domain.upper[index] - min);
    for (let trial = 0; trial < 3; trial++) {
      const centre = x[0].map((_, index) =>
        index === trial % inputs ? 1.1 : rng.uniform(0.2, 0.8),
      );
      const evaluateQuadratic = (point: number[]) =>
        Math.hypot(...point.map((value, index) => (value - centre[index]) / widths[index])) ** 2;
      expectWithin(findMinimizer(evaluateQuadratic), domain.project(centre), 5e-4);
    }
  });
});

test('searches a domain that has contains but no project', () => {
  const disc = {
    inputs: ['a', 'b'],
    lower: [-1, -1],
    upper: [1, 1],
    anchors: [[0.5, 0]],
    contains: (p) => Math.hypot(...p) <= 1,
  };
  const recommendation = requireMet(
    recommend({
      models: { y: createExactModel(['b', 'a'], ([b, a]) => 3 * a + 4 * b) },
      goals: [maximize('y')],
      domain: disc,
    }),
  );
  expectWithin(Object.values(recommendation.settings), [0.6, 0.8], 1e-4);
  expect(recommendation.onEdge).toBe(true);
});

test('stays on the plane of a mixture, where an interior point is not on the edge', () => {
  const domain = convexHull().fit([
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ]);
  const models = { y: createExactModel(domain.inputs, ([a, b, c]) => a * b * c * c) };
  const recommendation = requireMet(recommend({ models, goals: [maximize('y')], domain }));
  expectWithin(Object.values(recommendation.settings), [0.25, 0.25, 0.5], 1e-4);
  expect(recommendation.onEdge).toBe(false);
});

test('the recommended prediction equals the result of predict', () => {
  const x = { a: [-1, -1, -1, 0, 0, 0, 1, 1, 1], b: [-1, 0, 1, -1, 0, 1, -1, 0, 1] };
  const model = ols().fit(
    dataset({ x, y: x.a.map((a, run) => 7 - 2 * (a - 0.5) ** 2 - x.b[run] ** 2) }),
  );
  const domain = convexHull().fit(toRows([x.a, x.b]));
  const {
    settings,
    predicted,
    desirability: scale,
  } = requireMet(recommend({ models: { y: model }, goals: [maximize('y')], domain }));
  expectWithin([settings.a, settings.b, predicted.y], [0.5, 0, 7], 1e-5);
  expect(model.predict([settings])[0]).toBe(predicted.y);
  expect(scale).toBeNull();
});

test("finds the paper's fish optimum, with models of different inputs and a non-smooth maximum", () => {
  const recommendation = requireMet(
    recommend({
      models: fitQuadratics(mincedFish),
      goals: mincedFish.goals,
      domain: box().fit(mincedFish.x),
    }),
  );
  expectWithin(recommendation.desirability, 0.9229, 2e-4);
});

test('names an infeasible goal, and its best attainable value', () => {
  const recommendation = recommend({
    ...chemical,
    goals: chemicalProcess.goals.with(0, maximize('yield', { low: 81, high: 82 })),
  });
  expect(recommendation).toMatchObject({
    met: false,
    settings: null,
    unmet: [
      {
        response: 'yield',
        conflict: false,
        message: 'No settings bring yield above 81; the best is 80.21.',
      },
    ],
  });
});

test('names goals that conflict', () => {
  const models = {
    up: createExactModel(['t'], ([t]) => t),
    down: createExactModel(['t'], ([t]) => 10 * t),
  };
  const goals = [maximize('up', { low: 0.7, high: 0.9 }), minimize('down', { low: 1, high: 4 })];
  const recommendation = recommend({ models, goals, domain: box().fit({ t: [0, 1] }) });
  expect(recommendation).toMatchObject({
    met: false,
    unmet: [{ response: 'down', conflict: true, best: expect.closeTo(7, 4) }],
  });
});

test('warns when desirability is 1 over a wide area, and picks the widest margin', () => {
  const recommendation = requireMet(
    recommend({ ...chemical, goals: [maximize('yield', { low: 70, high: 78 })] }),
  );
  expect(recommendation).toMatchObject({ desirability: 1, warnings: [{ code: 'many-optima' }] });
  expectWithin(recommendation.predicted.yield, 80.2124, 1e-4);
});

test('takes missing limits from the predicted range', () => {
  const { goals } = recommend({
    ...chemical,
    goals: [maximize('yield', { low: 76 }), minimize('weight')],
  });
  expect(goals).toMatchObject([
    { low: 76, high: expect.closeTo(80.2124, 3) },
    { low: expect.closeTo(2929.611, 2) },
  ]);
});

test("warns that PAB's optimum is on a narrow ridge", () => {
  const { x, responses, goals } = chemicalYield;
  const bandwidths = pointAdaptiveBandwidth({ T1: [1.3151, 1.4134], T2: [2.974, 1.0412] });
  const models = { yield: llr({ bandwidths }).fit(dataset({ x, y: responses.yield })) };
  const recommendation = requireMet(
    recommend({ models, goals, domain: box().fit(x), optimizer: geneticAlgorithm() }),
  );
  expectWithin(recommendation.predicted.yield, 92.68, 0.01);
  expect(recommendation.warnings.map(({ code }) => code)).toEqual(['sensitive-optimum']);
});

test('rejects a goal with no model, and a domain without the inputs', () => {
  expectRidgelineError(
    () => recommend({ ...chemical, goals: [maximize('purity')] }),
    'invalid-goal',
    'purity',
  );
  const domain = box().fit({ time: [0, 1] });
  expectRidgelineError(
    () => recommend({ ...chemical, domain, goals: [maximize('yield')] }),
    'unknown-column',
    'temperature',
  );
});
