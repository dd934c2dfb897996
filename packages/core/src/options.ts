import { RidgelineError } from './errors.js';
import { formatList, formatValue } from './format.js';

/** A constraint on an option's value. `expected` completes the sentence "it must be ...". */
export interface OptionRule {
  readonly expected: string;
  readonly required?: boolean;
  readonly accepts: (value: unknown) => boolean;
}

/**
 * Validates `options` against `rules`, and throws `invalid-option` naming `owner`. An option that
 * has no rule is rejected, so a misspelt name cannot silently leave the default in effect.
 */
export function checkOptions<Options extends object>(
  owner: string,
  options: Options | undefined,
  rules: { readonly [Name in keyof Options]-?: OptionRule },
): void {
  const rulesByName: Readonly<Record<string, OptionRule>> = rules;
  if (options !== undefined && (typeof options !== 'object' || options === null)) {
    throw new RidgelineError(
      'invalid-option',
      `${owner} takes an object of options, not ${formatValue(options)}.`,
    );
  }
  const values: Readonly<Record<string, unknown>> = { ...options };
  const names = Object.keys(rulesByName);
  for (const name of Object.keys(values)) {
    if (Object.hasOwn(rulesByName, name)) continue;
    const validNamesText = names.length === 0 ? 'It takes none' : `It takes ${formatList(names)}`;
    throw new RidgelineError(
      'invalid-option',
      `${owner} has no option "${name}". ${validNamesText}.`,
    );
  }
  for (const name of names) {
    const { expected, required, accepts } = rulesByName[name];
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    if (value === undefined ? !required : accepts(value)) continue;
    const actualText = value === undefined ? 'it is missing' : `it is ${formatValue(value)}`;
    throw new RidgelineError(
      'invalid-option',
      `${owner}: ${name} must be ${expected}, but ${actualText}.`,
    );
  }
}

function createNumberRule(expected: string, isValid: (value: number) => boolean): OptionRule {
  return {
    expected,
    accepts: (value) => typeof value === 'number' && Number.isFinite(value) && isValid(value),
  };
}

/** The rules that options are checked against. */
export interface OptionRules {
  readonly finite: OptionRule;
  readonly positive: OptionRule;
  readonly nonNegative: OptionRule;
  /** From 0 to 1, both included. */
  readonly fraction: OptionRule;
  readonly boolean: OptionRule;
  readonly text: OptionRule;
  readonly object: OptionRule;
  readonly function: OptionRule;
  /** `[lower, upper]`, with 0 <= lower <= upper and 0 < upper. */
  readonly bounds: OptionRule;
  /** A list of model loaders, which may be empty. */
  readonly loaders: OptionRule;
  integer(min: number): OptionRule;
  number(expected: string, isValid: (value: number) => boolean): OptionRule;
  oneOf(...choices: readonly (string | number)[]): OptionRule;
  listOf(item: OptionRule): OptionRule;
  oneOrList(item: OptionRule): OptionRule;
  either(...alternatives: readonly OptionRule[]): OptionRule;
  /** An object with the given method, as in `strategy('minimize', 'an optimizer')`. */
  strategy(method: string, expected: string): OptionRule;
  required(rule: OptionRule): OptionRule;
}

export const rule: OptionRules = {
  finite: createNumberRule('a finite number', () => true),
  positive: createNumberRule('a number above 0', (value) => value > 0),
  nonNegative: createNumberRule('a number that is 0 or more', (value) => value >= 0),
  fraction: createNumberRule('a number from 0 to 1', (value) => value >= 0 && value <= 1),
  boolean: { expected: 'true or false', accepts: (value) => typeof value === 'boolean' },
  text: { expected: 'a name', accepts: (value) => typeof value === 'string' && value !== '' },
  object: {
    expected: 'an object',
    accepts: (value) => typeof value === 'object' && value !== null,
  },
  function: { expected: 'a function', accepts: (value) => typeof value === 'function' },
  bounds: {
    expected: '[lower, upper] with 0 <= lower <= upper and upper above 0',
    accepts: (value) =>
      rule.listOf(rule.nonNegative).accepts(value) &&
      Array.isArray(value) &&
      value.length === 2 &&
      value[0] <= value[1] &&
      value[1] > 0,
  },
  loaders: {
    expected: 'a list of model loaders',
    accepts: (value) =>
      Array.isArray(value) && value.every((loader) => typeof loader?.load === 'function'),
  },
  integer: (min) =>
    createNumberRule(
      `a whole number, ${min} or more`,
      (value) => Number.isInteger(value) && value >= min,
    ),
  number: createNumberRule,
  oneOf: (...choices) => ({
    expected: choices.map(formatValue).join(' or '),
    accepts: (value) => choices.some((choice) => choice === value),
  }),
  listOf: (item) => ({
    expected: `a list in which each entry is ${item.expected}`,
    accepts: (value) =>
      Array.isArray(value) && value.length > 0 && Array.from(value).every(item.accepts),
  }),
  oneOrList: (item) => rule.either(item, rule.listOf(item)),
  either: (...alternatives) => ({
    expected: alternatives.map(({ expected }) => expected).join(', or '),
    accepts: (value) => alternatives.some(({ accepts }) => accepts(value)),
  }),
  strategy: (method, expected) => ({
    expected,
    accepts: (value) =>
      typeof value === 'object' &&
      value !== null &&
      typeof Reflect.get(value, method) === 'function',
  }),
  required: (inner) => ({ ...inner, required: true }),
};
