import { computeCanonicalOrder, sampleEvenly, selectRuns } from '@ridgeline/core/internal';
import {
  computeSymmetricEigensystem,
  getColumn,
  minimizeNewton,
  sortWithTolerance,
} from '@ridgeline/numerics/internal';
import { type Component, createComponent } from './component.js';
import type { EvaluationListener } from './evaluation-listener.js';
import { computeKernelMedians, listKernelRanges } from './kernels.js';
import {
  createNegativeLogPosterior,
  encodeLogits,
  type PosteriorEvaluation,
} from './negative-log-posterior.js';
import { throwSingularCovariance } from './posterior.js';
import { KRIGING_PRIOR, type LogUniformRange } from './prior.js';
import { createProcess, type Process } from './process.js';

/** Hyperparameters with one length scale for every input. Kernel parameters start at their medians. */
type StartingPoint = Record<'signal' | 'scale' | 'curvature', number>;

/**
 * The search starts from the most probable of these. The posterior often has one mode in which the
 * trend explains y and another in which the kernel term does. The second tends to predict better, so
 * the trend's variance starts near zero unless the first is clearly more probable.
 */
const STARTING_POINTS: readonly StartingPoint[] = [
  { signal: 5, scale: 0.3, curvature: 2e-5 },
  { signal: 70, scale: 1, curvature: 2e-5 },
  { signal: 1e4, scale: 4, curvature: 2e-5 },
  { signal: 0.1, scale: 1, curvature: 100 },
];

/** The search restarts from a point whose negative log posterior is within this of the mode's. */
const MAX_RESTART_GAP = 30;
/** Fewer runs cannot distinguish short-scale structure from noise. */
const MIN_SHORT_SCALE_RUN_COUNT = 80;

/** The search stops at this gradient, which is well within the posterior's width. */
const GRADIENT_TOLERANCE = 0.2;
const MAX_LOGIT = 30;

/** With this many runs for each hyperparameter, averaging about the mode has no material effect. */
const MODE_ONLY_RUNS_PER_HYPERPARAMETER = 30;

/** With this many runs, a search on a third of them gives a starting point that saves more than it costs. */
const MIN_SUBSAMPLING_RUN_COUNT = 450;

/** Finds the posterior mode of the hyperparameters, and returns a mixture about it. */
export function integrateAboutMode(
  process: Process,
  onEvaluation?: EvaluationListener,
): Component[] {
  const ranges = listPriorRanges(process);
  const mode = findMode(process, ranges, onEvaluation);
  const evaluatePosterior = createNegativeLogPosterior(process, ranges, onEvaluation);
  const dimension = mode.point.length;
  if (process.data.n >= MODE_ONLY_RUNS_PER_HYPERPARAMETER * dimension)
    return [createComponent(process, mode.posterior, 0)];

  // Two sigma points on each principal axis, which together have the covariance of the Laplace
  // approximation. If one is less probable than that approximation, the mode takes the difference.
  const axes = computeSymmetricEigensystem(mode.computeDerivatives().hessian);
  const sigmaPoints = [...axes.values].flatMap((eigenvalue, axis) =>
    [-1, 1].flatMap((sign) => {
      const offset = sign * Math.sqrt(dimension / eigenvalue);
      const evaluation = evaluatePosterior(
        getColumn(axes.vectors, axis).map((entry, index) => mode.point[index] + offset * entry),
      );
      if (!evaluation) return [];
      const logWeight = Math.min(mode.value + dimension / 2 - evaluation.value, 0);
      return createComponent(process, evaluation.posterior, logWeight);
    }),
  );
  const remainingWeight = sigmaPoints.reduce(
    (remainder, { logWeight }) => remainder - Math.exp(logWeight),
    2 * dimension,
  );
  return [createComponent(process, mode.posterior, Math.log(1 + remainingWeight)), ...sigmaPoints];
}

