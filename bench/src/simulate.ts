import { type Rng, sumOfSquares, toRows } from '@ridgeline/core';
import { createInputNames, getRow, zipObject } from '@ridgeline/core/internal';
import { writeCsv } from '@ridgeline/datasets/tables';

export interface Simulated {
  /** Uniform on [0, 1]. */
  readonly columns: Float64Array[];
  /** The columns by name: x1, x2, ... */
  readonly x: Record<string, Float64Array>;
  readonly truth: Float64Array;
  readonly y: Float64Array;
}

/** Runs of a known surface, with Gaussian noise of the given deviation. */
export function simulateRuns(
  rng: Rng,
  surface: (point: number[]) => number,
  { rows, inputs, noise }: { rows: number; inputs: number; noise: number },
): Simulated {
  const columns = Array.from({ length: inputs }, () =>
    new Float64Array(rows).map(() => rng.uniform()),
  );
  const truth = new Float64Array(rows).map((_, row) => surface(getRow(columns, row)));
  return {
    columns,
    x: zipObject(createInputNames(inputs), columns),
    truth,
    y: truth.map((value) => rng.normal(value, noise)),
  };
}

export function computeRmse(predictions: ArrayLike<number>, truth: Float64Array): number {
  return Math.sqrt(sumOfSquares(truth, undefined, predictions) / truth.length);
}

/** Smooth, and neither a quadratic nor a sum of curves. It takes two inputs or three. */
export function evaluateWave([a, b, c = 0]: number[]): number {
  return 3 + Math.sin(5 * a) + 2 * b * b + a * c;
}

/** A table as a user would have it, to five decimals. */
export function formatCsv(columns: Readonly<Record<string, Float64Array>>): string {
  const rows = toRows(Object.values(columns));
  const rounded = rows.map((row) => row.map((value) => Number(value.toFixed(5))));
  return writeCsv([Object.keys(columns), ...rounded]);
}
