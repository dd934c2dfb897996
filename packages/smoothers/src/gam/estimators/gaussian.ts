import { type Dataset, mean } from '@ridgeline/core';
import {
  computeGaussianAic,
  computeLooResiduals,
  memoize,
  sumLogWeights,
} from '@ridgeline/core/internal';
import { computeScores, multiplyDesign } from '../design.js';
import { solveInformation } from '../smoothness/likelihood.js';
import type { Estimator, Setup } from './estimate.js';
import {
  addToIntercept,
  computeLeverages,
  createEstimate,
  createSmoother,
  createWeightedProblem,
} from './least-squares.js';

/** Independent Gaussian errors. */
export function createGaussianEstimator(setup: Setup, runs: Dataset): Estimator {
  const { design } = setup;
  const { n, weights } = runs;
  const fitSmooth = createSmoother(setup, design.gram);
  const logWeight = sumLogWeights(runs);
  return ({ y }, context) => {
    const centre = mean(y, weights);
    const smoothed = fitSmooth(createWeightedProblem(design, y, weights, centre), context);
    const { deviance } = smoothed;
    const { logLambdas, edf, scale, getCoefficients, getInformation } = createEstimate(
      setup,
      design.gram,
      smoothed,
      centre,
    );
    const getFitted = memoize(() => multiplyDesign(design, getCoefficients()));
    const getLeverages = memoize(() => computeLeverages(design, getInformation(), weights));
    return {
      logLambdas,
      edf,
      scale,
      getCoefficients,
      getInformation,
      facts: {
        fitted: getFitted,
        leverages: getLeverages,
        looResiduals: () => computeLooResiduals(y, getFitted(), getLeverages()),
        deviance,
        aic: computeGaussianAic(n, deviance, edf, logWeight),
      },
      computeFitted(other) {
        const otherMean = mean(other, weights);
        const scores = computeScores(design, other, weights, otherMean);
        return multiplyDesign(
          design,
          addToIntercept(solveInformation(getInformation(), scores), otherMean),
        );
      },
    };
  };
}
