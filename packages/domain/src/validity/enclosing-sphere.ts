import { type Domain, type DomainCheck, extent, RidgelineError } from '@ridgeline/core';
import {
  checkOptions,
  decodePoint,
  formatNumber,
  gatherValues,
  getRow,
  rule,
} from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import {
  computeMercerSums,
  getColumns,
  type MercerKernel,
  selectRows,
  withSmo,
} from '@ridgeline/numerics/internal';
import { createDomain } from '../create-domain.js';
import { readTestedRuns } from '../tested-runs.js';

export interface EnclosingSphereOptions {
  /**
   * The Gaussian kernel's parameter, on inputs coded to [0, 1]. A larger value gives a tighter
   * boundary. Default 1.
   */
  readonly gamma?: number;
}

export interface SphereDomain extends Domain {
  /** The runs on the sphere, which alone determine it. */
  readonly supportVectors: number[][];
  /** The squared radius less the point's squared distance from the centre. Negative outside. */
  margin(point: readonly number[]): number;
}

const GAP_TOLERANCE = 1e-9;
/**
 * With hundreds of support vectors the duality gap closes slowly, and below this it has no visible
 * effect.
 */
const MAX_ACCEPTED_GAP = 1e-6;
/** Subtracted from the threshold, so that rounding never puts a run outside. */
const THRESHOLD_TOLERANCE = 1e-9;
const MAX_ITERATIONS = 1e6;
/** Few runs are support vectors, so few kernel rows are reused. */
const CACHE_BYTES = 8 * 2 ** 20;

/**
 * Creates the domain check that uses the smallest sphere enclosing the runs in the feature space of
 * a Gaussian kernel: hard-margin support vector data description. It can represent a concavity or a
 * hole, and it extends beyond the hull, so `lower` and `upper` are wider than the tested ranges.
 *
 * @param options - The kernel's `gamma`, from 0.001 to 1000000. Default 1.
 * @returns A check whose domains have `margin` and `supportVectors`.
 * @throws {RidgelineError} `invalid-option` if an option is unknown or invalid. Its `fit` throws
 *   `too-few-runs` if there are no runs, and `invalid-data` for invalid points. It throws
 *   `not-converged` if the solver reaches its iteration limit.
 * @example
 * ```ts
 * import { enclosingSphere } from '@ridgeline/domain';
 *
 * const domain = enclosingSphere({ gamma: 0.5 }).fit({ a: [0, 1, 0], b: [0, 0, 1] });
 * console.log(domain.contains([0.3, 0.3]), domain.margin([0.3, 0.3]));
 * ```
 */
export function enclosingSphere(options: EnclosingSphereOptions = {}): DomainCheck<SphereDomain> {
  checkOptions('enclosingSphere', options, {
    gamma: rule.number('a number from 0.001 to 1000000', (gamma) => gamma >= 1e-3 && gamma <= 1e6),
  });
  const kernel = { gamma: options.gamma ?? 1, degree: 0, coef0: 0 };
  return {
    name: 'seh',
    fit(x) {
      const runs = readTestedRuns(x);
      const coded = fromColumns(runs.getCodedColumns());
      const { support, weights, threshold } = solveSphereCenter(kernel, coded);
      const points = selectRows(coded, support);
      const isVarying = runs.lower.map((min, input) => runs.upper[input] > min);

      const computeBounds = (side: 0 | 1): number[] =>
        decodePoint(
          runs,
          getColumns(points).map((coordinates) =>
            /**
             * A coded bound on the domain along one input: below 0 for `side` 0, above 1 for `side`
             * 1. Distance in the other inputs only lowers a score, and beyond the runs the score in
             * this input decreases monotonically.
             */
            findAxisBound(kernel, fromColumns([coordinates]), weights, threshold, side),
          ),
        );
      /** A point that differs from a constant input's value has a kernel score of 0. */
      const hasConstantValues = (point: readonly number[]): boolean =>
        runs.isWithinRanges(
          point.map((value, input) => (isVarying[input] ? runs.lower[input] : value)),
        );
      const isEveryInputVarying = isVarying.every(Boolean);
      const computeMargins = (queries: readonly (readonly number[])[]): number[] => {
        const scores = computeMercerSums(kernel, points, weights, runs.encodeRows(queries));
        return queries.map(
          (point, row) =>
            2 * ((isEveryInputVarying || hasConstantValues(point) ? scores[row] : 0) - threshold),
        );
      };
      return createDomain(
        runs,
        { check: 'seh', options: { gamma: kernel.gamma } },
        {
          lower: computeBounds(0),
          upper: computeBounds(1),
          supportVectors: support.map((run) => getRow(runs.getDistinctColumns(), run)),
          margin: (point: readonly number[]) => computeMargins([point])[0],
          contains: (point: readonly number[]) => computeMargins([point])[0] >= 0,
          containsEach: (queries: readonly (readonly number[])[]) =>
            computeMargins(queries).map((margin) => margin >= 0),
        },
      );
    },
  };
}

/** Minimises a'Ka on the simplex. A point is inside when sum a_i k(x_i, q) reaches the threshold. */
function solveSphereCenter(
  kernel: MercerKernel,
  points: Dense,
): { support: number[]; weights: Float64Array; threshold: number } {
  const zero = new Float64Array(points.rows);
  const group = { lower: zero, upper: zero.slice().fill(Infinity), start: zero.with(0, 1) };
  const { coefficients, residuals, gap } = withSmo(points, CACHE_BYTES, (solve) =>
    solve({
      kernel,
      targets: zero,
      epsilon: 0,
      groups: [group],
      tolerance: GAP_TOLERANCE,
      iterations: MAX_ITERATIONS,
    }),
  );
  if (gap > MAX_ACCEPTED_GAP) {
    throw new RidgelineError(
      'not-converged',
      `enclosingSphere: with gamma ${kernel.gamma}, the solver stopped at its limit of ${MAX_ITERATIONS} iterations, ${formatNumber(gap, 2)} short of the smallest sphere. Use a smaller gamma, or convexHull.`,
    );
  }
  const support: number[] = [];
  for (let run = 0; run < points.rows; run++) if (coefficients[run] > 0) support.push(run);
  return {
    support,
    weights: gatherValues(coefficients, support),
    threshold: -extent(residuals)[1] - THRESHOLD_TOLERANCE,
  };
}

/** The bound is the first of this many equal outward steps whose score is below the threshold. */
const BOUND_STEP_COUNT = 64;

/**
 * A coded value below 0 or above 1 that no point inside can pass. Distance in the other inputs only
 * lowers a score, and beyond the runs the score in this input alone falls steadily.
 */
function findAxisBound(
  kernel: MercerKernel,
  coordinates: Dense,
  weights: Float64Array,
  threshold: number,
  side: 0 | 1,
): number {
  const step = ((2 * side - 1) * Math.sqrt(-Math.log(threshold) / kernel.gamma)) / BOUND_STEP_COUNT;
  const candidates = new Float64Array(BOUND_STEP_COUNT);
  for (let index = 0; index < BOUND_STEP_COUNT; index++)
    candidates[index] = side + (index + 1) * step;
  const scores = computeMercerSums(kernel, coordinates, weights, fromColumns([candidates]));
  return candidates[
    Math.min(scores.findLastIndex((score) => score >= threshold) + 1, BOUND_STEP_COUNT - 1)
  ];
}
