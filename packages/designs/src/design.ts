import { type Context, RidgelineError, rngOf } from '@ridgeline/core';
import {
  formatCount,
  formatValue,
  type OptionRule,
  rule,
  zipObject,
} from '@ridgeline/core/internal';
import { createDecoder, type Range, requireRange } from './units.js';

/** Each factor's low and high level, as in `{ temp: [150, 200] }`. */
export type Factors = Readonly<Record<string, Range>>;

/** The runs of an experiment, in execution order. */
export interface Design {
  readonly factors: readonly string[];
  /** In natural units. `dataset` takes them as its `x`. */
  readonly runs: readonly Readonly<Record<string, number>>[];
  /** Each run's block, counted from 1. Undefined if the design is not blocked. */
  readonly blocks: readonly number[] | undefined;
}

/** Runs in coded units, a row for each. */
export type CodedRuns = readonly (readonly number[])[];

interface Limits {
  readonly minFactorCount: number;
  readonly maxFactorCount: number;
  readonly maxRunCount: number;
}

type Kind = 'factorial' | 'centralComposite' | 'boxBehnken' | 'uniformDesign' | 'latinHypercube';

/** The size limits of each design, which are checked before any search. */
const DESIGN_LIMITS: Readonly<Record<Kind, Limits>> = {
  factorial: { minFactorCount: 1, maxFactorCount: 20, maxRunCount: 5000 },
  centralComposite: { minFactorCount: 2, maxFactorCount: 10, maxRunCount: 5000 },
  boxBehnken: { minFactorCount: 3, maxFactorCount: 7, maxRunCount: 5000 },
  uniformDesign: { minFactorCount: 1, maxFactorCount: 20, maxRunCount: 300 },
  latinHypercube: { minFactorCount: 1, maxFactorCount: 20, maxRunCount: 1000 },
};

export const TITLES: Readonly<Record<Kind, string>> = {
  factorial: 'A factorial design',
  centralComposite: 'A central composite design',
  boxBehnken: 'A Box-Behnken design',
  uniformDesign: 'A uniform design',
  latinHypercube: 'A Latin hypercube',
};

export const FACTORS_RULE: OptionRule = rule.required({
  expected: 'names with their ranges, as in { temp: [150, 200] }',
  accepts: (value) => rule.object.accepts(value) && !Array.isArray(value),
});

export function createOptionError(message: string): RidgelineError {
  return new RidgelineError('invalid-option', message);
}

/** Checks the factors, and returns their names. */
export function readFactors(kind: Kind, factors: Factors): string[] {
  const names = Object.keys(factors);
  const { minFactorCount, maxFactorCount } = DESIGN_LIMITS[kind];
  if (names.length < minFactorCount || names.length > maxFactorCount) {
    const hasTooManyFactors = names.length > maxFactorCount;
    const remedy = hasTooManyFactors
      ? 'Keep those that matter most; a fractional factorial screens up to 20.'
      : 'Add a factor, or use a factorial design with three or more levels.';
    throw new RidgelineError(
      hasTooManyFactors ? 'too-large' : 'invalid-option',
      `${TITLES[kind]} takes ${minFactorCount} to ${maxFactorCount} factors, but has ${names.length}. ${names.length === 0 ? 'Name the factors.' : remedy}`,
    );
  }
  for (const [name, range] of Object.entries(factors)) {
    if (name === '' || !rule.listOf(rule.finite).accepts(range) || range.length !== 2) {
      throw createOptionError(
        `The factor ${formatValue(name)} is ${formatValue(range)}. Give it a name and two finite numbers, as in { temp: [150, 200] }.`,
      );
    }
    requireRange(name, range);
  }
  return names;
}

export function requireRunsWithinLimit(kind: Kind, runs: number, remedy: string): void {
  const { maxRunCount } = DESIGN_LIMITS[kind];
  if (runs <= maxRunCount) return;
  throw new RidgelineError(
    'too-large',
    `${TITLES[kind]} takes at most ${formatCount(maxRunCount, 'run')}, but this one has ${runs}. ${remedy}`,
  );
}

export function createCentreRuns(count: number, factorCount: number): CodedRuns {
  return Array.from({ length: count }, () => Array.from({ length: factorCount }, () => 0));
}

/** Partitions runs into blocks, numbered from 0 by `getBlockIndex`. */
export function splitRuns(
  runs: CodedRuns,
  blocks: number,
  getBlockIndex: (run: readonly number[], index: number) => number,
): CodedRuns[] {
  const labels = runs.map(getBlockIndex);
  return Array.from({ length: blocks }, (_, block) =>
    runs.filter((_, index) => labels[index] === block),
  );
}

export function decodeRuns(factors: Factors, runs: CodedRuns): Record<string, number>[] {
  const names = Object.keys(factors);
  const decoders = Object.values(factors).map(createDecoder);
  return runs.map((run) =>
    zipObject(
      names,
      run.map((coded, index) => decoders[index](coded)),
    ),
  );
}

/** Adds `centre` centre runs to each block, shuffles each block, and converts to natural units. */
export function assembleDesign(
  factors: Factors,
  blocks: readonly CodedRuns[],
  centre: number,
  context: Context | undefined,
): Design {
  const rng = rngOf(context);
  const names = Object.keys(factors);
  const shuffled = blocks.map((runs) =>
    rng.shuffle([...runs, ...createCentreRuns(centre, names.length)]),
  );
  return {
    factors: names,
    runs: decodeRuns(factors, shuffled.flat()),
    blocks:
      blocks.length > 1 ? shuffled.flatMap((runs, index) => runs.map(() => index + 1)) : undefined,
  };
}

/** Level 0, 1, ... of `count` in equal steps from -1 to +1. */
export function encodeLevel(level: number, count: number): number {
  return (2 * level) / (count - 1) - 1;
}

/** Every combination of levels, with the first factor changing fastest. */
export function createLevelGrid(factorCount: number, levels: number): number[][] {
  return Array.from({ length: levels ** factorCount }, (_, run) =>
    Array.from({ length: factorCount }, (_, index) => Math.floor(run / levels ** index) % levels),
  );
}
