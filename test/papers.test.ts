import { dataset, extent } from '@ridgeline/core';
import { runStudy, type Study, study } from '@ridgeline/pipelines';
import { expect, test } from 'vitest';
import domainValidity from '../examples/papers/domain-validity.js';
import gamNoise from '../examples/papers/gam-noise.js';
import kernelSvr from '../examples/papers/kernel-svr.js';
import llrBandwidths from '../examples/papers/llr-bandwidths.js';
import llrNetworks from '../examples/papers/llr-networks.js';
import llrSimulation from '../examples/papers/llr-simulation.js';
import metricLearning from '../examples/papers/metric-learning.js';
import { expectRelative, expectWithin, readCases, readFixture, requireDefined } from './support.js';

/** The means of a study, or of the named parts of it, by model and then by measure. */
async function computeMeans(
  fullStudy: Study,
  only: Partial<Record<'scenarios' | 'measures', string[]>> = {},
) {
  const selectEntries = (part) =>
    Object.fromEntries(
      Object.entries(fullStudy[part]).filter(([name]) => only[part]?.includes(name) ?? true),
    );
  const summary = await runStudy({
    ...fullStudy,
    scenarios: selectEntries('scenarios'),
    measures: selectEntries('measures'),
  } as Study);
  expect(summary.filter(({ failures }) => failures > 0)).toEqual([]);
  return Object.fromEntries(
    summary.map(({ model, measures }) => [
      model,
      Object.values(measures).map((entry) => requireDefined(entry).mean),
    ]),
  );
}

test("the bandwidth paper's Table 12, for yield", async () => {
  const { quadratic, FB, PAB } = await computeMeans(llrBandwidths, {
    scenarios: ['chemical, yield'],
    measures: ['SSE', 'PRESS**'],
  });
  expectRelative([quadratic[0], ...FB], [0.4962, 4.7536, 0.5686], 5e-4);
  expect(PAB[1]).toBeLessThan(0.0481);
});

test('its Table 22, for model 5: PAB fits the runs far better than the quadratic, and the truth worse', async () => {
  const { quadratic, FB, PAB } = await computeMeans(
    { ...llrSimulation, replicates: 20 },
    { scenarios: ['model 5, gamma 1'] },
  );
  expectRelative([quadratic[0], FB[0]], [479.6, 747.5], 0.06);
  expect(PAB[0]).toBeLessThan(quadratic[0] / 5);
  expect(PAB[1]).toBeGreaterThan(quadratic[1]);
});

test('its networks all end at the printed loss', async () => {
  const losses = await computeMeans(llrNetworks, { scenarios: ['single, yield'] });
  expectRelative(Object.values(losses).flat(), [0.006218, 0.006218, 0.006218, 0.006218], 2e-3);
});

test("the kernel paper's problem (10) hits every point, and a wider tube misses by more", async () => {
  const means = await computeMeans(kernelSvr);
  expectWithin(means['problem (10), gamma 0.1'], [0, 37.8], 0.01);
  expectWithin(
    [0.05, 0.5].map((epsilon) => means[`SVR, C 10, gamma 5, epsilon ${epsilon}`][0]),
    [0.37, 3.75],
    0.01,
  );
});

test('in the validity paper, testing outside the domain overstates the error', async () => {
  for (const [everyRun, ...inside] of Object.values(await computeMeans(domainValidity))) {
    expect(extent(inside)[1]).toBeLessThan(0.7 * everyRun);
  }
});

test("the metric paper's learners beat its random forest on the 67/33 split", async () => {
  const { 'random forest': forest, ...neighbours } = await computeMeans(metricLearning, {
    scenarios: ['conversion'],
    measures: ['r, 67-33'],
  });
  expect(forest[0]).toBeGreaterThan(0.95);
  expect(Math.min(...Object.values(neighbours).flat())).toBeGreaterThan(forest[0]);
});

const TABLES = readFixture('gam-tables').rows;

test("the GAM paper's Tables 1 and 2, within Monte Carlo error", async () => {
  // Two independent means differ by up to 4.2 standard errors, and a global search shifts ours further.
  const summary = await runStudy(gamNoise);
  const cells = summary
    .filter(({ scenario }) => !scenario.startsWith('correlated'))
    .flatMap(({ scenario, model, measures }) => {
      const row = TABLES.find(({ noise, runs }) => scenario === `${noise}, n = ${runs}`);
      return Object.values(measures).map((measure, index) => {
        const { mean, standardError, count } = requireDefined(measure);
        return {
          scenario,
          model,
          count,
          excess:
            Math.abs(mean - row[model][index]) / requireDefined(standardError) -
            (row.runs >= 200 ? 6 : 9),
        };
      });
    });
  expect(cells).toHaveLength(360);
  expect(cells.filter(({ count, excess }) => count !== 1000 || !(excess <= 0))).toEqual([]);
});

test("its correlated rows, from the paper's one draw", async () => {
  const { x, y } = readCases('gam').find(({ name }) => name === 'paper-correlated-n500-cr');
  const noise = y.map((value, row) => value - Math.sin(2 * Math.PI * x[row][0]));
  const missed: string[] = [];
  for (const row of TABLES.filter((entry) => entry.noise === 'correlated')) {
    const grid = Array.from({ length: row.runs }, (_, index) => index / (row.runs - 1));
    const data = dataset({
      x: { x: grid },
      y: grid.map((value, index) => Math.sin(2 * Math.PI * value) + noise[index]),
    });
    const means = await computeMeans(study({ ...gamNoise, scenarios: { data }, replicates: 1 }));
    for (const [basis, figures] of Object.entries(means)) {
      if (figures.some((figure, index) => Math.abs(figure / row[basis][index] - 1) > 2e-4))
        missed.push(`${basis} ${row.runs}`);
    }
  }
  // There mgcv's eigenvectors, or its local search, stop short.
  expect(missed).toEqual(['gp 100', 'gp 300', 'gp 400']);
});
