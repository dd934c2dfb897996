import {
  adaptiveBandwidth,
  fixedBandwidth,
  perInputBandwidth,
  pointAdaptiveBandwidth,
} from '@ridgeline/bandwidth-selectors';
import { aicc, createRng, dataset, gcv } from '@ridgeline/core';
import { checkBandwidthSelector } from '@ridgeline/core/testing';
import { geneticAlgorithm, gradientDescent, hillClimb, quasiNewton } from '@ridgeline/optimizers';
import { llr, ols } from '@ridgeline/smoothers';
import { describe, expect, test } from 'vitest';
import {
  expectLawsPassed,
  expectRelative,
  expectRidgelineError,
  expectWithin,
  readCases,
} from '../../../test/support.js';

const optimizer = quasiNewton();
const loadPaperData = (response: string) => {
  const { x, y } = readCases('llr').find(({ name }) => name === `paper ${response} fixed`);
  return dataset({ x, y });
};
const chemical = loadPaperData('chem1');
const fitLlr = (bandwidths, data = chemical) => llr({ bandwidths }).fit(data);
const flattenBandwidths = (bandwidths): number[] => [bandwidths].flat(2);

test.each([
  ['FB, given', fixedBandwidth({ b: 0.3 })],
  ['FB', fixedBandwidth({ optimizer })],
  [
    'FB by AICc and hill climbing',
    fixedBandwidth({ criterion: aicc, optimizer: hillClimb({ starts: 1 }) }),
  ],
  ['per-input', perInputBandwidth({ optimizer })],
  ['AB, given', adaptiveBandwidth({ b: 0.5, C: 0.5, N: 8 })],
  ['AB', adaptiveBandwidth({ optimizer })],
  ['AB by equation 12', adaptiveBandwidth({ equation: 12, optimizer })],
  ['AB on residuals', adaptiveBandwidth({ alpha: 'residuals', optimizer })],
  ['PAB', pointAdaptiveBandwidth({ optimizer, starts: 2 })],
])('%s satisfies the selector laws', (_, selector) => {
  expectLawsPassed(checkBandwidthSelector(selector));
});

describe.each([
  { response: 'single', b: 0.5219, lowestPab: 4.585 },
  { response: 'chem1', b: 0.5123, lowestPab: 0.0251 },
  { response: 'chem2', b: 0.4847, lowestPab: 4.799 },
  { response: 'chem3', b: 1, lowestPab: 24_897 },
  { response: 'fish1', b: 0.1463, lowestPab: 0.00261 },
  { response: 'fish2', b: 0.4363, lowestPab: 6.941 },
  { response: 'fish3', b: 0.5371, lowestPab: 8.09 },
  { response: 'fish4', b: 0.1197, lowestPab: 11.21 },
])("tuning on the paper's $response", ({ response, b, lowestPab }) => {
  test.each([quasiNewton(), geneticAlgorithm()])(
    'finds its FB bandwidth by $name',
    (candidateOptimizer) => {
      expectWithin(
        fitLlr(fixedBandwidth({ optimizer: candidateOptimizer }), loadPaperData(response))
          .bandwidths,
        b,
        1.5e-4,
      );
    },
  );

  test('brings PAB within 5% of the lowest PRESS** known without degenerate fits', () => {
    const fit = fitLlr(
      pointAdaptiveBandwidth({ optimizer: geneticAlgorithm() }),
      loadPaperData(response),
    );
    expect(fit.summary().degenerate).toBe(false);
    expect(fit.summary().pressStarStar).toBeLessThan(1.05 * lowestPab);
    expect(Math.max(...flattenBandwidths(fit.bandwidths))).toBeLessThan(1 + 1e-12);
  });
});

test("given parameters give the paper's Table 11", () => {
  const pab = fitLlr(pointAdaptiveBandwidth({ T1: [1.0031, 1.2694], T2: [5.9998, 1.0541] }));
  expectWithin(
    flattenBandwidths(pab.bandwidths).slice(0, 10),
    [0.2269, 0.1655, 0.1284, 0.1655, 0.2269, 0.1218, 0.1284, 0.1218, 0.2508, 0.0008],
    5e-5,
  );
  const ab = fitLlr(adaptiveBandwidth({ b: 0.5123, C: 0.0797, N: 6.0399 }));
  expectWithin(
    flattenBandwidths(ab.bandwidths).slice(0, 6),
    [0.4041, 0.4041, 0.2781, 0.2781, 0.3621, 0.3621],
    5e-5,
  );
});

