import { extent, type Points, RidgelineError, readPoints } from '@ridgeline/core';
import { checkOptions, type OptionRule, rule, zipObject } from '@ridgeline/core/internal';
import { type CodedRuns, createCentreRuns, decodeRuns } from './design.js';
import { requireRange } from './units.js';

export interface AxialOptions {
  /** The distance from the centre, in half-ranges. The default, 1, stays within the tested ranges. */
  readonly alpha?: number;
  /** The centre run count. Default: 2. */
  readonly centre?: number;
}

const MAX_CENTRE_RUN_COUNT = 1000;

export const ALPHA_RULE: OptionRule = rule.number(
  'a number from 0.1 to 10',
  (alpha) => alpha >= 0.1 && alpha <= 10,
);

/**
 * Augments a design so that its squared terms are estimable: a pair of runs on each input's axis
 * through the centre of the ranges, then centre runs. They complete a quadratic if `x` can estimate
 * the two-factor interactions, on which axial runs carry no information.
 *
 * @param x - The existing runs.
 * @param options - The axial distance and the centre run count. Default: 1 and 2.
 * @returns The additional runs, in natural units.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid or an input is
 *   constant, `invalid-data` if `x` is malformed, or `too-few-runs` if it is empty.
 * @example
 * ```ts
 * import { axialRuns } from '@ridgeline/designs';
 *
 * console.log(axialRuns({ temp: [150, 200, 150, 200], time: [20, 20, 40, 40] }));
 * ```
 */
export function axialRuns(x: Points, options?: AxialOptions): Record<string, number>[] {
  checkOptions('axialRuns', options, {
    alpha: ALPHA_RULE,
    centre: rule.number(
      `a whole number from 0 to ${MAX_CENTRE_RUN_COUNT}`,
      (count) => rule.integer(0).accepts(count) && count <= MAX_CENTRE_RUN_COUNT,
    ),
  });
  const { alpha = 1, centre = 2 } = options ?? {};
  const { inputs, columns } = readPoints(x);
  if (!columns[0]?.length) {
    throw new RidgelineError(
      'too-few-runs',
      'There are no runs to add to. Give those made so far.',
    );
  }
  const ranges = columns.map(extent);
  for (const [index, name] of inputs.entries()) requireRange(name, ranges[index]);
  return decodeRuns(zipObject(inputs, ranges), [
    ...createStarRuns(inputs.length, alpha),
    ...createCentreRuns(centre, inputs.length),
  ]);
}

/** Each factor in turn at -alpha and +alpha, with the others at their centre. */
export function createStarRuns(factorCount: number, alpha: number): CodedRuns {
  return createCentreRuns(factorCount, factorCount).flatMap((centre, axis) => [
    centre.with(axis, -alpha),
    centre.with(axis, alpha),
  ]);
}
