import { namedModel } from '@ridgeline/analysis';
import { mean } from '@ridgeline/core';
import { runStudy, study } from '@ridgeline/pipelines';
import { expect, test } from 'vitest';
import { listCases } from '../examples/better-settings/scenarios.js';
import whole from '../examples/better-settings/study.js';
import { requireDefined } from './support.js';

test('on the tuning surfaces of two inputs, kriging recommends better settings than the quadratic', async () => {
  const cases = listCases('tuning').filter(({ surface }) => surface.inputs === 2);
  const summary = await runStudy(
    study({
      ...whole,
      scenarios: Object.fromEntries(cases.map(({ name, draw }) => [name, draw])),
      models: { kriging: namedModel('kriging'), quadratic: namedModel('quadratic') },
      replicates: 3,
    }),
  );
  const computeMean = (name: string, measure: string) =>
    mean(
      summary
        .filter(({ model }) => model === name)
        .map(({ measures }) => requireDefined(measures[measure]).mean),
    );
  expect(summary.filter(({ failures }) => failures > 0)).toEqual([]);
  expect(computeMean('kriging', 'highRegret')).toBeLessThan(
    0.75 * computeMean('quadratic', 'highRegret'),
  );
  expect(computeMean('kriging', 'error')).toBeLessThan(0.75 * computeMean('quadratic', 'error'));
  expect(computeMean('kriging', 'highCoverage')).toBeGreaterThan(0.85);
});
