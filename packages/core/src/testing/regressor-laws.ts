import { extent } from '../coding.js';
import { type DatasetOptions, dataset, withResponse } from '../dataset.js';
import { RidgelineError } from '../errors.js';
import { computeHeldOutResiduals } from '../folds.js';
import { formatValue } from '../format.js';
import { rule } from '../options.js';
import { createInputNames, zipObject } from '../points.js';
import { createRng } from '../random.js';
import type { Model, ModelLoader, Regressor } from '../strategies.js';
import { SUMMARY_STATISTICS } from '../summary.js';
import {
  convertUnits,
  createExperimentArbitrary,
  createShuffler,
  type Experiment,
} from './experiments.js';
import {
  assertClose,
  assertCondition,
  assertFinite,
  assertRepeatable,
  assertUnchanged,
  type CheckOptions,
  type CheckReport,
  checkLaws,
  type Law,
} from './law.js';
import type { LawName } from './remedies.js';
import { createSaveAndLoadLaw } from './save-and-load-law.js';

export interface RegressorCheckOptions extends CheckOptions {
  /** For `saveAndLoad`: the loaders of hand-written formats. A `modelFormat` needs no entry. Default none. */
  readonly loaders?: readonly ModelLoader[];
}

/**
 * Tests a regressor against its laws, on simulated experiments.
 *
 * @param regressor - The strategy under test.
 * @param options - The seed and the number of trials. By default, 10 trials from seed 1.
 * @returns The status of each law. A failed law is reported, not thrown.
 * @throws {RidgelineError} `invalid-option` for an invalid option or an exemption that names no
 *   law; `unsupported` if the installed fast-check cannot run synchronously.
 * @example
 * ```ts
 * import { checkRegressor } from '@ridgeline/core/testing';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const { laws } = checkRegressor(ols(), { trials: 2 });
 * for (const { name, status } of laws) console.log(name, status);
 * ```
 */
export function checkRegressor(
  regressor: Regressor,
  options: RegressorCheckOptions = {},
): CheckReport {
  const laws = [...LAWS, createSaveAndLoadLaw(options?.loaders)];
  return checkLaws(regressor, laws, createExperimentArbitrary, options, { loaders: rule.loaders });
}

/** Relative to the range of y. It allows for a search's stopping tolerance, but not another optimum. */
const REFIT_TOLERANCE = 1e-4;
/** Relative to the range of y, for two ways of evaluating one model. */
const EVALUATION_TOLERANCE = 1e-9;

function fitRegressor(
  regressor: Regressor,
  { x, y }: Experiment,
  overrides?: Partial<DatasetOptions>,
): Model {
  return regressor.fit(dataset({ x, y, ...overrides }));
}

function assertPredictionsClose(
  actual: ArrayLike<number>,
  expected: ArrayLike<number>,
  { y }: Experiment,
  description: string,
  relativeTolerance: number = REFIT_TOLERANCE,
): void {
  const [min, max] = extent(y);
  assertClose(actual, expected, relativeTolerance * (max - min), description);
}

/** A law that the predictions are unchanged by a transformation of the experiment and its inverse. */
function createInvarianceLaw(
  name: LawName,
  statement: string,
  predictChanged: (regressor: Regressor, experiment: Experiment) => Float64Array,
): Law<Regressor, Experiment> {
  return {
    name,
    statement,
    verify(regressor, experiment) {
      const expected = fitRegressor(regressor, experiment).predict(experiment.queries);
      assertPredictionsClose(
        predictChanged(regressor, experiment),
        expected,
        experiment,
        'Predictions after the change',
      );
    },
  };
}

