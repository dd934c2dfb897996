import { type Dataset, extent, mean, sumOfSquares } from '@ridgeline/core';
import { groupRows, sumSquaresWithinGroups } from '@ridgeline/core/internal';
import type { FittedWarpedProcess } from './component.js';
import type { EvaluationListener } from './evaluation-listener.js';
import { estimateInputMetric } from './input-metric.js';
import type { CovarianceKernel } from './kernels.js';
import { computeLooDiagnostics } from './loo-diagnostics.js';
import { integrateAboutMode } from './mode-search.js';
import { KRIGING_PRIOR } from './prior.js';
import { integrateOverPrior } from './prior-quadrature.js';
import { applyWarp, createProcess, type ProcessSpecification } from './process.js';
import { selectTrendForm } from './trend-form.js';
import { computeWarpLogOdds, createWarpWeighting } from './warp-weights.js';
import { NONLINEAR_WARPS } from './warps.js';
import { computeWeights } from './weights.js';

/** With this many residual degrees of freedom, a search may find structure that the input metric misses. */
const MIN_SEARCH_DF = 26;
/** As a fraction of y's standard deviation within blocks. Quadrature cannot distinguish less noise from none. */
const MIN_RELATIVE_NOISE = 0.015;
/** A search fits more hyperparameters, which biases its PRESS downwards, so it must be below this ratio. */
const MAX_PRESS_RATIO = 0.35;

/** Fits by quadrature over the prior, by a search for the mode, or by both and selects one. */
export function fitWarpedProcesses(
  data: Dataset,
  kernel: CovarianceKernel,
  onEvaluation?: EvaluationListener,
): FittedWarpedProcess[] {
  if (data.n > KRIGING_PRIOR.quadrature.maxRunCount)
    return fitByModeSearch({ data, kernel, form: 'shrunk' }, onEvaluation);
  const quadratureFit = fitByQuadrature(data, kernel, onEvaluation);
  const { df, form } = quadratureFit[0].process;
  const hasSearchDf = df >= MIN_SEARCH_DF;
  if (!hasSearchDf && estimateRelativeNoise(quadratureFit[0]) > MIN_RELATIVE_NOISE)
    return quadratureFit;
  const searchFit = fitByModeSearch(
    { data, kernel, form: hasSearchDf ? 'shrunk' : form },
    onEvaluation,
  );
  return computePress(searchFit) < MAX_PRESS_RATIO * computePress(quadratureFit)
    ? searchFit
    : quadratureFit;
}

/** The first process has the identity warp. */
export function fitByQuadrature(
  data: Dataset,
  kernel: CovarianceKernel,
  onEvaluation?: EvaluationListener,
): FittedWarpedProcess[] {
  const form = selectTrendForm(data);
  const unwarped = createProcess({ data, kernel, form, inputMetric: estimateInputMetric(data) });
  const [min, max] = extent(data.y);
  // A block effect is additive in y, and so not additive under a nonlinear warp.
  const warpNames = data.blocks || min === max ? [] : NONLINEAR_WARPS;
  const fits = [unwarped, ...warpNames.map((name) => applyWarp(unwarped, name))].map((process) => {
    const components = integrateOverPrior(process, onEvaluation);
    return { logOdds: computeWarpLogOdds(process, components), process, components };
  });
  const weights = createWarpWeighting(data)(fits.map(({ logOdds }) => logOdds));
  return fits.map((fit, index) => ({ ...fit, logWeight: Math.log(weights[index]) }));
}

function fitByModeSearch(
  specification: ProcessSpecification,
  onEvaluation?: EvaluationListener,
): FittedWarpedProcess[] {
  const process = createProcess(specification);
  return [
    { logOdds: 0, logWeight: 0, process, components: integrateAboutMode(process, onEvaluation) },
  ];
}

/** The noise's standard deviation, as a fraction of y's within blocks. */
function estimateRelativeNoise({ process, components }: FittedWarpedProcess): number {
  const residuals = components.map(({ residual }) => residual);
  const { data, df, spread } = process;
  const blocks = groupRows([data.blocks?.index ?? new Int32Array(data.n)]);
  const variance = sumSquaresWithinGroups(blocks, data.y) / data.n;
  return spread * Math.sqrt(mean(residuals, computeWeights(components)) / df / variance);
}

/** NaN, for which every comparison is false, when some run cannot be left out. */
function computePress(processes: readonly FittedWarpedProcess[]): number {
  const { looResiduals } = computeLooDiagnostics(processes);
  return looResiduals ? sumOfSquares(looResiduals, processes[0].process.data.weights) : NaN;
}
