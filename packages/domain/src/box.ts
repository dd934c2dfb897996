import type { DomainCheck } from '@ridgeline/core';
import { checkOptions } from '@ridgeline/core/internal';
import { createDomain } from './create-domain.js';
import { readTestedRuns } from './tested-runs.js';

/**
 * Creates the domain check that bounds each input by its minimum and maximum tested value. The
 * corners of the box may be far from any run.
 *
 * @param options - There are none. Default `{}`.
 * @returns A check whose domains have `project`.
 * @throws {RidgelineError} `invalid-option` for any option. Its `fit` throws `too-few-runs` if
 *   there are no runs, and `invalid-data` for invalid points.
 * @example
 * ```ts
 * import { box } from '@ridgeline/domain';
 *
 * const domain = box().fit({ a: [0, 1, 0], b: [0, 0, 1] });
 * console.log(domain.contains([1, 1])); // true
 * ```
 */
export function box(options: Record<string, never> = {}): DomainCheck {
  checkOptions('box', options, {});
  return {
    name: 'box',
    fit(x) {
      const runs = readTestedRuns(x);
      return createDomain(
        runs,
        { check: 'box' },
        { contains: runs.isWithinRanges, project: runs.clampToRanges },
      );
    },
  };
}
