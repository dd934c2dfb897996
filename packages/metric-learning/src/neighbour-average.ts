import { mean } from '@ridgeline/core';
import { sumValues } from '@ridgeline/core/internal';
import { getTieThreshold, type Neighbours } from '@ridgeline/numerics/internal';
import type { Runs, Sites } from './sites.js';

/** `inverse-square` weights a neighbour by 1 / distance^2, and interpolates the runs. */
export type Weighting = 'uniform' | 'inverse-square';

/**
 * Selects the k nearest runs from the sites near a query, and predicts their weighted mean. Runs
 * that tie with the k-th get equal fractional weights that bring the count to k, so the result is
 * independent of row order.
 */
export class NeighbourAverage {
  /**
   * After `selectNeighbours`: the first `untiedCount` sites have full weight, and the others up to
   * `size` have weight `tieFraction`.
   */
  untiedCount = 0;
  size = 0;
  tieFraction = 1;
  /** After `predict`: the coefficient in the prediction of a run of weight 1 at the query. */
  selfInfluence = 0;

  readonly #sites: Sites;
  readonly #isDistanceWeighted: boolean;
  /** Every site has one run of weight 1. In a large table, each value not fetched saves a cache miss. */
  readonly #hasUnitSites: boolean;
  /** One site may have runs left out. These fields describe its remaining runs. */
  #reducedSite = -1;
  #reducedCount = 0;
  #reducedWeight = 0;
  #reducedMean = 0;
  /** The index of the last selected site, and the number of runs up to and including it. */
  #lastIndex = 0;
  #runCount = 0;
  /**
   * The sums of weighted responses and of weights over the first `#summedCount` sites, all untied.
   */
  #summedCount = 0;
  #sum = 0;
  #totalWeight = 0;

  constructor(sites: Sites, weighting: Weighting) {
    this.#sites = sites;
    this.#hasUnitSites = hasUnitSites(sites);
    this.#isDistanceWeighted = weighting === 'inverse-square';
  }

  /** Leaves out every run at a site, and restores any runs left out before. */
  leaveOutSite(site: number): void {
    this.#reducedSite = site;
    this.#reducedCount = 0;
  }

  /** Leaves out one run, given all the runs at its site. */
  leaveOutRun({ siteIndexes, y, weights }: Runs, run: number, siteRuns: readonly number[]): void {
    const site = siteIndexes[run];
    const { masses, means } = this.#sites;
    this.#reducedSite = site;
    this.#reducedCount = siteRuns.length - 1;
    if (this.#reducedCount === 0) return;
    if (weights[run] <= 0.75 * masses[site]) {
      this.#reducedWeight = masses[site] - weights[run];
      this.#reducedMean =
        means[site] + (weights[run] / this.#reducedWeight) * (means[site] - y[run]);
      return;
    }
    // Subtracting most of a sum would cause catastrophic cancellation.
    const others = siteRuns.filter((other) => other !== run);
    const otherWeights = others.map((other) => weights[other]);
    this.#reducedWeight = sumValues(otherWeights);
    this.#reducedMean = mean(
      others.map((other) => y[other]),
      otherWeights,
    );
  }

  #getRunCount(site: number): number {
    if (site === this.#reducedSite) return this.#reducedCount;
    return this.#hasUnitSites ? 1 : this.#sites.counts[site];
  }

  /** Selects the `k` nearest runs, or all runs if there are fewer. */
  selectNeighbours(neighbours: Neighbours, k: number): void {
    this.#resetSelection(neighbours);
    this.#extendSelection(neighbours, k);
  }

  #resetSelection({ rows }: Neighbours): void {
    this.#lastIndex = 0;
    this.#runCount = this.#getRunCount(rows[0]);
    this.#summedCount = 0;
    this.#sum = 0;
    this.#totalWeight = 0;
  }

  #extendSelection(
    { size: neighbourCount, rows, distances, tolerance }: Neighbours,
    k: number,
  ): void {
    while (this.#runCount < k && this.#lastIndex + 1 < neighbourCount)
      this.#runCount += this.#getRunCount(rows[++this.#lastIndex]);
    const last = this.#lastIndex;
    let tiedRunCount = this.#getRunCount(rows[last]);
    let nearerRunCount = this.#runCount - tiedRunCount;
    let untiedCount = last;
    for (
      ;
      untiedCount > 0 && getTieThreshold(distances[untiedCount - 1], tolerance) >= distances[last];
      untiedCount--
    ) {
      tiedRunCount += this.#getRunCount(rows[untiedCount - 1]);
      nearerRunCount -= this.#getRunCount(rows[untiedCount - 1]);
    }
    const tieThreshold = getTieThreshold(distances[last], tolerance);
    let size = last + 1;
    for (; size < neighbourCount && distances[size] <= tieThreshold; size++)
      tiedRunCount += this.#getRunCount(rows[size]);

    this.untiedCount = untiedCount;
    this.size = size;
    this.tieFraction = Math.min((k - nearerRunCount) / tiedRunCount, 1);
  }

  /**
   * Equations 1 and 2. Under inverse-square weights, runs at the query itself get all the weight.
   */
  predict(neighbours: Neighbours, k: number): number {
    this.#resetSelection(neighbours);
    return this.extendPrediction(neighbours, k);
  }

  /**
   * Repeats `predict` for the same neighbours and a larger `k`, processing only the additional
   * runs.
   */
  extendPrediction(neighbours: Neighbours, k: number): number {
    this.#extendSelection(neighbours, k);
    const { rows, distances, tolerance } = neighbours;
    const { masses, means } = this.#sites;
    const first = this.#getRunCount(rows[0]) === 0 ? 1 : 0;
    const zeroThreshold = tolerance * tolerance;
    const isExact = this.#isDistanceWeighted && distances[first] <= zeroThreshold;

    // Centred on the nearest response, so that equal responses give that value exactly.
    const origin = rows[first] === this.#reducedSite ? this.#reducedMean : means[rows[first]];
    let sum = this.#sum;
    let totalWeight = this.#totalWeight;
    for (let index = Math.max(first, this.#summedCount); index < this.size; index++) {
      const site = rows[index];
      const isReduced = site === this.#reducedSite;
      if (isReduced && this.#reducedCount === 0) continue;
      if (isExact && distances[index] > zeroThreshold) break;
      let weight = isReduced ? this.#reducedWeight : this.#hasUnitSites ? 1 : masses[site];
      if (index >= this.untiedCount) weight *= this.tieFraction;
      if (this.#isDistanceWeighted && !isExact) weight *= distances[first] / distances[index];
      sum += weight * ((isReduced ? this.#reducedMean : means[site]) - origin);
      totalWeight += weight;
      if (index >= this.untiedCount) continue;
      this.#summedCount = index + 1;
      this.#sum = sum;
      this.#totalWeight = totalWeight;
    }
    this.selfInfluence = (this.untiedCount > 0 ? 1 : this.tieFraction) / totalWeight;
    return origin + sum / totalWeight;
  }
}

function hasUnitSites({ counts, masses }: Sites): boolean {
  for (let site = 0; site < counts.length; site++)
    if (counts[site] !== 1 || masses[site] !== 1) return false;
  return true;
}
