import { type DomainCheck, toRows, whichInside } from '@ridgeline/core';
import { box, convexHull, enclosingSimplex, enclosingSphere } from '@ridgeline/domain';
import { type Feature, LINEAR } from '../feature.js';
import { simulateRuns } from '../simulate.js';

const INPUTS = 3;
const QUERIES = 1000;

/** A fit and its queries are timed together, since either side may defer work to the first query. */
function createDomainFeature(
  name: string,
  check: DomainCheck,
  peer: string,
  maxRowCount: number,
): Feature {
  return {
    name: `${name}: fit and test 1,000 points`,
    target: 2,
    // Every point must be classified identically.
    tolerance: 0,
    sizes: [15, 500, maxRowCount],
    scalingSize: maxRowCount / 10,
    growth: LINEAR,
    draw(rng, rows) {
      const { x, columns } = simulateRuns(rng, () => 0, { rows, inputs: INPUTS, noise: 0 });
      // About half of them lie beyond the unit cube.
      const queries = columns.map(() =>
        new Float64Array(QUERIES).map(() => rng.uniform(-0.1, 1.1)),
      );
      const points = toRows(queries);
      return {
        run: () => whichInside(check.fit(x), points),
        arrays: { x: columns, queries },
        alternatives: [
          { name: peer, script: 'scipy-domains.py', parameters: { check: check.name } },
        ],
      };
    },
  };
}

export const domains: Feature[] = [
  createDomainFeature('box', box(), 'NumPy', 100_000),
  createDomainFeature('convexHull', convexHull(), 'SciPy ConvexHull', 100_000),
  createDomainFeature('enclosingSphere', enclosingSphere(), 'OneClassSVM', 20_000),
  createDomainFeature('enclosingSimplex', enclosingSimplex(), 'SciPy KDTree and solve', 20_000),
];
