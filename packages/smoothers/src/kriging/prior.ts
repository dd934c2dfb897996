/** The bounds of a hyperparameter whose prior is log-uniform. Both are above 0. */
export type LogUniformRange = readonly [min: number, max: number];

/** Quadrature nodes that share one length scale. */
export interface QuadratureGrid {
  /** The prior probability of the grid, divided equally among its nodes. */
  readonly probability: number;
  /** The kernel's length scale, in ranges of the inputs after the input metric is applied. */
  readonly lengthScale: number;
  /** The number of nodes, which are taken from a Halton sequence. */
  readonly nodeCount: number;
  /** The variance of the kernel term. If omitted, it is 0. */
  readonly signalVariance?: LogUniformRange;
  /** The variance of the coefficient of each input's cube and fourth power. If omitted, it is 0. */
  readonly higherOrderVariance?: LogUniformRange;
}

/** The constants of `kriging`'s prior. Every variance is relative to the noise variance. */
export interface KrigingPrior {
  /** The prior for small data sets, which is integrated at fixed nodes. */
  readonly quadrature: {
    /** The maximum run count. With more runs the posterior is too narrow for fixed nodes. */
    readonly maxRunCount: number;
    /**
     * The variance of a shrunk coefficient of the quadratic. A few runs cannot show that the noise
     * is zero, so neither this variance nor those of the grids exceed 10,000.
     */
    readonly quadraticVariance: LogUniformRange;
    /**
     * The grids for the unwarped response. The last is the exact quadratic: some other surface
     * always fits a few runs as well, but extrapolates worse.
     */
    readonly identityGrids: readonly QuadratureGrid[];
    /** The grids for each nonlinear warp. There are five such warps, so each has fewer nodes. */
    readonly warpGrids: readonly QuadratureGrid[];
  };
  /** The prior for the search for the mode. It is wide enough for inert inputs and noise-free runs. */
  readonly modeSearch: {
    /** The variance of the kernel term. */
    readonly signalVariance: LogUniformRange;
    /** Each input's length scale, as a fraction of its range. */
    readonly lengthScale: LogUniformRange;
    /** If the runs' spacing divided by this is below the minimum of `lengthScale`, it replaces it. */
    readonly spacingDivisor: number;
    /** The variance of a shrunk coefficient of the quadratic. */
    readonly quadraticVariance: LogUniformRange;
  };
  /** The prior over warps of the response. */
  readonly warps: {
    /** The log prior odds of each nonlinear warp against the identity. */
    readonly logPriorOdds: number;
    /**
     * The power that tempers each warp's marginal likelihood. No warp is exactly right, and with
     * few residual degrees of freedom a wrong one can fit by chance.
     */
    readonly evidenceExponent: number;
    /**
     * The odds of a nonlinear warp are multiplied by the posterior probability that the response is
     * not quadratic, to this power. A centred paraboloid and a Gaussian peak fit the same runs of a
     * composite design and have the same optimum, so the simpler one is preferred.
     */
    readonly nonQuadraticExponent: number;
    /** Added to that probability, so that its logarithm is finite. */
    readonly minNonQuadraticProbability: number;
    /**
     * The number of levels of every input, and of distinct runs beyond the quadratic's coefficients,
     * that identifies a warp. A parabola interpolates three levels under any warp.
     */
    readonly minIdentifyingCount: number;
    /** The maximum total weight of the nonlinear warps when the design does not identify them. */
    readonly maxUnidentifiedWeight: number;
  };
  /** The input metric, which is estimated from the gradient of a pilot quadratic. */
  readonly inputMetric: {
    /** The variance of a coefficient of the pilot quadratic. It causes little shrinkage. */
    readonly pilotVariance: number;
    /** The variance of an input, coded to [-1, 1], over a typical design. */
    readonly inputVariance: number;
    /** The metric is isotropic if the squared gradient is far below this fraction of the pilot's residual variance. */
    readonly residualVarianceFraction: number;
    /** Added to each input's importance, relative to the average, since a quadratic can miss an effect. */
    readonly minImportance: number;
    /** The factor on the off-diagonal entries, since few runs estimate a rotation only roughly. */
    readonly offDiagonalWeight: number;
    /** The power of the eigenvalues. At 1/2, distance would be proportional to the directional derivative. */
    readonly eigenvalueExponent: number;
    /** The power of an input's relative importance that scales its shrunk terms. */
    readonly importanceExponent: number;
  };
}

/**
 * The constants of `kriging`'s prior, deeply frozen. `KrigingPrior` documents each of them.
 *
 * @example
 * ```ts
 * import { KRIGING_PRIOR } from '@ridgeline/smoothers';
 *
 * console.log(KRIGING_PRIOR.quadrature.identityGrids.map((grid) => grid.lengthScale));
 * ```
 */
export const KRIGING_PRIOR: KrigingPrior = freezeDeeply<KrigingPrior>({
  quadrature: {
    maxRunCount: 80,
    quadraticVariance: [0.03, 1e4],
    identityGrids: [
      ...[0.3, 0.6, 1.2, 2.4].map(
        (lengthScale): QuadratureGrid => ({
          probability: 0.15,
          lengthScale,
          nodeCount: 12,
          signalVariance: [0.1, 1e4],
          higherOrderVariance: [0.001, 1e3],
        }),
      ),
      { probability: 0.4, lengthScale: 1.2, nodeCount: 6 },
    ],
    warpGrids: [
      {
        probability: 1,
        lengthScale: 1.2,
        nodeCount: 8,
        signalVariance: [1, 1e4],
        higherOrderVariance: [0.001, 1e3],
      },
    ],
  },
  modeSearch: {
    signalVariance: [0.01, 1e9],
    lengthScale: [0.15, 1e4],
    spacingDivisor: 3,
    quadraticVariance: [1e-5, 1e9],
  },
  warps: {
    logPriorOdds: -3,
    evidenceExponent: 0.5,
    nonQuadraticExponent: 1.5,
    minNonQuadraticProbability: 1e-12,
    minIdentifyingCount: 4,
    maxUnidentifiedWeight: 0.5,
  },
  inputMetric: {
    pilotVariance: 10,
    inputVariance: 0.5,
    residualVarianceFraction: 0.3,
    minImportance: 0.05,
    offDiagonalWeight: 0.5,
    eigenvalueExponent: 0.3,
    importanceExponent: 0.25,
  },
});

/** The quantile at `probability` of the log-uniform distribution on a range. */
export function computeLogUniformQuantile(
  [min, max]: LogUniformRange,
  probability: number,
): number {
  return min * (max / min) ** probability;
}

function freezeDeeply<Value extends object>(value: Value): Value {
  for (const child of Object.values(value)) if (typeof child === 'object') freezeDeeply(child);
  return Object.freeze(value);
}
