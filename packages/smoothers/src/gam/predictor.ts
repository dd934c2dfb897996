import {
  type IntervalOptions,
  type Intervals,
  type Points,
  type PredictOptions,
  RidgelineError,
  readPoints,
} from '@ridgeline/core';
import { gatherValues, memoize, resolveBlockIndexes, zipObject } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import {
  applyCongruence,
  type BandedMatrix,
  combineColumns,
  computeBandedQuadraticForms,
  multiplyBanded,
  selectColumns,
  selectRows,
  selectSubmatrix,
  transpose,
} from '@ridgeline/numerics/internal';
import type { BasisFunctions } from './bases/basis.js';
import { LINKS } from './families.js';
import { computeIntervals } from './intervals.js';
import type { GamState, TermState } from './state.js';
import { createBlockBand, createTermBand, INTERCEPT_BAND } from './terms.js';

/** One term of a fitted model. */
export interface FittedTerm {
  /** `s(a)`, `te(a, b)`, or the input's name for a linear term. */
  readonly label: string;
  readonly inputs: readonly string[];
  readonly edf: number;
  /** One value for each penalty. Passing it as the term's `lambda` reproduces the fit. */
  readonly lambda: readonly number[];
  /** The term's contribution on the link scale. It sums to zero over the runs. */
  curve(x: Points): Float64Array;
  standardErrors(x: Points): Float64Array;
}

interface GamPredictor {
  readonly terms: () => readonly FittedTerm[];
  readonly predict: (x: Points, options?: PredictOptions) => Float64Array;
  readonly standardErrors: (x: Points, options?: PredictOptions) => Float64Array;
  readonly intervals: (x: Points, options?: IntervalOptions) => Intervals;
}

/** `functions` holds the result of `createTermFunctions` for each term. */
export function createPredictor(
  state: GamState,
  functions: readonly BasisFunctions[],
): GamPredictor {
  const { inputs, fittedOn, blockNames, terms, transform, coefficients, covariance } = state;
  const link = LINKS[state.link];
  const blocks = blockNames && { names: blockNames };
  const fullModel = createLinearPredictor(transform, coefficients, covariance);
  const getCorrectedPredictor = memoize(() =>
    createLinearPredictor(transform, coefficients, state.spread.covariance),
  );

  const buildQueryDesign = (x: Points, options?: PredictOptions): BandedMatrix => {
    const { columns } = readPoints(x, inputs, fittedOn);
    const [columnsByName, rows] = [zipObject(inputs, columns), columns[0].length];
    const termBands = terms.map((term, index) =>
      createTermBand(
        functions[index],
        term.inputs.map((input) => columnsByName[input]),
      ),
    );
    const shifts = blocks
      ? [createBlockBand(blocks, resolveBlockIndexes(blocks, options, rows))]
      : [];
    return { rows, bands: [INTERCEPT_BAND, ...shifts, ...termBands] };
  };
  const computeMeans = (eta: Float64Array): Float64Array => {
    const row = link.isPositive ? eta.findIndex((value) => value <= 0) : -1;
    if (row >= 0)
      throw createExtrapolationError(
        row,
        `The ${state.link} link has no valid mean there: use the log link`,
      );
    return requireFinite(link.isIdentity ? eta : eta.map(link.computeMean));
  };

  const createFittedTerm = (term: TermState, index: number): FittedTerm => {
    const start = functions.slice(0, index).reduce((sum, { size }) => sum + size, 1);
    const offset = start + (blockNames?.length ?? 0);
    const rows = [
      0,
      ...Array.from({ length: functions[index].size }, (_, position) => offset + position),
    ];
    const termPredictor = createLinearPredictor(
      selectRows(selectColumns(transform, term.columns), rows),
      gatherValues(coefficients, term.columns),
      selectSubmatrix(covariance, term.columns),
    );
    const buildTermDesign = (x: Points): BandedMatrix => {
      const { columns } = readPoints(x, term.inputs, fittedOn);
      const bands = [INTERCEPT_BAND, createTermBand(functions[index], columns)];
      return { rows: columns[0].length, bands };
    };
    return {
      label: term.label,
      inputs: term.inputs,
      edf: term.edf,
      lambda: term.lambda,
      curve: (x) => termPredictor.computeValues(buildTermDesign(x)),
      standardErrors: (x) => termPredictor.computeErrors(buildTermDesign(x)),
    };
  };

  return {
    terms: memoize(() => terms.map(createFittedTerm)),
    predict: (x, options) => computeMeans(fullModel.computeValues(buildQueryDesign(x, options))),
    standardErrors(x, options) {
      const design = buildQueryDesign(x, options);
      const errors = fullModel.computeErrors(design);
      if (link.isIdentity) return errors;
      const eta = fullModel.computeValues(design);
      return computeMeans(eta).map(
        (mu, row) => errors[row] * Math.abs(link.computeDerivative(eta[row], mu)),
      );
    },
    intervals(x, options) {
      const design = buildQueryDesign(x, options);
      const eta = fullModel.computeValues(design);
      const conditionalErrors = fullModel.computeErrors(design);
      const errors = getCorrectedPredictor()
        .computeErrors(design)
        .map((error, row) => Math.max(error, conditionalErrors[row]));
      const { scale: dispersion, df } = state.spread;
      const distribution = { family: state.family, link: state.link, dispersion, df };
      return computeIntervals(distribution, { eta, means: computeMeans(eta), errors }, options);
    },
  };
}

/** Evaluates a sum of terms and its standard error on the link scale. */
function createLinearPredictor(
  transform: Dense,
  coefficients: Float64Array,
  covariance: Dense,
): Record<'computeValues' | 'computeErrors', (design: BandedMatrix) => Float64Array> {
  const raw = combineColumns(transform, coefficients);
  const getRawCovariance = memoize(() => applyCongruence(covariance, transpose(transform)));
  return {
    computeValues: (design) => requireFinite(multiplyBanded(design, raw)),
    computeErrors: (design) =>
      requireFinite(
        computeBandedQuadraticForms(design, getRawCovariance()).map((square) =>
          Math.sqrt(Math.max(0, square)),
        ),
      ),
  };
}

function requireFinite(values: Float64Array): Float64Array {
  for (let row = 0; row < values.length; row++) {
    if (!Number.isFinite(values[row])) throw createExtrapolationError(row, 'Check its units');
  }
  return values;
}

function createExtrapolationError(row: number, remedy: string): RidgelineError {
  return new RidgelineError(
    'invalid-data',
    ({ getRowNumber }) =>
      `The point in row ${getRowNumber(row)} is too far from the runs to predict at. ${remedy}.`,
  );
}
