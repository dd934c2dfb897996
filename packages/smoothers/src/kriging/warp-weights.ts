import { type Dataset, mean } from '@ridgeline/core';
import { buildPolynomialTerms, findDistinctRowIndexes, sumValues } from '@ridgeline/core/internal';
import type { Component } from './component.js';
import { KRIGING_PRIOR } from './prior.js';
import type { Process } from './process.js';
import { computeLogSumExp, computeWeights, normaliseLogWeights } from './weights.js';

/** Values closer than this fraction of the range are one level. It is not a simple ratio, which avoids ties. */
const LEVEL_TOLERANCE = 0.107;

/** The log posterior odds of a warp, from its quadrature nodes, up to a constant common to all warps. */
export function computeWarpLogOdds(process: Process, components: readonly Component[]): number {
  const prior = KRIGING_PRIOR.warps;
  const logEvidence =
    computeLogSumExp(components.map(({ logWeight }) => logWeight)) + computeLogJacobian(process);
  if (!process.warp.isLinear) return prior.logPriorOdds + prior.evidenceExponent * logEvidence;
  const nonQuadraticProbability = sumValues(
    computeWeights(components).filter((_, index) => components[index].hyperparameters.signal > 0),
  );
  return (
    prior.evidenceExponent * logEvidence -
    prior.nonQuadraticExponent *
      Math.log(nonQuadraticProbability + prior.minNonQuadraticProbability)
  );
}

/** Returns a function from the warps' log odds, with the identity first, to their weights. */
export function createWarpWeighting({
  columns,
}: Dataset): (logOdds: readonly number[]) => number[] {
  const { minIdentifyingCount, maxUnidentifiedWeight } = KRIGING_PRIOR.warps;
  const lackOfFitDf =
    findDistinctRowIndexes(columns).length - 1 - buildPolynomialTerms(columns.length, 2).length;
  const isIdentified = Math.min(lackOfFitDf, ...columns.map(countLevels)) >= minIdentifyingCount;
  const maxWeight = isIdentified ? 1 : maxUnidentifiedWeight;
  return (logOdds) =>
    normaliseLogWeights(logOdds).map(
      (weight, index) => maxWeight * weight + (index === 0 ? 1 - maxWeight : 0),
    );
}

function countLevels(column: Float64Array): number {
  const sorted = column.toSorted();
  const width = LEVEL_TOLERANCE * (sorted[sorted.length - 1] - sorted[0]);
  let [count, start] = [1, sorted[0]];
  for (const value of sorted) if (value > start + width) [count, start] = [count + 1, value];
  return count;
}

/**
 * Converts a log likelihood from the warped, standardised scale to that of y, so that warps can be
 * compared. As in Box and Cox (1964), the geometric mean of the warp's derivative counts once for
 * each degree of freedom. `omittedRun` is the index of a run to leave out.
 */
export function computeLogJacobian(
  { data, warp, df, spread }: Process,
  omittedRun?: number,
): number {
  const logDerivatives = data.y
    .filter((_, run) => run !== omittedRun)
    .map((y) => Math.log(warp.differentiate(y)));
  return (omittedRun === undefined ? df : df - 1) * (mean(logDerivatives) - Math.log(spread || 1));
}
