import { type Context, RidgelineError } from '@ridgeline/core';
import { isLowerBeyondTolerance, sortWithTolerance } from '@ridgeline/numerics/internal';
import type { Design } from '../design.js';
import {
  computeColumnTerms,
  computeDiscrepancy,
  computeJointDiscrepancy,
  type DiscrepancyTerms,
  multiplyTerms,
} from './discrepancy.js';
import { assembleLevelDesign, readSize, type SpaceFillingOptions } from './levels.js';

export interface UniformDesign extends Design {
  /** Before shuffling, run i has level i h mod `modulus` of the factor with multiplier h. */
  readonly multipliers: readonly number[];
  readonly modulus: number;
  /** The squared centred discrepancy, with each level at the centre of its cell in [0, 1]. */
  readonly discrepancy: number;
}

interface Lattice {
  readonly modulus: number;
  readonly multipliers: readonly number[];
  /** Its discrepancy. */
  readonly value: number;
}

/** The multiplications allowed for one search, which determine the beam width. */
const MULTIPLICATION_BUDGET = 1e8;
const MAX_BEAM_WIDTH = 1000;

/**
 * Creates the good-lattice-point design of lowest centred discrepancy that a beam search finds
 * (Fang and Wang 1994). The modulus is the run count, or one more with the last point dropped.
 *
 * @param options - The factors and the run count.
 * @param context - The random stream, abort signal and progress callback. Default: a fixed seed.
 * @returns The runs in random order, with the lattice and its discrepancy.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, `too-few-runs` if no
 *   lattice of that size has enough distinct columns, or `too-large` for over 20 factors or 300
 *   runs.
 * @example
 * ```ts
 * import { uniformDesign } from '@ridgeline/designs';
 *
 * const factors = { temp: [150, 200], time: [20, 40], ph: [5, 7] } as const;
 * console.log(uniformDesign({ factors, runs: 12 }).discrepancy);
 * ```
 */
export function uniformDesign(options: SpaceFillingOptions, context?: Context): UniformDesign {
  const { runs, factorCount } = readSize('uniformDesign', options);
  const moduli = listUsableModuli(runs, factorCount);
  if (moduli.length === 0) {
    let minRunCount = runs + 1;
    while (listUsableModuli(minRunCount, factorCount).length === 0) minRunCount++;
    throw new RidgelineError(
      'too-few-runs',
      `No lattice of ${runs} runs keeps ${factorCount} factors apart. Use ${minRunCount} runs, or a Latin hypercube.`,
    );
  }
  const [{ modulus, multipliers, value }] = sortWithTolerance(
    moduli.flatMap((candidate, index) => {
      const lattices = searchLattices(runs, candidate, factorCount, context?.signal);
      context?.onProgress?.(index + 1, moduli.length);
      return lattices;
    }),
  );
  const columns = multipliers.map((multiplier) => computeLatticeLevels(runs, modulus, multiplier));
  const design = assembleLevelDesign(options.factors, columns, context);
  return { ...design, multipliers, modulus, discrepancy: value };
}

/** The columns for h and modulus - h are mirror images, so only one of each pair can be used. */
function listUsableModuli(runs: number, factorCount: number): number[] {
  return [runs + 1, runs].filter((modulus) => listCoprimes(modulus).length >= 2 * factorCount);
}

/** The best lattice of a beam search over columns, and the Korobov lattices 1, h, h², ... */
function searchLattices(
  runs: number,
  modulus: number,
  factorCount: number,
  signal: AbortSignal | undefined,
): Lattice[] {
  // Once the last point is dropped the mirror image is exact, and has the same discrepancy.
  const foldMultiplier = (multiplier: number): number => Math.min(multiplier, modulus - multiplier);
  const normalizeMultiplier = (multiplier: number): number =>
    modulus > runs ? foldMultiplier(multiplier) : multiplier;
  const candidates = listCoprimes(modulus).filter(
    (candidate) => candidate === normalizeMultiplier(candidate),
  );
  const terms: DiscrepancyTerms[] = [];
  for (const candidate of candidates)
    terms[candidate] = computeColumnTerms(
      computeLatticeLevels(runs, modulus, candidate).map((level) => (level + 0.5) / runs),
    );
  const multiplyColumns = (multipliers: readonly number[]): DiscrepancyTerms =>
    multipliers.map((candidate) => terms[candidate]).reduce(multiplyTerms);
  const evaluateLattice = (multipliers: readonly number[]): Lattice => {
    const [rest, last] = [multipliers.slice(0, -1), terms[multipliers[multipliers.length - 1]]];
    const value =
      rest.length > 0
        ? computeJointDiscrepancy(multiplyColumns(rest), last)
        : computeDiscrepancy(last);
    return { modulus, multipliers, value };
  };
  const areDistinctUpToReflection = (multipliers: readonly number[]): boolean =>
    new Set(multipliers.map(foldMultiplier)).size === multipliers.length;

  const cost = factorCount * (candidates.length + factorCount) * terms[1].values.length;
  const width = Math.min(MAX_BEAM_WIDTH, Math.ceil(MULTIPLICATION_BUDGET / cost));
  let beam = [evaluateLattice([1])];
  for (let size = 2; size <= factorCount; size++) {
    signal?.throwIfAborted();
    const extended = beam.flatMap((lattice) => {
      const product = multiplyColumns(lattice.multipliers);
      return candidates.flatMap((candidate) => {
        const multipliers = [...lattice.multipliers, candidate];
        if (!areDistinctUpToReflection(multipliers)) return [];
        return [
          { modulus, multipliers, value: computeJointDiscrepancy(product, terms[candidate]) },
        ];
      });
    });
    // Lattices that differ only in row or column order tie, so only the first is kept.
    beam = sortWithTolerance(extended)
      .filter(
        ({ value }, index, all) =>
          index === 0 || isLowerBeyondTolerance(all[index - 1].value, value),
      )
      .slice(0, width);
  }
  const powers = candidates.map((base) =>
    listModularPowers(base, modulus, factorCount).map(normalizeMultiplier),
  );
  return [beam[0], ...powers.filter(areDistinctUpToReflection).map(evaluateLattice)];
}

/** Levels counted from 0. */
function computeLatticeLevels(runs: number, modulus: number, multiplier: number): Float64Array {
  return Float64Array.from({ length: runs }, (_, run) => ((run + 1) * multiplier - 1) % modulus);
}

function listModularPowers(base: number, modulus: number, count: number): number[] {
  const powers = [1];
  while (powers.length < count) powers.push((powers[powers.length - 1] * base) % modulus);
  return powers;
}

function listCoprimes(modulus: number): number[] {
  const computeGcd = (a: number, b: number): number => (b === 0 ? a : computeGcd(b, a % b));
  return Array.from({ length: modulus }, (_, index) => index).filter(
    (index) => computeGcd(modulus, index) === 1,
  );
}
