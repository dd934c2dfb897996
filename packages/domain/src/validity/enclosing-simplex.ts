import type { DomainCheck } from '@ridgeline/core';
import { checkOptions, encodeColumns, getRow } from '@ridgeline/core/internal';
import {
  createHullSearch,
  createTreeSearch,
  findDistinctRows,
  getColumns,
  indexPoints,
} from '@ridgeline/numerics/internal';
import { createDomain } from '../create-domain.js';
import { readTestedRuns } from '../tested-runs.js';

/**
 * Creates the domain check that accepts a point if its s + 1 nearest runs enclose it, for s inputs
 * that vary. Replicates count once, runs tied with the last all count, and a degenerate simplex
 * contains only the points on it.
 *
 * It rejects much of the hull, and nearly all of it beyond three inputs, so it is not the default.
 *
 * @param options - There are none. Default `{}`.
 * @returns A check whose domains have `containsEach`.
 * @throws {RidgelineError} `invalid-option` for any option. Its `fit` throws `too-few-runs` if
 *   there are no runs, and `invalid-data` for invalid points.
 * @example
 * ```ts
 * import { enclosingSimplex } from '@ridgeline/domain';
 *
 * const domain = enclosingSimplex().fit({ a: [0, 1, 0], b: [0, 0, 1] });
 * console.log(domain.contains([0.2, 0.2])); // true
 * ```
 */
export function enclosingSimplex(options: Record<string, never> = {}): DomainCheck {
  checkOptions('enclosingSimplex', options, {});
  return {
    name: 'es',
    fit(x) {
      const runs = readTestedRuns(x);
      const { lower, upper, tolerance } = runs;
      const vertexCount = 1 + lower.filter((min, input) => upper[input] > min).length;
      // The search returns all tied neighbours, so membership does not depend on the order of the runs.
      const vertices = findDistinctRows(encodeColumns(runs, runs.columns)).points;
      const [index, search] = [indexPoints(vertices), createHullSearch(lower.length)];
      const metric = new Float64Array(lower.length).fill(1);
      let values = new Float64Array(0);

      const containsEach = (points: readonly (readonly number[])[]): boolean[] => {
        const isInside = points.map(runs.isWithinRanges);
        const queryRows = [...points.keys()].filter((row) => isInside[row]);
        const queries = getColumns(runs.encodeRows(queryRows.map((row) => points[row])));
        const inputCount = queries.length;
        createTreeSearch(index, queries, { count: vertexCount, resolution: tolerance })(
          () => metric,
          (query, { size, rows }) => {
            if (values.length < size * inputCount) values = new Float64Array(size * inputCount);
            for (let vertex = 0; vertex < size; vertex++) {
              for (let input = 0; input < inputCount; input++)
                values[vertex * inputCount + input] = vertices[input][rows[vertex]];
            }
            const simplex = { rows: inputCount, columns: size, values };
            isInside[queryRows[query]] = search.isWithin(
              simplex,
              getRow(queries, query),
              tolerance,
            );
          },
        );
        return isInside;
      };
      return createDomain(
        runs,
        { check: 'es' },
        {
          contains: (point: readonly number[]) => containsEach([point])[0],
          containsEach,
        },
      );
    },
  };
}
