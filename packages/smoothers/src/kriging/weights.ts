interface LogWeighted {
  /** Up to a constant that is common to its list. */
  readonly logWeight: number;
}

/** A component with less weight than this costs time and has no material effect on predictions. */
const NEGLIGIBLE_WEIGHT = 1e-5;

/** log(sum(exp(logarithms))), computed without overflow. */
export function computeLogSumExp(logarithms: readonly number[]): number {
  const max = Math.max(...logarithms);
  return max + Math.log(logarithms.reduce((sum, value) => sum + Math.exp(value - max), 0));
}

/** Weights that sum to 1, from their logarithms. */
export function normaliseLogWeights(logWeights: readonly number[]): number[] {
  const logTotal = computeLogSumExp(logWeights);
  return logWeights.map((logWeight) => Math.exp(logWeight - logTotal));
}

export function computeWeights(items: readonly LogWeighted[]): number[] {
  return normaliseLogWeights(items.map(({ logWeight }) => logWeight));
}

/** Removes the negligible items of a mixture that itself has `parentWeight` in a larger one. */
export function removeNegligible<Item extends LogWeighted>(
  items: readonly Item[],
  parentWeight: number = 1,
): Item[] {
  const weights = computeWeights(items);
  const threshold = Math.min(NEGLIGIBLE_WEIGHT / parentWeight, Math.max(...weights));
  return items.filter((_, index) => weights[index] >= threshold);
}
