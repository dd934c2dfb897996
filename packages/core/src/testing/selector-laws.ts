import { expandBandwidths } from '../bandwidths.js';
import { computeCoding, encodeColumns } from '../coding.js';
import { dataset } from '../dataset.js';
import { toRows } from '../points.js';
import type { BandwidthProblem, BandwidthSelector, Bandwidths, Context } from '../strategies.js';
import { createSummarizer, type FitSummary } from '../summary.js';
import { mean } from '../sums.js';
import { createExperimentArbitrary, createShuffler, type Experiment } from './experiments.js';
import {
  assertClose,
  assertRepeatable,
  assertUnchanged,
  type CheckOptions,
  type CheckReport,
  checkLaws,
  type Law,
} from './law.js';
import type { LawName } from './remedies.js';

/**
 * Tests a bandwidth selector against its laws, with a synthetic fit in place of a smoother.
 *
 * @param selector - The strategy under test.
 * @param options - The seed and the number of trials. By default, 10 trials from seed 1.
 * @returns The status of each law. A failed law is reported, not thrown.
 * @throws {RidgelineError} `invalid-option` for an invalid option or an exemption that names no
 *   law; `unsupported` if the installed fast-check cannot run synchronously.
 * @example
 * ```ts
 * import { checkBandwidthSelector } from '@ridgeline/core/testing';
 *
 * const { laws } = checkBandwidthSelector({ name: 'constant', select: () => 0.3 }, { trials: 2 });
 * for (const { name, status } of laws) console.log(name, status);
 * ```
 */
export function checkBandwidthSelector(
  selector: BandwidthSelector,
  options: CheckOptions = {},
): CheckReport {
  return checkLaws(selector, LAWS, createExperimentArbitrary, options);
}

const BANDWIDTH_TOLERANCE = 1e-3;

/**
 * A synthetic smoother. Like a real one it interpolates as the bandwidths shrink, flattens as they
 * grow, has its minimum PRESS in between, and throws for invalid bandwidths.
 */
function createSyntheticProblem({ x, y }: Pick<Experiment, 'x' | 'y'>): BandwidthProblem {
  const data = dataset({ x, y });
  const points = toRows(encodeColumns(computeCoding(data.columns), data.columns));
  const centre = mean(y);
  const summarizeFit = createSummarizer(data);
  const assessBandwidths = (bandwidths: Bandwidths): FitSummary => {
    const expanded = expandBandwidths(bandwidths, data.n, data.inputs.length);
    const fitted = new Float64Array(data.n);
    const leverages = new Float64Array(data.n);
    const looResiduals = new Float64Array(data.n);
    points.forEach((point, run) => {
      const runBandwidths = point.map((_, input) => expanded[input * data.n + run]);
      const logError = mean(
        runBandwidths.map((b, input) => Math.log((b + 0.01) / (0.2 + 0.1 * input)) ** 2),
      );
      leverages[run] = mean(runBandwidths.map((b) => 0.1 + 0.4 / (1 + 10 * b)));
      fitted[run] = y[run] - 0.05 * (1 - leverages[run]) * (y[run] - centre);
      looResiduals[run] = 0.1 * (1 + logError) * (y[run] - centre);
    });
    return summarizeFit({ fitted, leverages, looResiduals });
  };
  return { points, y: data.y, assess: assessBandwidths };
}

/** The selector's choice as one row of bandwidths per run. */
function selectBandwidths(
  selector: BandwidthSelector,
  runs: Pick<Experiment, 'x' | 'y'>,
  context?: Context,
): number[][] {
  const { x } = runs;
  const selected = selector.select(createSyntheticProblem(runs), context);
  const expanded = expandBandwidths(selected, x.length, x[0].length);
  return x.map((point, run) => point.map((_, input) => expanded[input * x.length + run]));
}

function createResponseLaw(
  name: LawName,
  statement: string,
  transformResponse: (value: number) => number,
): Law<BandwidthSelector, Experiment> {
  return {
    name,
    statement,
    verify(selector, { x, y }) {
      const changed = selectBandwidths(selector, { x, y: y.map(transformResponse) });
      assertClose(
        changed.flat(),
        selectBandwidths(selector, { x, y }).flat(),
        BANDWIDTH_TOLERANCE,
        'Bandwidths after changing y',
      );
    },
  };
}

const LAWS: readonly Law<BandwidthSelector, Experiment>[] = [
  {
    name: 'validBandwidths',
    statement:
      'Bandwidths are finite, not negative, and one, one per input, or one per run and input.',
    verify(selector, experiment) {
      selectBandwidths(selector, experiment);
    },
  },
  {
    name: 'noMutation',
    statement: 'Selecting does not mutate the points or y.',
    verify(selector, experiment) {
      const problem = createSyntheticProblem(experiment);
      assertUnchanged([problem.points, problem.y], 'The points or y', () => {
        selector.select(problem);
      });
    },
  },
  {
    name: 'repeatable',
    statement: 'The same seed, or none, gives bit-identical bandwidths.',
    verify(selector, experiment) {
      assertRepeatable(experiment.seed, 'Bandwidths', (context) =>
        selectBandwidths(selector, experiment, context).flat(),
      );
    },
  },
  {
    name: 'rowOrder',
    statement: "Each run's bandwidths do not depend on the order of the runs.",
    verify(selector, experiment) {
      const shuffle = createShuffler(experiment);
      const shuffled = selectBandwidths(selector, {
        x: shuffle(experiment.x),
        y: shuffle(experiment.y),
      });
      const expected = shuffle(selectBandwidths(selector, experiment));
      assertClose(
        shuffled.flat(),
        expected.flat(),
        BANDWIDTH_TOLERANCE,
        'Bandwidths after shuffling the runs',
      );
    },
  },
  createResponseLaw('responseScale', 'Scaling y does not change the bandwidths.', (y) => y / 1000),
  createResponseLaw('responseShift', 'Adding to y does not change the bandwidths.', (y) => y + 273),
];
