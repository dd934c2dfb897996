import { type BlockLabel, type Blocks, readBlocks } from './blocks.js';
import { extent } from './coding.js';
import { RidgelineError } from './errors.js';
import { formatList } from './format.js';
import { checkOptions, rule } from './options.js';
import {
  gatherValues,
  type NamedColumns,
  type Points,
  readNumbers,
  readPoints,
  zipObject,
} from './points.js';

export interface DatasetOptions {
  /** The settings of each run. */
  readonly x: Points;
  /** The response of each run. */
  readonly y: ArrayLike<number>;
  /** Names for unnamed columns (default x1, x2, ...), or a choice among named ones. */
  readonly inputs?: readonly string[];
  /** Above 0. A run of weight w has 1/w of the variance of a run of weight 1. Default all 1. */
  readonly weights?: ArrayLike<number>;
  /** The day, batch or operator of each run. Each block may shift the response. Default one block. */
  readonly blocks?: ArrayLike<BlockLabel>;
}

/** The runs of an experiment: validated, stored by column and immutable. */
export interface Dataset extends NamedColumns {
  /** The number of runs. */
  readonly n: number;
  /** `columns` by name, ready for `predict` or a domain check. */
  readonly x: Readonly<Record<string, Float64Array>>;
  readonly y: Float64Array;
  readonly weights?: Float64Array;
  readonly blocks?: Blocks;
}

/** Sums of squares of anything larger would overflow. */
const MAX_MAGNITUDE = 1e150;

const OPTION_RULES = {
  x: rule.required(rule.object),
  y: rule.required(rule.object),
  inputs: rule.listOf(rule.text),
  weights: rule.object,
  blocks: rule.object,
};

/**
 * Validates and copies runs, so that later changes to the arguments cannot affect a model.
 *
 * @param options - The settings `x` and response `y`, with optional names, weights and blocks.
 * @returns A frozen data set, stored by column.
 * @throws {RidgelineError} `invalid-option` for an unknown or missing option; `invalid-data` for a
 *   non-finite or oversized value, mismatched lengths, a repeated input name, or an invalid weight
 *   or block; `unknown-column` if `inputs` names a column that `x` lacks; `too-few-runs` if `x` is
 *   empty; `too-large` for more than 500 blocks.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 *
 * const data = dataset({ x: { time: [1, 2, 3, 4, 5] }, y: [2, 5, 6, 5, 3] });
 * console.log(data.n, data.inputs); // 5 ['time']
 * ```
 */
export function dataset(options: DatasetOptions): Dataset {
  checkOptions('dataset', options, OPTION_RULES);
  const { inputs, columns } = readPoints(options.x, options.inputs, undefined, MAX_MAGNITUDE);
  const duplicateName = inputs.find((name, index) => inputs.indexOf(name) !== index);
  if (duplicateName !== undefined) {
    throw new RidgelineError(
      'invalid-data',
      `Two inputs are named "${duplicateName}". Give each a unique name.`,
    );
  }
  const n = columns[0]?.length ?? 0;
  if (n === 0) {
    throw new RidgelineError('too-few-runs', 'x is empty. Give at least one run of one input.');
  }
  return assembleDataset({
    inputs: [...inputs],
    columns,
    y: readResponse(options.y, n),
    weights: options.weights && readWeights(options.weights, n),
    blocks: options.blocks && readBlocks(options.blocks, n),
  });
}

/**
 * Replaces the response of a data set.
 *
 * @param data - The runs, which are not modified.
 * @param y - One value for each run.
 * @returns A data set with the same settings, weights and blocks.
 * @throws {RidgelineError} `invalid-data` if `y` has the wrong length, or a value that is not
 *   finite or exceeds 1e150 in magnitude.
 * @example
 * ```ts
 * import { dataset, withResponse } from '@ridgeline/core';
 *
 * const data = dataset({ x: { time: [1, 2, 3, 4, 5] }, y: [2, 5, 6, 5, 3] });
 * console.log(withResponse(data, data.y.map(Math.log)).y);
 * ```
 */
