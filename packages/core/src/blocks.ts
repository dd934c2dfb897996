import { RidgelineError } from './errors.js';
import { formatCount, formatList, formatValue } from './format.js';

export type BlockLabel = string | number;

/** Which block each run belongs to. */
export interface Blocks {
  /** Sorted, so that they do not depend on the order of the rows. */
  readonly names: readonly string[];
  /** For each run, its block's index in `names`. */
  readonly index: Int32Array;
}

/** The part of `Blocks` that prediction needs. */
export type BlockNames = Pick<Blocks, 'names'>;

/** The block of a prediction. By default a prediction is the unweighted mean over the blocks. */
export interface PredictOptions {
  /** One block for all the points, or one for each. */
  readonly blocks?: BlockLabel | ArrayLike<BlockLabel>;
}

const MAX_BLOCK_COUNT = 500;

export function readBlocks(labels: ArrayLike<BlockLabel>, runCount: number): Blocks {
  const texts = readLabels(labels, runCount);
  const names = [...new Set(texts)].sort();
  if (names.length > MAX_BLOCK_COUNT) {
    throw new RidgelineError(
      'too-large',
      `There are ${names.length} blocks, and the limit is ${MAX_BLOCK_COUNT}. Merge blocks, or leave them out.`,
    );
  }
  return Object.freeze({ names: Object.freeze(names), index: findLabelIndexes(texts, names) });
}

/** The index in `blocks.names` of each point's block, or undefined for the average block. */
export function resolveBlockIndexes(
  blocks: BlockNames | undefined,
  options: PredictOptions | undefined,
  count: number,
): Int32Array | undefined {
  const labels = options?.blocks;
  if (labels === undefined || blocks === undefined) return undefined;
  const rowLabels =
    typeof labels === 'object' ? labels : Array.from({ length: count }, () => labels);
  return findLabelIndexes(readLabels(rowLabels, count), blocks.names);
}

/** Each run's block, by name. */
export function getBlockLabels(blocks: Blocks | undefined): string[] | undefined {
  return blocks && Array.from(blocks.index, (block) => blocks.names[block]);
}

/** How many coefficients the blocks add to a model that has an intercept. */
export function countBlockTerms(blocks: BlockNames | undefined): number {
  return blocks ? blocks.names.length - 1 : 0;
}

/**
 * The blocks as trend terms: one column for each block but the last, whose runs take -1 in all.
 * The effects then sum to zero, so a row of zeros (an undefined `index`) is the average block.
 */
export function buildBlockContrasts(
  blocks: BlockNames | undefined,
  index: Int32Array | undefined,
  count: number,
): Float64Array[] {
  const lastBlock = countBlockTerms(blocks);
  return Array.from({ length: lastBlock }, (_, block) =>
    index
      ? Float64Array.from(
          index,
          (rowBlock) => Number(rowBlock === block) - Number(rowBlock === lastBlock),
        )
      : new Float64Array(count),
  );
}

/** Every block's shift from the average, given the coefficients of `buildBlockContrasts`. */
export function computeBlockEffects(coefficients: ArrayLike<number>): number[] {
  const effects = Array.from(coefficients);
  return [...effects, effects.reduce((negatedSum, effect) => negatedSum - effect, 0)];
}

function readLabels(labels: ArrayLike<BlockLabel>, count: number): string[] {
  if (labels.length !== count) {
    throw new RidgelineError(
      'invalid-data',
      `blocks has ${formatCount(labels.length, 'label')} for ${formatCount(count, 'row')}. Give one for each row.`,
    );
  }
  return Array.from(labels, (label, row) => {
    if (typeof label === 'string' ? label !== '' : Number.isFinite(label)) return String(label);
    throw new RidgelineError(
      'invalid-data',
      `The block in row ${row + 1} is ${formatValue(label)}. Give a name or a number.`,
    );
  });
}

function findLabelIndexes(labels: readonly string[], names: readonly string[]): Int32Array {
  const indexByName = new Map(names.map((name, index) => [name, index]));
  return Int32Array.from(labels, (label) => {
    const index = indexByName.get(label);
    if (index !== undefined) return index;
    throw new RidgelineError(
      'unknown-block',
      `There is no block "${label}". Use one of ${formatList(names)}, or give none for their average.`,
    );
  });
}
