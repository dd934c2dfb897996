import { type Context, RidgelineError, toRows } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import {
  assembleDesign,
  type Design,
  encodeLevel,
  FACTORS_RULE,
  type Factors,
  readFactors,
  requireRunsWithinLimit,
  TITLES,
} from '../design.js';

export interface SpaceFillingOptions {
  /** Each factor's low and high level. */
  readonly factors: Factors;
  /** The run count, which is also the level count of each factor. Default: 10 for each factor. */
  readonly runs?: number;
}

/** The rule of thumb of Loeppky, Sacks and Welch (2009). */
const RUNS_PER_FACTOR = 10;

export function readSize(
  kind: 'uniformDesign' | 'latinHypercube',
  options: SpaceFillingOptions,
): { runs: number; factorCount: number } {
  checkOptions(kind, options, { factors: FACTORS_RULE, runs: rule.integer(1) });
  const factorCount = readFactors(kind, options.factors).length;
  const { runs = RUNS_PER_FACTOR * factorCount } = options;
  requireRunsWithinLimit(kind, runs, 'Ask for fewer.');
  if (runs > factorCount) return { runs, factorCount };
  throw new RidgelineError(
    'too-few-runs',
    `${TITLES[kind]} needs more runs than factors, but has ${runs} for ${factorCount}. Ask for more; ${RUNS_PER_FACTOR} for each factor is usual.`,
  );
}

/** A design from columns that each hold the levels 0, 1, ... once. They span the whole range. */
export function assembleLevelDesign(
  factors: Factors,
  columns: readonly ArrayLike<number>[],
  context: Context | undefined,
): Design {
  const runs = toRows(columns).map((run) =>
    run.map((level) => encodeLevel(level, columns[0].length)),
  );
  return assembleDesign(factors, [runs], 0, context);
}