const LAWS: readonly Law<Regressor, Experiment>[] = [
  {
    name: 'members',
    statement: "A model lists its inputs, which are among the data's, and its warnings.",
    verify(regressor, { x, y }) {
      const data = dataset({ x, y });
      const { inputs, warnings } = regressor.fit(data);
      assertCondition(
        Array.isArray(inputs) && inputs.every((name) => data.inputs.includes(name)),
        `Its inputs are ${formatValue(inputs)}.`,
      );
      assertCondition(
        Array.isArray(warnings) && warnings.every((warning) => warning?.code && warning.message),
        `Its warnings are ${formatValue(warnings)}, not a list of { code, message }.`,
      );
    },
  },
  {
    name: 'finite',
    statement: 'Predictions are finite, and each statistic of the summary is finite or undefined.',
    verify(regressor, experiment) {
      const { queries, y } = experiment;
      const model = fitRegressor(regressor, experiment);
      assertFinite(model.predict(queries), queries.length, 'predictions');
      const summary = model.summary();
      for (const name of ['fitted', 'leverages', 'looResiduals'] as const) {
        assertFinite(summary[name] ?? y, y.length, `values of ${name}`);
      }
      for (const name of SUMMARY_STATISTICS) {
        assertCondition(
          Number.isFinite(summary[name] ?? 0),
          `The summary's ${name} is ${summary[name]}.`,
        );
      }
    },
  },
  {
    name: 'noMutation',
    statement: 'Fitting and predicting do not mutate the data or the points.',
    verify(regressor, { x, y, queries }) {
      const data = dataset({ x, y });
      assertUnchanged([data, queries], 'The data set or the points', () => {
        const model = regressor.fit(data);
        model.predict(queries);
        model.predict(data.x);
        JSON.stringify(model.summary());
      });
    },
  },
  {
    name: 'repeatable',
    statement: 'The same seed, or none, gives bit-identical predictions.',
    verify(regressor, { x, y, queries, seed }) {
      const data = dataset({ x, y });
      assertRepeatable(seed, 'Predictions', (context) =>
        regressor.fit(data, context).predict(queries),
      );
    },
  },
  createInvarianceLaw(
    'rowOrder',
    'The order of the runs does not matter.',
    (regressor, experiment) => {
      const shuffle = createShuffler(experiment);
      const { x, y, queries } = experiment;
      return fitRegressor(regressor, experiment, { x: shuffle(x), y: shuffle(y) }).predict(queries);
    },
  ),
  createInvarianceLaw(
    'inputUnits',
    'The units of the inputs do not matter.',
    (regressor, experiment) =>
      fitRegressor(regressor, experiment, { x: convertUnits(experiment.x) }).predict(
        convertUnits(experiment.queries),
      ),
  ),
  createInvarianceLaw(
    'responseScale',
    'Scaling y scales the predictions.',
    (regressor, experiment) =>
      fitRegressor(regressor, experiment, { y: experiment.y.map((value) => value / 1000) })
        .predict(experiment.queries)
        .map((value) => value * 1000),
  ),
  createInvarianceLaw(
    'responseShift',
    'Adding to y adds to the predictions.',
    (regressor, experiment) =>
      fitRegressor(regressor, experiment, { y: experiment.y.map((value) => value + 273) })
        .predict(experiment.queries)
        .map((value) => value - 273),
  ),
  {
    name: 'batch',
    statement: 'Batch predictions equal pointwise predictions.',
    verify(regressor, experiment) {
      const model = fitRegressor(regressor, experiment);
      const pointwise = experiment.queries.map((query) => model.predict([query])[0]);
      assertPredictionsClose(
        model.predict(experiment.queries),
        pointwise,
        experiment,
        'Batch',
        EVALUATION_TOLERANCE,
      );
    },
  },
  {
    name: 'namedInputs',
    statement: 'Named points are matched by name, whatever the order of their columns.',
    verify(regressor, experiment) {
      const { queries } = experiment;
      const names = createInputNames(queries[0].length).reverse();
      const named = queries.map((query) => zipObject(names, query.toReversed()));
      const model = fitRegressor(regressor, experiment);
      assertPredictionsClose(
        model.predict(named),
        model.predict(queries),
        experiment,
        'Named',
        EVALUATION_TOLERANCE,
      );
    },
  },
  {
    name: 'blockShift',
    statement: "Shifting one block's y changes no held-out error.",
    verify(regressor, experiment) {
      const { x, y } = experiment;
      const blocks = y.map((_, run) => (run % 2 === 0 ? 'Monday' : 'Tuesday'));
      const rows = y.map((_, run) => run);
      const fold = { test: rows.slice(0, 2), train: rows.slice(2) };
      const computeResiduals = (shift: number): Float64Array => {
        const shifted = y.map((value, run) => value + (blocks[run] === 'Monday' ? shift : 0));
        return computeHeldOutResiduals(regressor, dataset({ x, y: shifted, blocks }), fold);
      };
      assertPredictionsClose(
        computeResiduals(25),
        computeResiduals(0),
        experiment,
        'Held-out errors',
      );
    },
  },
  {
    name: 'weights',
    statement: 'Weights change the fit, or are rejected with the code "unsupported".',
    verify(regressor, experiment, skipLaw) {
      const { x, y, queries, seed } = experiment;
      const rng = createRng(seed);
      const weights = y.map(() => Math.exp(rng.normal()));
      const points = [...queries, ...x];
      const unweighted = fitRegressor(regressor, experiment).predict(points);
      try {
        const weighted = fitRegressor(regressor, experiment, { weights }).predict(points);
        assertFinite(weighted, points.length, 'weighted predictions');
        assertCondition(
          weighted.some(
            (value, index) => Math.abs(value - unweighted[index]) > EVALUATION_TOLERANCE,
          ),
          'Unequal weights changed no prediction.',
        );
      } catch (error) {
        if (!(error instanceof RidgelineError && error.code === 'unsupported')) throw error;
        skipLaw('The regressor rejects weights with the code "unsupported".');
      }
    },
  },
  {
    name: 'intervals',
    statement: "A mean's interval contains its prediction, and lies within a run's interval.",
    verify(regressor, experiment, skipLaw) {
      const { queries } = experiment;
      const model = fitRegressor(regressor, experiment);
      const errors = model.standardErrors?.(queries) ?? new Float64Array(queries.length);
      assertFinite(errors.map(Math.sqrt), queries.length, 'square roots of the standard errors');
      if (!model.intervals) return skipLaw('The model has no intervals().');
      const mean = model.intervals(queries, { of: 'mean' });
      const run = model.intervals(queries, { of: 'run' });
      model.predict(queries).forEach((value, index) => {
        const orderedValues = [
          run.lower[index],
          mean.lower[index],
          value,
          mean.upper[index],
          run.upper[index],
        ];
        assertCondition(
          orderedValues.slice(1).every((bound, previous) => orderedValues[previous] <= bound),
          `The bounds of the two intervals and the prediction are out of order: ${orderedValues.join(', ')}.`,
        );
      });
    },
  },
  {
    name: 'prepare',
    statement: 'A prepared fit is bit-identical to fit(), for each response in turn.',
    verify(regressor, { x, y, queries }, skipLaw) {
      const data = dataset({ x, y });
      const fitResponse = regressor.prepare?.(data);
      if (!fitResponse) return skipLaw('The regressor has no prepare().');
      for (const response of [data.y.map((value) => value * value), data.y]) {
        const expected = regressor.fit(withResponse(data, response)).predict(queries);
        assertClose(fitResponse(response).predict(queries), expected, 0, 'Prepared predictions');
      }
    },
  },
];
