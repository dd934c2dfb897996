import * as fc from 'fast-check';
import { createRng, type Rng } from '../random.js';

/** A small simulated experiment, in plain arrays so that a failure can be printed and replayed. */
export interface Experiment {
  /** The seed of any other random values that a law needs. */
  readonly seed: number;
  readonly x: number[][];
  readonly y: number[];
  /** Query points within the ranges of the runs. */
  readonly queries: number[][];
}

const LEVEL_COUNT = 5;

/**
 * Experiments of 1 to 3 inputs with a curved, noisy, positive response. Half are scattered; half
 * lie on five levels, with the ties and replicates of a real design.
 */
export function createExperimentArbitrary(inputCount?: number): fc.Arbitrary<Experiment> {
  return fc
    .record({
      inputs: fc.integer({ min: inputCount ?? 1, max: inputCount ?? 3 }),
      extraRuns: fc.integer({ min: 0, max: 8 }),
      onLevels: fc.boolean(),
      seed: fc.noShrink(fc.nat(1_000_000)),
    })
    .map(({ inputs, extraRuns, onLevels, seed }) => {
      const rng = createRng(seed);
      const runCount = 12 + 4 * inputs + extraRuns;
      const columns = Array.from({ length: inputs }, () => drawColumn(rng, runCount, onLevels));
      const coded = columns[0].map((_, run) => columns.map((column) => column[run]));
      const centre = columns.map(() => rng.uniform());
      const computeResponse = (point: number[]): number =>
        point.reduce((sum, u, j) => sum + 2 * Math.sin(3 * u + j) - 6 * (u - centre[j]) ** 2, 30);
      const toNaturalUnits = (point: number[]): number[] =>
        point.map((u, j) => 10 * j + 4 ** j * u);
      return {
        seed,
        x: coded.map(toNaturalUnits),
        y: coded.map((point) => rng.normal(computeResponse(point), 0.3)),
        queries: Array.from({ length: 5 }, () =>
          toNaturalUnits(columns.map(() => rng.uniform(0.1, 0.9))),
        ),
      };
    });
}

function drawColumn(rng: Rng, runCount: number, onLevels: boolean): number[] {
  const drawValue = (_: unknown, run: number): number =>
    onLevels ? (run % LEVEL_COUNT) / (LEVEL_COUNT - 1) : (run + rng.uniform()) / runCount;
  return rng.shuffle(Array.from({ length: runCount }, drawValue));
}

/** The same points in other units: each input has a different scale and origin. */
export function convertUnits(points: readonly number[][]): number[][] {
  return points.map((point) => point.map((value, j) => [1000, 0.003, 1.8][j] * (value + 17)));
}

/** A function that applies one fixed permutation to any list with one entry per run. */
export function createShuffler({ seed, y }: Experiment): <Item>(items: readonly Item[]) => Item[] {
  const order = createRng(seed).shuffle(y.map((_, run) => run));
  return (items) => order.map((run) => items[run]);
}
