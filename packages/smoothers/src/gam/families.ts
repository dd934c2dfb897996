import { type Dataset, RidgelineError } from '@ridgeline/core';
import { computeStirlingRemainder, logGamma } from '@ridgeline/numerics/internal';
import {
  createGammaProfile,
  createGaussianProfile,
  type ScaleProfile,
} from './smoothness/scale-profiles.js';

export type FamilyName = 'gaussian' | 'poisson' | 'binomial' | 'gamma';
export type LinkName = 'identity' | 'log' | 'logit' | 'cloglog' | 'inverse' | 'sqrt';

/** The relation between the mean mu and the linear predictor eta. */
export interface Link {
  readonly computeEta: (mu: number) => number;
  readonly computeMean: (eta: number) => number;
  /** The first three derivatives of the mean, each given eta and the mean. */
  readonly computeDerivative: (eta: number, mu: number) => number;
  readonly computeSecondDerivative: (eta: number, mu: number) => number;
  readonly computeThirdDerivative: (eta: number, mu: number) => number;
  /** Whether eta is dimensionless, so that a change of 1 in it is large in any units of y. */
  readonly isUnitless: boolean;
  /** Whether eta must be above 0. */
  readonly isPositive?: boolean;
  /** Whether eta is the mean itself. */
  readonly isIdentity?: boolean;
}

export interface Family {
  /** The canonical link first. */
  readonly links: readonly LinkName[];
  /** c0, c1 and c2 of the variance function c0 + c1 mu + c2 mu^2. */
  readonly variance: readonly [number, number, number];
  /** Whether responses are counts (Poisson and binomial), whose scale parameter is 1. */
  readonly isCount: boolean;
  /** Whether y is a proportion, so that a term can separate the successes from the failures. */
  readonly isProportion?: boolean;
  /** Whether the deviance is a sum of squares, so the maximum-likelihood scale is deviance / n. */
  readonly hasSquaredDeviance?: boolean;
  /** Profiles the scale out of REML. Undefined when the scale is known to be 1. */
  readonly createScaleProfile?: (data: Dataset) => ScaleProfile;
  /** The open interval that contains the mean. */
  readonly range: readonly [number, number];
  /** For error messages: the valid values of y, and a remedy. */
  readonly expected: string;
  readonly computeInitialMean: (y: number, weight: number) => number;
  readonly computeDeviance: (y: number, mu: number) => number;
  /** A run's log likelihood in the saturated model, where mu = y. */
  readonly computeSaturatedLogLikelihood: (y: number, weight: number, scale: number) => number;
}

/** Keeps a probability strictly inside (0, 1), so that its variance is positive. */
const clampProbability = (probability: number): number =>
  Math.min(1 - 2 ** -53, Math.max(1e-300, probability));
const getMean = (_: number, mu: number): number => mu;
const computeCloglogDerivative = (eta: number): number => Math.exp(eta - Math.exp(eta));

export const LINKS: Readonly<Record<LinkName, Link>> = {
  identity: {
    computeEta: (mu) => mu,
    computeMean: (eta) => eta,
    computeDerivative: () => 1,
    computeSecondDerivative: () => 0,
    computeThirdDerivative: () => 0,
    isUnitless: false,
    isIdentity: true,
  },
  log: {
    computeEta: Math.log,
    computeMean: (eta) => Math.max(1e-300, Math.exp(eta)),
    computeDerivative: getMean,
    computeSecondDerivative: getMean,
    computeThirdDerivative: getMean,
    isUnitless: true,
  },
  logit: {
    computeEta: (mu) => Math.log(mu / (1 - mu)),
    computeMean: (eta) => clampProbability(1 / (1 + Math.exp(-eta))),
    computeDerivative: (_, mu) => mu * (1 - mu),
    computeSecondDerivative: (_, mu) => mu * (1 - mu) * (1 - 2 * mu),
    computeThirdDerivative: (_, mu) => mu * (1 - mu) * (1 - 6 * mu * (1 - mu)),
    isUnitless: true,
  },
  cloglog: {
    computeEta: (mu) => Math.log(-Math.log1p(-mu)),
    computeMean: (eta) => clampProbability(-Math.expm1(-Math.exp(eta))),
    computeDerivative: computeCloglogDerivative,
    computeSecondDerivative: (eta) => computeCloglogDerivative(eta) * (1 - Math.exp(eta)),
    computeThirdDerivative: (eta) =>
      computeCloglogDerivative(eta) * ((1 - Math.exp(eta)) ** 2 - Math.exp(eta)),
    isUnitless: true,
  },
  inverse: {
    computeEta: (mu) => 1 / mu,
    computeMean: (eta) => 1 / eta,
    computeDerivative: (_, mu) => -mu * mu,
    computeSecondDerivative: (_, mu) => 2 * mu ** 3,
    computeThirdDerivative: (_, mu) => -6 * mu ** 4,
    isUnitless: false,
    isPositive: true,
  },
  sqrt: {
    computeEta: Math.sqrt,
    computeMean: (eta) => eta * eta,
    computeDerivative: (eta) => 2 * eta,
    computeSecondDerivative: () => 2,
    computeThirdDerivative: () => 0,
    isUnitless: false,
    isPositive: true,
  },
};

