import {
  type Domain,
  type ErrorCode,
  RidgelineError,
  readPoints,
  type SavedDomain,
} from '@ridgeline/core';
import { checkOptions, formatList, formatValue, rule, zipObject } from '@ridgeline/core/internal';
import { DOMAIN_CHECKS } from './checks.js';
import { type Limits, restrict } from './restrict.js';

/** The codes with which a check's factory or `restrict` rejects the saved options. */
const OPTION_ERROR_CODES: readonly ErrorCode[] = ['invalid-option', 'unknown-column'];

/**
 * Rebuilds the region that `domain.save()` described, with any restrictions.
 *
 * @param saved - The result of a built-in or restricted domain's `save`.
 * @returns The same region.
 * @throws {RidgelineError} `unreadable-model` for an unknown check or an invalid option;
 *   `invalid-data` or `too-few-runs` if the saved runs are malformed or empty.
 * @example
 * ```ts
 * import { convexHull, loadDomain } from '@ridgeline/domain';
 *
 * const domain = convexHull().fit({ a: [0, 1, 0], b: [0, 0, 1] });
 * const json = JSON.stringify(domain.save?.());
 * console.log(loadDomain(JSON.parse(json)).contains([0.2, 0.2])); // true
 * ```
 */
export function loadDomain({ check, options, inputs, runs }: SavedDomain): Domain {
  if (!Object.hasOwn(DOMAIN_CHECKS, check)) {
    throw new RidgelineError(
      'unreadable-model',
      `The saved domain has the check ${formatValue(check)}, and only ${formatList(Object.keys(DOMAIN_CHECKS))} can be loaded. Save the model with one of those.`,
    );
  }
  try {
    const { limits, ...factoryOptions }: { readonly limits?: readonly Limits[] } = options ?? {};
    checkOptions(check, { limits }, { limits: rule.listOf(rule.object) });
    const x = zipObject(inputs, readPoints(runs, inputs).columns);
    return (limits ?? []).reduce(restrict, DOMAIN_CHECKS[check](factoryOptions).fit(x));
  } catch (cause) {
    if (!(cause instanceof RidgelineError && OPTION_ERROR_CODES.includes(cause.code))) throw cause;
    throw new RidgelineError(
      'unreadable-model',
      `The saved domain cannot be loaded. ${cause.message} Upgrade to the release that saved it.`,
      { cause },
    );
  }
}
