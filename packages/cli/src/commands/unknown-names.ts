// A separate module, so that `design` loads the analysis package only for an unknown name.
import { createUnknownNameError } from '@ridgeline/analysis/internal';

export function createUnknownDesignError(name: string, kinds: readonly string[]): Error {
  return createUnknownNameError('design', name, kinds);
}

export function createUnknownAlphaError(name: string, alphas: readonly string[]): Error {
  return createUnknownNameError('--alpha', name, alphas, ' Or give a number.');
}
