import type { ModelFile } from './model-file.js';

/** The data that a report plots. */
export interface Plots {
  /** The settings that the slices and profiles pass through: the recommendation, or the closest compromise. */
  readonly through: Readonly<Record<string, number>>;
  /** For each pair of the most influential inputs. Empty for a single input. */
  readonly slices: readonly Slice[];
  readonly profiles: readonly Profile[];
  /** Every run or, in a large table, an even sample of them. */
  readonly runs: readonly PlottedRun[];
  /** By response, the normal quantile of each run in its quadratic's `diagnostics`, by studentized residual. */
  readonly normalScores: Readonly<Record<string, readonly (number | null)[]>>;
  /** By response, to predict with. Null for a model that cannot be saved. */
  readonly models: Readonly<Record<string, ModelFile | null>>;
  /** The confirmation runs and then the other next runs, as CSV to append to the table's file. */
  readonly runSheet: string;
}

/** A square grid over two inputs' tested ranges, ends included. Point (i, j) is at `j * size + i`, with i along `x`. */
export interface Slice {
  readonly x: string;
  readonly y: string;
  readonly size: number;
  readonly predicted: Readonly<Record<string, readonly number[]>>;
  readonly inside: readonly boolean[];
  /** Whether every response is within its limits. Null for a single goal without limits. */
  readonly acceptable: readonly boolean[] | null;
}

/** One input across its tested range. The band is the 95% interval for the mean, where the model has one. */
export interface Profile {
  readonly input: string;
  readonly values: readonly number[];
  readonly inside: readonly boolean[];
  readonly responses: Readonly<Record<string, ProfileCurve>>;
}

/** One response along a profile. `lower` and `upper` are null for a model without intervals. */
export interface ProfileCurve {
  readonly predicted: readonly number[];
  readonly lower: readonly number[] | null;
  readonly upper: readonly number[] | null;
}

export interface PlottedRun {
  readonly row: number;
  readonly block: string | null;
  readonly settings: Readonly<Record<string, number>>;
  /** Null where the response is missing. */
  readonly responses: Readonly<Record<string, number | null>>;
}
