import { createRng, type Dataset, dataset, mean, type Regressor, toRows } from '@ridgeline/core';
import {
  computeCoding,
  computeHeldOutResiduals,
  drawFolds,
  encodeColumns,
  encodePoint,
} from '@ridgeline/core/internal';
import { findNearestRows } from '../../../bench/src/literal-margin.js';
import { computeInnerProduct, readFixture } from '../../../test/support.js';

export function computeCorrelation(first: Float64Array, second: Float64Array) {
  const [a, b] = [first, second].map((values) => {
    const centre = mean(values);
    return Array.from(values, (value) => value - centre);
  });
  return (
    computeInnerProduct(a, b) / Math.sqrt(computeInnerProduct(a, a) * computeInnerProduct(b, b))
  );
}

export function computeTenFoldCorrelation(regressor: Regressor, data: Dataset, seed: number) {
  const predictions = new Float64Array(data.n);
  for (const fold of drawFolds(data, 10, createRng(seed))) {
    computeHeldOutResiduals(regressor, data, fold, { rng: createRng(seed) }).forEach(
      (error, index) => {
        predictions[fold.test[index]] = data.y[fold.test[index]] - error;
      },
    );
  }
  return computeCorrelation(predictions, data.y);
}

export const RESPONSES = ['conversion', 'Mn', 'Mw'];

export function loadNineRuns(response: string) {
  const { x, y, inputs } = readFixture('mma').datasets.find(
    ({ name }) => name === `nine-runs/${response}`,
  );
  return dataset({ x, y, inputs });
}

/** A prediction computed directly from its definition, optionally without one row. */
export function predictByDefinition(
  data: Dataset,
  point: number[],
  { k, weights = 'inverse-square', metric = point.map(() => 1), without = -1 },
) {
  const coding = computeCoding(data.columns);
  const query = encodePoint(coding, point);
  const distances = Float64Array.from(toRows(encodeColumns(coding, data.columns)), (run, row) =>
    row === without
      ? Infinity
      : computeInnerProduct(
          metric,
          run.map((value, j) => (value - query[j]) ** 2),
        ),
  );
  const isExact = distances.includes(0);
  const neighbours = findNearestRows(distances, k);
  const computeWeight = ([row, fraction]: number[]) => {
    const distanceWeight = isExact ? Number(distances[row] === 0) : 1 / distances[row];
    return fraction * (data.weights?.[row] ?? 1) * (weights === 'uniform' ? 1 : distanceWeight);
  };
  return mean(
    neighbours.map(([row]) => data.y[row]),
    neighbours.map(computeWeight),
  );
}
