import { type Regressor, RidgelineError } from '@ridgeline/core';
import { checkOptions, type OptionRule, rule } from '@ridgeline/core/internal';
import { createDefaultMeasures, type Measure } from './measures.js';
import type { Scenario } from './scenario.js';

export interface StudyOptions {
  /** The data sources, by name. */
  readonly scenarios: Readonly<Record<string, Scenario>>;
  /** The regressors to compare, by name. */
  readonly models: Readonly<Record<string, Regressor>>;
  /** By default R², edf, GCV, and the error against the truth where that is known. */
  readonly measures?: Readonly<Record<string, Measure>>;
  /** The number of draws of each scenario. Default 1. */
  readonly replicates?: number;
  /** The root seed of every random stream. Default 1. */
  readonly seed?: number;
}

/** Every model fitted to every replicate of every scenario, and measured. */
export type Study = Required<StudyOptions>;

/** The columns of the results table that are not measures. */
const RESERVED_NAMES = ['scenario', 'model', 'replicate', 'failure'];

/**
 * Validates a study and applies its defaults. A study file has the result as its default export.
 *
 * @param options - The scenarios, models and measures.
 * @returns The study, for `runStudy` or `ridgeline bench`.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid or empty, or a
 *   measure has a reserved name.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { study } from '@ridgeline/pipelines';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { t: [0, 1, 2, 3, 4, 5] }, y: [1, 3, 2, 5, 4, 7] });
 * const { replicates, seed } = study({ scenarios: { data }, models: { quadratic: ols() } });
 * console.log(replicates, seed); // 1 1
 * ```
 */
export function study(options: StudyOptions): Study {
  checkOptions('study', options, {
    scenarios: rule.required(rule.object),
    models: rule.required(rule.object),
    measures: rule.object,
    replicates: rule.integer(1),
    seed: rule.number('a whole number', Number.isSafeInteger),
  });
  const {
    scenarios,
    models,
    measures = createDefaultMeasures(),
    replicates = 1,
    seed = 1,
  } = options;
  checkEntries('scenarios', scenarios, rule.either(rule.function, rule.object));
  checkEntries('models', models, rule.strategy('fit', 'a regressor, such as ols()'));
  checkEntries('measures', measures, rule.function);
  const reserved = RESERVED_NAMES.find((name) => Object.hasOwn(measures, name));
  if (reserved) {
    throw new RidgelineError(
      'invalid-option',
      `study: "${reserved}" is already a column of the results. Give that measure another name.`,
    );
  }
  return { scenarios, models, measures, replicates, seed };
}

function checkEntries(
  optionName: string,
  entries: Readonly<Record<string, unknown>>,
  entryRule: OptionRule,
): void {
  const names = Object.keys(entries);
  if (names.length === 0 || Array.isArray(entries)) {
    throw new RidgelineError(
      'invalid-option',
      `study: ${optionName} must name at least one, as in { first: ... }.`,
    );
  }
  checkOptions(
    `study: ${optionName}`,
    entries,
    Object.fromEntries(names.map((name) => [name, rule.required(entryRule)])),
  );
}

/** A task is one replicate of one scenario, with all the models. They are numbered scenario by scenario. */
export function countTasks({ scenarios, replicates }: Study): number {
  return Object.keys(scenarios).length * replicates;
}
