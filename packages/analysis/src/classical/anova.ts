import type { Dataset } from '@ridgeline/core';
import { groupRows, removeBlocks, sumSquaresWithinGroups } from '@ridgeline/core/internal';
import { computeFTailProbability } from '@ridgeline/numerics/internal';
import { type OlsModel, ols } from '@ridgeline/smoothers';

/** A sum of squares and its degrees of freedom. */
export interface Variation {
  readonly df: number;
  readonly ss: number;
}

/** The variation among runs with identical settings and block. */
export function computePureError(data: Dataset): Variation {
  return computeWithinGroupVariation(
    data,
    groupRows([...data.columns, ...(data.blocks ? [data.blocks.index] : [])]),
  );
}

function computeWithinGroupVariation(
  { y, weights }: Dataset,
  groups: readonly number[][],
): Variation {
  return { df: y.length - groups.length, ss: sumSquaresWithinGroups(groups, y, weights) };
}

/** The F test of `numerator` against `denominator`. Null if either has no degrees of freedom, or `denominator.ss` is 0. */
export function computeFTest(
  numerator: Variation,
  denominator: Variation,
): { f: number; p: number } | null {
  if (numerator.df <= 0 || denominator.df <= 0 || denominator.ss <= 0) return null;
  const f = Math.max(numerator.ss, 0) / numerator.df / (denominator.ss / denominator.df);
  return { f, p: computeFTailProbability(f, numerator.df, denominator.df) };
}

/** `total` minus `part`, with the sum of squares clamped at 0. */
export function subtractVariation(total: Variation, part: Variation): Variation {
  return { df: total.df - part.df, ss: Math.max(total.ss - part.ss, 0) };
}

export interface AnovaRow extends Variation {
  /** `block`, `linear`, `interaction`, `square`, `higher order`, `residual`, `lack of fit` or `pure error`. */
  readonly term: string;
  readonly ms: number | null;
  readonly f: number | null;
  readonly p: number | null;
}

export function getResidualVariation(model: OlsModel): Variation {
  return { df: model.residualDf, ss: model.summary().sse };
}

/** The variation about the block means, or about the overall mean without blocks. */
export function computeWithinBlockVariation(data: Dataset): Variation {
  return computeWithinGroupVariation(
    data,
    data.blocks ? groupRows([data.blocks.index]) : [[...data.y.keys()]],
  );
}

const TERM_GROUPS = ['linear', 'interaction', 'square', 'higher order'];

function classifyTerm(factors: readonly string[]): string {
  if (factors.length === 1) return 'linear';
  if (factors.length > 2) return 'higher order';
  return factors[0] === factors[1] ? 'square' : 'interaction';
}

/**
 * Sequential sums of squares, in the order of the rows. Terms are tested against the residual, and
 * lack of fit against pure error.
 */
export function computeAnova(data: Dataset, model: OlsModel, pure: Variation): AnovaRow[] {
  const residual = getResidualVariation(model);
  const createRow = (term: string, { df, ss }: Variation, denominator?: Variation): AnovaRow => ({
    term,
    df,
    ss,
    ms: df > 0 ? ss / df : null,
    f: null,
    p: null,
    ...(denominator && computeFTest({ df, ss }, denominator)),
  });
  let remaining = computeWithinBlockVariation(data);
  const rows = data.blocks
    ? [
        createRow(
          'block',
          subtractVariation(computeWithinBlockVariation(removeBlocks(data)), remaining),
          residual,
        ),
      ]
    : [];
  const names = Object.keys(model.terms);
  const included: string[] = [];
  for (const group of TERM_GROUPS) {
    const added = names.filter((name) => classifyTerm(model.terms[name]) === group);
    if (added.length === 0) continue;
    included.push(...added);
    const next =
      included.length === names.length
        ? residual
        : getResidualVariation(ols({ terms: included.map((name) => model.terms[name]) }).fit(data));
    rows.push(createRow(group, subtractVariation(remaining, next), residual));
    remaining = next;
  }
  const split =
    pure.df > 0
      ? [
          createRow('lack of fit', subtractVariation(residual, pure), pure),
          createRow('pure error', pure),
        ]
      : [];
  return [...rows, createRow('residual', residual), ...split];
}
