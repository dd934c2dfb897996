import { decodePoint, encodePoint } from '../coding.js';
import { createRng } from '../random.js';
import type { Domain, DomainCheck } from '../strategies.js';
import { whichInside } from '../which-inside.js';
import {
  convertUnits,
  createExperimentArbitrary,
  createShuffler,
  type Experiment,
} from './experiments.js';
import {
  assertClose,
  assertCondition,
  assertUnchanged,
  type CheckOptions,
  type CheckReport,
  checkLaws,
  type Law,
} from './law.js';
import type { LawName } from './remedies.js';

/**
 * Tests a domain check against its laws, on simulated experiments.
 *
 * @param check - The strategy under test.
 * @param options - The seed and the number of trials. By default, 10 trials from seed 1.
 * @returns The status of each law. A failed law is reported, not thrown.
 * @throws {RidgelineError} `invalid-option` for an invalid option or an exemption that names no
 *   law; `unsupported` if the installed fast-check cannot run synchronously.
 * @example
 * ```ts
 * import { checkDomain } from '@ridgeline/core/testing';
 * import { box } from '@ridgeline/domain';
 *
 * const { laws } = checkDomain(box(), { trials: 2 });
 * for (const { name, status } of laws) console.log(name, status);
 * ```
 */
export function checkDomain(check: DomainCheck, options: CheckOptions = {}): CheckReport {
  return checkLaws(check, LAWS, createExperimentArbitrary, options);
}

/** Random points within the bounds of `domain`, extended by 20% of each range. */
function drawProbes(domain: Domain, seed: number): number[][] {
  const rng = createRng(seed);
  const drawCodedPoint = (): number[] => domain.inputs.map(() => rng.uniform(-0.2, 1.2));
  return Array.from({ length: 40 }, () => decodePoint(domain, drawCodedPoint()));
}

function assertContains(domain: Domain, points: readonly number[][], description: string): void {
  const outside = points.find((point) => !domain.contains(point));
  assertCondition(outside === undefined, `${description} [${outside?.join(', ')}] is outside.`);
}

/** A law that membership is unchanged when the runs and the query points are transformed. */
function createInvarianceLaw(
  name: LawName,
  statement: string,
  transformRuns: (experiment: Experiment) => number[][],
  transformPoints: (points: number[][]) => number[][] = (points) => points,
): Law<DomainCheck, Experiment> {
  return {
    name,
    statement,
    verify(check, experiment) {
      const [domain, other] = [check.fit(experiment.x), check.fit(transformRuns(experiment))];
      const points = drawProbes(domain, experiment.seed);
      transformPoints(points).forEach((converted, index) => {
        assertCondition(
          other.contains(converted) === domain.contains(points[index]),
          `The result of contains() for [${points[index].join(', ')}] changed.`,
        );
      });
    },
  };
}

const LAWS: readonly Law<DomainCheck, Experiment>[] = [
  {
    name: 'containsRuns',
    statement: 'A domain contains the runs that it was fitted to.',
    verify(check, { x }) {
      assertContains(check.fit(x), x, 'The run');
    },
  },
  {
    name: 'anchors',
    statement: 'A domain has at least one anchor, and contains them all.',
    verify(check, { x }) {
      const domain = check.fit(x);
      assertCondition(domain.anchors.length > 0, 'There are no anchors.');
      assertContains(domain, domain.anchors, 'The anchor');
    },
  },
  {
    name: 'withinBounds',
    statement: 'No point beyond lower and upper is inside.',
    verify(check, { x, seed }) {
      const domain = check.fit(x);
      for (const point of drawProbes(domain, seed)) {
        const isOutOfBounds = encodePoint(domain, point).some(
          (u) => Math.abs(u - 0.5) > 0.5 + 1e-6,
        );
        assertCondition(
          !(isOutOfBounds && domain.contains(point)),
          `[${point.join(', ')}] is inside.`,
        );
      }
    },
  },
  {
    name: 'projection',
    statement: 'A projected point is inside, and a point that is inside is its own projection.',
    verify(check, { x, seed }, skipLaw) {
      const domain = check.fit(x);
      if (!domain.project) return skipLaw('The domain has no project().');
      // A domain may remember its own projections, so a second fit must contain them too.
      const refitted = check.fit(x);
      for (const point of drawProbes(domain, seed)) {
        const projected = domain.project(point);
        for (const region of [domain, refitted])
          assertContains(region, [projected], 'The projection');
        if (!domain.contains(point)) continue;
        assertClose(encodePoint(domain, projected), encodePoint(domain, point), 1e-8, 'Projection');
      }
    },
  },
  {
    name: 'containsEach',
    statement: 'containsEach() agrees with contains() for each point.',
    verify(check, { x, seed }, skipLaw) {
      const domain = check.fit(x);
      if (!domain.containsEach) return skipLaw('The domain has no containsEach().');
      const points = [...drawProbes(domain, seed), ...x];
      const batchResults = whichInside(domain, points);
      const mismatch = points.find(
        (point, index) => batchResults[index] !== domain.contains(point),
      );
      assertCondition(mismatch === undefined, `The results for [${mismatch?.join(', ')}] differ.`);
    },
  },
  {
    name: 'noMutation',
    statement: 'Fitting and querying do not mutate the runs or the points.',
    verify(check, { x, queries }) {
      assertUnchanged([x, queries], 'The runs or the points', () => {
        const domain = check.fit(x);
        for (const query of queries) {
          domain.contains(query);
          domain.project?.(query);
        }
      });
    },
  },
  createInvarianceLaw('repeatable', 'The same runs give the same region.', ({ x }) => x),
  createInvarianceLaw('rowOrder', 'The order of the runs does not matter.', (experiment) =>
    createShuffler(experiment)(experiment.x),
  ),
  createInvarianceLaw('replicates', 'Repeating runs does not matter.', ({ x }) => [
    ...x,
    ...x.slice(0, 5),
  ]),
  createInvarianceLaw(
    'inputUnits',
    'The units of the inputs do not matter.',
    ({ x }) => convertUnits(x),
    convertUnits,
  ),
];
