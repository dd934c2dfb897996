import { getBlockLabels } from './blocks.js';
import { type Dataset, selectRuns } from './dataset.js';
import type { Rng } from './random.js';
import { computeCanonicalOrder } from './row-order.js';
import type { Context, Regressor } from './strategies.js';

/** The row indexes of the training set and the test set. */
export interface Fold {
  readonly train: readonly number[];
  readonly test: readonly number[];
}

/**
 * Splits the runs into `foldCount` folds (at most one per run), stratified by block. The folds do
 * not depend on the row order. The only run of a block is never in a test set, since that block's
 * shift could not be estimated without it.
 */
export function drawFolds(data: Dataset, foldCount: number, rng: Rng): Fold[] {
  const order = computeCanonicalOrder(data);
  const rowsByBlock = (data.blocks?.names ?? ['']).map((): number[] => []);
  for (const row of order) rowsByBlock[data.blocks?.index[row] ?? 0].push(row);
  const shuffledRows = rowsByBlock
    .filter((rows) => rows.length > 1)
    .flatMap((rows) => rng.shuffle(rows));

  const foldIndexes = new Int32Array(data.n).fill(-1);
  shuffledRows.forEach((row, position) => {
    foldIndexes[row] = position % foldCount;
  });
  return Array.from({ length: Math.min(foldCount, shuffledRows.length) }, (_, fold) => ({
    train: order.filter((row) => foldIndexes[row] !== fold),
    test: order.filter((row) => foldIndexes[row] === fold),
  }));
}

/**
 * Fits `regressor` to `fold.train`, and returns y minus the prediction for each run of `fold.test`,
 * in that run's block. A run whose block is not in the training set is predicted for the average
 * block.
 */
export function computeHeldOutResiduals(
  regressor: Regressor,
  data: Dataset,
  fold: Fold,
  context?: Context,
): Float64Array {
  const train = selectRuns(data, fold.train);
  const model = regressor.fit(train, context);
  const { x, y, blocks } = selectRuns(data, fold.test);
  const labels = getBlockLabels(blocks);
  if (!labels) return model.predict(x).map((prediction, row) => y[row] - prediction);

  const trainingBlocks = train.blocks?.names ?? [];
  const blockPredictions = model.predict(x, {
    blocks: labels.map((label) => (trainingBlocks.includes(label) ? label : trainingBlocks[0])),
  });
  const averagePredictions = labels.every((label) => trainingBlocks.includes(label))
    ? blockPredictions
    : model.predict(x);
  return y.map(
    (value, row) =>
      value - (trainingBlocks.includes(labels[row]) ? blockPredictions : averagePredictions)[row],
  );
}
