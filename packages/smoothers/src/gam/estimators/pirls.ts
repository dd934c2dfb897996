import { type Dataset, extent, mean } from '@ridgeline/core';
import { addScaled, dot, memoize } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import { combineColumns } from '@ridgeline/numerics/internal';
import {
  computeGram,
  computeQuadraticForms,
  computeScores,
  type Design,
  multiplyDesign,
} from '../design.js';
import { computeVariance, computeVarianceDerivative, type Family, type Link } from '../families.js';
import {
  factorInformation,
  type Information,
  type Quadratic,
  type Solution,
  solveInformation,
} from '../smoothness/likelihood.js';

/** A response with its distribution. */
export interface Response {
  readonly design: Design;
  readonly data: Dataset;
  readonly family: Family;
  readonly link: Link;
  readonly isCanonical: boolean;
}

const MAX_ITERATION_COUNT = 100;
const MAX_HALVING_COUNT = 30;

/**
 * Penalised iteratively reweighted least squares: Newton's method on the coefficients, with Fisher
 * scoring wherever the observed information is not positive definite.
 */
export function solvePirls(
  response: Response,
  penalty: Float64Array,
  warmStart?: Solution,
): Solution | undefined {
  const { design, family, link } = response;
  let current = warmStart
    ? evaluateIterate(response, warmStart.coefficients)
    : computeFirstIterate(response, penalty);
  const computeObjective = ({ deviance, coefficients }: Iterate): number =>
    deviance + dot(coefficients, coefficients, penalty);
  let lastStepSize = Infinity;
  for (let step = 0; step < MAX_ITERATION_COUNT && Number.isFinite(current.deviance); step++) {
    const { coefficients, eta, deviance } = current;
    // The expansion is independent of the penalty, so the first step reuses that of `warmStart`.
    const expansion = (step === 0 && warmStart?.expansion) || expandDeviance(response, current);
    const getFisherInformation = memoize(() =>
      factorInformation(
        computeGram(design, computeRunQuantity(response, eta, 'expected')),
        penalty,
      ),
    );
    const newton = factorInformation(expansion.gram, penalty);
    const information = newton ?? getFisherInformation();
    if (!information) return undefined;
    const descent = expansion.scores.map(
      (score, index) => score - penalty[index] * coefficients[index],
    );
    addScaled(descent, -1, combineColumns(expansion.gram, coefficients));
    const change = solveInformation(information, descent);
    const shift = multiplyDesign(design, change);
    const stepSize = computeMaxNorm(shift) / (link.isUnitless ? 1 : computeMaxNorm(eta));

    // Convergence is quadratic, so after a small step only rounding error remains.
    if (newton && (stepSize < 1e-11 || (lastStepSize < 1e-6 && stepSize < 1e-6))) {
      const observed = attachTraceGradient(response, newton, eta, 'observedDerivative');
      const getExpected = memoize(() =>
        response.isCanonical
          ? observed
          : attachTraceGradient(
              response,
              getFisherInformation() ?? newton,
              eta,
              'expectedDerivative',
            ),
      );
      return { coefficients, deviance, observed, getExpected, expansion };
    }
    // A large step with no decrease means that a mean tends to 0 or 1, and the coefficients
    // diverge.
    if (family.isCount && stepSize > 0.5 && dot(descent, change) < 1e-10) return undefined;

    const threshold =
      computeObjective(current) + 1e-10 * (computeObjective(current) + Number(family.isCount));
    let stepLength = 1;
    for (let halvings = 0; ; halvings++, stepLength /= 2) {
      if (halvings > MAX_HALVING_COUNT) return undefined;
      current = evaluateIterate(
        response,
        addStep(coefficients, stepLength, change),
        addStep(eta, stepLength, shift),
      );
      if (stepSize < 1e-6 || computeObjective(current) <= threshold) break;
    }
    lastStepSize = newton && stepLength === 1 ? stepSize : Infinity;
  }
  return undefined;
}

/** A per-run quantity, as a function of the run's eta. */
type RunQuantity = 'score' | 'observed' | 'expected' | 'observedDerivative' | 'expectedDerivative';

/**
 * With theta the canonical parameter, a run's score is w (y - mu) theta'. Minus its derivative is
 * the observed weight, whose expectation is w mu' theta'. Primes are derivatives in eta.
 */
