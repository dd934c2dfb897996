import * as fc from 'fast-check';
import { closest } from 'fastest-levenshtein';
import { RidgelineError } from '../errors.js';
import { formatList, formatValue } from '../format.js';
import { checkOptions, type OptionRule, rule } from '../options.js';
import { createRng } from '../random.js';
import type { Context, Strategy } from '../strategies.js';
import { type LawName, REMEDIES } from './remedies.js';

export interface CheckOptions {
  /** The seed of the generated inputs. Default 1. */
  readonly seed?: number;
  /** The number of generated inputs for each law. Default 10. */
  readonly trials?: number;
  /** A fixed input count (1 to 3), for a strategy whose options name x1, x2, x3. By default it varies. */
  readonly inputs?: number;
}

export type LawStatus = 'passed' | 'failed' | 'skipped';

/** The outcome of one law. */
export interface LawResult {
  /** The key under which `exempt` names this law. */
  readonly name: string;
  /** What the law requires, as a sentence. */
  readonly statement: string;
  /** A skipped law was not verified, and has its reason in `skipped` or `exempt`. */
  readonly status: LawStatus;
  /** False only if `status` is 'failed'. */
  readonly ok: boolean;
  /** The strategy's reason for not satisfying this law, which is then not run. */
  readonly exempt?: string;
  /** Why the law could not be verified on every input, such as a missing optional member. */
  readonly skipped?: string;
  /** If it failed: the statement, the observation, and the usual remedy. */
  readonly message?: string;
  /** If it failed: the seed that reproduces it, and the smallest failing input found. */
  readonly seed?: number;
  readonly counterexample?: unknown;
}

export interface CheckReport {
  /** Whether no law failed. */
  readonly ok: boolean;
  readonly laws: readonly LawResult[];
}

/**
 * A property that must hold for every generated input. `verify` throws when it does not, and calls
 * `skipLaw` with a reason when the law does not apply or cannot be verified.
 */
export interface Law<Subject, Input> {
  readonly name: LawName;
  readonly statement: string;
  readonly verify: (subject: Subject, input: Input, skipLaw: (reason: string) => void) => void;
}

export function checkLaws<Subject extends Strategy, Input>(
  subject: Subject,
  laws: readonly Law<Subject, Input>[],
  createArbitrary: (inputCount: number | undefined) => fc.Arbitrary<Input>,
  options: CheckOptions,
  extraOptionRules: Readonly<Record<string, OptionRule>> = {},
): CheckReport {
  checkOptions(`The check of ${subject.name}`, options, {
    seed: rule.number('a whole number', Number.isSafeInteger),
    trials: rule.integer(1),
    inputs: rule.oneOf(1, 2, 3),
    ...extraOptionRules,
  });
  checkExemptions(subject);
  const { seed = 1, trials = 10 } = options;
  const inputs = createArbitrary(options.inputs);
  const results = laws.map(({ name, statement, verify }): LawResult => {
    const exempt = subject.exempt?.[name];
    if (exempt) return { name, statement, status: 'skipped', ok: true, exempt };
    const result: { skipped?: string } = {};
    const skipLaw = (reason: string): void => {
      result.skipped = reason;
    };
    // Each trial gets a copy, so a strategy that mutates its input cannot corrupt the counterexample.
    const property = fc.property(inputs, (input) =>
      verify(subject, structuredClone(input), skipLaw),
    );
    const run = runProperty(property, seed, trials);
    if (!run.failed) {
      const status = result.skipped === undefined ? 'passed' : 'skipped';
      return { name, statement, status, ok: true, ...result };
    }
    const cause = run.errorInstance;
    const observed = cause instanceof Error ? cause.message : fc.stringify(cause);
    const message = `Law: ${statement} Seen: ${observed.replace(/\.?$/, '.')} Remedy: ${REMEDIES[name]}`;
    const counterexample = run.counterexample?.[0];
    return { name, statement, status: 'failed', ok: false, message, seed, counterexample };
  });
  return { ok: results.every(({ ok }) => ok), laws: results };
}

/**
 * Runs a synchronous property and returns its details. `fc.assert` is typed as asynchronous, but
 * calls its plugins before it returns when neither they nor the predicate return a promise.
 */
function runProperty<Input>(
  property: fc.Property<[Input]>,
  seed: number,
  numRuns: number,
): fc.RunDetails<[Input]> {
  const completed: fc.RunDetails<[Input]>[] = [];
  void fc.assert(property, {
    seed,
    numRuns,
    // The caller's `fc.configureGlobal` would otherwise supply these.
    examples: [],
    path: '',
    endOnFailure: false,
    noDefaultPlugins: true,
    noGlobalPlugins: true,
    plugins: [() => ({ onAllRunsComplete: (details) => void completed.push(details) })],
  });
  if (completed.length > 0) return completed[0];
  throw new RidgelineError(
    'unsupported',
    `fast-check ${fc.__version} did not run a synchronous property synchronously. Install fast-check@5.0.`,
  );
}

/** A law of any checker may be named, since a strategy inherits the exemptions of its parts. */
function checkExemptions({ name, exempt = {} }: Strategy): void {
  const names = Object.keys(REMEDIES);
  const unknownLaw = Object.keys(exempt).find((law) => !names.includes(law));
  if (unknownLaw === undefined) return;
  throw new RidgelineError(
    'invalid-option',
    `${name} is exempt from ${formatValue(unknownLaw)}, but there is no such law. The nearest is "${closest(unknownLaw, names)}".`,
  );
}

export function assertCondition(condition: boolean, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

export function assertFinite(values: ArrayLike<number>, length: number, description: string): void {
  assertCondition(
    values.length === length,
    `There are ${values.length} ${description}, not ${length}.`,
  );
  const nonFinite = Array.from(values).filter((value) => !Number.isFinite(value));
  assertCondition(
    nonFinite.length === 0,
    `The ${description} include ${formatList([...new Set(nonFinite)])}.`,
  );
}

/** A `tolerance` of 0 requires exact equality. */
export function assertClose(
  actual: ArrayLike<number>,
  expected: ArrayLike<number>,
  tolerance: number,
  description: string,
): void {
  assertCondition(actual.length === expected.length, `${description}: the lengths differ.`);
  for (let index = 0; index < actual.length; index++) {
    assertCondition(
      actual[index] === expected[index] || Math.abs(actual[index] - expected[index]) <= tolerance,
      `${description}: entry ${index + 1} is ${actual[index]}, where ${expected[index]} was expected.`,
    );
  }
}

/** Runs `action`, and throws if it mutated `value`. */
export function assertUnchanged(value: unknown, description: string, action: () => void): void {
  const before = fc.stringify(value);
  action();
  assertCondition(fc.stringify(value) === before, `${description} changed.`);
}

/** Throws unless two calls of `compute` give identical results, both with `seed` and without. */
export function assertRepeatable(
  seed: number,
  description: string,
  compute: (context: Context | undefined) => ArrayLike<number>,
): void {
  assertClose(
    compute(undefined),
    compute(undefined),
    0,
    `${description} with no seed, a second time`,
  );
  const computeSeeded = (): ArrayLike<number> => compute({ rng: createRng(seed) });
  assertClose(
    computeSeeded(),
    computeSeeded(),
    0,
    `${description} with seed ${seed}, a second time`,
  );
}
