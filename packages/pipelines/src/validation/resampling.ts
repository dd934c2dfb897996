import {
  type Dataset,
  type DomainCheck,
  RidgelineError,
  type Rng,
  selectInputs,
} from '@ridgeline/core';
import {
  checkOptions,
  computeCanonicalOrder,
  drawFolds,
  type Fold,
  getRow,
  groupRows,
  type OptionRule,
  rule,
  selectRuns,
} from '@ridgeline/core/internal';

/** A scheme that splits runs into training and test sets. */
export interface Resampling {
  readonly name: string;
  /** The folds may be generated lazily. */
  split(data: Dataset, rng: Rng): Iterable<Fold>;
}

export const RESAMPLING_RULE: OptionRule = rule.strategy('split', 'a resampling, such as kFold()');

/**
 * Creates k-fold resampling, stratified by block. Each run is tested once.
 *
 * @param options - `folds` is the fold count, at least 2. Default 10.
 * @returns The resampling scheme.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { crossValidate, kFold } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const t = Array.from({ length: 12 }, (_, index) => index);
 * const data = dataset({ x: { t }, y: t.map(Math.sqrt) });
 * const resampling = kFold({ folds: 3 });
 * console.log(crossValidate(ols(), data, { resampling }).rmse);
 * ```
 */
export function kFold(options: { readonly folds?: number } = {}): Resampling {
  checkOptions('kFold', options, { folds: rule.integer(2) });
  const { folds = 10 } = options;
  return { name: `${folds}-fold`, split: (data, rng) => drawFolds(data, folds, rng) };
}

/**
 * Creates leave-one-out resampling. Each run is predicted from all the others, including its
 * replicates.
 *
 * @returns The resampling scheme.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { crossValidate, leaveOneOut } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const t = Array.from({ length: 12 }, (_, index) => index);
 * const data = dataset({ x: { t }, y: t.map(Math.sqrt) });
 * const resampling = leaveOneOut();
 * console.log(crossValidate(ols(), data, { resampling }).rmse);
 * ```
 */
export function leaveOneOut(): Resampling {
  return {
    name: 'leave-one-out',
    split: (data) =>
      generateGroupFolds(
        data,
        computeCanonicalOrder(data).map((row) => [row]),
      ),
  };
}

export interface ByGroupOptions {
  /**
   * Runs with equal values of these inputs form a group. Default: all inputs, which groups
   * replicates.
   */
  readonly inputs?: readonly string[];
  /** A group label for each run, or `'blocks'`. It cannot be combined with `inputs`. */
  readonly groups?: 'blocks' | ArrayLike<string | number>;
}

/**
 * Creates leave-one-group-out resampling.
 *
 * @param options - The definition of a group. Default: a run and its replicates.
 * @returns The resampling scheme.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid. `split` throws the
 *   same code unless `groups` has one label for each run.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { byGroup, crossValidate } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const t = Array.from({ length: 12 }, (_, index) => index);
 * const data = dataset({ x: { t }, y: t.map(Math.sqrt) });
 * const resampling = byGroup({ inputs: ['t'] });
 * console.log(crossValidate(ols(), data, { resampling }).rmse);
 * ```
 */
export function byGroup(options: ByGroupOptions = {}): Resampling {
  checkOptions('byGroup', options, {
    inputs: options.groups
      ? { expected: 'left out when groups are given', accepts: () => false }
      : rule.listOf(rule.text),
    groups: rule.either(rule.oneOf('blocks'), rule.object),
  });
  const { inputs, groups } = options;
  const getGroupKeys = (data: Dataset): readonly ArrayLike<number>[] => {
    if (!groups) return selectInputs(data, inputs ?? data.inputs).columns;
    const labels = groups === 'blocks' ? data.blocks?.index : groups;
    if (labels?.length !== data.n) {
      throw new RidgelineError(
        'invalid-option',
        `byGroup has ${labels?.length ?? 'no'} labels for ${data.n} runs. Give each run a group or a block.`,
      );
    }
    const names = Array.from(labels, String);
    const groupIndexes = new Map([...new Set(names)].sort().map((name, index) => [name, index]));
    return [names.map((name) => groupIndexes.get(name) ?? 0)];
  };
  return {
    name: 'by group',
    split: (data) => generateGroupFolds(data, groupRows(getGroupKeys(data))),
  };
}

