import { type Points, RidgelineError, readPoints, toRows } from '@ridgeline/core';
import {
  type Coding,
  clampPoint,
  computeCoding,
  encodeColumns,
  findDistinctRowIndexes,
  formatList,
  formatValue,
  gatherValues,
  memoize,
} from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';

/** The input of every domain check: the distinct runs and their ranges. */
export interface TestedRuns extends Coding {
  readonly inputs: readonly string[];
  /** Every run, by column, in the order given. */
  readonly columns: readonly Float64Array[];
  /** By column, and sorted, so that nothing built on them depends on the order of the rows. */
  readonly getDistinctColumns: () => Float64Array[];
  /** The same runs as rows. */
  readonly getAnchors: () => number[][];
  /** The same columns coded to [0, 1]. */
  readonly getCodedColumns: () => Float64Array[];
  /** Validates and codes `points`, giving one row for each. */
  readonly encodeRows: (points: readonly (readonly number[])[]) => Dense;
  /** A coded distance that counts as zero. */
  readonly tolerance: number;
  /** Whether each input is within its range; a constant input must have its one value. */
  readonly isWithinRanges: (point: readonly number[]) => boolean;
  /** The nearest point within the ranges. */
  readonly clampToRanges: (point: readonly number[]) => number[];
  /** Throws `invalid-data` unless `point` has one finite number for each input. */
  readonly validatePoint: (point: readonly number[]) => void;
}

const BOUNDARY_TOLERANCE = 1e-9;

/** Validates and copies `x`. The distinct and coded runs are computed when first requested. */
export function readTestedRuns(x: Points): TestedRuns {
  const { inputs, columns } = readPoints(x);
  if (!columns[0]?.length) {
    throw new RidgelineError(
      'too-few-runs',
      'A domain needs at least one run of one input, but x is empty.',
    );
  }
  const { lower, upper } = computeCoding(columns);
  // Far from zero, the spacing of doubles can exceed `BOUNDARY_TOLERANCE` times the range.
  const tolerances = lower.map(
    (min, input) =>
      BOUNDARY_TOLERANCE * (upper[input] - min) +
      4 * Number.EPSILON * Math.max(Math.abs(min), Math.abs(upper[input])),
  );
  const [paddedLower, paddedUpper] = [
    lower.map((min, input) => min - tolerances[input]),
    upper.map((max, input) => max + tolerances[input]),
  ];
  const codedTolerances = tolerances.map((tolerance, input) =>
    upper[input] > lower[input] ? tolerance / (upper[input] - lower[input]) : 0,
  );
  const getDistinctColumns = memoize(() => {
    const rows = findDistinctRowIndexes(columns);
    return columns.map((column) => gatherValues(column, rows));
  });
  const validatePoint = (point: readonly number[]): void => {
    let isValid = point?.length === inputs.length;
    for (let input = 0; isValid && input < point.length; input++)
      isValid = Number.isFinite(point[input]);
    if (isValid) return;
    throw new RidgelineError(
      'invalid-data',
      `The point ${formatValue(point)} does not fit this domain. Give one finite number for each of ${formatList(inputs)}.`,
    );
  };
  return {
    inputs,
    lower,
    upper,
    columns,
    getDistinctColumns,
    getAnchors: memoize(() => toRows(getDistinctColumns())),
    getCodedColumns: memoize(() => encodeColumns({ lower, upper }, getDistinctColumns())),
    encodeRows(points) {
      const pointColumns = inputs.map(() => new Float64Array(points.length));
      for (let row = 0; row < points.length; row++) {
        validatePoint(points[row]);
        for (let input = 0; input < pointColumns.length; input++)
          pointColumns[input][row] = points[row][input];
      }
      return fromColumns(encodeColumns({ lower, upper }, pointColumns));
    },
    tolerance: Math.max(...codedTolerances),
    validatePoint,
    isWithinRanges(point) {
      validatePoint(point);
      // A sum has no branch to mispredict.
      let violationCount = 0;
      for (let input = 0; input < point.length; input++)
        violationCount +=
          +(point[input] < paddedLower[input]) + +(point[input] > paddedUpper[input]);
      return violationCount === 0;
    },
    clampToRanges(point) {
      validatePoint(point);
      return clampPoint(point, lower, upper);
    },
  };
}
