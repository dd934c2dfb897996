/**
 * The search for fractions and for blocks. A contrast of a 2^m factorial is a number whose bits say
 * which base factors are multiplied, so that the product of two contrasts is their exclusive or.
 */

/** `aliases[order][contrast]`: how many effects of that many factors coincide with the contrast. */
type Aliases = readonly Int32Array[];

/** Contrasts assigned to new factors or to blocks. */
interface Choice {
  readonly contrasts: readonly number[];
  /** How many effects of each order coincide with what was added. Lower orders matter first. */
  readonly pattern: readonly number[];
  readonly aliases: Aliases;
}

/** The alias-table entries allowed for each step, which determine the beam width. */
const ENTRIES_PER_STEP = 4e6;
const MAX_BEAM_WIDTH = 200;

/** The aliases of a full factorial, where each contrast is one effect, sized for `factorCount` factors. */
export function createFullFactorialAliases(baseCount: number, factorCount: number): Aliases {
  const aliases = Array.from({ length: factorCount + 1 }, () => new Int32Array(2 ** baseCount));
  for (let contrast = 0; contrast < 2 ** baseCount; contrast++)
    aliases[countBits(contrast)][contrast] = 1;
  return aliases;
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/**
 * Picks `count` contrasts that are free of main effects and have minimum aberration (Fries and
 * Hunter 1980), one at a time, keeping the best few distinct patterns at each step. Undefined if it
 * finds none.
 */
export function findMinimumAberration(
  aliases: Aliases,
  count: number,
  use: 'factors' | 'blocks',
): Choice | undefined {
  const entries = aliases.length * aliases[0].length;
  const width = Math.min(MAX_BEAM_WIDTH, Math.ceil(ENTRIES_PER_STEP / entries));
  let beam: Choice[] = [{ contrasts: [], pattern: aliases.map(() => 0), aliases }];
  for (let step = 1; step <= count; step++) {
    beam = selectBestSteps(beam, step === count ? 1 : width).map(({ from, contrast }) => ({
      contrasts: [...from.contrasts, contrast],
      pattern: from.pattern.map((total, order) => total + from.aliases[order][contrast]),
      aliases: assignContrast(from.aliases, contrast, use),
    }));
  }
  return beam[0];
}

interface Step {
  readonly from: Choice;
  readonly contrast: number;
}

/** The `width` best ways to add a contrast, in order, with no pattern twice. */
function selectBestSteps(beam: readonly Choice[], width: number): Step[] {
  const best: Step[] = [];
  for (const from of beam) {
    const [means, mainEffects] = from.aliases;
    for (let contrast = 1; contrast < means.length; contrast++) {
      if (means[contrast] > 0 || mainEffects[contrast] > 0) continue;
      const step = { from, contrast };
      if (best.length === width && compareSteps(step, best[width - 1]) >= 0) continue;
      const before = best.findLastIndex((other) => compareSteps(other, step) <= 0);
      if (before >= 0 && compareSteps(best[before], step) === 0) continue;
      best.splice(before + 1, 0, step);
      if (best.length > width) best.pop();
    }
  }
  return best;
}

function compareSteps(first: Step, second: Step): number {
  for (let order = 2; order < first.from.pattern.length; order++) {
    const difference = countAliasedEffects(first, order) - countAliasedEffects(second, order);
    if (difference !== 0) return difference;
  }
  return 0;
}

function countAliasedEffects({ from, contrast }: Step, order: number): number {
  return from.pattern[order] + from.aliases[order][contrast];
}

/**
 * Updates `aliases` for an assigned `contrast`: each effect is also aliased with its product with
 * `contrast`, one order higher for a new factor.
 */
function assignContrast(aliases: Aliases, contrast: number, use: 'factors' | 'blocks'): Aliases {
  return aliases.map((counts, order) => {
    const partners = aliases[use === 'factors' ? order - 1 : order];
    if (!partners) return counts;
    const sums = counts.slice();
    for (let index = 0; index < sums.length; index++) sums[index] += partners[index ^ contrast];
    return sums;
  });
}
