import { type Dataset, mean, RidgelineError, type Rng, sumOfSquares } from '@ridgeline/core';
import {
  computeCanonicalOrder,
  computeCoding,
  gatherValues,
  type QueryUnits,
  removeConstantInputs,
  type Scale,
  selectRuns,
} from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import { getColumn, selectRows, zeros } from '@ridgeline/numerics/internal';

/** The conversion between a model's internal units and natural units. `inputs` may omit the constant ones. */
export interface Units extends Required<QueryUnits> {
  readonly y: Scale;
}

/** The runs in canonical order, and in a model's internal units. */
export interface StandardRuns {
  /** The same runs in natural units. */
  readonly sorted: Dataset;
  /** For each run, its row in the data as given. */
  readonly rows: readonly number[];
  readonly units: Units;
  readonly points: Dense;
  readonly y: Float64Array;
  readonly weights: Float64Array;
}

/** `centred` moves the inputs' origin and nothing else. */
type Scaling = 'standard' | 'centred' | 'none';

/** The standard deviation, on n - 1 degrees of freedom, with weights taken to average 1. */
export function computeStandardDeviation(values: Float64Array, weights?: Float64Array): number {
  const squares = sumOfSquares(values, weights, mean(values, weights));
  return Math.sqrt(squares / (weights ? mean(weights) : 1) / (values.length - 1));
}

export function standardiseRuns(data: Dataset, scaling: Scaling): StandardRuns {
  const varying = removeConstantInputs(data);
  const shouldStandardise = scaling === 'standard';
  const rows = computeCanonicalOrder(data);
  const sorted = selectRuns(shouldStandardise ? varying : data, rows);
  const computeScale = (values: Float64Array, shouldCentre: boolean): Scale => ({
    centre: shouldCentre ? mean(values) : 0,
    spread: (shouldStandardise && computeStandardDeviation(values)) || 1,
  });
  const units = {
    inputs: sorted.inputs,
    fittedOn: data.inputs,
    ranges: computeCoding(sorted.columns),
    x: sorted.columns.map((column) => computeScale(column, scaling !== 'none')),
    y: computeScale(sorted.y, shouldStandardise),
  };
  return {
    sorted,
    rows,
    units,
    points: standardisePoints(units, sorted.columns),
    y: standardiseValues(sorted.y, units.y),
    weights: sorted.weights ?? new Float64Array(data.n).fill(1),
  };
}

/** Grid points per unit: far finer than any measurement, and far coarser than the rounding error of a change of units. */
const GRID_RESOLUTION = 2 ** 26;

/**
 * Standardised runs rounded to 1.5e-8 standard deviations. A change of units then gives the same bits, so
 * a solver that stops early, or one whose path is chaotic, still gives the same answer.
 */
export function roundToGrid(runs: StandardRuns): StandardRuns {
  const roundValues = (values: Float64Array): Float64Array => {
    const rounded = new Float64Array(values.length);
    for (let index = 0; index < values.length; index++)
      rounded[index] = Math.round(values[index] * GRID_RESOLUTION) / GRID_RESOLUTION;
    return rounded;
  };
  return {
    ...runs,
    points: { ...runs.points, values: roundValues(runs.points.values) },
    y: roundValues(runs.y),
  };
}

/** At most `maxRunCount` runs, drawn at random, in the units of the full data. */
export function subsampleRuns(runs: StandardRuns, maxRunCount: number, rng: Rng): StandardRuns {
  if (runs.y.length <= maxRunCount) return runs;
  const indexes = rng
    .shuffle([...runs.y.keys()])
    .slice(0, maxRunCount)
    .sort((a, b) => a - b);
  const selectValues = (values: Float64Array): Float64Array => gatherValues(values, indexes);
  return {
    sorted: selectRuns(runs.sorted, indexes),
    rows: indexes.map((index) => runs.rows[index]),
    units: runs.units,
    points: selectRows(runs.points, indexes),
    y: selectValues(runs.y),
    weights: selectValues(runs.weights),
  };
}

/** Converts standardised `values` to natural units, in place. */
export function convertToNaturalUnits(
  values: Float64Array,
  { centre, spread }: Scale,
): Float64Array {
  for (let index = 0; index < values.length; index++)
    values[index] = centre + spread * values[index];
  return values;
}

/** Predictions in natural units, in place. A polynomial of high degree can overflow far from the runs. */
export function convertPredictions(standard: Float64Array, units: Units): Float64Array {
  const predictions = convertToNaturalUnits(standard, units.y);
  let row = 0;
  while (row < predictions.length && Number.isFinite(predictions[row])) row++;
  if (row === predictions.length) return predictions;
  throw new RidgelineError(
    'invalid-data',
    ({ getRowNumber }) =>
      `The prediction for row ${getRowNumber(row)} is ${predictions[row]}: the point is too far from the runs. Check its units.`,
  );
}

/** One value for each sorted run, restored to the order of the data. */
export function restoreRowOrder(values: Float64Array, rows: readonly number[]): Float64Array {
  const restored = new Float64Array(values.length);
  rows.forEach((row, index) => {
    restored[row] = values[index];
  });
  return restored;
}

function standardiseValues(
  values: Float64Array,
  { centre, spread }: Scale,
  standard: Float64Array = new Float64Array(values.length),
): Float64Array {
  for (let index = 0; index < values.length; index++)
    standard[index] = (values[index] - centre) / spread;
  return standard;
}

function standardisePoints(units: Units, columns: readonly Float64Array[]): Dense {
  const points = zeros(columns[0].length, columns.length);
  columns.forEach((column, input) =>
    standardiseValues(column, units.x[input], getColumn(points, input)),
  );
  return points;
}
