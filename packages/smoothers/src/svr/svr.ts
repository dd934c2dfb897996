import {
  type Context,
  type Dataset,
  fitAcrossBlocks,
  type Model,
  type Regressor,
  rngOf,
  summarize,
  type Warning,
} from '@ridgeline/core';
import {
  createProgressReporter,
  createStageReporter,
  defineGetters,
  dot,
  formatCount,
  formatNumber,
  gatherValues,
  getRow,
  memoize,
  requireSize,
} from '@ridgeline/core/internal';
import { getColumns, selectRows } from '@ridgeline/numerics/internal';
import { convertToNaturalUnits, restoreRowOrder, roundToGrid } from '../common/standard-runs.js';
import { EXPANSION_FORMAT, type Expansion } from '../kernel-machines/expansion.js';
import { createKernel, standardizeForKernel } from '../kernel-machines/kernel.js';
import { checkSvrOptions, type SvrOptions } from './options.js';
import { computeDefaultTolerance, type Tube, withTubeSolver } from './tube.js';
import { chooseSetting } from './tuning.js';

/** The runs with nonzero coefficients: those on or outside the tube. */
export interface SupportVectors {
  /** Their zero-based row indexes in the data, ascending. */
  readonly rows: readonly number[];
  /** In natural units, in the order of the model's inputs. */
  readonly points: number[][];
  /** alpha - alpha' for each. */
  readonly coefficients: Float64Array;
}

/** With `scale`, the parameters, coefficients and intercept are in standardised units. */
export interface SvrModel extends Model {
  /** The given or tuned values. In the nu form, `epsilon` is the fitted half-width. */
  readonly parameters: {
    readonly C: number;
    readonly gamma: number | undefined;
    readonly epsilon: number;
    readonly nu: number | undefined;
  };
  readonly supportVectors: SupportVectors;
  readonly intercept: number;
  /** The final solve's stopping reason, cost and violation of the optimality conditions. */
  readonly solver: Pick<Tube, 'stopped' | 'iterations' | 'kernelValues' | 'gap'>;
}

const LIMITS = { minRunCount: 2, maxRunCount: 200_000, maxInputCount: 500 };
/** Up to this run count, a tolerance 1e5 times smaller has negligible cost. */
const MAX_HIGH_PRECISION_RUN_COUNT = 100;

/**
 * Creates a support vector regressor, which minimises the surface's norm plus a cost for each error
 * outside a tube of half-width `epsilon`. By default it standardises x and y, and tunes `C`,
 * `gamma` and `epsilon` by cross-validation.
 *
 * @param options - The kernel, the loss and the solver's limits.
 * @returns A regressor whose models report their `parameters`, `supportVectors` and `solver`
 *   status.
 * @throws `invalid-option` if an option is invalid or does not apply to the kernel, or both
 *   `epsilon` and `nu` are given. Fitting throws `too-few-runs` below 2 runs, `too-large` above
 *   200,000 runs or 500 inputs, and `invalid-data` if the kernel overflows.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { svr } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const model = svr({ C: [1, 10], gamma: 0.5, epsilon: 0.1 }).fit(data);
 * console.log(model.predict({ dose: [4.5] }), model.supportVectors.rows);
 * ```
 */
export function svr(options: SvrOptions = {}): Regressor<SvrModel> {
  checkSvrOptions(options);
  const settings = structuredClone(options);
  return {
    name: 'svr',
    fit(data, context) {
      requireSize(data, 'svr', LIMITS);
      return fitAcrossBlocks(data, (adjusted) => fitSvr(adjusted, settings, context));
    },
  };
}

function fitSvr(data: Dataset, options: SvrOptions, context?: Context): SvrModel {
  const exact = standardizeForKernel(data, options);
  const runs = options.scale === false ? exact : roundToGrid(exact);
  const { units, weights, rows } = runs;
  const totalProgress = createProgressReporter(context);
  const setting = chooseSetting(
    runs,
    options,
    rngOf(context),
    createStageReporter(totalProgress, 0, 0.8),
  );

  const defaultTolerance = computeDefaultTolerance(runs);
  const {
    tolerance = data.n <= MAX_HIGH_PRECISION_RUN_COUNT ? 1e-5 * defaultTolerance : defaultTolerance,
  } = options;
  const progress = createStageReporter(totalProgress, setting.searched ? 0.8 : 0, 1);
  const tube = withTubeSolver(runs, options, (solve) =>
    solve({ setting, weights, tolerance, progress }),
  );
  totalProgress(1);

  const { stopped, iterations, kernelValues, gap, intercept } = tube;
  const support = [...rows.keys()].filter((run) => tube.coefficients[run] !== 0);
  const expansion: Expansion = {
    units,
    kernel: createKernel(options, setting.gamma),
    points: selectRows(runs.points, support),
    coefficients: gatherValues(tube.coefficients, support),
    intercept,
  };
  const getSupportVectors = memoize((): SupportVectors => {
    const ordered = support.toSorted((a, b) => rows[a] - rows[b]);
    return {
      rows: ordered.map((run) => rows[run]),
      points: ordered.map((run) => getRow(runs.sorted.columns, run)),
      coefficients: gatherValues(tube.coefficients, ordered),
    };
  });
  const computeFitted = (): Float64Array => {
    const standard = runs.y.map((value, run) => value - tube.residuals[run] + intercept);
    return restoreRowOrder(convertToNaturalUnits(standard, units.y), rows);
  };
  const isLinear = options.kernel === 'linear';
  const model = {
    warnings: listWarnings(tube, Math.max(tolerance, defaultTolerance), setting.unconvergedCount),
    parameters: {
      C: setting.C,
      gamma: isLinear ? undefined : setting.gamma,
      epsilon: tube.epsilon,
      nu: options.nu === undefined ? undefined : setting.width,
    },
    // Unscaled inputs are still centred for the solver, which shifts a linear model's intercept.
    intercept:
      isLinear && options.scale === false ? computeInterceptAtOrigin(expansion) : intercept,
    solver: { stopped, iterations, kernelValues, gap },
    summary: memoize(() => summarize({ data, fitted: computeFitted })),
    ...EXPANSION_FORMAT.predictor(expansion),
  };
  return defineGetters(model, { supportVectors: getSupportVectors });
}

function computeInterceptAtOrigin({ units, points, coefficients, intercept }: Expansion): number {
  const gradient = getColumns(points).map((column) => dot(column, coefficients));
  return gradient.reduce((sum, slope, input) => sum - slope * units.x[input].centre, intercept);
}

function listWarnings(
  { stopped, iterations, gap }: Tube,
  acceptable: number,
  unconvergedCount: number,
): Warning[] {
  const violation = `with the optimality conditions violated by ${formatNumber(gap, 2)}`;
  const remedy = 'Raise iterations, lower C, or leave scale on.';
  const messages = [
    stopped === 'iteration-limit' &&
      `The solver stopped at its limit of ${formatCount(iterations, 'iteration')}, ${violation}. ${remedy}`,
    stopped === 'converged' &&
      gap > acceptable &&
      `The kernel's values are so large that rounding error stopped the solver, ${violation}. Lower C, or leave scale on.`,
    unconvergedCount > 0 &&
      `In the search, ${formatCount(unconvergedCount, 'fit')} stopped at the iteration limit, so the parameters may not be the best. ${remedy}`,
  ];
  return messages.flatMap((message) => (message ? [{ code: 'not-converged', message }] : []));
}
