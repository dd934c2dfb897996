import type { PredictOptions } from './blocks.js';
import type { Dataset } from './dataset.js';
import type { Warning } from './errors.js';
import type { Points } from './points.js';
import type { Rng } from './random.js';
import type { FitSummary } from './summary.js';

/** The optional environment of a long or randomised computation. */
export interface Context {
  /** The source of random numbers. Default `createRng()`. */
  readonly rng?: Rng;
  /** Aborts the computation, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called as steps complete. */
  readonly onProgress?: (completed: number, total: number) => void;
}

/** The laws that a strategy does not satisfy, by name, each with its reason. */
export type Exemptions = Readonly<Record<string, string>>;

/** The members of every strategy. A composite strategy inherits the exemptions of its parts. */
export interface Strategy {
  readonly name: string;
  readonly exempt?: Exemptions;
}

/** A method of fitting a response surface to runs. */
export interface Regressor<M extends Model = Model> extends Strategy {
  fit(data: Dataset, context?: Context): M;
  /** For many responses on one design: does the shared work once, with results bit-identical to `fit`. */
  prepare?(data: Dataset): (y: Float64Array, context?: Context) => M;
}

/** A fitted surface. Its capabilities are its optional members. */
export interface Model {
  /** May be a subset of the data's inputs. */
  readonly inputs: readonly string[];
  readonly warnings: readonly Warning[];
  /** In natural units. Named points are matched by name. */
  predict(x: Points, options?: PredictOptions): Float64Array;
  summary(): FitSummary;
  /** The standard error of each predicted mean. */
  standardErrors?(x: Points, options?: PredictOptions): Float64Array;
  intervals?(x: Points, options?: IntervalOptions): Intervals;
  /** For a model that is linear in y: the summary for another response, with hyperparameters fixed. */
  summaryFor?(y: Float64Array): FitSummary;
  save?(): SavedModel;
  /** Joint draws of the true mean at `x` from the posterior: one array for each draw, in natural units. */
  samplePosterior?(x: Points, sampleCount: number, context?: Context): Float64Array[];
  /**
   * Whether `summary().looResiduals` estimate the error on new runs, because nothing was tuned to
   * minimise them. Otherwise that error is measured by cross-validation.
   */
  readonly hasUntunedLooResiduals?: boolean;
  /** Whether `intervals` are classical, and are reported without the correction for selection bias. */
  readonly hasClassicalIntervals?: boolean;
}

export interface IntervalOptions extends PredictOptions {
  /** The confidence level. Default 0.95. */
  readonly level?: number;
  /** The true mean at the point (the default), or what a new run there would measure. */
  readonly of?: 'mean' | 'run';
  /** With `of: 'run'`, how many new runs are averaged. Default 1. */
  readonly runs?: number;
}

export interface Intervals {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json;
}

export interface SavedModel {
  readonly kind: string;
  readonly version: number;
  readonly state: Json;
}

/** Reads back what one kind of model's `save` wrote. */
export interface ModelLoader {
  readonly kind: string;
  /** The newest version that it reads. It reads every earlier one too. */
  readonly version: number;
  /** `loadPart` reads a saved model that is held inside this one. */
  load(state: Json, version: number, loadPart: (saved: unknown) => Model): Model;
}

/** Scores a fit. Lower is better, and Infinity rejects it. */
export interface Criterion extends Strategy {
  score(fit: FitSummary): number;
}

/** One bandwidth; one per input; or one per run and input. In coded units. */
export type Bandwidths = number | number[] | number[][];

export interface BandwidthProblem {
  /** The runs, coded to [0, 1]. */
  readonly points: number[][];
  readonly y: Float64Array;
  readonly weights?: Float64Array;
  readonly assess: Assessor;
}

export interface Assessor {
  /** The fit that these bandwidths would give. */
  (bandwidths: Bandwidths): FitSummary;
  /** For a search by PRESS alone. */
  readonly press?: {
    /** The score of that fit under the criterion `press`, computed without a full summary. */
    readonly score: (bandwidths: Bandwidths) => number;
    /** For each input, the derivative of PRESS by the logarithm of its bandwidths. */
    readonly slopes: (bandwidths: Bandwidths) => number[];
  };
}

export interface BandwidthSelector extends Strategy {
  select(problem: BandwidthProblem, context?: Context): Bandwidths;
}

export interface SearchProblem {
  /** May return Infinity where it is not defined. */
  readonly objective: (point: number[]) => number;
  readonly lower: readonly number[];
  readonly upper: readonly number[];
  readonly start?: readonly number[];
  readonly gradient?: (point: number[]) => ArrayLike<number>;
}

/** `no-finite-value`: the objective was infinite at every point tried. */
export type StopReason = 'converged' | 'iteration-limit' | 'no-finite-value';

export interface Search {
  readonly point: number[];
  /** The objective at `point`. */
  readonly value: number;
  /** The number of calls of the objective. */
  readonly evaluations: number;
  readonly stopped: StopReason;
}

/** Minimises within box bounds, independently of any `Domain`. */
export interface Optimizer extends Strategy {
  minimize(problem: SearchProblem, context?: Context): Search;
}

/** A method of estimating the region that a set of runs has tested. */
export interface DomainCheck<D extends Domain = Domain> extends Strategy {
  fit(x: Points): D;
}

/** A region of settings. Points are in natural units, in the order of `inputs`. */
export interface Domain {
  readonly inputs: readonly string[];
  readonly lower: readonly number[];
  readonly upper: readonly number[];
  /** Points known to be inside. */
  readonly anchors: number[][];
  contains(point: readonly number[]): boolean;
  /**
   * A faster `contains` for a batch, which `whichInside` uses if present. A copy that overrides
   * `contains` inherits it, so it must defer to an overridden `this.contains`, as the built-in ones
   * do.
   */
  containsEach?(points: readonly (readonly number[])[]): boolean[];
  /**
   * The nearest point inside. If it is absent, or `contains` rejects its result, a search bisects
   * towards an anchor.
   */
  project?(point: readonly number[]): number[];
  /**
   * A domain that encloses this one and is the convex hull of its anchors. `restrict` uses it for an
   * exact projection onto the restricted region, and checks each result with `contains`.
   */
  getEnclosingHull?(): Domain;
  /** What `loadDomain` needs to rebuild this region. A domain without it cannot be saved. */
  save?(): SavedDomain;
}

export interface SavedDomain {
  /** The identifier of the built-in check that rebuilds the region. */
  readonly check: string;
  /** The check's options, if any, and under `limits` the list of limits applied by `restrict`. */
  readonly options?: JsonObject;
  readonly inputs: readonly string[];
  /** The distinct runs that the check is fitted to. */
  readonly runs: readonly number[][];
}
