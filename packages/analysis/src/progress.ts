import type { Context } from '@ridgeline/core';
import { createProgressReporter } from '@ridgeline/core/internal';

/** Cancellation and progress for a stage. Its random numbers come from the option `seed`. */
export type StageContext = Omit<Context, 'rng'>;

/** One context for each consecutive subtask, whose progress counts in proportion to its weight. */
export function splitContext(context: Context | undefined, weights: readonly number[]): Context[] {
  const reportProgress = createProgressReporter(context);
  const totalWeight = weights.reduce((sum, weight) => sum + weight, 0);
  let cumulativeWeight = 0;
  return weights.map((weight) => {
    const start = cumulativeWeight;
    cumulativeWeight += weight;
    return {
      rng: context?.rng,
      signal: context?.signal,
      onProgress: (done, total) =>
        reportProgress((start + weight * Math.min(done / total, 1)) / totalWeight),
    };
  });
}

/** Runs `task` and then reports it complete, since a plug-in need not report or check the signal. */
export function runTask<Result>(context: Context, task: (context: Context) => Result): Result {
  context.signal?.throwIfAborted();
  const result = task(context);
  context.signal?.throwIfAborted();
  context.onProgress?.(1, 1);
  return result;
}

/** Maps `items` through `task`, giving each an equal fraction of the progress. */
export function mapTasks<Item, Result>(
  items: readonly Item[],
  context: Context,
  task: (item: Item, context: Context, index: number) => Result,
): Result[] {
  const contexts = splitContext(
    context,
    items.map(() => 1),
  );
  return items.map((item, index) =>
    runTask(contexts[index], (itemContext) => task(item, itemContext, index)),
  );
}
