import type { Criterion } from './strategies.js';
import type { FitSummary } from './summary.js';

function createCriterion(
  name: string,
  getStatistic: (fit: FitSummary) => number | undefined,
): Criterion {
  return { name, score: (fit) => (fit.degenerate ? Infinity : (getStatistic(fit) ?? Infinity)) };
}

/** The sum of squared leave-one-out residuals. */
export const press: Criterion = createCriterion('PRESS', (fit) => fit.press);

/** PRESS per residual degree of freedom, which penalises narrow bandwidths. */
export const pressStar: Criterion = createCriterion('PRESS*', (fit) => fit.pressStar);

/**
 * PRESS*, adjusted by the improvement over a linear fit, which also penalises wide bandwidths.
 * It chooses among bandwidths; between kinds of model it favours the one that interpolates.
 */
export const pressStarStar: Criterion = createCriterion('PRESS**', (fit) => fit.pressStarStar);

/** Generalised cross-validation. */
export const gcv: Criterion = createCriterion('GCV', (fit) => fit.gcv);

/** Akaike's information criterion. */
export const aic: Criterion = createCriterion('AIC', (fit) => fit.aic);

/** AIC with the small-sample correction. The error variance counts as a parameter. */
export const aicc: Criterion = createCriterion('AICc', (fit) => {
  if (fit.aic === undefined || fit.edf === undefined) return undefined;
  const parameterCount = fit.edf + 1;
  const correctionDf = fit.n - parameterCount - 1;
  return correctionDf > 1e-9
    ? fit.aic + (2 * parameterCount * (parameterCount + 1)) / correctionDf
    : undefined;
});
