import { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';
import { distance } from 'fastest-levenshtein';

/** A sentence with a leading space that suggests the nearest of `names`, or an empty string if none is near. */
export function formatSuggestion(requestedName: string, names: readonly string[]): string {
  const distances = names.map((name) => distance(requestedName.toLowerCase(), name.toLowerCase()));
  const min = Math.min(...distances);
  if (min > requestedName.length / 2) return '';
  return ` Did you mean ${formatValue(names[distances.indexOf(min)])}?`;
}

/** The error for a `requestedName` that is not in `names`. `kind` is what they name, such as "model". */
export function createUnknownNameError(
  kind: string,
  requestedName: string,
  names: readonly string[],
  otherRemedy: string = '',
): RidgelineError {
  return new RidgelineError(
    'invalid-option',
    `There is no ${kind} ${formatValue(requestedName)}.${formatSuggestion(requestedName, names)} Choose from ${names.join(', ')}.${otherRemedy}`,
  );
}
