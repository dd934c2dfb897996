import { mean } from '@ridgeline/core';
import { sumColumnSquares } from '@ridgeline/numerics/internal';
import type { FittedWarpedProcess } from './component.js';
import { computePrecisionFactors, MIN_RESIDUAL } from './posterior.js';
import { KRIGING_PRIOR } from './prior.js';
import { computeLogJacobian, createWarpWeighting } from './warp-weights.js';
import { computeLogSumExp, computeWeights, normaliseLogWeights } from './weights.js';

/** The mixture's leverage and leave-one-out residual for each run. */
interface LooDiagnostics {
  readonly leverages: Float64Array;
  /** Undefined when a single run determines a coefficient that has a flat prior. */
  readonly looResiduals: Float64Array | undefined;
}

/** One run's diagnostics under one warp. */
interface RunDiagnostics {
  readonly leverage: number;
  /** NaN if the run cannot be left out. */
  readonly looResidual: number;
  /** The warp's log odds without the run. */
  readonly logOdds: number;
}

/**
 * The analytic leave-one-out formula. Components and warps are reweighted by their likelihood without
 * the run. The components' hyperparameters, the input metric, the ranges of the inputs and of y, and
 * the prior odds of the warps (with the probability that y is not quadratic) are held fixed.
 */
export function computeLooDiagnostics(processes: readonly FittedWarpedProcess[]): LooDiagnostics {
  const { data } = processes[0].process;
  const computeWarpWeights = createWarpWeighting(data);
  const weights = computeWeights(processes);
  const byWarp = processes.map(computeRunDiagnostics);
  const byRun = Array.from(data.y, (_, run) => byWarp.map((runs) => runs[run]));
  const looResiduals = Float64Array.from(byRun, (diagnostics) =>
    mean(
      diagnostics.map(({ looResidual }) => looResidual),
      computeWarpWeights(diagnostics.map(({ logOdds }) => logOdds)),
    ),
  );
  return {
    leverages: Float64Array.from(byRun, (diagnostics) =>
      mean(
        diagnostics.map(({ leverage }) => leverage),
        weights,
      ),
    ),
    looResiduals: looResiduals.some(Number.isNaN) ? undefined : looResiduals,
  };
}

/** A component's leave-one-out residual is its run weight over the precision's diagonal (Dubrule 1983). */
function computeRunDiagnostics({
  process,
  components,
  logOdds,
}: FittedWarpedProcess): RunDiagnostics[] {
  const { data, df, warp, noise, spread } = process;
  const weights = computeWeights(components);
  let hasEssentialRun = df <= 1;
  const diagonals = components.map((component) => {
    const [inverse, correction] = computePrecisionFactors(component.getPosterior()).map(
      sumColumnSquares,
    );
    hasEssentialRun ||= inverse.some((value, run) => correction[run] > (1 - 1e-9) * value);
    return inverse.map((value, run) => value - correction[run]);
  });
  const logEvidence =
    computeLogSumExp(components.map(({ logWeight }) => logWeight)) + computeLogJacobian(process);

  return Array.from(data.y, (y, run) => {
    const precisions = diagonals.map((diagonal) => diagonal[run]);
    const leverage = 1 - noise[run] * mean(precisions, weights);
    if (hasEssentialRun) return { leverage, looResidual: NaN, logOdds };
    const residuals = components.map(
      ({ runWeights }, index) => runWeights[run] / precisions[index],
    );
    const logWeights = components.map(({ logWeight, residual, runWeights }, index) => {
      const looSse = Math.max(residual - runWeights[run] * residuals[index], MIN_RESIDUAL * data.n);
      const devianceChange =
        df * Math.log(residual) - (df - 1) * Math.log(looSse) - Math.log(precisions[index]);
      return logWeight + devianceChange / 2;
    });
    const looLogEvidence = computeLogSumExp(logWeights) + computeLogJacobian(process, run);
    const warpedResidual = spread * mean(residuals, normaliseLogWeights(logWeights));
    return {
      leverage,
      looResidual: y - warp.invert(warp.apply(y) - warpedResidual),
      logOdds: logOdds + KRIGING_PRIOR.warps.evidenceExponent * (looLogEvidence - logEvidence),
    };
  });
}
