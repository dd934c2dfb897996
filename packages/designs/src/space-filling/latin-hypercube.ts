import { type Context, type Rng, rngOf } from '@ridgeline/core';
import type { Design } from '../design.js';
import { assembleLevelDesign, readSize, type SpaceFillingOptions } from './levels.js';

export interface LatinHypercube extends Design {
  /** The distance between the two closest runs, with each factor's range taken as 1. */
  readonly separation: number;
}

interface Candidate {
  /** The minimum squared distance between runs, in levels. */
  readonly minSquaredDistance: number;
  readonly columns: readonly Int32Array[];
}

/** The total number of distance updates. For a small design it covers several starts. */
const DISTANCE_UPDATE_BUDGET = 4e7;
const MAX_START_COUNT = 50;
const SWAPS_PER_ENTRY = 200;
const ROUND_COUNT = 100;
/** The initial and final temperatures, as multiples of the mean energy per run. */
const [INITIAL_TEMPERATURE, FINAL_TEMPERATURE] = [5, 0.02];

/**
 * Creates an approximately maximin Latin hypercube. As in Morris and Mitchell (1995), simulated
 * annealing swaps levels to minimise a sum of inverse powers of distance, which the closest pairs
 * dominate. The result is the best design visited, and may not be the global optimum.
 *
 * @param options - The factors and the run count.
 * @param context - The random stream, abort signal and progress callback. Default: a fixed seed.
 * @returns The runs in random order, with their minimum distance.
 * @throws `RidgelineError` with code `invalid-option` if an option is invalid, `too-few-runs`
 *   unless runs outnumber factors, or `too-large` for over 20 factors or 1,000 runs.
 * @example
 * ```ts
 * import { latinHypercube } from '@ridgeline/designs';
 *
 * const factors = { temp: [150, 200], time: [20, 40], ph: [5, 7] } as const;
 * console.log(latinHypercube({ factors, runs: 6 }).separation);
 * ```
 */
export function latinHypercube(options: SpaceFillingOptions, context?: Context): LatinHypercube {
  const { runs, factorCount } = readSize('latinHypercube', options);
  const rng = rngOf(context);
  const swaps = Math.min(SWAPS_PER_ENTRY * runs * factorCount, DISTANCE_UPDATE_BUDGET / runs);
  const starts = Math.min(MAX_START_COUNT, Math.ceil(DISTANCE_UPDATE_BUDGET / runs / swaps));
  const { minSquaredDistance, columns } = Array.from({ length: starts }, (_, start) => {
    const candidate = annealDesign(runs, factorCount, swaps, rng, context?.signal);
    context?.onProgress?.(start + 1, starts);
    return candidate;
  }).reduce((best, candidate) =>
    candidate.minSquaredDistance > best.minSquaredDistance ? candidate : best,
  );
  const separation = Math.sqrt(minSquaredDistance) / (runs - 1);
  return { ...assembleLevelDesign(options.factors, columns, { rng }), separation };
}

/**
 * Anneals from a random design, and returns the visited design with the largest minimum distance.
 */
function annealDesign(
  runs: number,
  factorCount: number,
  swaps: number,
  rng: Rng,
  signal: AbortSignal | undefined,
): Candidate {
  const levels = Array.from({ length: runs }, (_, level) => level);
  const columns = Array.from({ length: factorCount }, () => Int32Array.from(rng.shuffle(levels)));
  const squaredDistances = computeSquaredDistances(columns);
  let best: Candidate = { minSquaredDistance: 0, columns };
  for (let round = 0; ; round++) {
    signal?.throwIfAborted();
    // Recomputed each round: a running total would be dominated by the rounding error of its large
    // initial terms.
    const { minSquaredDistance, totalEnergy, runsByEnergy } = summarizeDistances(squaredDistances);
    if (minSquaredDistance >= best.minSquaredDistance)
      best = { minSquaredDistance, columns: columns.map((column) => column.slice()) };
    if (round === ROUND_COUNT) return best;

    const temperature =
      (totalEnergy / runs) *
      INITIAL_TEMPERATURE *
      (FINAL_TEMPERATURE / INITIAL_TEMPERATURE) ** (round / ROUND_COUNT);
    for (let swap = 0; swap < swaps / ROUND_COUNT; swap++) {
      // Squaring the uniform draw biases selection towards high-energy runs.
      const first = runsByEnergy[Math.floor(runs * rng.uniform() ** 2)];
      const second = (first + 1 + rng.integer(runs - 1)) % runs;
      const column = columns[rng.integer(factorCount)];
      if (
        isSwapAccepted(computeSwapCost(squaredDistances, column, first, second), temperature, rng)
      )
        swapLevels(squaredDistances, column, first, second);
    }
  }
}

