import { formatList } from '@ridgeline/core/internal';
import type { Analysis } from '../result.js';

/** Where the recommendation lies, in two parts so that `position` can be emphasised. */
export function describeLocation(
  { regionKind, limits }: Analysis,
  onEdge: boolean,
): { position: string; detail: string } {
  const limitedInputs = Object.keys(limits);
  const region = `the tested ${regionKind}${limitedInputs.length > 0 ? `, with ${formatList(limitedInputs)} limited` : ''}`;
  return onEdge
    ? { position: 'on the edge', detail: `of ${region}; better settings may lie beyond` }
    : { position: 'inside', detail: region };
}

/** The user's limit on `input`, or an empty string if there is none. */
export function describeInputLimit({ limits }: Analysis, input: string): string {
  if (!Object.hasOwn(limits, input)) return '';
  const limit = limits[input];
  return typeof limit === 'number' ? 'held' : `kept to ${limit.join(' to ')}`;
}

/** The status of settings that the user has chosen. */
export const REGION_STATUS = {
  inside: 'Inside the tested region.',
  outside: 'Outside the tested region: these predictions are extrapolations.',
  unknown: 'This page cannot check these settings against the tested region.',
} as const;

export function describeExceededLimits(inputs: readonly string[]): string {
  return `Beyond the limit set for ${formatList(inputs)}.`;
}
