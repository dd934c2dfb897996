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
  type Warning,
} from '@ridgeline/core';
import {
  createProgressReporter,
  createStageReporter,
  formatNumber,
  groupRows,
  memoize,
  type Progress,
  requireSize,
  sumSquaresWithinGroups,
} from '@ridgeline/core/internal';
import { getColumns } from '@ridgeline/numerics/internal';
import { drawWeightedFolds } from '../common/held-out.js';
import { createAxis, searchLattice, sumFoldErrors } from '../common/lattice-search.js';
import { roundToGrid, type StandardRuns, standardiseRuns } from '../common/standard-runs.js';
import { ACTIVATIONS } from './activations.js';
import { createPredictor, saveEnsemble } from './ensemble.js';
import { checkNetworkOptions, type NetworkOptions } from './options.js';
import { type Architecture, countParameters, type Passes, withPasses } from './passes.js';
import { type TrainingProblem, type TrainingResult, trainNetwork } from './training.js';

export interface NetworkModel extends Model {
  /** The given or tuned values. */
  readonly parameters: { readonly hidden: readonly number[]; readonly penalty: number };
  /** The mean squared training error over the variance of y (both divided by n). */
  readonly loss: number;
  /** The minimum `loss` of any model: the fraction of the variance of y that is pure error. */
  readonly floor: number;
  /** Each member's stopping reason and number of passes over the runs. */
  readonly training: readonly Pick<TrainingResult, 'stopped' | 'passes'>[];
}

const LIMITS = { minRunCount: 3, maxRunCount: 200_000, maxInputCount: 500 };
const MAX_PARAMETER_COUNT = 200_000;
/** Once this many runs have been held out, further folds would not change the selected penalty. */
const MAX_HELD_OUT_COUNT = 200;
/**
 * With high noise all small penalties overfit equally, so distant penalties are scanned too.
 * Smaller designs skip the scan: with a fifth of their runs held out, cross-validation favours a
 * constant surface, which has no useful optimum.
 */
const MIN_SCAN_RUN_COUNT = 60;

/**
 * Creates a multilayer perceptron on standardised x and y. By default it averages five small
 * networks, with a weight penalty selected by cross-validation.
 *
 * @param options - The architecture and the training settings.
 * @returns A regressor whose models report their `parameters`, `loss` and `training`.
 * @throws `invalid-option` if an option is invalid, or both `trainTo` and `penalty` are given.
 *   Fitting throws `too-few-runs` below 3 runs, `too-large` above 200,000 runs, 500 inputs or
 *   200,000 weights, and `no-valid-fit` if the initial output is not finite.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { network } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const model = network({ hidden: 4, penalty: 0.01 }).fit(data);
 * console.log(model.predict({ dose: [4.5] }), model.loss);
 * ```
 */
export function network(options: NetworkOptions = {}): Regressor<NetworkModel> {
  checkNetworkOptions(options);
  const settings = { ...options };
  return {
    name: 'network',
    fit(data, context) {
      requireSize(data, 'network', LIMITS);
      return fitAcrossBlocks(data, (adjusted) => fitNetwork(adjusted, settings, context));
    },
  };
}