describe('AB', () => {
  const getFirstInputBandwidths = (selector) =>
    flattenBandwidths(fitLlr(selector).bandwidths).filter((_, index) => index % 2 === 0);
  const normalizeBySum = (alpha: number[]) =>
    alpha.map((value) => value / alpha.reduce((sum, term) => sum + term));

  test('follows equation 12', () => {
    const expected = normalizeBySum([...chemical.y]).map(
      (fraction) => (5 * (5 - fraction)) / (5 * 13 - 1),
    );
    expectRelative(
      getFirstInputBandwidths(adaptiveBandwidth({ equation: 12, N: 5 })),
      expected,
      1e-12,
    );
  });

  test("follows the size of the quadratic's residuals", () => {
    const { fitted } = ols().fit(chemical).summary();
    const sizes = [...chemical.y].map((value, run) => Math.abs(value - fitted[run]));
    const expected = normalizeBySum(sizes).map(
      (fraction) => (0.5 * 9 * (0.4 - fraction)) / (0.4 * 13 - 1),
    );
    expectRelative(
      getFirstInputBandwidths(adaptiveBandwidth({ alpha: 'residuals', b: 0.5, C: 0.4, N: 9 })),
      expected,
      1e-9,
    );
  });

  test.each([
    ['chem1', 0.2063],
    ['chem3', 40_779],
    ['fish2', 16.7007],
    ['fish3', 11.5001],
  ])('tunes %s at least as well as the paper', (response, published) => {
    const fit = fitLlr(
      adaptiveBandwidth({ optimizer: geneticAlgorithm() }),
      loadPaperData(response),
    );
    expect(fit.summary().pressStarStar).toBeLessThan(published * 1.001);
  });

  test("with N given, adapts FB's bandwidth and keeps the sum at bN", () => {
    const sum = getFirstInputBandwidths(adaptiveBandwidth({ N: 6, optimizer })).reduce(
      (total, b) => total + b,
    );
    expectWithin(sum, 6 * 0.5123, 1e-3);
  });

  test('refuses a C that gives a negative bandwidth, and propagates its exemption', () => {
    expectRidgelineError(
      () => fitLlr(adaptiveBandwidth({ b: 0.5, C: 0.077, N: 6 })),
      'invalid-option',
      'C = 0.077',
    );
    expectRidgelineError(
      () => fitLlr(adaptiveBandwidth({ b: 0.5, C: 1 / 13, N: 6 })),
      'invalid-option',
      '1 / runs',
    );
    expect(llr({ bandwidths: adaptiveBandwidth({ optimizer }) }).exempt).toHaveProperty(
      'responseShift',
    );
  });
});

test('a divergent search stops at the bound, for any seed, and warns that the fit is linear', () => {
  const data = dataset({ x: { t: [0, 1, 2, 3, 4, 5, 6, 7] }, y: [1, 3, 2, 5, 4, 7, 6, 9] });
  for (const [seed, candidateOptimizer] of [
    quasiNewton(),
    hillClimb(),
    geneticAlgorithm(),
    gradientDescent(),
  ].entries()) {
    const fit = llr({ bandwidths: perInputBandwidth({ optimizer: candidateOptimizer }) }).fit(
      data,
      {
        rng: createRng(seed),
      },
    );
    expect(fit.bandwidths).toEqual([100]);
    expect(fit.warnings).toEqual([
      { code: 'straight-line', message: expect.stringContaining('straight line') },
    ]);
  }
});

test('throws no-valid-fit when every candidate fails', () => {
  const data = dataset({ x: { t: [0, 0, 0, 1] }, y: [1, 2, 3, 4] });
  expectRidgelineError(
    () => fitLlr(perInputBandwidth({ optimizer }), data),
    'no-valid-fit',
    'too few distinct runs',
  );
});

test.each([fixedBandwidth, perInputBandwidth, adaptiveBandwidth, pointAdaptiveBandwidth])(
  '$name respects its bounds, and needs an optimizer to tune',
  (selector) => {
    const chosen = flattenBandwidths(
      fitLlr(selector({ optimizer, criterion: gcv, bounds: [0.6, 0.9], starts: 2 })).bandwidths,
    );
    expect(chosen.filter((b) => b < 0.6 - 1e-9 || b > 0.9 + 1e-9)).toEqual([]);
    expectRidgelineError(() => selector({}), 'invalid-option', 'no optimizer');
  },
);

test('PAB tunes only the omitted parameters', () => {
  const [first, second] = flattenBandwidths(
    fitLlr(pointAdaptiveBandwidth({ T1: [2, 3], optimizer })).bandwidths,
  ).filter((_, index) => index === 8 || index === 13);
  expectWithin([first, second], [2 / 4, 3 / 4], 1e-12);
  expectRidgelineError(
    () => fitLlr(pointAdaptiveBandwidth({ T1: [2], T2: [3] })),
    'invalid-option',
    '1 value for 2 inputs',
  );
});