/**
 * Creates one random split into training and test runs.
 *
 * @param options - `test` is the fraction of runs to test, between 0 and 1. Default 0.25.
 * @returns The resampling scheme.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { crossValidate, holdout } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const t = Array.from({ length: 12 }, (_, index) => index);
 * const data = dataset({ x: { t }, y: t.map(Math.sqrt) });
 * const resampling = holdout({ test: 0.3 });
 * console.log(crossValidate(ols(), data, { resampling }).rmse);
 * ```
 */
export function holdout(options: { readonly test?: number } = {}): Resampling {
  checkOptions('holdout', options, {
    test: rule.number('between 0 and 1', (fraction) => fraction > 0 && fraction < 1),
  });
  const { test = 0.25 } = options;
  return {
    name: 'holdout',
    split(data, rng) {
      const count = Math.min(Math.max(Math.round(test * data.n), 1), data.n - 1);
      return generateGroupFolds(data, [rng.shuffle(computeCanonicalOrder(data)).slice(0, count)]);
    },
  };
}

/**
 * Repeats a resampling scheme with independent random streams.
 *
 * @param resampling - The scheme to repeat.
 * @param times - The repeat count, at least 1.
 * @returns The resampling scheme.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { crossValidate, holdout, repeated } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const t = Array.from({ length: 12 }, (_, index) => index);
 * const data = dataset({ x: { t }, y: t.map(Math.sqrt) });
 * const resampling = repeated(holdout(), 5);
 * console.log(crossValidate(ols(), data, { resampling }).rmse);
 * ```
 */
export function repeated(resampling: Resampling, times: number): Resampling {
  checkOptions(
    'repeated',
    { resampling, times },
    { resampling: rule.required(RESAMPLING_RULE), times: rule.required(rule.integer(1)) },
  );
  return {
    name: `${times} x ${resampling.name}`,
    *split(data, rng) {
      for (let repeat = 0; repeat < times; repeat++)
        yield* resampling.split(data, rng.fork('repeat', repeat));
    },
  };
}

/**
 * Swaps the training and test runs of each fold.
 *
 * @param resampling - The scheme to invert. Default `kFold()`, which trains on a tenth of the runs.
 * @returns The resampling scheme.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { crossValidate, inverted, kFold } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const t = Array.from({ length: 12 }, (_, index) => index);
 * const data = dataset({ x: { t }, y: t.map(Math.sqrt) });
 * const resampling = inverted(kFold({ folds: 2 }));
 * console.log(crossValidate(ols(), data, { resampling }).rmse);
 * ```
 */
export function inverted(resampling: Resampling = kFold()): Resampling {
  checkOptions('inverted', { resampling }, { resampling: RESAMPLING_RULE });
  return mapFolds(`inverted ${resampling.name}`, resampling, ({ train, test }) => ({
    train: test,
    test: train,
  }));
}

/**
 * Restricts each fold's test runs to those inside the domain of its training runs.
 *
 * @param check - The domain check, such as `convexHull()`.
 * @param resampling - The scheme to restrict. Default `leaveOneOut()`.
 * @returns The resampling scheme.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { convexHull } from '@ridgeline/domain';
 * import { crossValidate, insideDomain } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const t = Array.from({ length: 12 }, (_, index) => index);
 * const data = dataset({ x: { t }, y: t.map(Math.sqrt) });
 * const resampling = insideDomain(convexHull());
 * console.log(crossValidate(ols(), data, { resampling }).rmse);
 * ```
 */
export function insideDomain(
  check: DomainCheck,
  resampling: Resampling = leaveOneOut(),
): Resampling {
  checkOptions(
    'insideDomain',
    { check, resampling },
    {
      check: rule.required(rule.strategy('fit', 'a domain check, such as convexHull()')),
      resampling: RESAMPLING_RULE,
    },
  );
  return mapFolds(
    `${resampling.name} inside the ${check.name}`,
    resampling,
    ({ train, test }, data) => {
      const { x, inputs } = selectRuns(data, train);
      const domain = check.fit(x);
      const columns = domain.inputs.map((name) => data.columns[inputs.indexOf(name)]);
      return { train, test: test.filter((row) => domain.contains(getRow(columns, row))) };
    },
  );
}

function mapFolds(
  name: string,
  resampling: Resampling,
  transformFold: (fold: Fold, data: Dataset) => Fold,
): Resampling {
  return {
    name,
    *split(data, rng) {
      for (const fold of resampling.split(data, rng)) yield transformFold(fold, data);
    },
  };
}

function* generateGroupFolds(data: Dataset, groups: readonly number[][]): Generator<Fold> {
  const order = computeCanonicalOrder(data);
  for (const test of groups) {
    const heldOutRows = new Set(test);
    yield { train: order.filter((row) => !heldOutRows.has(row)), test };
  }
}
