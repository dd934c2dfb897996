import type { Goal, Warning } from '@ridgeline/core';
import type { Limits } from '@ridgeline/domain';
import type { Outcome, UnmetGoal } from '@ridgeline/optimizers';
import type { QuadraticAnalysis } from './classical/quadratic.js';
import type { HeldOut } from './held-out.js';
import type { Plots } from './plot-data.js';
import type { Weakness } from './wording/fit.js';

/** The result of `analyze` or `recommendSettings`, as JSON-serialisable data. */
export interface Analysis {
  /** Null when the goals cannot be met; `unmet` then says why. */
  readonly recommendation: RecommendedSettings | null;
  readonly unmet: readonly UnmetGoal[];
  /** When the goals cannot be met: the settings with the minimum violation. */
  readonly closest: Outcome | null;
  readonly responses: Readonly<Record<string, ResponseAnalysis>>;
  /** The selected model and the candidate models that were compared with it. */
  readonly rivals: readonly ModelComparison[];
  readonly next: NextRuns;
  /** With any missing limits filled in from the predicted range. */
  readonly goals: readonly Goal[];
  readonly inputs: readonly string[];
  /** The minimum and maximum tested value of each input. */
  readonly ranges: Readonly<Record<string, Interval>>;
  /** The inputs that the user held or narrowed. */
  readonly limits: Limits;
  readonly runs: number;
  readonly block: { readonly name: string; readonly levels: readonly string[] } | null;
  /** The name of the domain check. */
  readonly domain: string;
  readonly regionKind: RegionKind;
  readonly seed: number;
  /** Warnings about the recommendation, then notes on how the table was read (see `isNote`). */
  readonly warnings: readonly Warning[];
  readonly text: AnalysisText;
  /** Null unless the option `plots` is true. */
  readonly plots: Plots | null;
}

export type Interval = readonly [lower: number, upper: number];

export interface RecommendedSettings extends Outcome {
  /** From 0 to 1. Null for a single goal without limits, which has no scale. */
  readonly desirability: number | null;
  readonly desirabilities: Readonly<Record<string, number>>;
  readonly intervals: Readonly<Record<string, ExpectedRange>>;
  /** Whether the settings lie on the edge of the tested region, so that better ones may lie beyond. */
  readonly onEdge: boolean;
}

/** Averaged over blocks. */
export interface ExpectedRange {
  readonly level: number;
  /** For the true mean. Null for a model that has no standard errors. */
  readonly mean: Interval | null;
  /** For one new run; from held-out errors if the model has no standard errors, and null if those fail too. */
  readonly run: Interval | null;
  /** The goal for which one bound is widened to correct for selection bias. Null for uncorrected intervals. */
  readonly widenedFor: 'maximize' | 'minimize' | null;
}

export interface ResponseAnalysis {
  /** The model that the recommendation comes from. */
  readonly model: string;
  readonly runs: number;
  readonly heldOut: HeldOut | null;
  /** Why the model is unreliable, or null if it is not. */
  readonly weakness: string | null;
  /** `weakness` as a code. */
  readonly weaknessCode: Weakness['code'] | null;
  readonly bestRun: BestRun;
  readonly quadratic: QuadraticAnalysis;
}

/** The run that came nearest to this response's goal. */
export interface BestRun {
  /** Its row in the file. */
  readonly row: number;
  readonly value: number;
  readonly block: string | null;
  /** What the recommended settings are predicted to give in that same block. */
  readonly recommendedInBlock: number | null;
}

/** `ranges` if the domain is the whole box of the tested ranges, although some corner has no run. */
export type RegionKind = 'region' | 'ranges';

/** `disagrees` and `less-accurate` both have another optimum, but only the first is credible. */
export type VerdictCode = 'agrees' | 'disagrees' | 'less-accurate' | 'not-fitted';

/** A candidate model's held-out errors and optimum. */
export interface ModelComparison {
  readonly model: string;
  /** By response. Null where it cannot be cross-validated. */
  readonly heldOut: Readonly<Record<string, HeldOut | null>>;
  /** The responses for which the recommendation uses this model. */
  readonly selectedFor: readonly string[];
  /** Whether each held-out error is at most 1.5 times the minimum among the candidates. */
  readonly credible: boolean;
  /** Its optimum, or its closest compromise. Null if it cannot be fitted. */
  readonly settings: Readonly<Record<string, number>> | null;
  /** Whether every input is within 15% of its range of the recommended setting. */
  readonly agrees: boolean | null;
  /** `verdictCode` in words. */
  readonly verdict:
    | 'same optimum'
    | 'optimum elsewhere, and as credible'
    | 'optimum elsewhere, but less accurate'
    | 'cannot be fitted';
  readonly verdictCode: VerdictCode;
}

export interface NextRuns {
  /** Runs at the best settings, and the 95% interval for their mean, averaged over blocks. Null if the goals cannot be met. */
  readonly confirmation: {
    readonly runs: number;
    readonly intervals: Readonly<Record<string, Interval | null>>;
  } | null;
  /**
   * `axial`: the existing runs cannot estimate curvature. `path`: the recommendation is on the edge,
   * and these follow the gradient beyond it. `improvement`: these maximise expected improvement.
   */
  readonly kind: 'axial' | 'path' | 'improvement';
  readonly runs: readonly Outcome[];
}

/** The phrases that the terminal and the report share. */
export interface AnalysisText {
  /** As in `Maximise yield, hold viscosity at 65`. */
  readonly aims: string;
  /** As in `13 runs, 2 inputs (time, temperature)`. */
  readonly size: string;
  /** The confirmation runs and their expected mean. Null if there is no recommendation. */
  readonly confirmation: string | null;
}
