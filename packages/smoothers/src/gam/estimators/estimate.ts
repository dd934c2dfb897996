import type { Context, Dataset, FitFacts } from '@ridgeline/core';
import type { Design } from '../design.js';
import type { Method } from '../options.js';
import type { Information } from '../smoothness/likelihood.js';
import type { Penalties } from '../smoothness/penalties.js';

/** The parts of a fit that do not depend on the response. */
export interface Setup {
  readonly design: Design;
  readonly penalties: Penalties;
  readonly method: Method;
}

/** A fit to one response. Members that few callers need are computed lazily. */
export interface Estimate {
  readonly logLambdas: Float64Array;
  readonly edf: number;
  /** The scale parameter, which multiplies the inverse information to give the covariance. */
  readonly scale: number;
  readonly ar1?: number;
  readonly getCoefficients: () => Float64Array;
  /** The expected information. */
  readonly getInformation: () => Information;
  readonly facts: Omit<FitFacts, 'data' | 'edf'>;
  /** For a fit that is linear in y: the fitted values of another response. */
  readonly computeFitted?: (y: Float64Array) => Float64Array;
}

export type Estimator = (data: Dataset, context?: Context) => Estimate;
