import type { Dataset } from './dataset.js';
import { computeGaussianAic, sumLogWeights } from './gaussian-aic.js';
import { memoize } from './lazy-evaluation.js';
import { fitReferencePolynomial } from './reference-polynomial.js';
import { mean, sumOfSquares, sumValues } from './sums.js';

/**
 * The fit to the training runs. Each statistic is computed when first read, and is undefined
 * where it does not apply. Sums of squares are weighted.
 */
export interface FitSummary {
  readonly n: number;
  readonly fitted: Float64Array;
  /** The diagonal of the hat matrix. */
  readonly leverages: Float64Array | undefined;
  /** Each run's y minus its prediction from the other runs. */
  readonly looResiduals: Float64Array | undefined;
  /** Whether a statistic depends on a singular fit. No criterion accepts such a fit. */
  readonly degenerate: boolean;
  readonly sse: number;
  /** Effective degrees of freedom: the trace of the hat matrix. */
  readonly edf: number | undefined;
  readonly r2: number | undefined;
  readonly adjustedR2: number | undefined;
  /** 1 - PRESS / total sum of squares. Negative when the mean predicts better. */
  readonly predictedR2: number | undefined;
  /** The sum of squared leave-one-out residuals. */
  readonly press: number | undefined;
  /** PRESS / (n - edf). */
  readonly pressStar: number | undefined;
  /** PRESS / (n - edf + (n - k - 1)(1 - SSE / SSE of the least-squares plane)), for k inputs. */
  readonly pressStarStar: number | undefined;
  /** n * deviance / (n - edf)^2. */
  readonly gcv: number | undefined;
  readonly aic: number | undefined;
  readonly deviance: number;
}

/** The members of a summary that are single numbers. */
export const SUMMARY_STATISTICS = [
  'n',
  'sse',
  'edf',
  'r2',
  'adjustedR2',
  'predictedR2',
  'press',
  'pressStar',
  'pressStarStar',
  'gcv',
  'aic',
  'deviance',
] as const;

/** A value, or a function that computes it when it is first needed. */
export type Deferred<Value> = Value | (() => Value);

/** The quantities that a model supplies to `summarize`. */
export interface FitFacts {
  /** The training runs. */
  readonly data: Dataset;
  /** The fitted value of each run. */
  readonly fitted: Deferred<Float64Array>;
  /** The diagonal of the hat matrix. Default undefined. */
  readonly leverages?: Deferred<Float64Array | undefined>;
  /** Default undefined. They are not derived from the leverages, which is exact for some models only. */
  readonly looResiduals?: Deferred<Float64Array | undefined>;
  /** Whether the fit is singular. Default false. */
  readonly degenerate?: Deferred<boolean>;
  /** By default the sum of the leverages. */
  readonly edf?: Deferred<number | undefined>;
  /** Default the sum of squared residuals. */
  readonly deviance?: Deferred<number>;
  /** Default the Gaussian AIC. */
  readonly aic?: Deferred<number | undefined>;
  /** Default n * deviance / (n - edf)^2. */
  readonly gcv?: Deferred<number | undefined>;
}

/**
 * Derives the statistics of a fit from the quantities that its model supplies.
 *
 * @param facts - The data and fitted values, with any optional quantities. Each may be a function,
 *   which is called once when first needed.
 * @returns A summary whose statistics are computed when read.
 * @example
 * ```ts
 * import { dataset, summarize } from '@ridgeline/core';
 *
 * const data = dataset({ x: { time: [1, 2, 3] }, y: [1, 3, 2] });
 * console.log(summarize({ data, fitted: Float64Array.of(1.5, 2, 2.5) }).r2); // 0.25
 * ```
 */
export function summarize(facts: FitFacts): FitSummary {
  return new Summary(facts, createBaseline(facts.data));
}

/** `summarize` for many fits to one data set, which caches the statistics that depend only on `data`. */
export function createSummarizer(data: Dataset): (facts: Omit<FitFacts, 'data'>) => FitSummary {
  const baseline = createBaseline(data);
  return (facts) => new Summary(facts, baseline);
}

/** Below this fraction of its scale, a statistic is rounding error. */
const ROUNDING_TOLERANCE = 1e-10;

/**
 * The leave-one-out residuals e / (1 - h) of a (penalised) least-squares fit. They are undefined
 * when some run alone determines a coefficient.
 */
export function computeLooResiduals(
  y: Float64Array,
  fitted: Float64Array,
  leverages: Float64Array,
): Float64Array | undefined {
  if (leverages.some((leverage) => leverage > 1 - ROUNDING_TOLERANCE)) return undefined;
  return y.map((value, run) => (value - fitted[run]) / (1 - leverages[run]));
}

interface Baseline {
  readonly data: Dataset;
  readonly getTotalSumOfSquares: () => number;
  readonly getLinearFit: () => { readonly sse: number; readonly df: number };
}

