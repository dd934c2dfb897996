import { type Dataset, mean } from '@ridgeline/core';
import { memoize, sumValues } from '@ridgeline/core/internal';
import { multiplyDesign } from '../design.js';
import { createConvergenceError } from '../errors.js';
import {
  checkResponse,
  computeVariance,
  computeVarianceDerivative,
  FAMILIES,
  type Family,
  type FamilyName,
  LINKS,
  type LinkName,
} from '../families.js';
import { computeRemlScale } from '../smoothness/criteria.js';
import { computeEdfs, type Likelihood } from '../smoothness/likelihood.js';
import { listEstimatedPenalties } from '../smoothness/penalties.js';
import { searchSmoothness } from '../smoothness/search.js';
import type { Estimator, Setup } from './estimate.js';
import { computeLeverages } from './least-squares.js';
import { computeInitialEta, computeRunQuantity, type Response, solvePirls } from './pirls.js';

/** Any family and link, by penalised likelihood. */
export function createGeneralizedEstimator(
  setup: Setup,
  name: FamilyName,
  linkName: LinkName,
): Estimator {
  const { design, penalties, method } = setup;
  const [family, link] = [FAMILIES[name], LINKS[linkName]];
  return (data, context) => {
    checkResponse(data, name);
    const { n, y, weights } = data;
    const response = { design, data, family, link, isCanonical: linkName === family.links[0] };
    const likelihood = createLikelihood(response, name, linkName);
    const { point, solution, penalty } = searchSmoothness(likelihood, penalties, method, context);
    const { deviance, coefficients, getExpected } = solution;
    const edf = sumValues(computeEdfs(getExpected(), penalty));
    const eta = multiplyDesign(design, coefficients);
    const fitted = eta.map(link.computeMean);
    // Under complete separation of successes from failures, the criterion has no minimum in lambda.
    const isSeparated = y.every(
      (value, row) => value % 1 === 0 && Math.abs(value - fitted[row]) < 1e-3,
    );
    if (family.isProportion && isSeparated && listEstimatedPenalties(penalties).length > 0) {
      throw likelihood.createError();
    }
    const scale = family.isCount ? 1 : computeFletcherScale(family, data, fitted, edf);

    const computeAic = (): number => {
      let aicScale = scale;
      if (family.hasSquaredDeviance) aicScale = deviance / n;
      else if (method === 'REML') aicScale = computeRemlScale(likelihood, solution, penalty).scale;
      const saturated = sumValues(
        y.map((value, row) =>
          family.computeSaturatedLogLikelihood(value, weights?.[row] ?? 1, aicScale),
        ),
      );
      return deviance / aicScale - 2 * saturated + 2 * (edf + Number(!family.isCount));
    };
    return {
      logLambdas: point,
      edf,
      scale,
      getCoefficients: () => coefficients,
      getInformation: getExpected,
      facts: {
        fitted,
        leverages: memoize(() =>
          computeLeverages(design, getExpected(), computeRunQuantity(response, eta, 'expected')),
        ),
        deviance,
        aic: computeAic,
        gcv: family.isCount ? (deviance + 2 * edf) / n - 1 : undefined,
      },
    };
  };
}

function createLikelihood(
  response: Response,
  name: FamilyName,
  link: LinkName,
): Likelihood & { createError(): Error } {
  const { design, data, family } = response;
  const information = sumValues(
    computeRunQuantity(response, computeInitialEta(response), 'expected'),
  );
  const [limit, separated] = family.isProportion
    ? ['0 or 1', 'no successes or no failures']
    : ['0', 'a response of 0'];
  const cause = response.link.isUnitless
    ? `the fitted means tend to ${limit}, which happens when a term or a block separates the runs with ${separated} from the rest. Use fewer terms, a smaller k or a fixed lambda, or add runs.`
    : `the ${link} link lets the fitted means leave the range of the ${name} family. Use the log link.`;
  return {
    n: data.n,
    solve: (penalty, warmStart) => solvePirls(response, penalty, warmStart),
    profileScale: family.createScaleProfile?.(data),
    logInformation: Math.log(information / design.gram.values[0]),
    createError: () => createConvergenceError(cause),
  };
}

/** Pearson's estimate of the scale, with the correction of Fletcher (2012). */
function computeFletcherScale(
  family: Family,
  data: Dataset,
  fitted: Float64Array,
  edf: number,
): number {
  const { n, y, weights } = data;
  const relative = fitted.map((mu, row) => (y[row] - mu) / computeVariance(family, mu));
  const pearson = sumValues(
    relative.map((residual, row) => (weights?.[row] ?? 1) * residual * (y[row] - fitted[row])),
  );
  const skew = mean(
    relative.map((residual, row) => residual * computeVarianceDerivative(family, fitted[row])),
  );
  return pearson / (n - edf) / (1 + Math.max(-0.9, skew));
}