/** The priors of `signal`, each input's scale, each kernel parameter and `curvature`, in that order. */
function listPriorRanges(process: Process): LogUniformRange[] {
  const prior = KRIGING_PRIOR.modeSearch;
  const scaleRange: LogUniformRange = [
    Math.min(prior.lengthScale[0], estimateRunSpacing(process) / prior.spacingDivisor),
    prior.lengthScale[1],
  ];
  return [
    prior.signalVariance,
    ...process.data.inputs.map(() => scaleRange),
    ...listKernelRanges(process.kernel),
    prior.quadraticVariance,
  ];
}

function findMode(
  process: Process,
  ranges: readonly LogUniformRange[],
  onEvaluation?: EvaluationListener,
): PosteriorEvaluation {
  const { data, kernel, form, warp } = process;
  const evaluate = createNegativeLogPosterior(process, ranges, onEvaluation);
  const encodeStart = ({ signal, scale, curvature }: StartingPoint): Float64Array =>
    encodeLogits(ranges, [
      signal,
      ...data.inputs.map(() => scale),
      ...computeKernelMedians(kernel),
      curvature,
    ]);
  const minimizeFrom = (start: PosteriorEvaluation, fixedIndex?: number): PosteriorEvaluation => {
    const [lower, upper] = [-1, 1].map((sign) =>
      start.point.map((logit, index) => (index === fixedIndex ? logit : sign * MAX_LOGIT)),
    );
    return minimizeNewton(
      {
        evaluate,
        lower,
        upper,
        gradientTolerance: GRADIENT_TOLERANCE,
        valueTolerance: 1e-6,
        isHessianPartial: true,
      },
      start,
    ).minimum;
  };
  const findSubsampleMode = (): Float64Array => {
    const subsample = selectRuns(
      data,
      sampleEvenly(computeCanonicalOrder(data), Math.ceil(data.n / 3)),
    );
    const subsampleProcess = createProcess({ data: subsample, kernel, form }, warp.name);
    return findMode(subsampleProcess, ranges, onEvaluation).point;
  };

  // The start with the shortest scale is kept, since a subsample's mode may be singular on all the runs.
  const points =
    data.n < MIN_SUBSAMPLING_RUN_COUNT
      ? STARTING_POINTS.map(encodeStart)
      : [findSubsampleMode(), encodeStart(STARTING_POINTS[0])];
  const [start = throwSingularCovariance()] = sortWithTolerance(
    points.flatMap((point) => evaluate(point) ?? []),
  );
  // `curvature` is the last coordinate. It is fixed until the others have converged.
  const mode = minimizeFrom(minimizeFrom(start, ranges.length - 1));
  const restarts = listRestartPoints(process, mode)
    .flatMap((restart) => evaluate(encodeStart(restart)) ?? [])
    .filter(({ value }) => value <= mode.value + MAX_RESTART_GAP);
  return sortWithTolerance([mode, ...restarts.map((restart) => minimizeFrom(restart))])[0];
}

/** Starting points near other modes, which a descent from the first may not find. */
function listRestartPoints(process: Process, { posterior }: PosteriorEvaluation): StartingPoint[] {
  if (process.form === 'flat') return [];
  // The trend alone explains y, whose variance is 1, with the same noise variance.
  const curvature = Math.min(process.df / posterior.residual, 1e8);
  const quadratic = { signal: 0.1, scale: 1, curvature };
  // Short-scale structure was attributed to noise.
  const scale = Math.min(estimateRunSpacing(process) / 2, 0.3);
  const shortScale = { signal: 3, scale, curvature: 20 };
  return process.data.n < MIN_SHORT_SCALE_RUN_COUNT ? [quadratic] : [quadratic, shortScale];
}

/** The distance between neighbouring runs, as a fraction of the ranges, if they were on a grid. */
function estimateRunSpacing({ data }: Process): number {
  return data.n ** (-1 / data.inputs.length);
}