/** a log(a / b), which tends to 0 with a. */
const computeRelativeEntropy = (a: number, b: number): number => (a > 0 ? a * Math.log(a / b) : 0);

export const FAMILIES: Readonly<Record<FamilyName, Family>> = {
  gaussian: {
    links: ['identity', 'log'],
    variance: [1, 0, 0],
    isCount: false,
    hasSquaredDeviance: true,
    createScaleProfile: ({ n }) => createGaussianProfile(n),
    range: [-Infinity, Infinity],
    expected: 'a number',
    computeInitialMean: (y) => y,
    computeDeviance: (y, mu) => (y - mu) ** 2,
    computeSaturatedLogLikelihood: (_, weight, scale) =>
      Math.log(weight / (2 * Math.PI * scale)) / 2,
  },
  poisson: {
    links: ['log', 'sqrt', 'identity'],
    variance: [0, 1, 0],
    isCount: true,
    range: [0, Infinity],
    expected: 'a count, 0 or more. Correct the value, or use the gaussian family',
    computeInitialMean: (y) => y + 0.1,
    computeDeviance: (y, mu) => 2 * (computeRelativeEntropy(y, mu) - (y - mu)),
    computeSaturatedLogLikelihood: (y, weight) =>
      weight * (computeRelativeEntropy(y, 1) - y - logGamma(y + 1)),
  },
  binomial: {
    links: ['logit', 'cloglog'],
    variance: [0, 1, -1],
    isCount: true,
    isProportion: true,
    range: [0, 1],
    expected: 'a proportion from 0 to 1. Divide successes by trials, and give trials as weights',
    computeInitialMean: (y, trials) => (trials * y + 0.5) / (trials + 1),
    computeDeviance: (y, mu) =>
      2 * (computeRelativeEntropy(y, mu) + computeRelativeEntropy(1 - y, 1 - mu)),
    computeSaturatedLogLikelihood: (y, trials) =>
      logGamma(trials + 1) -
      logGamma(trials * y + 1) -
      logGamma(trials * (1 - y) + 1) +
      trials * (computeRelativeEntropy(y, 1) + computeRelativeEntropy(1 - y, 1)),
  },
  gamma: {
    links: ['inverse', 'log', 'identity'],
    variance: [0, 0, 1],
    isCount: false,
    createScaleProfile: createGammaProfile,
    range: [0, Infinity],
    expected: 'above 0. Correct the value, or use another family',
    computeInitialMean: (y) => y,
    computeDeviance: (y, mu) => 2 * ((y - mu) / mu - Math.log(y / mu)),
    computeSaturatedLogLikelihood: (y, weight, scale) =>
      weight * (computeStirlingRemainder(1 / scale).value - Math.log(y)),
  },
};

/**
 * Whether the model is Gaussian with the identity link, and so a penalised least-squares problem.
 */
export function isPlainGaussian(family: FamilyName, link: LinkName): boolean {
  return Boolean(FAMILIES[family].hasSquaredDeviance && LINKS[link].isIdentity);
}

export function computeVariance({ variance }: Family, mu: number): number {
  return variance[0] + mu * (variance[1] + mu * variance[2]);
}

export function computeVarianceDerivative({ variance }: Family, mu: number): number {
  return variance[1] + 2 * mu * variance[2];
}

export function checkResponse({ y }: Dataset, name: FamilyName): void {
  const { range, isCount, expected } = FAMILIES[name];
  const [min, max] = range;
  const row = y.findIndex((value) => value > max || (isCount ? value < min : value <= min));
  if (row < 0) return;
  throw new RidgelineError(
    'invalid-data',
    ({ getRowNumber }) =>
      `y is ${y[row]} in row ${getRowNumber(row)}, but a ${name} response must be ${expected}.`,
  );
}
