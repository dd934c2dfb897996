import { type Context, RidgelineError } from '@ridgeline/core';
import { checkOptions, formatCount, formatList, rule } from '@ridgeline/core/internal';
import {
  assembleDesign,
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
import {
  buildTwoLevelFraction,
  type Confounding,
  type Fraction,
  isPowerOfTwo,
} from './two-level/fraction.js';

export interface FactorialOptions {
  /** Each factor's low and high level. */
  readonly factors: Factors;
  /** Equally spaced levels of each factor. Default: 2. */
  readonly levels?: number;
  /**
   * The size of a two-level fraction, as a power of 2, excluding centre runs. Default: the full
   * factorial.
   */
  readonly runs?: number;
  /** Centre runs in each block. Default: 0. */
  readonly centre?: number;
  /**
   * The block count: a power of 2 for two levels, and otherwise a divisor of `levels`. Default: 1.
   */
  readonly blocks?: number;
}

export interface Factorial extends Design, Confounding {}

const MAX_BLOCK_COUNT = 32;

/**
 * Creates a full factorial design, or the two-level fraction of minimum aberration that a beam
 * search finds.
 *
 * @param options - The factors, levels, fraction size, centre runs and blocks.
 * @param context - The random stream for the run order. Default: a fixed seed.
 * @returns The runs, randomised within blocks, with their resolution and generators.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid or blocks would be
 *   confounded with a factor, or `too-large` for over 20 factors, 32 blocks or 5,000 runs.
 * @example
 * ```ts
 * import { factorial } from '@ridgeline/designs';
 *
 * const factors = { temp: [150, 200], time: [20, 40], ph: [5, 7] } as const;
 * const { runs, resolution } = factorial({ factors, runs: 4 });
 * console.log(runs.length, resolution); // 4 3
 * ```
 */
export function factorial(options: FactorialOptions, context?: Context): Factorial {
  checkOptions('factorial', options, {
    factors: FACTORS_RULE,
    levels: rule.integer(2),
    runs: rule.integer(2),
    centre: rule.integer(0),
    blocks: rule.integer(1),
  });
  const { factors, levels = 2, centre = 0, blocks = 1 } = options;
  const names = readFactors('factorial', factors);
  const { runs = levels ** names.length } = options;
  if (blocks > MAX_BLOCK_COUNT) {
    throw new RidgelineError(
      'too-large',
      `A factorial design takes at most ${MAX_BLOCK_COUNT} blocks, but blocks is ${blocks}. Use fewer.`,
    );
  }
  requireRunsWithinLimit(
    'factorial',
    runs + blocks * centre,
    'Use fewer levels or centre runs, or set runs to choose a two-level fraction.',
  );
  const { blocks: coded, ...confounding } =
    levels === 2
      ? buildTwoLevelDesign(names, runs, blocks)
      : buildMultilevelDesign(names, levels, runs, blocks);
  return { ...assembleDesign(factors, coded, centre, context), ...confounding };
}

function buildTwoLevelDesign(names: readonly string[], runs: number, blocks: number): Fraction {
  const sizes = names.map((_, index) => 2 ** (index + 1)).filter((size) => size > names.length);
  if (!sizes.includes(runs)) {
    throw createOptionError(
      `The two-level designs for ${formatCount(names.length, 'factor')} have ${formatList(sizes)} runs, but runs is ${runs}. Choose one of those; centre runs come on top.`,
    );
  }
  if (!isPowerOfTwo(blocks))
    throw createOptionError(
      `A two-level design splits into 2, 4, 8, 16 or 32 blocks, not ${blocks}.`,
    );
  const fraction = buildTwoLevelFraction(names, runs, blocks);
  if (fraction) return fraction;
  throw createOptionError(
    `${blocks} blocks would be confounded with a factor in this design of ${runs} runs. Use fewer blocks or more runs.`,
  );
}

/** Blocks by the sum of the levels, which is balanced in all but the highest interaction. */
function buildMultilevelDesign(
  names: readonly string[],
  levels: number,
  runs: number,
  blocks: number,
): Fraction {
  const grid = `${formatCount(names.length, 'factor')} at ${levels} levels`;
  if (runs !== levels ** names.length) {
    throw createOptionError(
      `Only two-level designs have fractions: ${grid} make ${levels ** names.length} runs, but runs is ${runs}. Leave it out, or use 2 levels.`,
    );
  }
  if (blocks > 1 && (levels % blocks !== 0 || names.length === 1)) {
    throw createOptionError(
      `Cannot split ${grid} into ${blocks} balanced blocks. That needs two or more factors, and a number of blocks that divides ${levels}.`,
    );
  }
  const getBlockIndex = (run: readonly number[]): number => run.reduce((a, b) => a + b) % blocks;
  return {
    blocks: splitRuns(createLevelGrid(names.length, levels), blocks, getBlockIndex).map((block) =>
      block.map((run) => run.map((level) => encodeLevel(level, levels))),
    ),
    resolution: undefined,
    generators: [],
    blockGenerators: blocks > 1 ? [names] : [],
    blockResolution: blocks > 1 ? names.length : undefined,
  };
}
