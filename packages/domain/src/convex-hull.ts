import { type Domain, type DomainCheck, sumOfSquares } from '@ridgeline/core';
import {
  checkOptions,
  decodePoint,
  encodeColumns,
  encodePoint,
  gatherValues,
  memoize,
  zipObject,
} from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import {
  createHullSearch,
  createHullTest,
  findCandidateVertices,
  SCAN_BATCH_SIZE,
  zeros,
} from '@ridgeline/numerics/internal';
import { createDomain } from './create-domain.js';
import { readTestedRuns, type TestedRuns } from './tested-runs.js';

export interface HullDomain extends Domain {
  project(point: readonly number[]): number[];
  /** The distance from `point` to the hull, with each input's range as its unit. 0 inside. */
  distance(point: readonly number[]): number;
}

/**
 * Creates the domain check that accepts every convex combination of the runs, boundary included. It
 * does not need full rank, so it supports mixtures. It cannot detect a hole or a concavity.
 *
 * @param options - There are none. Default `{}`.
 * @returns A check whose domains have `project` and `distance`.
 * @throws {RidgelineError} `invalid-option` for any option. Its `fit` throws `too-few-runs` if
 *   there are no runs, and `invalid-data` for invalid points.
 * @example
 * ```ts
 * import { convexHull } from '@ridgeline/domain';
 *
 * const domain = convexHull().fit({ a: [0, 1, 0], b: [0, 0, 1] });
 * console.log(domain.contains([1, 1]), domain.project([1, 1])); // false, about [0.5, 0.5]
 * ```
 */
export function convexHull(options: Record<string, never> = {}): DomainCheck<HullDomain> {
  checkOptions('convexHull', options, {});
  return {
    name: 'hull',
    fit(x) {
      const runs = dropInteriorRuns(readTestedRuns(x));
      const getVertices = memoize(() => interleaveRuns(runs.getCodedColumns()));
      const search = createHullSearch(runs.inputs.length);
      // Membership does not depend on the order of the runs, so they need no sorting here.
      const getHullTest = memoize(() =>
        createHullTest(search, interleaveRuns(encodeColumns(runs, runs.columns)), runs.tolerance),
      );
      const encodeQuery = (point: readonly number[]): number[] => {
        runs.validatePoint(point);
        return encodePoint(runs, point);
      };
      // A search checks each projection with `contains`, which is slowest on the boundary.
      let lastProjection: readonly number[] = [];
      const isLastProjection = (point: readonly number[]): boolean =>
        point.every((value, axis) => value === lastProjection[axis]);
      const hull: HullDomain = createDomain<
        Pick<HullDomain, 'contains' | 'distance' | 'project' | 'getEnclosingHull'>
      >(
        runs,
        { check: 'hull' },
        {
          contains: (point) =>
            runs.isWithinRanges(point) &&
            (isLastProjection(point) || getHullTest()(encodePoint(runs, point))),
          getEnclosingHull: () => hull,
          distance(point) {
            const query = encodeQuery(point);
            const distance = Math.sqrt(
              sumOfSquares(query, undefined, search.findNearestPoint(getVertices(), query)),
            );
            return distance <= runs.tolerance ? 0 : distance;
          },
          project(point) {
            lastProjection = runs.clampToRanges(
              decodePoint(runs, search.findNearestPoint(getVertices(), encodeQuery(point))),
            );
            return [...lastProjection];
          },
        },
      );

      return hull;
    },
  };
}

/** Below this run count, the search for interior runs costs more than it saves. */
const MIN_PRUNED_RUN_COUNT = 20_000;

/** The same hull from fewer runs, which makes its queries quicker and its saved form smaller. */
function dropInteriorRuns(runs: TestedRuns): TestedRuns {
  if (runs.columns[0].length < MIN_PRUNED_RUN_COUNT) return runs;
  const candidates = findCandidateVertices(runs.columns, runs);
  if (!candidates || candidates.length === runs.columns[0].length) return runs;
  return readTestedRuns(
    zipObject(
      runs.inputs,
      runs.columns.map((column) => gatherValues(column, candidates)),
    ),
  );
}

/**
 * A matrix with one column per run, ordered by stride so that the first batch samples all the runs.
 */
function interleaveRuns(columns: readonly Float64Array[]): Dense {
  const [inputs, count] = [columns.length, columns[0].length];
  const vertices = zeros(inputs, count);
  const stride = Math.ceil(count / SCAN_BATCH_SIZE);
  columns.forEach((column, input) => {
    for (let first = 0, position = 0; first < stride; first++) {
      for (let run = first; run < count; run += stride)
        vertices.values[inputs * position++ + input] = column[run];
    }
  });
  return vertices;
}
