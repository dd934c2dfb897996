import type { Design, Factors } from '@ridgeline/designs';

/** Factors x0, x1, ... whose natural units are the coded ones. */
export function createCodedFactors(count: number): Factors {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`x${index}`, [-1, 1]]));
}

export const getRows = ({ runs }: Pick<Design, 'runs'>) => runs.map((run) => Object.values(run));
export const sumValues = (values: number[]) => values.reduce((a, b) => a + b, 0);

/** The average over the rows of the product of some columns. */
export const computeMoment = (rows: number[][], term: readonly number[]) =>
  sumValues(rows.map((row) => term.reduce((product, index) => product * row[index], 1))) /
  rows.length;

/**
 * The maximum difference between a term's block mean and its overall mean: 0 for orthogonal blocks.
 */
export function computeBlockImbalance(design: Design, terms: readonly (readonly number[])[]) {
  const rows = getRows(design);
  return Math.max(
    0,
    ...[...new Set(design.blocks)].flatMap((block) => {
      const blockRows = rows.filter((_, index) => design.blocks?.[index] === block);
      return terms.map((term) =>
        Math.abs(computeMoment(blockRows, term) - computeMoment(rows, term)),
      );
    }),
  );
}

export function listSubsets<Item>(items: Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    listSubsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

export const listIndexes = (count: number) => Array.from({ length: count }, (_, index) => index);
