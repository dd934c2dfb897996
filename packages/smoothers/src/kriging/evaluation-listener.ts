import type { Context } from '@ridgeline/core';
import { createProgressReporter } from '@ridgeline/core/internal';

/** Called before the likelihood is evaluated on `runCount` runs. It throws if the fit was aborted. */
export type EvaluationListener = (runCount: number) => void;

/** About half the number of evaluations on all the runs in a typical fit. */
const EVALUATION_SCALE = 8;

/**
 * Reports the progress of a fit to `totalRunCount` runs. The number of evaluations is not known in
 * advance, so the fraction approaches 1 with their cost, which is cubic in the runs.
 */
export function createEvaluationListener(
  totalRunCount: number,
  context: Context | undefined,
): EvaluationListener {
  const reportProgress = createProgressReporter(context);
  let cost = 0;
  return (runCount) => {
    reportProgress(1 - Math.exp(-cost / EVALUATION_SCALE));
    cost += (runCount / totalRunCount) ** 3;
  };
}
