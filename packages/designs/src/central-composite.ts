import type { Context } from '@ridgeline/core';
import { checkOptions, formatList, rule } from '@ridgeline/core/internal';
import { ALPHA_RULE, createStarRuns } from './axial-runs.js';
import {
  assembleDesign,
  createOptionError,
  type Design,
  FACTORS_RULE,
  type Factors,
  readFactors,
  requireRunsWithinLimit,
} from './design.js';
import { buildTwoLevelFraction, type Confounding, type Fraction } from './two-level/fraction.js';

/**
 * - `rotatable`: a prediction's variance depends only on its distance from the centre.
 * - `face`: 1, so that each factor has three levels.
 * - `inscribed`: the rotatable design, shrunk until its axial runs are at the factors' limits.
 * - `orthogonal`: the blocks are orthogonal to every term of the quadratic. This is not the
 *   distance, also called orthogonal, that leaves the squared terms uncorrelated.
 */
export type AxialDistance = 'rotatable' | 'face' | 'inscribed' | 'orthogonal' | number;

export interface CentralCompositeOptions {
  /** The factorial levels or, when inscribed, the axial ones. */
  readonly factors: Factors;
  /** The axial distance. Default: `rotatable`. */
  readonly alpha?: AxialDistance;
  /** Centre runs in each block. Default: 6 (5 for two factors); 3 in 2 blocks; 2 in more. */
  readonly centre?: number;
  /** The axial runs are the last of 2, 3, 5 or 9 blocks. Default: 1, or 2 if `orthogonal`. */
  readonly blocks?: number;
  /**
   * The total run count. The largest cube that fits is used, and the remainder are centre runs.
   * Default: the smallest usable cube.
   */
  readonly runs?: number;
}

/** Its confounding is that of the cube, the two-level part. */
export interface CentralComposite extends Design, Confounding {
  /** The axial runs' distance from the centre, where the factorial levels are at 1. */
  readonly alpha: number;
  /** The distance at which these blocks would be orthogonal. Undefined without blocks. */
  readonly orthogonalAlpha: number | undefined;
}

interface Parts {
  readonly cube: Fraction;
  readonly corners: number;
  readonly centre: number;
}

/**
 * Creates Box and Wilson's (1951) design for a quadratic: a two-level cube, axial runs and centre
 * runs.
 *
 * @param options - The factors, axial distance, centre runs and blocks.
 * @param context - The random stream for the run order. Default: a fixed seed.
 * @returns The runs, randomised within blocks, with the axial distance and the cube's confounding.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid or the quadratic
 *   would not be estimable, or `too-large` for over 10 factors or 5,000 runs.
 * @example
 * ```ts
 * import { centralComposite } from '@ridgeline/designs';
 *
 * const factors = { temp: [150, 200], time: [20, 40], ph: [5, 7] } as const;
 * const { runs, alpha } = centralComposite({ factors, alpha: 'face' });
 * console.log(runs.length, alpha); // 20 1
 * ```
 */
export function centralComposite(
  options: CentralCompositeOptions,
  context?: Context,
): CentralComposite {
  checkOptions('centralComposite', options, {
    factors: FACTORS_RULE,
    alpha: rule.either(rule.oneOf('rotatable', 'face', 'inscribed', 'orthogonal'), ALPHA_RULE),
    centre: rule.integer(0),
    blocks: rule.oneOf(1, 2, 3, 5, 9),
    runs: rule.integer(1),
  });
  const {
    factors,
    alpha: alphaOption = 'rotatable',
    blocks = alphaOption === 'orthogonal' ? 2 : 1,
  } = options;
  const names = readFactors('centralComposite', factors);
  if (alphaOption === 'orthogonal' && blocks === 1) {
    throw createOptionError(
      'An orthogonal alpha makes the blocks orthogonal, but blocks is 1. Use 2 or more, or another alpha.',
    );
  }
  const { cube, corners, centre } = chooseParts(names, blocks, options);
  const axial = 2 * names.length;
  const runs = corners + axial + blocks * centre;
  requireRunsWithinLimit('centralComposite', runs, 'Use fewer centre runs.');

  // Box and Hunter (1957): a factor's mean square must be the same in every block.
  const orthogonal = Math.sqrt(
    (corners * (axial + centre)) / (2 * (corners + (blocks - 1) * centre)),
  );
  const rotatable = Math.sqrt(Math.sqrt(corners));
  const alpha =
    typeof alphaOption === 'number'
      ? alphaOption
      : { rotatable, inscribed: rotatable, face: 1, orthogonal }[alphaOption];
  // The sum of the squares is constant on a sphere, and so is aliased with the mean of its runs.
  if (centre === 0 && (blocks > 1 || Math.abs(alpha ** 2 / names.length - 1) < 0.01)) {
    throw createOptionError(
      'Without centre runs this design cannot estimate the squared terms. Give it at least 1 in each block.',
    );
  }

  const { blocks: cubeBlocks, ...confounding } = cube;
  const scale = alphaOption === 'inscribed' ? alpha : 1;
  const parts = [...cubeBlocks, createStarRuns(names.length, alpha)].map((part) =>
    part.map((run) => run.map((coded) => coded / scale)),
  );
  return {
    ...assembleDesign(factors, blocks > 1 ? parts : [parts.flat()], centre, context),
    ...confounding,
    alpha,
    orthogonalAlpha: blocks > 1 ? orthogonal : undefined,
  };
}

/** Selects the smallest usable cube or, if `runs` is given, the largest that gives that total. */
function chooseParts(
  names: readonly string[],
  blocks: number,
  { runs, centre }: CentralCompositeOptions,
): Parts {
  const cubes = listUsableCubes(names, blocks);
  if (runs === undefined)
    return { ...cubes[0], centre: centre ?? getDefaultCentreCount(names.length, blocks) };

  const axial = 2 * names.length;
  const match = cubes
    .map((candidate) => ({ ...candidate, centre: (runs - axial - candidate.corners) / blocks }))
    .findLast((candidate) =>
      centre === undefined
        ? rule.integer(1).accepts(candidate.centre)
        : candidate.centre === centre,
    );
  if (match) return match;
  const sizes = formatList(cubes.map(({ corners }) => corners + axial + blocks * (centre ?? 1)));
  const suffix =
    centre === undefined ? `, or more in steps of ${blocks} with more centre runs` : '';
  throw createOptionError(
    `This central composite design comes in ${sizes} runs${suffix}, but runs is ${runs}. Change it, or leave it out.`,
  );
}

/** The cubes, smallest first, that keep every two-factor interaction clear of others and of blocks. */
function listUsableCubes(names: readonly string[], blocks: number): Omit<Parts, 'centre'>[] {
  const terms = (names.length * (names.length + 1)) / 2;
  const cubes = names
    .map((_, index) => 2 ** (index + 1))
    .filter((corners) => corners > terms)
    .flatMap((corners) => {
      const cube = buildTwoLevelFraction(names, corners, Math.max(blocks - 1, 1));
      const { resolution = Infinity, blockResolution = Infinity } = cube ?? {};
      return cube && resolution >= 5 && blockResolution >= 3 ? [{ cube, corners }] : [];
    });
  if (cubes.length > 0) return cubes;
  throw createOptionError(
    `With ${names.length} factors, ${blocks} blocks would be confounded with a term of the quadratic. Use fewer blocks.`,
  );
}

function getDefaultCentreCount(factorCount: number, blocks: number): number {
  if (blocks > 1) return blocks === 2 ? 3 : 2;
  return factorCount === 2 ? 5 : 6;
}