export function withResponse(data: Dataset, y: ArrayLike<number>): Dataset {
  return assembleDataset({ ...data, y: readResponse(y, data.n) });
}

/** The same runs, taken as one block. */
export function removeBlocks(data: Dataset): Dataset {
  return assembleDataset({ ...data, blocks: undefined });
}

/**
 * Selects some inputs of a data set.
 *
 * @param data - The runs, which are not modified.
 * @param names - The inputs to keep.
 * @returns The same runs with only those inputs, in the order of `data.inputs`.
 * @throws {RidgelineError} `unknown-column` if a name is not an input of `data`.
 * @example
 * ```ts
 * import { dataset, selectInputs } from '@ridgeline/core';
 *
 * const data = dataset({ x: { time: [1, 2], speed: [5, 9] }, y: [3, 4] });
 * console.log(selectInputs(data, ['speed']).inputs); // ['speed']
 * ```
 */
export function selectInputs(data: Dataset, names: readonly string[]): Dataset {
  const unknown = names.find((name) => !data.inputs.includes(name));
  if (unknown !== undefined) {
    throw new RidgelineError(
      'unknown-column',
      `There is no input "${unknown}". The inputs are ${formatList(data.inputs)}.`,
    );
  }
  const inputs = data.inputs.filter((name) => names.includes(name));
  return assembleDataset({ ...data, inputs, columns: inputs.map((name) => data.x[name]) });
}

/** `data` without its constant inputs, whose effects cannot be estimated. */
export function removeConstantInputs(data: Dataset): Dataset {
  const varying = data.inputs.filter((name) =>
    data.x[name].some((value, _, column) => value !== column[0]),
  );
  if (varying.length > 0) return selectInputs(data, varying);
  throw new RidgelineError(
    'too-few-runs',
    `Every run has the same ${formatList(data.inputs)}. Add runs at other settings.`,
  );
}

/** The runs of `data` at the indexes `rows`, in that order. */
export function selectRuns(data: Dataset, rows: readonly number[]): Dataset {
  const gatherRows = (values: Float64Array): Float64Array => gatherValues(values, rows);
  const { blocks } = data;
  const labels = blocks && rows.map((row) => blocks.names[blocks.index[row]]);
  return assembleDataset({
    inputs: data.inputs,
    columns: data.columns.map(gatherRows),
    y: gatherRows(data.y),
    weights: data.weights && gatherRows(data.weights),
    blocks: labels && readBlocks(labels, rows.length),
  });
}

function assembleDataset(parts: Omit<Dataset, 'n' | 'x'>): Dataset {
  const { inputs, columns, y, weights, blocks } = parts;
  return Object.freeze({
    n: y.length,
    inputs: Object.freeze(inputs),
    columns: Object.freeze(columns),
    x: Object.freeze(zipObject(inputs, columns)),
    y,
    weights,
    blocks,
  });
}

function readResponse(values: ArrayLike<number>, n: number): Float64Array {
  return readNumbers(values, 'y', n, MAX_MAGNITUDE);
}

function readWeights(values: ArrayLike<number>, n: number): Float64Array {
  const weights = readNumbers(values, 'weights', n);
  const [minWeight, maxWeight] = extent(weights);
  if (minWeight <= 0) {
    const row = weights.findIndex((weight) => weight <= 0);
    throw new RidgelineError(
      'invalid-data',
      `The weight in row ${row + 1} is ${weights[row]}. Give a weight above 0, or leave the row out.`,
    );
  }
  if (maxWeight >= 1 / MAX_MAGNITUDE && maxWeight <= MAX_MAGNITUDE) return weights;
  throw new RidgelineError(
    'invalid-data',
    `The maximum weight, in row ${weights.indexOf(maxWeight) + 1}, is ${maxWeight}, and it must be from ${1 / MAX_MAGNITUDE} to ${MAX_MAGNITUDE}. Divide every weight by it.`,
  );
}
