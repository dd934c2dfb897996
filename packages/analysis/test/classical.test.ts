import { analyze } from '@ridgeline/analysis';
import { maximize } from '@ridgeline/optimizers';
import { describe, expect, test } from 'vitest';
import { expectWithin, readFixture, requireDefined } from '../../../test/support.js';

const analyzeQuadratic = (table, options = {}) =>
  analyze({ table, goals: [maximize('y')], model: 'quadratic', rivals: false, ...options })
    .responses.y.quadratic;

/** The fixture's tolerance: 1e-8 relative, or 1e-9 near zero. */
function expectClose(actual, expected) {
  const [actualValues, expectedValues] = [[actual].flat(3), [expected].flat(3)];
  expect(actualValues).toHaveLength(expectedValues.length);
  expect(
    actualValues.filter(
      (value, index) =>
        value !== expectedValues[index] &&
        !(
          Math.abs(value - expectedValues[index]) <=
          Math.max(1e-8 * Math.abs(expectedValues[index]), 1e-9)
        ),
    ),
  ).toEqual([]);
}

const responses = Object.entries<ReturnType<typeof readFixture>>(readFixture('rsm').cases).flatMap(
  ([name, testCase]) =>
    Object.keys(testCase.responses).map((response) => ({
      name,
      response,
      ...testCase,
      expected: testCase.responses[response],
    })),
);

describe.each(responses)(
  'agrees with rsm on $name $response',
  ({ response, coding, block, data, expected }) => {
    const inputs = Object.keys(coding);
    const goals = [{ kind: expected.goal, response }];
    const analysis = analyze({
      table: data,
      goals,
      inputs,
      block: block ?? undefined,
      model: 'quadratic',
      rivals: false,
    });
    const { quadratic } = analysis.responses[response];
    const toCoordinates = (point) => inputs.map((name) => point[name]);
    const getBlockAverage = (predicted) => predicted.meanOverBlocks ?? predicted;

    test('coding and coefficients', () => {
      expectClose(
        inputs.map((name) => Object.values(quadratic.coding?.[name] ?? {})),
        inputs.map((name) => [coding[name].centre, coding[name].halfRange]),
      );
      const rows = expected.coefficients.rows.filter(({ term }) => term.startsWith('x') || !block);
      for (const { term, estimate, standardError, t, p } of rows) {
        const name = term
          .replaceAll(/x(\d)/g, (_, index) => inputs[index - 1])
          .replace(':', '*')
          .replace('(Intercept)', 'intercept');
        const actual = quadratic.coefficients.find((row) => row.term === name);
        expectClose(
          [actual?.estimate, actual?.standardError, actual?.t, actual?.p],
          [estimate, standardError, t, p],
        );
      }
      // rsm measures from the first block, and Ridgeline from the average.
      const [first = 0, ...others] = Object.values(quadratic.blockEffects ?? {});
      const expectedEstimates = expected.coefficients.rows
        .filter(({ term }) => !term.startsWith('x'))
        .map(({ estimate }) => estimate);
      expectClose(
        [quadratic.coefficients[0].estimate + first, ...others.map((effect) => effect - first)],
        expectedEstimates,
      );
    });

    test('fit, ANOVA and lack of fit', () => {
      const { sigma, residualDf, r2, r2Adjusted, press, r2Predicted } = expected.fit;
      expectClose(
        [
          quadratic.error,
          quadratic.residualDf,
          quadratic.r2,
          quadratic.adjustedR2,
          quadratic.press,
          quadratic.predictedR2,
        ],
        [sigma, residualDf, r2, r2Adjusted, press, r2Predicted],
      );
      const listStatistics = ({ df, ss, ms, f, p }) => [df, ss, ms, f, p];
      expect(quadratic.anova.map(({ term }) => term).slice(-6)).toEqual(
        expected.anova.rows.map(({ term }) => term).slice(-6),
      );
      expectClose(quadratic.anova.map(listStatistics), expected.anova.rows.map(listStatistics));
      expectClose(quadratic.lackOfFitP, expected.anova.rows.at(-2).p);
    });

    test('diagnostics', () => {
      const { leverage, externallyStudentized, cooksDistance } = expected.diagnostics;
      expectClose(
        quadratic.diagnostics.map((run) => [run.leverage, run.studentized, run.cooksDistance]),
        leverage.map((value, run) => [value, externallyStudentized[run], cooksDistance[run]]),
      );
    });

    test('canonical analysis, ridge path and steepest direction', () => {
      const { shape, stationaryPoint, eigenvalues, eigenvectors } = expected.canonical;
      expect(quadratic.shape).toBe(shape);
      expectClose(
        [
          toCoordinates(quadratic.stationaryPoint),
          quadratic.stationaryValue,
          quadratic.eigenvalues,
          quadratic.eigenvectors,
        ],
        [
          toCoordinates(stationaryPoint.natural),
          getBlockAverage(stationaryPoint.predicted),
          eigenvalues,
          eigenvectors,
        ],
      );
      for (const step of expected.ridgePath.steps) {
        const actual = quadratic.ridgePath.find(({ radius }) => radius === step.radius);
        expectClose(
          [toCoordinates(actual?.settings), actual?.predicted],
          [toCoordinates(step.natural), getBlockAverage(step.predicted)],
        );
      }
      const { lackOfFitP, steepestDirection } = expected.firstOrder;
      expectClose(
        [quadratic.firstOrder?.lackOfFitP, toCoordinates(quadratic.firstOrder?.steepestDirection)],
        [lackOfFitP, steepestDirection],
      );
    });

    test('the printed equation gives the predictions', () => {
      const { settings, predicted } = requireDefined(analysis.recommendation);
      const terms =
        quadratic.equation?.split(' = ')[1].replaceAll(' - ', ' + -').split(' + ') ?? [];
      const evaluateFactor = (factor: string) =>
        factor.endsWith('^2')
          ? settings[factor.slice(0, -2)] ** 2
          : (settings[factor] ?? Number(factor));
      expectClose(
        terms.reduce(
          (sum, term) =>
            sum + term.split('*').reduce((product, factor) => product * evaluateFactor(factor), 1),
          0,
        ),
        predicted[response],
      );
    });
  },
);

