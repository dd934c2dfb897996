import { memoize } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import type { Estimate, Setup } from './estimators/estimate.js';
import { FAMILIES, type FamilyName, type LinkName } from './families.js';
import { computeEdfs } from './smoothness/likelihood.js';
import { sumPenalties } from './smoothness/penalties.js';
import { computePosteriorMoments, type PosteriorMoments } from './smoothness/uncertainty.js';
import type { BuiltTerm, TermShape } from './terms.js';

/** All that prediction needs, as plain data. */
export interface GamState {
  readonly inputs: readonly string[];
  /** Every input of the data, used or not. */
  readonly fittedOn: readonly string[];
  readonly blockNames?: readonly string[];
  readonly family: FamilyName;
  readonly link: LinkName;
  readonly terms: readonly TermState[];
  /** Maps `coefficients` to those of the intercept, the blocks and each term's functions. */
  readonly transform: Dense;
  readonly coefficients: Float64Array;
  /** The Bayesian covariance of `coefficients`. */
  readonly covariance: Dense;
  /**
   * For intervals; `scale` is the marginal variance of one run. It is expensive, so it may be a
   * getter.
   */
  readonly spread: PosteriorMoments;
}

export interface TermState extends TermShape {
  /** The indexes of the term's coefficients. */
  readonly columns: readonly number[];
  readonly edf: number;
  readonly lambda: readonly number[];
}

export function buildState(
  metadata: Pick<GamState, 'inputs' | 'fittedOn' | 'blockNames' | 'family' | 'link'>,
  { design, penalties }: Setup,
  terms: readonly BuiltTerm[],
  estimate: Estimate,
): GamState {
  const { logLambdas, edf, scale, ar1 = 0 } = estimate;
  const [coefficients, information] = [estimate.getCoefficients(), estimate.getInformation()];
  const inverse = information.getInverse();
  const edfs = computeEdfs(information, sumPenalties(penalties, logLambdas));
  const getMoments = memoize((): PosteriorMoments => {
    const mode = { n: design.raw.rows, gram: information.gram, logLambdas, coefficients, edf };
    const moments = computePosteriorMoments(
      FAMILIES[metadata.family].isCount ? mode : { ...mode, scale },
      penalties,
    );
    return { ...moments, scale: moments.scale / (1 - ar1 * ar1) };
  });
  return {
    ...metadata,
    terms: terms.map(({ shape }, index) => ({
      ...shape,
      columns: design.columns[index],
      edf: design.columns[index].reduce((sum, column) => sum + edfs[column], 0),
      lambda: Array.from(logLambdas, Math.exp).filter(
        (_, penaltyIndex) => penalties.all[penaltyIndex].term === index,
      ),
    })),
    transform: design.transform,
    coefficients,
    covariance: { ...inverse, values: inverse.values.map((value) => scale * value) },
    get spread() {
      return getMoments();
    },
  };
}