function createBaseline(data: Dataset): Baseline {
  return {
    data,
    getTotalSumOfSquares: memoize(() =>
      sumOfSquares(data.y, data.weights, mean(data.y, data.weights)),
    ),
    getLinearFit: memoize(() => {
      const { residuals, rank } = fitReferencePolynomial(data, 1);
      return { sse: sumOfSquares(residuals, data.weights), df: data.n - rank };
    }),
  };
}

function computeRatio(
  numerator: number | undefined,
  denominator: number | undefined,
): number | undefined {
  return numerator !== undefined && denominator !== undefined && denominator > 0
    ? numerator / denominator
    : undefined;
}

function computeComplement(fraction: number | undefined): number | undefined {
  return fraction === undefined ? undefined : 1 - fraction;
}

type Facts = Omit<FitFacts, 'data'>;
type Resolved<Fact> = Fact extends () => infer Value ? Value : Fact;

// A class, because a search makes summaries by the hundred thousand and prototype getters allocate nothing.
class Summary implements FitSummary {
  readonly n: number;
  readonly #facts: Facts;
  readonly #baseline: Baseline;
  #computed: Map<keyof Facts, unknown> | undefined;
  #sse: number | undefined;

  constructor(facts: Facts, baseline: Baseline) {
    this.n = baseline.data.n;
    this.#facts = facts;
    this.#baseline = baseline;
  }

  #resolveFact<Name extends keyof Facts>(name: Name): Resolved<Facts[Name]> {
    const fact: unknown = this.#facts[name];
    if (typeof fact !== 'function') return fact as Resolved<Facts[Name]>;
    this.#computed ??= new Map();
    return this.#computed.getOrInsertComputed(name, () => fact()) as Resolved<Facts[Name]>;
  }

  get #residualDf(): number | undefined {
    const { n, edf } = this;
    if (edf === undefined) return undefined;
    return n - edf > ROUNDING_TOLERANCE * n ? n - edf : 0;
  }

  get fitted(): Float64Array {
    return this.#resolveFact('fitted');
  }

  get leverages(): Float64Array | undefined {
    return this.#resolveFact('leverages');
  }

  get looResiduals(): Float64Array | undefined {
    return this.#resolveFact('looResiduals');
  }

  get degenerate(): boolean {
    return this.#resolveFact('degenerate') ?? false;
  }

  get sse(): number {
    const { y, weights } = this.#baseline.data;
    this.#sse ??= sumOfSquares(y, weights, this.fitted);
    return this.#sse;
  }

  get edf(): number | undefined {
    return this.#resolveFact('edf') ?? (this.leverages && sumValues(this.leverages));
  }

  get r2(): number | undefined {
    return computeComplement(computeRatio(this.sse, this.#baseline.getTotalSumOfSquares()));
  }

  get adjustedR2(): number | undefined {
    const variance = computeRatio(this.#baseline.getTotalSumOfSquares(), this.n - 1);
    return computeComplement(computeRatio(computeRatio(this.sse, this.#residualDf), variance));
  }

  get predictedR2(): number | undefined {
    return computeComplement(computeRatio(this.press, this.#baseline.getTotalSumOfSquares()));
  }

  get press(): number | undefined {
    const residuals = this.looResiduals;
    return residuals && sumOfSquares(residuals, this.#baseline.data.weights);
  }

  get pressStar(): number | undefined {
    return computeRatio(this.press, this.#residualDf);
  }

  get pressStarStar(): number | undefined {
    const residualDf = this.#residualDf;
    if (residualDf === undefined) return undefined;
    const linearFit = this.#baseline.getLinearFit();
    // If y is exactly linear no improvement is possible, and the ratio would be of two rounding errors.
    const isExactlyLinear =
      linearFit.sse <= ROUNDING_TOLERANCE ** 2 * this.#baseline.getTotalSumOfSquares();
    const gain = isExactlyLinear ? 0 : 1 - this.sse / linearFit.sse;
    return computeRatio(this.press, residualDf + linearFit.df * gain);
  }

  get deviance(): number {
    return this.#resolveFact('deviance') ?? this.sse;
  }

  get gcv(): number | undefined {
    if (this.#facts.gcv !== undefined) return this.#resolveFact('gcv');
    const residualDf = this.#residualDf;
    return computeRatio(this.n * this.deviance, residualDf && residualDf ** 2);
  }

  get aic(): number | undefined {
    if (this.#facts.aic !== undefined) return this.#resolveFact('aic');
    const { n, edf, sse } = this;
    if (edf === undefined || sse === 0 || this.#residualDf === 0) return undefined;
    return computeGaussianAic(n, sse, edf, sumLogWeights(this.#baseline.data));
  }

  /** The scalar statistics, which `JSON.stringify` would omit because they are prototype getters. */
  toJSON(): Partial<FitSummary> {
    return Object.fromEntries(SUMMARY_STATISTICS.map((name) => [name, this[name]]));
  }
}
