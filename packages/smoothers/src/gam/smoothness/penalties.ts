import { mean } from '@ridgeline/core';
import { addScaled } from '@ridgeline/core/internal';
import type { Design } from '../design.js';
import { createOptionError } from '../errors.js';
import { broadcastOption, type Smoothness } from '../options.js';
import type { SizedTerm } from '../sizing.js';

interface Penalty {
  /** The index of the penalty's term. */
  readonly term: number;
  /**
   * Scaled so that, at lambda = 1, the data and the penalty have equal weight on a typical
   * coefficient.
   */
  readonly diagonal: Float64Array;
  /** The range of log lambda over which the penalty goes from negligible to dominant. */
  readonly span: readonly [number, number];
  /** The log lambda, if the options fix it. */
  readonly fixed?: number;
}

/** The effective degrees of freedom that `columns` must have, attained by adjusting `penalties`. */
export interface EdfTarget {
  readonly label: string;
  readonly edf: number;
  readonly columns: readonly number[];
  readonly penalties: readonly number[];
}

export interface Penalties {
  /** The number of coefficients. */
  readonly size: number;
  readonly all: readonly Penalty[];
  readonly targets: readonly EdfTarget[];
}

export function buildPenalties(
  design: Design,
  terms: readonly SizedTerm[],
  model: Smoothness,
): Penalties {
  const size = design.gram.rows;
  const count = design.penalties.flat().length;
  const modelLambdas = broadcastOption(model.lambda, count, 'lambda');
  let position = 0;
  const all = design.penalties.flatMap((diagonals, term) => {
    const termLambdas = broadcastOption(terms[term].lambda, diagonals.length, 'lambda');
    return diagonals.map((diagonal, index): Penalty => {
      const lambda = termLambdas[index] ?? modelLambdas[position];
      position++;
      const fixed = lambda === undefined ? undefined : Math.log(lambda);
      return { term, fixed, ...normalizePenalty(diagonal, design.gram.values[0]) };
    });
  });

  const indices = [...all.keys()];
  const targets = terms.flatMap(({ edf, label }, term): EdfTarget[] => {
    const penalties = indices.filter((index) => all[index].term === term);
    return edf === undefined ? [] : [{ label, edf, columns: design.columns[term], penalties }];
  });
  if (model.edf === undefined) return { size, all, targets };
  if (new Set(all.map(({ term }) => term)).size !== 1) {
    throw createOptionError(
      `edf = ${model.edf} needs a model with exactly one smooth. Set edf on each smooth term instead.`,
    );
  }
  const columns = Array.from({ length: size }, (_, column) => column);
  return {
    size,
    all,
    targets: [{ label: 'the model', edf: model.edf, columns, penalties: indices }],
  };
}

/** The indexes of the penalties whose lambda is neither fixed nor determined by an edf target. */
export function listEstimatedPenalties({ all, targets }: Penalties): number[] {
  const tied = targets.flatMap((target) => target.penalties);
  return [...all.keys()].filter((index) => all[index].fixed === undefined && !tied.includes(index));
}

/** The diagonal of S, the sum of the penalties times their lambdas. */
export function sumPenalties({ size, all }: Penalties, logLambdas: Float64Array): Float64Array {
  const total = new Float64Array(size);
  all.forEach(({ diagonal }, index) => addScaled(total, Math.exp(logLambdas[index]), diagonal));
  return total;
}

/** `totalWeight` is approximately the squared norm of every column of the design. */
function normalizePenalty(
  diagonal: Float64Array,
  totalWeight: number,
): Pick<Penalty, 'diagonal' | 'span'> {
  const logs = diagonal.filter((value) => value > 0).map(Math.log);
  if (logs.length === 0) return { diagonal, span: [0, 0] };
  const meanLog = mean(logs);
  return {
    diagonal: diagonal.map((value) => (value / Math.exp(meanLog)) * totalWeight),
    span: [meanLog - Math.max(...logs), meanLog - Math.min(...logs)],
  };
}
