import { analyze } from '@ridgeline/analysis';
import { chemicalYield } from '@ridgeline/datasets';
import { enclosingSphere } from '@ridgeline/domain';
import { analysisReport } from '@ridgeline/report';
import { expect, test } from 'vitest';
import { requireDefined } from '../../../test/support.js';
import { openSurface } from '../src/live/surface.js';

const sphere = enclosingSphere();

test.each([
  ['the default sphere', sphere, true],
  ['a sphere with gamma 50', enclosingSphere({ gamma: 50 }), false],
  [
    'a plug-in named seh',
    { name: 'seh', fit: (x) => ({ ...sphere.fit(x), save: undefined }) },
    undefined,
  ],
])("the sliders' region test follows %s", (_, domain, isInside) => {
  const analysis = analyze({
    table: { ...chemicalYield.x, yield: chemicalYield.responses.yield },
    goals: [{ kind: 'maximize', response: 'yield' }],
    model: 'quadratic',
    rivals: false,
    plots: true,
    domain,
  });
  const [, json] = requireDefined(/id="live">(.*?)<\/script>/s.exec(analysisReport(analysis)));
  expect(openSurface(JSON.parse(json))([0.5, 0.5]).isInside).toBe(isInside);
});