const grid = { a: [-1, -1, -1, 0, 0, 0, 1, 1, 1], b: [-1, 0, 1, -1, 0, 1, -1, 0, 1] };

test('the ridge path handles a zero gradient along the axis of largest curvature', () => {
  const { ridgePath } = analyzeQuadratic({
    ...grid,
    y: grid.a.map((a, run) => 10 + a - a * a + 2 * grid.b[run] ** 2),
  });
  const { a, b } = ridgePath[1].settings;
  expectWithin([ridgePath[1].radius, a, Math.abs(b)], [1, 1 / 6, Math.sqrt(35) / 6], 1e-9);
});

test('without replicates, lack of fit is not tested', () => {
  expect(analyzeQuadratic({ ...grid, y: [1, 3, 2, 4, 7, 5, 2, 3, 1] })).toMatchObject({
    lackOfFitP: null,
    lackOfFitCode: 'untestable',
    pureErrorDf: 0,
  });
});

test('with aliased squares, the one degree of freedom for curvature is still tested', () => {
  const { anova, aliased } = analyzeQuadratic({
    a: [-1, 1, -1, 1, 0, 0, 0],
    b: [-1, -1, 1, 1, 0, 0, 0],
    y: [1, 2, 3, 6, 5, 5.2, 4.8],
  });
  expect(aliased).toEqual(['b^2']);
  // The textbook's n_f n_c (mean_f - mean_c)^2 / (n_f + n_c).
  expect(anova).toContainEqual(
    expect.objectContaining({ term: 'square', df: 1, ss: expect.closeTo((12 * 4) / 7, 9) }),
  );
});

test('a distant stationary point is called a ridge, and chosen terms are the model', () => {
  const { data } = readFixture('rsm').cases.blocked3;
  const table = { ...data, y: data.haze };
  const options = { inputs: ['temperature', 'pressure', 'time'], block: 'day' };
  expect(analyzeQuadratic(table, options)).toMatchObject({
    nearRidge: true,
    stationaryInside: false,
  });
  const reduced = analyzeQuadratic(table, {
    ...options,
    model: undefined,
    terms: ['temperature', 'temperature^2', 'time'],
  });
  expect(reduced.coefficients.map(({ term }) => term)).toEqual([
    'intercept',
    'temperature',
    'temperature^2',
    'time',
  ]);
  expect(reduced.shape).toBe('ridge');
});
