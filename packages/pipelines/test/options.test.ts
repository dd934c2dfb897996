import { dataset } from '@ridgeline/core';
import { convexHull } from '@ridgeline/domain';
import { insideDomain, inverted, kFold, runStudy, study } from '@ridgeline/pipelines';
import { ols } from '@ridgeline/smoothers';
import { expect, test } from 'vitest';
import { expectRidgelineError } from '../../../test/support.js';

test('runStudy refuses an option that it would otherwise ignore', async () => {
  const line = dataset({ x: { a: [0, 1, 2, 3] }, y: [0, 1, 2, 4] });
  const small = study({ scenarios: { line }, models: { quadratic: ols() } });
  await expect(runStudy(small, { workers: 4 })).rejects.toThrow('has no option "workers"');
});

test('a factory that was not called is refused where it is given', () => {
  expectRidgelineError(() => inverted(kFold), 'invalid-option', 'such as kFold()');
  expectRidgelineError(() => insideDomain(convexHull), 'invalid-option', 'such as convexHull()');
});
