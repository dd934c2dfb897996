import type { Context } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import {
  assembleDesign,
  type CodedRuns,
  createLevelGrid,
  createOptionError,
  type Design,
  encodeLevel,
  FACTORS_RULE,
  type Factors,
  readFactors,
  requireRunsWithinLimit,
  splitRuns,
} from './design.js';

export interface BoxBehnkenOptions {
  /** Each factor's low and high level. There must be 3 to 7 factors. */
  readonly factors: Factors;
  /** Centre runs in each block. By default there are 3 in all for 3 or 4 factors, and else 6. */
  readonly centre?: number;
  /** 1 (the default), or the orthogonal blocks: 3 for 4 factors, and 2 for 5 to 7. */
  readonly blocks?: number;
}

interface Plan {
  /** The factors that vary together, a digit each. Pairs are listed block by block. */
  readonly groups: string;
  readonly blocks: number;
  readonly centre: number;
}

/** The designs of Box and Behnken (1960), by their number of factors. */
const PUBLISHED_DESIGNS: Readonly<Record<number, Plan>> = {
  3: { groups: '12 13 23', blocks: 1, centre: 3 },
  4: { groups: '12 34 14 23 13 24', blocks: 3, centre: 3 },
  5: { groups: '12 34 25 13 45 23 14 35 15 24', blocks: 2, centre: 6 },
  6: { groups: '124 235 346 145 256 136', blocks: 2, centre: 6 },
  7: { groups: '456 167 257 124 347 135 236', blocks: 2, centre: 6 },
};

/**
 * Creates a Box-Behnken design: a three-level design for a quadratic, in which no run has every
 * factor at an extreme.
 *
 * @param options - The factors, centre runs and blocks.
 * @param context - The random stream for the run order. Default: a fixed seed.
 * @returns The runs, randomised within blocks.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid or there are under 3
 *   factors, or `too-large` for over 7 factors or 5,000 runs.
 * @example
 * ```ts
 * import { boxBehnken } from '@ridgeline/designs';
 *
 * const factors = { temp: [150, 200], time: [20, 40], ph: [5, 7] } as const;
 * console.log(boxBehnken({ factors }).runs.length); // 15
 * ```
 */
export function boxBehnken(options: BoxBehnkenOptions, context?: Context): Design {
  checkOptions('boxBehnken', options, {
    factors: FACTORS_RULE,
    // The other runs lie on one sphere, so without its centre the squares are aliased.
    centre: rule.integer(1),
    blocks: rule.integer(1),
  });
  const { factors, blocks = 1 } = options;
  const factorCount = readFactors('boxBehnken', factors).length;
  const plan = PUBLISHED_DESIGNS[factorCount];
  if (blocks !== 1 && blocks !== plan.blocks) {
    const choices = plan.blocks === 1 ? 'has no' : `has ${plan.blocks}`;
    throw createOptionError(
      `The Box-Behnken design for ${factorCount} factors ${choices} orthogonal blocks, but blocks is ${blocks}. Change it, or use a central composite design.`,
    );
  }
  const { centre = plan.centre / blocks } = options;
  const groups = plan.groups.split(' ');
  const runs = groups.flatMap((group) => createGroupCorners(group, factorCount));
  requireRunsWithinLimit('boxBehnken', runs.length + blocks * centre, 'Use fewer centre runs.');

  // All runs of a factor pair go to one block. Those of a triple are split by the sign of its
  // three-factor interaction.
  const getBlockIndex = (run: readonly number[], index: number): number =>
    groups[0].length === 2
      ? Math.floor((index * blocks) / runs.length)
      : run.filter((coded) => coded < 0).length % blocks;
  return assembleDesign(factors, splitRuns(runs, blocks, getBlockIndex), centre, context);
}

/** A two-level factorial in a group of factors, with the others at their centre. */
function createGroupCorners(group: string, factorCount: number): CodedRuns {
  return createLevelGrid(group.length, 2).map((levels) =>
    Array.from({ length: factorCount }, (_, factor) => {
      const index = group.indexOf(String(factor + 1));
      return index < 0 ? 0 : encodeLevel(levels[index], 2);
    }),
  );
}