function fitNetwork(data: Dataset, options: NetworkOptions, context?: Context): NetworkModel {
  const runs = roundToGrid(standardiseRuns(data, 'standard'));
  const { y, weights, units } = runs;
  const { trainTo } = options;
  const hasTargetLoss = trainTo !== undefined;
  const { members: memberCount = hasTargetLoss ? 1 : 5, iterations = hasTargetLoss ? 5000 : 300 } =
    options;
  const architecture = buildArchitecture(runs, options);
  const { widths } = architecture;
  const total = sumOfSquares(y, weights, mean(y, weights));
  const pureError = sumSquaresWithinGroups(groupRows(getColumns(runs.points)), y, weights);
  const minLoss = total && pureError / total;
  // Training approaches `minLoss` only asymptotically, so the target is slightly above it.
  const target = trainTo === 'floor' ? 1.001 * minLoss + 1e-9 : trainTo;
  const [rng, progress] = [rngOf(context), createProgressReporter(context)];

  const { penalty, trained } = withPasses(architecture, runs.points, (passes) => {
    const baseProblem = {
      widths,
      y,
      weights,
      iterations,
      penalty: 0,
      targetError: target && target * total,
    };
    const searchFraction = hasTargetLoss || typeof options.penalty === 'number' ? 0 : 0.6;
    const penalty = hasTargetLoss
      ? 0
      : choosePenalty(
          passes,
          runs,
          baseProblem,
          options,
          rng,
          createStageReporter(progress, 0, searchFraction),
        );
    const training = createStageReporter(progress, searchFraction, 1);
    const trained = Array.from({ length: total > 0 ? memberCount : 0 }, (_, index) =>
      trainNetwork(
        passes,
        { ...baseProblem, penalty },
        rng.fork('member', index),
        createStageReporter(training, index / memberCount, (index + 1) / memberCount),
      ),
    );
    return { penalty, trained };
  });
  progress(1);

  const ensemble = { units, members: trained.map(({ parameters }) => parameters), ...architecture };
  const predictor = createPredictor(ensemble);
  const getSummary = memoize(() => summarize({ data, fitted: () => predictor.predict(data.x) }));
  const loss = total && getSummary().sse / (total * units.y.spread ** 2);
  return {
    save: () => saveEnsemble(ensemble),
    ...predictor,
    warnings:
      hasTargetLoss && trained.some(({ stopped }) => stopped !== 'target')
        ? [createTargetWarning(loss, target ?? 0)]
        : [],
    parameters: { hidden: widths.slice(1, -1), penalty },
    loss,
    floor: minLoss,
    training: trained.map(({ stopped, passes }) => ({ stopped, passes })),
    summary: getSummary,
  };
}

function buildArchitecture({ points }: StandardRuns, options: NetworkOptions): Architecture {
  const defaultWidth = Math.min(Math.max(2 * Math.round(Math.sqrt(points.rows) / 2), 8), 32);
  const { hidden = options.trainTo === undefined ? defaultWidth : 32, activation = 'tanh' } =
    options;
  const widths = [points.columns, hidden, 1].flat();
  if (countParameters(widths) > MAX_PARAMETER_COUNT) {
    throw new RidgelineError(
      'too-large',
      `network takes at most ${MAX_PARAMETER_COUNT} weights, but these layers have ${countParameters(widths)}. Use fewer hidden units.`,
    );
  }
  return {
    widths,
    activation: typeof activation === 'string' ? ACTIVATIONS[activation]() : activation,
  };
}

/**
 * Every penalty uses the same initial weights, so that initialisation noise does not affect the
 * ranking.
 */
function choosePenalty(
  passes: Passes,
  runs: StandardRuns,
  problem: TrainingProblem,
  options: NetworkOptions,
  rng: Rng,
  progress: Progress,
): number {
  const { y, weights } = runs;
  const axis = createAxis(options.penalty, () => ({
    centre: 0.02 * mean(weights),
    ratio: 4,
    steps: [5, 5],
    spread: 1,
    scan: y.length < MIN_SCAN_RUN_COUNT ? 0 : 3,
  }));
  const getFolds = memoize(() =>
    drawWeightedFolds(runs, 5, rng.fork('folds')).slice(
      0,
      Math.ceil((5 * MAX_HELD_OUT_COUNT) / y.length),
    ),
  );
  // With few runs, a few iterations are enough to rank the penalties.
  const iterations = Math.min(problem.iterations, 50 + 2 * y.length);
  const computeHeldOutError = ([penalty]: number[], report: Progress, errorBound: number): number =>
    sumFoldErrors(errorBound, getFolds(), (fold, index) => {
      const { length } = getFolds();
      const trial = { ...problem, weights: fold.train, penalty, iterations };
      const { parameters } = trainNetwork(
        passes,
        trial,
        rng.fork('fold', index),
        createStageReporter(report, index / length, (index + 1) / length),
      );
      return sumOfSquares(y, fold.test, passes.computeOutputs(parameters));
    });
  return searchLattice([axis], y.length, computeHeldOutError, progress)[0];
}

function createTargetWarning(loss: number, target: number): Warning {
  const message = `Training stopped at a loss of ${formatNumber(loss)}, above the target of ${formatNumber(target)}. Use more hidden units or more iterations.`;
  return { code: 'not-converged', message };
}