export function computeRunQuantity(
  response: Response,
  eta: Float64Array,
  quantity: RunQuantity,
): Float64Array {
  const { data, family, link, isCanonical } = response;
  const { y, weights } = data;
  const isObserved = quantity === 'observed' || quantity === 'observedDerivative';
  const isDerivative = quantity === 'observedDerivative' || quantity === 'expectedDerivative';
  const values = new Float64Array(eta.length);
  for (let row = 0; row < eta.length; row++) {
    const mu = link.computeMean(eta[row]);
    const mu1 = link.computeDerivative(eta[row], mu);
    const V = computeVariance(family, mu);
    const theta1 = mu1 / V;
    const residual = y[row] - mu;
    let value = quantity === 'score' ? residual * theta1 : mu1 * theta1;
    if (isDerivative) value = link.computeSecondDerivative(eta[row], mu) * theta1;
    if (!isCanonical && (isDerivative || isObserved)) {
      const mu2 = link.computeSecondDerivative(eta[row], mu);
      const V1 = computeVarianceDerivative(family, mu) * mu1;
      const V2 = 2 * family.variance[2] * mu1 * mu1 + computeVarianceDerivative(family, mu) * mu2;
      const theta2 = (mu2 - theta1 * V1) / V;
      const theta3 =
        (link.computeThirdDerivative(eta[row], mu) - 2 * theta2 * V1 - theta1 * V2) / V;
      if (isDerivative) value += mu1 * theta2;
      if (isObserved) value += isDerivative ? mu1 * theta2 - residual * theta3 : -residual * theta2;
    }
    values[row] = weights ? weights[row] * value : value;
  }
  return values;
}

/** An initial eta for each run, computed from its y. */
export function computeInitialEta({ data, family, link }: Response): Float64Array {
  const fallback = link.computeEta(mean(data.y.map(Math.abs)));
  return data.y.map((y, row) => {
    const eta = link.computeEta(family.computeInitialMean(y, data.weights?.[row] ?? 1));
    return Number.isFinite(eta) ? eta : fallback;
  });
}

interface Iterate {
  readonly coefficients: Float64Array;
  readonly eta: Float64Array;
  /** Infinity when a mean is out of range. */
  readonly deviance: number;
}

function evaluateIterate(
  { design, data, family, link }: Response,
  coefficients: Float64Array,
  eta: Float64Array = multiplyDesign(design, coefficients),
): Iterate {
  const { y, weights } = data;
  const [min, max] = family.range;
  let deviance = 0;
  for (let row = 0; row < eta.length; row++) {
    const mu = link.computeMean(eta[row]);
    const isValid = mu > min && mu < max && (!link.isPositive || eta[row] > 0);
    deviance += isValid
      ? (weights ? weights[row] : 1) * family.computeDeviance(y[row], mu)
      : Infinity;
  }
  // Rounding can make the deviance of an exact fit zero or negative, and its logarithm is needed.
  return { coefficients, eta, deviance: Math.max(deviance, 1e-100) };
}

/** The weighted fit to the initial eta, or the intercept-only fit if that has a lower deviance. */
function computeFirstIterate(response: Response, penalty: Float64Array): Iterate {
  const { design, data, link } = response;
  const eta = computeInitialEta(response);
  const weights = computeRunQuantity(response, eta, 'expected');
  const information = factorInformation(computeGram(design, weights), penalty);
  const interceptOnly = penalty.map((_, index) =>
    index === 0 ? link.computeEta(mean(data.y, data.weights)) : 0,
  );
  const constant = evaluateIterate(response, interceptOnly);
  const fitted =
    information &&
    evaluateIterate(response, solveInformation(information, computeScores(design, eta, weights)));
  return fitted && !(constant.deviance < fitted.deviance) ? fitted : constant;
}

function expandDeviance(response: Response, { coefficients, eta, deviance }: Iterate): Quadratic {
  const gram = computeGram(response.design, computeRunQuantity(response, eta, 'observed'));
  const gradient = computeScores(response.design, computeRunQuantity(response, eta, 'score'));
  return {
    gram,
    scores: addStep(gradient, 1, combineColumns(gram, coefficients)),
    computeDeviance(other) {
      const change = addStep(other, -1, coefficients);
      return deviance - 2 * dot(change, gradient) + dot(change, combineColumns(gram, change));
    },
  };
}

function attachTraceGradient(
  response: Response,
  information: Information,
  eta: Float64Array,
  weightDerivative: RunQuantity,
): Information {
  const { design } = response;
  const computeTraceGradient = (matrix: Dense): Float64Array =>
    computeScores(
      design,
      computeQuadraticForms(design, matrix),
      computeRunQuantity(response, eta, weightDerivative),
    );
  return { ...information, computeTraceGradient };
}

function addStep(start: Float64Array, stepLength: number, step: Float64Array): Float64Array {
  const end = start.slice();
  addScaled(end, stepLength, step);
  return end;
}

function computeMaxNorm(values: Float64Array): number {
  const [min, max] = extent(values);
  return Math.max(-min, max);
}
