import { dot, zipObject } from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import {
  combineColumns,
  computeSymmetricEigensystem,
  getColumns,
} from '@ridgeline/numerics/internal';
import type { OlsModel } from '@ridgeline/smoothers';

/** y = intercept + gradient'x + x' curvature x, in coded units. */
export interface QuadraticForm {
  readonly gradient: Float64Array;
  readonly curvature: Dense;
  /** From coded units to named settings. */
  readonly decodeSettings: (coded: ArrayLike<number>) => Record<string, number>;
}

/** Derives the form by finite differences of the model's predictions, so that the two always agree. */
export function extractQuadraticForm(model: OlsModel): QuadraticForm {
  const { inputs } = model;
  const decodeSettings = (coded: ArrayLike<number>): Record<string, number> =>
    zipObject(
      inputs,
      inputs.map(
        (name, index) => model.coding[name].centre + model.coding[name].halfRange * coded[index],
      ),
    );
  const predictAtOffset = (...steps: [input: number, step: number][]): number => {
    const coded = new Float64Array(inputs.length);
    for (const [input, step] of steps) coded[input] += step;
    return model.predict([decodeSettings(coded)])[0];
  };
  const computeCurvature = (i: number, j: number): number =>
    (predictAtOffset([i, 1], [j, 1]) -
      predictAtOffset([i, 1], [j, -1]) -
      predictAtOffset([i, -1], [j, 1]) +
      predictAtOffset([i, -1], [j, -1])) /
    8;
  return {
    gradient: Float64Array.from(
      inputs,
      (_, input) => (predictAtOffset([input, 1]) - predictAtOffset([input, -1])) / 2,
    ),
    curvature: fromColumns(inputs.map((_, j) => inputs.map((_, i) => computeCurvature(i, j)))),
    decodeSettings,
  };
}

/** By the signs of the curvatures. A `ridge` has a direction with none, and a `plane` has none at all. */
export type Shape = 'maximum' | 'minimum' | 'saddle' | 'ridge' | 'plane';

export interface Canonical {
  readonly shape: Shape;
  /** Whether one curvature is so small relative to the largest that the optimum is poorly determined. */
  readonly nearRidge: boolean;
  /** Where the gradient is zero, in natural units. Null for a ridge or a plane. */
  readonly stationaryPoint: Record<string, number> | null;
  readonly stationaryValue: number | null;
  readonly stationaryInside: boolean;
  /** The curvatures along the principal axes, in coded units, largest first. */
  readonly eigenvalues: number[];
  /** Those axes, one to a row. */
  readonly eigenvectors: number[][];
}

/** Relative to `responseScale` and to the largest absolute eigenvalue, respectively. */
const ZERO_CURVATURE_TOLERANCE = 1e-11;
const NEAR_RIDGE_RATIO = 0.05;

export function computeCanonicalAnalysis(
  model: OlsModel,
  form: QuadraticForm,
  isInside: (settings: Record<string, number>) => boolean,
  responseScale: number,
): Canonical {
  const { values, vectors } = computeSymmetricEigensystem(form.curvature);
  const axes = getColumns(vectors);
  const magnitudes = values.map(Math.abs);
  const zeroCount = magnitudes.filter(
    (magnitude) => magnitude <= ZERO_CURVATURE_TOLERANCE * responseScale,
  ).length;
  const common = {
    nearRidge:
      zeroCount < values.length &&
      Math.min(...magnitudes) < NEAR_RIDGE_RATIO * Math.max(...magnitudes),
    eigenvalues: [...values],
    eigenvectors: axes.map((axis) => [...axis]),
  };
  if (zeroCount > 0) {
    const shape = zeroCount === values.length ? 'plane' : 'ridge';
    return {
      shape,
      stationaryPoint: null,
      stationaryValue: null,
      stationaryInside: false,
      ...common,
    };
  }
  const stationaryPoint = form.decodeSettings(
    combineColumns(
      vectors,
      axes.map((axis, index) => -dot(axis, form.gradient) / (2 * values[index])),
    ),
  );
  const positiveCount = values.filter((value) => value > 0).length;
  return {
    shape: positiveCount === 0 ? 'maximum' : positiveCount === values.length ? 'minimum' : 'saddle',
    stationaryPoint,
    stationaryValue: model.predict([stationaryPoint])[0],
    stationaryInside: isInside(stationaryPoint),
    ...common,
  };
}
