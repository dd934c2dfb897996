import {
  type Context,
  type Dataset,
  fitAcrossBlocks,
  type Model,
  mean,
  type Regressor,
  RidgelineError,
  type Rng,
  rngOf,
  summarize,
  sumOfSquares,
} from '@ridgeline/core';
import {
  checkOptions,
  createProgressReporter,
  createStageReporter,
  formatNumber,
  memoize,
  type Progress,
  requireSize,
  rule,
} from '@ridgeline/core/internal';
import {
  type Axis,
  createAxis,
  createExplicitAxis,
  searchLattice,
  type Tunable,
} from '../common/lattice-search.js';
import { restoreRowOrder, subsampleRuns } from '../common/standard-runs.js';
import { EXPANSION_FORMAT } from '../kernel-machines/expansion.js';
import {
  buildGammaAxis,
  checkKernel,
  computeKernelScale,
  createKernel,
  KERNEL_RULES,
  type KernelOptions,
  standardizeForKernel,
} from '../kernel-machines/kernel.js';
import { createInverseFactory, type InverseFactory } from './inverse.js';
import { type DistinctPoints, mergeReplicates, type RidgeSolution, solveRidge } from './system.js';

export interface KernelRidgeOptions extends KernelOptions {
  /**
   * The penalty on a'Ka, not multiplied by n: a value, or a list to search. 0 interpolates the
   * runs. Default: tuned.
   */
  readonly lambda?: Tunable;
}

export interface KernelRidgeModel extends Model {
  /** The given or tuned values; with `scale`, in standardised units. */
  readonly parameters: { readonly gamma: number | undefined; readonly lambda: number };
}

const LIMITS = { minRunCount: 2, maxRunCount: 5000, maxInputCount: 500 };
/** Each trial costs O(n^3), so the full search uses a sample of at most this many runs. */
const MAX_SEARCH_RUN_COUNT = 500;
/**
 * The truncation error allowed in a low-rank K, relative to lambda. Solutions are refined
 * afterwards but leverages are not: approximate ones suffice to rank parameters, but not for a
 * summary.
 */
const TRUNCATION = { solution: 1e-4, summary: 1e-9 };
/** The residual tolerance of the final solution, relative to the standard deviation of y. */
const FINAL_TOLERANCE = 1e-9;

/**
 * Creates a kernel ridge regressor with an unpenalised intercept: problem (10) of Kocsis and
 * Mankovits (2013), plus a penalty. Omitted parameters are tuned by exact leave-one-out error.
 *
 * @param options - The kernel and the penalty.
 * @returns A regressor whose models report the `parameters` used.
 * @throws `invalid-option` if an option is invalid or does not apply to the kernel. Fitting throws
 *   `too-few-runs` below 2 runs, `too-large` above 5,000 runs or 500 inputs, and `no-valid-fit` if
 *   the system is numerically singular.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { kernelRidge } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const model = kernelRidge({ gamma: 0.5 }).fit(data);
 * console.log(model.predict({ dose: [4.5] }), model.parameters.lambda);
 * ```
 */
export function kernelRidge(options: KernelRidgeOptions = {}): Regressor<KernelRidgeModel> {
  checkOptions('kernelRidge', options, {
    ...KERNEL_RULES,
    lambda: rule.oneOrList(rule.nonNegative),
  });
  checkKernel('kernelRidge', options);
  const settings = structuredClone(options);
  return {
    name: 'kernel-ridge',
    fit(data, context) {
      requireSize(data, 'kernelRidge', LIMITS);
      return fitAcrossBlocks(data, (adjusted) => fitRidge(adjusted, settings, context));
    },
  };
}

