/** A mean over replicates. The standard error is null with only one. */
export interface Estimate {
  readonly mean: number;
  readonly standardError: number | null;
  readonly count: number;
}

export interface MeasureStatistics extends Estimate {
  /**
   * False if the measure has no direction, or if the model has a value in under 90% of the
   * replicates in which any model has one. It is then neither best nor compared with the best.
   */
  readonly isRanked: boolean;
  readonly isBest: boolean;
  /** This model's value minus the best model's, paired over the replicates that both completed. */
  readonly fromBest: Estimate | null;
  /** Whether the 95% interval of `fromBest` contains zero. */
  readonly tiesBest: boolean;
}
