import type { Dataset, DomainCheck, Points, Rng } from '@ridgeline/core';

/** One replicate's data and, for a simulation, its ground truth. */
export interface Draw {
  /** The runs that each model is fitted to. */
  readonly data: Dataset;
  /** The true mean at a point, whose values are in the order of the data's inputs. */
  readonly truth?: (point: number[]) => number;
  /**
   * The points at which error against `truth` is measured. Default: Halton points in the domain.
   */
  readonly testPoints?: Points;
  /** The region for the test points and for regret. Default: the convex hull of the runs. */
  readonly domain?: DomainCheck;
}

/** A function that draws data from `rng`, or fixed data that every replicate uses. */
export type Scenario = ((rng: Rng) => Draw | Dataset) | Draw | Dataset;
