import {
  type Context,
  createRng,
  type Dataset,
  type Model,
  type Regressor,
  RidgelineError,
  type Rng,
} from '@ridgeline/core';
import { memoize } from '@ridgeline/core/internal';
import type { Trial } from './measures.js';
import type { Draw } from './scenario.js';
import type { Study } from './study.js';
import { createTruth, type Truth } from './truth.js';

/** The tasks from `start` up to, but not including, `end`. */
export interface TaskRange {
  readonly start: number;
  readonly end: number;
}

/** One model's measures, in the study's order; or, if it threw, the message. */
export type TrialResult = readonly (number | null)[] | string;

/**
 * The results of a task range. Serialisable as JSON, for threads, cluster workers and the journal.
 */
export interface Batch extends TaskRange {
  /** For each task, a result for each model. */
  readonly results: readonly (readonly TrialResult[])[];
  /** The elapsed time for the range. */
  readonly seconds: number;
  /** True if a failure in `results` is a crash or a timeout, which may be specific to the machine. */
  readonly hasThreadFailure?: boolean;
}

/**
 * Draws the data of one replicate, counted from 1. The random stream depends only on `seed`,
 * `scenario` and `replicate`.
 */
export function drawReplicate(
  { scenarios, seed }: Study,
  scenario: string,
  replicate: number,
): Draw {
  const source = scenarios[scenario];
  try {
    const drawn =
      typeof source === 'function'
        ? source(createRng(seed).fork('data', scenario, replicate))
        : source;
    const draw = drawn && 'columns' in drawn ? { data: drawn } : drawn;
    if (draw?.data?.columns) return draw;
    throw new Error('It must give a data set, or { data, truth } with data made by dataset().');
  } catch (error) {
    throw new RidgelineError(
      'invalid-data',
      `The scenario "${scenario}" failed in replicate ${replicate}: ${getErrorMessage(error)}`,
      { cause: error },
    );
  }
}

/** Draws the data of a task, and returns a function that fits and measures one model on them. */
export type TaskPreparer = (task: number) => (modelIndex: number) => TrialResult;

/**
 * Creates the task executor that every runner uses. While successive replicates have the same
 * design, it reuses each regressor's `prepare` result and the cached `Truth`.
 */
export function createTaskPreparer(study: Study): TaskPreparer {
  const scenarios = Object.keys(study.scenarios);
  const models = Object.entries(study.models);
  const measures = Object.entries(study.measures);
  const rootRng = createRng(study.seed);
  let previous: { draw: Draw; fitters: Fitter[]; truth: Truth | undefined } | undefined;

  return (task) => {
    const scenario = scenarios[Math.floor(task / study.replicates)];
    const replicate = (task % study.replicates) + 1;
    const draw = drawReplicate(study, scenario, replicate);
    const { data } = draw;
    const cached = previous && haveSameDesign(previous.draw.data, data) ? previous : undefined;
    const fitters = cached?.fitters ?? models.map(([, regressor]) => createFitter(regressor, data));
    const truth = cached && haveSameTruth(cached.draw, draw) ? cached.truth : createTruth(draw);
    previous = { draw, fitters, truth };

    return (modelIndex) => {
      const [name, regressor] = models[modelIndex];
      const getModel = memoize(() =>
        fitters[modelIndex](data, { rng: rootRng.fork('fit', scenario, replicate, name) }),
      );
      try {
        return measures.map(([label, measure]) => {
          const forkRng = (): Rng => rootRng.fork('measure', scenario, replicate);
          return validateMeasureValue(
            label,
            measure(new LazyTrial(data, regressor, truth, getModel, memoize(forkRng))),
          );
        });
      } catch (error) {
        return getErrorMessage(error);
      }
    };
  };
}

type Fitter = (data: Dataset, context: Context) => Model;

function createFitter(regressor: Regressor, design: Dataset): Fitter {
  const getPreparedFit = memoize(() => regressor.prepare?.(design));
  return (data, context) => getPreparedFit()?.(data.y, context) ?? regressor.fit(data, context);
}

// A class, because its getters are then shared by the millions of trials in a study.
class LazyTrial implements Trial {
  readonly data: Dataset;
  readonly regressor: Regressor;
  readonly truth: Truth | undefined;
  readonly #model: () => Model;
  readonly #rng: () => Rng;

  constructor(
    data: Dataset,
    regressor: Regressor,
    truth: Truth | undefined,
    model: () => Model,
    rng: () => Rng,
  ) {
    this.data = data;
    this.regressor = regressor;
    this.truth = truth;
    this.#model = model;
    this.#rng = rng;
  }

  get model(): Model {
    return this.#model();
  }

  get rng(): Rng {
    return this.#rng();
  }
}

function haveSameDesign(first: Dataset, second: Dataset): boolean {
  const listDesignArrays = ({
    inputs,
    columns,
    weights,
    blocks,
  }: Dataset): ArrayLike<unknown>[] => [
    inputs,
    weights ?? [],
    blocks?.names ?? [],
    blocks?.index ?? [],
    ...columns,
  ];
  const otherArrays = listDesignArrays(second);
  return listDesignArrays(first).every((array, index) => {
    const other = otherArrays[index];
    let row = 0;
    while (row < array.length && array[row] === other[row]) row++;
    return row === array.length && row === other.length;
  });
}

function haveSameTruth(first: Draw, second: Draw): boolean {
  return (
    first.truth === second.truth &&
    first.testPoints === second.testPoints &&
    first.domain === second.domain
  );
}

function validateMeasureValue(measure: string, value: number | undefined): number | null {
  if (value === undefined) return null;
  // Adding 0 converts -0 to 0, as JSON does, so serialisation cannot change a result.
  if (Number.isFinite(value)) return value + 0;
  if (Object(value) instanceof Promise)
    throw new Error(`The measure ${measure} returned a promise. A measure must be synchronous.`);
  throw new Error(`The measure ${measure} gave ${String(value)}.`);
}

export function getErrorMessage(error: unknown): string {
  return (
    (error instanceof Error ? error.message : String(error)) || 'It threw an error with no message.'
  );
}
