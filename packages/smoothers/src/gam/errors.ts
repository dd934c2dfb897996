import { RidgelineError } from '@ridgeline/core';

export function createSingularFitError(): RidgelineError {
  return new RidgelineError(
    'no-valid-fit',
    'gam: the runs do not determine every coefficient. Use a smaller k or a larger lambda, or round inputs that differ only in their last digits.',
  );
}

/** `reason` completes the sentence "gam did not converge: ...", and ends with a remedy. */
export function createConvergenceError(reason: string): RidgelineError {
  return new RidgelineError('not-converged', `gam did not converge: ${reason}`);
}

export function createOptionError(message: string): RidgelineError {
  return new RidgelineError('invalid-option', `gam: ${message}`);
}