function fitRidge(data: Dataset, options: KernelRidgeOptions, context?: Context): KernelRidgeModel {
  const runs = standardizeForKernel(data, options);
  const { units, rows } = runs;
  const sites = mergeReplicates(runs);
  const progress = createProgressReporter(context);
  progress(0);
  const [gamma, lambda] = selectParameters(
    sites,
    options,
    rngOf(context),
    createStageReporter(progress, 0, 0.9),
  );
  const kernel = createKernel(options, gamma);
  const solveSystem = (truncation: number): RidgeSolution =>
    solveRidge(sites, createInverseFactory(kernel, sites, truncation), lambda, FINAL_TOLERANCE) ??
    throwSingularError(options, gamma, lambda);
  const { coefficients, intercept } = solveSystem(TRUNCATION.solution);
  progress(1);

  const predictor = EXPANSION_FORMAT.predictor({
    units,
    kernel,
    points: sites.points,
    coefficients: coefficients.slice(),
    intercept,
  });
  // Solved again on demand, so that the model does not retain an n-by-n matrix.
  const getLooDiagnostics = memoize(() => solveSystem(TRUNCATION.summary).getLooDiagnostics());
  return {
    warnings: [],
    ...predictor,
    parameters: { gamma: options.kernel === 'linear' ? undefined : gamma, lambda },
    summary: memoize(() =>
      summarize({
        data,
        fitted: () => predictor.predict(data.x),
        leverages: () => restoreRowOrder(getLooDiagnostics().leverages, rows),
        looResiduals: () =>
          restoreRowOrder(getLooDiagnostics().looResiduals, rows).map(
            (value) => value * units.y.spread,
          ),
      }),
    ),
  };
}

function selectParameters(
  sites: DistinctPoints,
  options: KernelRidgeOptions,
  rng: Rng,
  progress: Progress,
): number[] {
  const { points, weights } = sites.runs;
  const gammas = buildGammaAxis(options, points);
  const lambdas = createAxis(options.lambda, () => ({
    centre: 0.01 * mean(weights) * computeKernelScale(options, gammas, points),
    ratio: 2,
    steps: [22, 18],
    scan: 3,
  }));
  if (sites.means.length <= MAX_SEARCH_RUN_COUNT)
    return minimizePress(sites, [gammas, lambdas], options, progress);

  // A sample gives approximate parameters. Given lists and lambda are then searched on all the
  // runs.
  const sample = mergeReplicates(
    subsampleRuns(sites.runs, MAX_SEARCH_RUN_COUNT, rng.fork('sample')),
  );
  const [gamma, lambda] = minimizePress(
    sample,
    [gammas, lambdas],
    options,
    createStageReporter(progress, 0, 0.2),
  );
  const narrowed = [
    gammas.given ? gammas : createExplicitAxis(gamma),
    lambdas.given ? lambdas : { ...lambdas, start: lambdas.values.indexOf(lambda), scan: 0 },
  ];
  return minimizePress(sites, narrowed, options, createStageReporter(progress, 0.2, 1));
}

function minimizePress(
  sites: DistinctPoints,
  axes: Axis[],
  options: KernelOptions,
  progress: Progress,
): number[] {
  const { weights } = sites.runs;
  let last: { gamma: number; createInverse: InverseFactory } | undefined;
  const computePress = ([gamma, lambda]: number[]): number => {
    if (last?.gamma !== gamma)
      last = {
        gamma,
        createInverse: createInverseFactory(
          createKernel(options, gamma),
          sites,
          TRUNCATION.solution,
        ),
      };
    const solution = solveRidge(sites, last.createInverse, lambda);
    return solution ? sumOfSquares(solution.getLooDiagnostics().looResiduals, weights) : Infinity;
  };
  return searchLattice(axes, weights.length, computePress, progress);
}

function throwSingularError(
  { kernel = 'rbf' }: KernelOptions,
  gamma: number,
  lambda: number,
): never {
  const gammaAdvice = kernel === 'rbf' ? `, or a gamma above ${formatNumber(gamma)}` : '';
  throw new RidgelineError(
    'no-valid-fit',
    `kernelRidge: with lambda ${formatNumber(lambda)}, the ${kernel} kernel matrix is numerically singular. Give a larger lambda${gammaAdvice}, or omit lambda to have it tuned.`,
  );
}
