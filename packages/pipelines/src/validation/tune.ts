import {
  type Context,
  type Criterion,
  type Dataset,
  type Model,
  type Optimizer,
  type Regressor,
  RidgelineError,
  rngOf,
} from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import { isLowerBeyondTolerance } from '@ridgeline/numerics/internal';
import { crossValidate } from './cross-validate.js';
import { kFold, RESAMPLING_RULE, type Resampling } from './resampling.js';

/** Numbers from `from` to `to`, searched by an optimizer. */
export interface NumberRange {
  /** The lower bound. */
  readonly from: number;
  /** The upper bound. */
  readonly to: number;
  /** Whether to search on a logarithmic scale. Default false. */
  readonly log?: boolean;
  /** Whether to round to integers. Default false. */
  readonly integer?: boolean;
}

export interface TuneOptions<Settings extends object> {
  /** For each option, the values to try, or a range. Every combination of the lists is tried. */
  readonly over: { readonly [Name in keyof Settings]: readonly Settings[Name][] | NumberRange };
  /** Searches the ranges. Required if `over` has a range. */
  readonly optimizer?: Optimizer;
  /** The resampling scheme. Every candidate uses the same folds. Default 5-fold. */
  readonly resampling?: Resampling;
  /**
   * Scores the fit to all the runs instead of cross-validating, which is faster for a model with a
   * closed-form PRESS.
   */
  readonly criterion?: Criterion;
}

export type TunedModel<M extends Model, Settings> = M & { readonly chosen: Settings };

type Entries = [name: string, value: unknown][];

/**
 * Creates a regressor that selects another's options on its training data, then fits with the best.
 * A candidate that throws `RidgelineError` is skipped. Ties go to the first candidate listed.
 *
 * @param createRegressor - Creates the regressor for one combination of options.
 * @param options - The search space and the scoring method.
 * @returns A regressor whose models have the selected options as `chosen`.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid. If no candidate has
 *   a finite score, `fit` throws the first candidate error, or else `no-valid-fit`.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { tune } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { t: [0, 1, 2, 3, 4, 5] }, y: [1, 3, 2, 5, 4, 7] });
 * const createRegressor = (settings: { terms: 'linear' | 'quadratic' }) => ols(settings);
 * const tuned = tune(createRegressor, { over: { terms: ['linear', 'quadratic'] } });
 * console.log(tuned.fit(data).chosen);
 * ```
 */
export function tune<Settings extends object, M extends Model>(
  createRegressor: (settings: Settings) => Regressor<M>,
  options: TuneOptions<Settings>,
): Regressor<TunedModel<M, Settings>> {
  const axes = Object.entries<readonly unknown[] | NumberRange>(options?.over ?? {});
  const ranges = axes.filter((axis): axis is [string, NumberRange] => !Array.isArray(axis[1]));
  const optimizerRule = rule.strategy(
    'minimize',
    'an optimizer to search the ranges, such as hillClimb()',
  );
  checkOptions('tune', options, {
    over: rule.required(rule.object),
    optimizer: ranges.length > 0 ? rule.required(optimizerRule) : optimizerRule,
    resampling: RESAMPLING_RULE,
    criterion: rule.strategy('score', 'a criterion, such as press'),
  });
  for (const [name, axis] of axes) checkAxis(name, axis);
  const { optimizer, resampling = kFold({ folds: 5 }), criterion } = options;
  const combinations = axes.reduce<Entries[]>(
    (prefixes, [name, axis]) =>
      Array.isArray(axis)
        ? prefixes.flatMap((entries) => axis.map((value): Entries => [...entries, [name, value]]))
        : prefixes,
    [[]],
  );
  const decodeSettings = (entries: Entries, point: readonly number[]): Settings =>
    Object.fromEntries([
      ...entries,
      ...ranges.map(([name, range], index) => [name, interpolateRange(range, point[index])]),
    ]);
  const [lower, middle, upper] = [0, 0.5, 1].map((fraction) => ranges.map(() => fraction));
  const sampleRegressors = combinations.map((entries) =>
    createRegressor(decodeSettings(entries, middle)),
  );

  const selectSettings = (data: Dataset, context?: Context): Settings => {
    const rng = rngOf(context);
    let firstError: RidgelineError | undefined;
    const scoreSettings = (settings: Settings): number => {
      const fitContext = { rng: rng.fork('tune'), signal: context?.signal };
      try {
        const regressor = createRegressor(settings);
        return criterion
          ? criterion.score(regressor.fit(data, fitContext).summary())
          : crossValidate(regressor, data, { resampling }, fitContext).mse;
      } catch (error) {
        if (!(error instanceof RidgelineError)) throw error;
        firstError ??= error;
        return Infinity;
      }
    };
    const searches = combinations.map((entries, index) => {
      const evaluateObjective = (point: readonly number[]): number =>
        scoreSettings(decodeSettings(entries, point));
      const { point, value } =
        optimizer && ranges.length > 0
          ? optimizer.minimize(
              { objective: evaluateObjective, lower, upper },
              { rng: rng.fork('search'), signal: context?.signal },
            )
          : { point: [], value: evaluateObjective([]) };
      context?.onProgress?.(index + 1, combinations.length);
      return { settings: decodeSettings(entries, point), value };
    });
    const best = searches.reduce((incumbent, candidate) =>
      isLowerBeyondTolerance(candidate.value, incumbent.value) ? candidate : incumbent,
    );
    if (best.value < Infinity) return best.settings;
    throw (
      firstError ??
      new RidgelineError(
        'no-valid-fit',
        `tune found no options with a finite ${criterion?.name ?? 'error'}. Try other values.`,
      )
    );
  };

  return {
    name: `tune(${sampleRegressors[0].name})`,
    exempt: Object.assign(
      {},
      optimizer?.exempt,
      criterion?.exempt,
      ...sampleRegressors.map(({ exempt }) => exempt),
    ),
    fit(data, context) {
      const chosen = selectSettings(data, context);
      const model = createRegressor(chosen).fit(data, {
        rng: context?.rng,
        signal: context?.signal,
      });
      return Object.assign(model, { chosen });
    },
  };
}

function interpolateRange({ from, to, log, integer }: NumberRange, fraction: number): number {
  const value = Math.min(log ? from * (to / from) ** fraction : from + fraction * (to - from), to);
  return integer ? Math.round(value) : value;
}

function checkAxis(name: string, axis: readonly unknown[] | NumberRange): void {
  if (Array.isArray(axis)) {
    if (axis.length > 0) return;
    throw new RidgelineError(
      'invalid-option',
      `tune: the list for ${name} is empty. Give at least one value.`,
    );
  }
  const range = axis as NumberRange;
  checkOptions(`tune: the range for ${name}`, range, {
    from: rule.required(range?.log ? rule.positive : rule.finite),
    to: rule.required(rule.number(`at least ${range?.from}`, (to) => to >= range.from)),
    log: rule.boolean,
    integer: rule.boolean,
  });
}
