import {
  type Context,
  type Dataset,
  type DomainCheck,
  type Points,
  RidgelineError,
  readPoints,
} from '@ridgeline/core';
import { checkOptions, getRow, groupRows, rule, zipObject } from '@ridgeline/core/internal';

/** One domain is fitted per run, so the cost is quadratic in the run count. */
const MAX_RUN_COUNT = 5000;

/**
 * Finds the runs that are inside the domain of all the other runs, so that predicting them is not
 * extrapolation. A replicated run always qualifies. Each run is tested alone, so holding several
 * out together can leave some of them outside.
 *
 * @param data - A data set, or the settings of the runs.
 * @param check - The domain check, such as `convexHull()`.
 * @param context - An abort signal and a progress callback. Default none.
 * @returns The zero-based row indexes, in ascending order.
 * @throws {RidgelineError} `invalid-option` if `check` is not a domain check; `invalid-data` for
 *   invalid points; `too-few-runs` for fewer than 2 runs; `too-large` for more than 5000
 *   unreplicated runs.
 * @example
 * ```ts
 * import { convexHull, validTestPoints } from '@ridgeline/domain';
 *
 * console.log(validTestPoints({ time: [1, 2, 3, 4] }, convexHull())); // [1, 2]
 * ```
 */
export function validTestPoints(
  data: Dataset | Points,
  check: DomainCheck,
  context?: Context,
): number[] {
  checkOptions(
    'validTestPoints',
    { check },
    {
      check: rule.required(rule.strategy('fit', 'a domain check, such as convexHull()')),
    },
  );
  const { inputs, columns } = isDataset(data) ? data : readPoints(data);
  const runCount = columns[0]?.length ?? 0;
  if (runCount < 2) {
    throw new RidgelineError(
      'too-few-runs',
      `validTestPoints needs at least 2 runs, but has ${runCount}. Add runs.`,
    );
  }
  const replicateGroups = groupRows(columns);
  const unreplicatedCount = replicateGroups.filter((rows) => rows.length === 1).length;
  if (unreplicatedCount > MAX_RUN_COUNT) {
    throw new RidgelineError(
      'too-large',
      `validTestPoints takes at most ${MAX_RUN_COUNT} unreplicated runs, but has ${unreplicatedCount}. Fit the check to a training set, and call contains() on the other runs.`,
    );
  }
  const isInsideOtherRuns = (row: number): boolean => {
    const otherColumns = columns.map((column) => column.filter((_, other) => other !== row));
    return check.fit(zipObject(inputs, otherColumns)).contains(getRow(columns, row));
  };
  const valid = replicateGroups.filter((rows, index) => {
    context?.signal?.throwIfAborted();
    const inside = rows.length > 1 || isInsideOtherRuns(rows[0]);
    context?.onProgress?.(index + 1, replicateGroups.length);
    return inside;
  });
  return valid.flat().sort((a, b) => a - b);
}

function isDataset(data: Dataset | Points): data is Dataset {
  return typeof data === 'object' && data !== null && 'n' in data && typeof data.n === 'number';
}