/** The Metropolis acceptance criterion. */
function isSwapAccepted(cost: number, temperature: number, rng: Rng): boolean {
  return cost <= 0 || rng.uniform() < Math.exp(-cost / temperature);
}

/** The energy of a pair of runs: distance^-16. */
function computePairEnergy(square: number): number {
  const fourth = square * square;
  const eighth = fourth * fourth;
  return 1 / (eighth * eighth);
}

/** In levels, so that they are integers and incremental updates are exact. */
function computeSquaredDistances(columns: readonly Int32Array[]): Int32Array[] {
  return Array.from(columns[0], (_, run) => {
    const squaredDistances = new Int32Array(columns[0].length);
    for (const column of columns)
      for (let other = 0; other < squaredDistances.length; other++)
        squaredDistances[other] += (column[run] - column[other]) ** 2;
    return squaredDistances;
  });
}

/** The minimum squared distance, the total energy, and the run indexes by decreasing energy. */
function summarizeDistances(squaredDistances: readonly Int32Array[]): {
  minSquaredDistance: number;
  totalEnergy: number;
  runsByEnergy: number[];
} {
  const runEnergies = new Float64Array(squaredDistances.length);
  let [minSquaredDistance, totalEnergy] = [Infinity, 0];
  for (const [run, row] of squaredDistances.entries()) {
    for (let other = 0; other < run; other++) {
      const pairEnergy = computePairEnergy(row[other]);
      minSquaredDistance = Math.min(minSquaredDistance, row[other]);
      runEnergies[run] += pairEnergy;
      runEnergies[other] += pairEnergy;
      totalEnergy += pairEnergy;
    }
  }
  return {
    minSquaredDistance,
    totalEnergy,
    runsByEnergy: [...runEnergies.keys()].sort((a, b) => runEnergies[b] - runEnergies[a]),
  };
}

/**
 * The change in the squared distance from `first` to `other` when `first` and `second` swap levels.
 * The change for `second` is its negative.
 */
function computeDistanceChange(
  column: Int32Array,
  first: number,
  second: number,
  other: number,
): number {
  return (column[second] - column[first]) * (column[second] + column[first] - 2 * column[other]);
}

function computeSwapCost(
  squaredDistances: readonly Int32Array[],
  column: Int32Array,
  first: number,
  second: number,
): number {
  const [fromFirst, fromSecond] = [squaredDistances[first], squaredDistances[second]];
  let cost = 0;
  for (let other = 0; other < column.length; other++) {
    if (other === first || other === second) continue;
    const change = computeDistanceChange(column, first, second, other);
    cost += computePairEnergy(fromFirst[other] + change) - computePairEnergy(fromFirst[other]);
    cost += computePairEnergy(fromSecond[other] - change) - computePairEnergy(fromSecond[other]);
  }
  return cost;
}

function swapLevels(
  squaredDistances: readonly Int32Array[],
  column: Int32Array,
  first: number,
  second: number,
): void {
  for (let other = 0; other < column.length; other++) {
    if (other === first || other === second) continue;
    const change = computeDistanceChange(column, first, second, other);
    squaredDistances[first][other] += change;
    squaredDistances[other][first] += change;
    squaredDistances[second][other] -= change;
    squaredDistances[other][second] -= change;
  }
  [column[first], column[second]] = [column[second], column[first]];
}
