import { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';
import type { Limits } from '@ridgeline/domain';
import { createUnknownNameError } from '../suggestion.js';
import { findByName } from './lookup.js';

/** `limits` keyed by the matching names in `inputs`, ignoring letter case and units. */
export function resolveLimitNames(inputs: readonly string[], limits: Limits): Limits {
  const requestedNames = Object.keys(limits);
  const named = inputs.map((name) => ({ name }));
  const inputNames = requestedNames.map((name) => {
    const input = findByName(named, name);
    if (input) return input.name;
    throw createUnknownNameError('input', name, inputs);
  });
  const duplicateIndex = inputNames.findIndex((name, index) => inputNames.indexOf(name) < index);
  if (duplicateIndex < 0)
    return Object.fromEntries(
      inputNames.map((name, index) => [name, limits[requestedNames[index]]]),
    );
  throw new RidgelineError(
    'invalid-option',
    `${inputNames[duplicateIndex]} is limited twice, as ${formatValue(requestedNames[inputNames.indexOf(inputNames[duplicateIndex])])} and as ${formatValue(requestedNames[duplicateIndex])}. Keep one.`,
  );
}
