import { sumValues } from '@ridgeline/core/internal';
import { generateHaltonPoints } from '@ridgeline/numerics/internal';
import { type Component, createComponent } from './component.js';
import { computeCorrelation } from './correlation.js';
import type { EvaluationListener } from './evaluation-listener.js';
import { buildKernelParameters, listKernelRanges } from './kernels.js';
import { requirePosterior } from './posterior.js';
import { computeLogUniformQuantile, KRIGING_PRIOR, type LogUniformRange } from './prior.js';
import type { Process } from './process.js';

/** A node's first coordinates are the quantiles of `signal`, `curvature` and `bend`. */
const VARIANCE_COUNT = 3;

/**
 * Quasi-Monte Carlo quadrature: fixed nodes of the prior, each weighted by its prior probability and
 * likelihood. It needs no optimiser and no seed. The input metric supplies the anisotropy, so one
 * length scale serves all inputs, and the nodes of a grid use one correlation matrix unless the
 * kernel has hyperparameters.
 */
export function integrateOverPrior(
  process: Process,
  onEvaluation?: EvaluationListener,
): Component[] {
  const { data, kernel, runs, warp } = process;
  const { identityGrids, warpGrids, quadraticVariance } = KRIGING_PRIOR.quadrature;
  const grids = warp.isLinear ? identityGrids : warpGrids;
  const kernelRanges = listKernelRanges(kernel);
  const nodes = generateHaltonPoints(
    sumValues(grids.map(({ nodeCount }) => nodeCount)),
    VARIANCE_COUNT + kernelRanges.length,
  );
  return grids.flatMap((grid) => {
    onEvaluation?.(process.data.n);
    const scales = data.inputs.map(() => grid.lengthScale);
    const correlation =
      kernelRanges.length === 0 ? computeCorrelation(kernel, { scales }, runs.points) : undefined;
    const logPrior = Math.log(grid.probability / grid.nodeCount);
    return nodes.splice(0, grid.nodeCount).map(([signal, curvature, bend, ...kernelQuantiles]) => {
      const hyperparameters = {
        signal: computeVariance(grid.signalVariance, signal),
        scales,
        curvature: computeVariance(quadraticVariance, curvature),
        bend: computeVariance(grid.higherOrderVariance, bend),
        kernelParameters: buildKernelParameters(
          kernel,
          kernelRanges.map((range, index) =>
            computeLogUniformQuantile(range, kernelQuantiles[index]),
          ),
        ),
      };
      const posterior = requirePosterior(process, hyperparameters, correlation);
      return createComponent(process, posterior, posterior.logLikelihood + logPrior);
    });
  });
}

/** A variance without a range is 0. */
function computeVariance(range: LogUniformRange | undefined, probability: number): number {
  return range ? computeLogUniformQuantile(range, probability) : 0;
}
