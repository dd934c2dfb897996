import { type CodedRuns, splitRuns } from '../design.js';
import { countBits, createFullFactorialAliases, findMinimumAberration } from './aberration.js';

/** In coded units, `factor` is set to the product of the factors in `product`. */
export interface Generator {
  readonly factor: string;
  readonly product: readonly string[];
}

/** The aliasing of a two-level design's effects with each other and with its blocks. */
export interface Confounding {
  /** The fewest factors whose product is constant. Undefined for a full factorial. */
  readonly resolution: number | undefined;
  readonly generators: readonly Generator[];
  /** The interactions that define the blocks. They and their products cannot be estimated. */
  readonly blockGenerators: readonly (readonly string[])[];
  /** The fewest factors in an interaction that is confounded with blocks. */
  readonly blockResolution: number | undefined;
}

export interface Fraction extends Confounding {
  readonly blocks: readonly CodedRuns[];
}

/**
 * A regular two-level design of `runs` runs, more than there are factors, in `blocks` blocks; both
 * are powers of 2. Undefined if the blocks cannot be kept clear of the main effects.
 */
export function buildTwoLevelFraction(
  names: readonly string[],
  runs: number,
  blocks: number,
): Fraction | undefined {
  const baseCount = Math.log2(runs);
  const base = names.slice(0, baseCount);
  const full = createFullFactorialAliases(baseCount, names.length);
  const added = findMinimumAberration(full, names.length - baseCount, 'factors');
  const blocking = added && findMinimumAberration(added.aliases, Math.log2(blocks), 'blocks');
  if (!added || !blocking) return undefined;

  const generated = added.contrasts.toSorted((a, b) => a - b);
  const contrasts = [...base.map((_, index) => 2 ** index), ...generated];
  const corners = Array.from({ length: runs }, (_, run) =>
    contrasts.map((contrast) => (isLow(contrast, run) ? -1 : 1)),
  );
  const getBlockIndex = (_: unknown, run: number): number =>
    blocking.contrasts.reduce((block, contrast) => 2 * block + Number(isLow(contrast, run)), 0);
  const listContrastFactors = (contrast: number): string[] =>
    base.filter((_, index) => (contrast >> index) & 1);
  const aliasedOrder = findLowestOrder(added.pattern);
  return {
    blocks: splitRuns(corners, blocks, getBlockIndex),
    // A word is a factor together with an effect that coincides with it.
    resolution: aliasedOrder && aliasedOrder + 1,
    generators: generated.map((contrast, index) => ({
      factor: names[baseCount + index],
      product: listContrastFactors(contrast),
    })),
    blockGenerators: blocking.contrasts.map(listContrastFactors),
    blockResolution: findLowestOrder(blocking.pattern),
  };
}

export function isPowerOfTwo(count: number): boolean {
  return 2 ** Math.round(Math.log2(count)) === count;
}

/** The bits of `run` are the base factors that are low. An odd number makes their product low. */
function isLow(contrast: number, run: number): boolean {
  return countBits(contrast & run) % 2 === 1;
}

function findLowestOrder(pattern: readonly number[]): number | undefined {
  const order = pattern.findIndex((count) => count > 0);
  return order < 0 ? undefined : order;
}
