import type { Optimizer } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import { isLowerBeyondTolerance } from '@ridgeline/numerics/internal';
import { refineWithSimplex } from './simplex.js';
import { createMultiStartOptimizer, type Sample } from './tracker.js';

export interface GeneticAlgorithmOptions {
  /** The population size. Default 50. */
  readonly population?: number;
  /** The number of generations. Default 50. */
  readonly generations?: number;
  /** The tournament size for selecting each parent. Default 2. */
  readonly tournament?: number;
  /** The probability that a child recombines two parents rather than copying one. Default 0.95. */
  readonly crossover?: number;
  /**
   * How far a child's gene may lie beyond its parents', as a fraction of their difference. Default
   * 0.5. With `intact: 0`, 0 is arithmetic crossover, which can only contract the population.
   */
  readonly overshoot?: number;
  /**
   * The probability that a gene is copied from one parent rather than interpolated. Default 0.6.
   */
  readonly intact?: number;
  /** The probability that a gene is redrawn uniformly within its bounds. Default 0.05. */
  readonly mutation?: number;
  /** Whether the best of the last generation is refined by a local search. Default true. */
  readonly polish?: boolean;
  /** The number of independent populations. Default 1. */
  readonly starts?: number;
}

/**
 * Creates a real-coded genetic algorithm with elitism: the best of each generation survives.
 *
 * @param options - The search parameters. Each member states its default.
 * @returns An optimizer.
 * @throws {RidgelineError} `invalid-option` if an option is unknown or invalid. Its `minimize`
 *   throws the same code for invalid bounds or an invalid start.
 * @example
 * ```ts
 * import { geneticAlgorithm } from '@ridgeline/optimizers';
 *
 * const { point } = geneticAlgorithm().minimize({
 *   objective: ([x]) => (x - 1) ** 2,
 *   lower: [-3],
 *   upper: [3],
 * });
 * console.log(point); // about [1]
 * ```
 */
export function geneticAlgorithm(options: GeneticAlgorithmOptions = {}): Optimizer {
  checkOptions('geneticAlgorithm', options, {
    population: rule.integer(2),
    generations: rule.integer(1),
    tournament: rule.integer(1),
    crossover: rule.fraction,
    overshoot: rule.nonNegative,
    intact: rule.fraction,
    mutation: rule.fraction,
    polish: rule.boolean,
    starts: rule.integer(1),
  });
  const { population: size = 50, generations = 50, tournament = 2, starts = 1 } = options;
  const {
    crossover = 0.95,
    overshoot = 0.5,
    intact = 0.6,
    mutation = 0.05,
    polish: shouldPolish = true,
  } = options;

  return createMultiStartOptimizer('geneticAlgorithm', starts, (tracker, start) => {
    const { problem, rng, evaluatePoint, drawPoint } = tracker;
    let population = [start, ...Array.from({ length: size - 1 }, () => evaluatePoint(drawPoint()))];
    const selectParent = (): number[] => {
      let winner = population[rng.integer(size)];
      for (let drawCount = 1; drawCount < tournament; drawCount++)
        winner = selectFitter(winner, population[rng.integer(size)]);
      return winner.point;
    };
    const createChild = (): Sample => {
      const firstParent = selectParent();
      const secondParent = rng.uniform() < crossover ? selectParent() : firstParent;
      const createGene = (value: number, axis: number): number => {
        if (rng.uniform() < mutation) return rng.uniform(problem.lower[axis], problem.upper[axis]);
        // Uniform crossover lets a child combine the good genes of both parents unchanged.
        if (rng.uniform() < intact) return rng.uniform() < 0.5 ? value : secondParent[axis];
        return value + rng.uniform(-overshoot, 1 + overshoot) * (secondParent[axis] - value);
      };
      return evaluatePoint(firstParent.map(createGene));
    };
    for (let generation = 0; generation < generations; generation++) {
      population = [population.reduce(selectFitter), ...population.slice(1).map(createChild)];
    }
    return shouldPolish
      ? refineWithSimplex(tracker, population.reduce(selectFitter))
      : 'iteration-limit';
  });
}

function selectFitter(incumbent: Sample, candidate: Sample): Sample {
  return isLowerBeyondTolerance(candidate.value, incumbent.value) ? candidate : incumbent;
}
