import type { Points, PredictOptions } from '@ridgeline/core';
import {
  type BlockNames,
  buildBlockContrasts,
  computeBlockEffects,
  countBlockTerms,
  evaluateTerm,
  type QueryUnits,
  readQueries,
  resolveBlockIndexes,
  type Term,
} from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import { evaluatePolynomials, getColumns } from '@ridgeline/numerics/internal';

/** Coded points, each in a block or (with no `blockIndex`) in the average block. */
export interface Sites {
  readonly columns: readonly Float64Array[];
  readonly blockIndex?: Int32Array;
}

/** Validates and codes the points `x`, and resolves the blocks that `options` names. */
export function readSites(
  x: Points,
  units: QueryUnits,
  blocks: BlockNames | undefined,
  options?: PredictOptions,
): Sites {
  const columns = getColumns(readQueries(x, units));
  return { columns, blockIndex: resolveBlockIndexes(blocks, options, columns[0].length) };
}

/**
 * A polynomial trend's design: the intercept, the blocks, then the terms. Blocks come first, so a
 * term that is confounded with them is the one reported as aliased. The columns are written into
 * `targets`, if those are given.
 */
export function buildTrendColumns(
  terms: readonly Term[],
  blocks: BlockNames | undefined,
  { columns, blockIndex }: Sites,
  targets: readonly Float64Array[] = [],
): Float64Array[] {
  const contrasts = buildBlockContrasts(blocks, blockIndex, columns[0].length);
  contrasts.forEach((contrast, index) => targets[1 + index]?.set(contrast));
  return [
    evaluateTerm([], columns, targets[0]),
    ...contrasts,
    ...terms.map((term, index) =>
      evaluateTerm(term, columns, targets[1 + contrasts.length + index]),
    ),
  ];
}

/** The sites from `start` to `end`, as typed-array views. */
export function sliceSites({ columns, blockIndex }: Sites, start: number, end: number): Sites {
  return {
    columns: columns.map((column) => column.subarray(start, end)),
    blockIndex: blockIndex?.subarray(start, end),
  };
}

const SITE_BATCH_SIZE = 1024;

/** One value for each site, computed a batch at a time so that working memory stays small. */
export function computeInBatches(
  sites: Sites,
  computeBatch: (batch: Sites) => Float64Array,
): Float64Array {
  const siteCount = sites.columns[0].length;
  if (siteCount > 0 && siteCount <= SITE_BATCH_SIZE) return computeBatch(sites);
  const values = new Float64Array(siteCount);
  for (let start = 0; start < siteCount; start += SITE_BATCH_SIZE) {
    values.set(computeBatch(sliceSites(sites, start, start + SITE_BATCH_SIZE)), start);
  }
  return values;
}

/**
 * Returns a function that evaluates `trends`, with a row for each site and a column for each trend.
 * A trend's coefficients are in the order of `buildTrendColumns`.
 */
export function createTrendEvaluator(
  terms: readonly Term[],
  blocks: BlockNames | undefined,
  trends: readonly Float64Array[],
): (sites: Sites) => Dense {
  const firstTerm = 1 + countBlockTerms(blocks);
  const blockEffects =
    blocks && trends.map((trend) => computeBlockEffects(trend.subarray(1, firstTerm)));
  const coefficients = fromColumns(trends.map((trend) => [trend[0], ...trend.subarray(firstTerm)]));
  return ({ columns, blockIndex }) => {
    const predictions = evaluatePolynomials(terms, coefficients, columns);
    blockEffects?.forEach((effects, trend) =>
      blockIndex?.forEach((block, row) => {
        predictions.values[trend * predictions.rows + row] += effects[block];
      }),
    );
    return predictions;
  };
}
