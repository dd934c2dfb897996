import { memoize } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import type { NewtonPoint } from '@ridgeline/numerics/internal';
import type { EvaluationListener } from './evaluation-listener.js';
import { buildKernelParameters } from './kernels.js';
import { computeLikelihoodGradient } from './likelihood-gradient.js';
import { computePosterior, type Posterior } from './posterior.js';
import { computeLogUniformQuantile, type LogUniformRange } from './prior.js';
import type { Hyperparameters, Process } from './process.js';

/**
 * The negative log posterior density at the logits of some prior quantiles. In these coordinates
 * the prior's curvature keeps the mode finite even when the likelihood is flat.
 */
export interface PosteriorEvaluation extends NewtonPoint {
  readonly posterior: Posterior;
}

/**
 * `ranges` lists the prior of `signal`, each scale, each kernel parameter and `curvature`. The
 * returned function gives undefined where the covariance is numerically singular.
 */
export function createNegativeLogPosterior(
  process: Process,
  ranges: readonly LogUniformRange[],
  onEvaluation?: EvaluationListener,
): (logits: Float64Array) => PosteriorEvaluation | undefined {
  const logWidths = ranges.map(([min, max]) => Math.log(max / min));
  return (logits) => {
    onEvaluation?.(process.data.n);
    const posterior = computePosterior(process, decodeLogits(process, ranges, logits));
    if (!posterior) return undefined;
    const logPrior = logits.reduce((sum, logit) => sum + Math.log(computePriorDensity(logit)), 0);
    return {
      point: logits,
      value: -posterior.logLikelihood - logPrior,
      posterior,
      computeDerivatives: memoize(() => {
        const { gradient, information } = computeLikelihoodGradient(process, posterior);
        return {
          gradient: logits.map(
            (logit, index) =>
              2 * computeLogistic(logit) -
              1 -
              gradient[index] * logWidths[index] * computePriorDensity(logit),
          ),
          hessian: approximateHessian(information, logits, logWidths),
        };
      }),
    };
  };
}

/** The logits of `values`, which are in the order of `ranges` and strictly within them. */
export function encodeLogits(
  ranges: readonly LogUniformRange[],
  values: readonly number[],
): Float64Array {
  return Float64Array.from(ranges, ([min, max], index) =>
    Math.log(Math.log(values[index] / min) / Math.log(max / values[index])),
  );
}

function decodeLogits(
  { data, kernel }: Process,
  ranges: readonly LogUniformRange[],
  logits: Float64Array,
): Hyperparameters {
  const values = ranges.map((range, index) =>
    computeLogUniformQuantile(range, computeLogistic(logits[index])),
  );
  const scalesEnd = 1 + data.inputs.length;
  return {
    signal: values[0],
    scales: values.slice(1, scalesEnd),
    curvature: values[values.length - 1],
    kernelParameters: buildKernelParameters(kernel, values.slice(scalesEnd, -1)),
  };
}

/** The likelihood's information, transformed to the logits, plus the prior's. */
function approximateHessian(
  information: Dense,
  logits: Float64Array,
  logWidths: readonly number[],
): Dense {
  const { rows } = information;
  const jacobian = logits.map((logit, index) => logWidths[index] * computePriorDensity(logit));
  const values = information.values.map((value, index) => {
    const [row, column] = [index % rows, Math.floor(index / rows)];
    const priorCurvature = row === column ? 2 * computePriorDensity(logits[row]) : 0;
    return value * jacobian[row] * jacobian[column] + priorCurvature;
  });
  return { ...information, values };
}

function computeLogistic(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** The prior density of a logit, which is the derivative of the logistic function. */
function computePriorDensity(logit: number): number {
  return computeLogistic(logit) * computeLogistic(-logit);
}
