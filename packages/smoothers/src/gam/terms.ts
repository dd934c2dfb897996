import type { Dataset } from '@ridgeline/core';
import type { BlockNames } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import {
  type Band,
  computeConjugateDirections,
  identity,
  multiplyMatrices,
} from '@ridgeline/numerics/internal';
import type { Basis, BasisFunctions, Placement } from './bases/basis.js';
import {
  buildMargin,
  buildTensorPenalties,
  createTensorFunctions,
  transformFunctions,
} from './bases/tensor.js';
import { createOptionError } from './errors.js';
import type { SizedTerm } from './sizing.js';

/** All that is needed to evaluate a term, as plain data. */
export interface TermShape {
  readonly label: string;
  readonly inputs: readonly string[];
  /** A tensor product has a part with a `transform` for each input; other terms have one part. */
  readonly parts: readonly {
    /** The basis's `serialization.id`, if it has one. */
    readonly basis: string;
    readonly shape: unknown;
    readonly transform?: Dense;
  }[];
}

/** A term built for the runs, in coordinates where its penalties are diagonal. */
export interface BuiltTerm {
  readonly shape: TermShape;
  readonly functions: BasisFunctions;
  /** Maps those coordinates to the coefficients of `functions`. */
  readonly transform: Dense;
  readonly penalties: readonly Float64Array[];
}

export function buildTerm(data: Dataset, { kind, label, parts }: SizedTerm): BuiltTerm {
  const columns = parts.map(({ inputs }) => inputs.map((input) => data.x[input]));
  const placements = parts.map(({ basis, k }, index) => placeBasis(basis, columns[index], k));
  const margins =
    kind === 'tensor'
      ? parts.map(({ basis }, index) => buildMargin(basis, placements[index], columns[index][0]))
      : undefined;
  const shape: TermShape = {
    label,
    inputs: parts.flatMap(({ inputs }) => inputs),
    parts: parts.map(({ basis }, index) => ({
      basis: basis.serialization?.id ?? basis.name,
      shape: placements[index].shape,
      transform: margins?.[index].transform,
    })),
  };
  const functions = createTermFunctions(
    shape,
    parts.map(({ basis }) => basis),
  );
  if (margins) {
    const penalties = buildTensorPenalties(margins);
    return { shape, functions, transform: identity(functions.size), penalties };
  }
  const [{ penalty, unpenalized, transform }] = placements;
  const rank = penalty.rows - unpenalized;
  const { directions, diagonal: squares } = computeConjugateDirections(penalty, { rank });
  return {
    shape,
    functions,
    transform: transform ? multiplyMatrices(transform, directions) : directions,
    penalties: kind === 'linear' ? [] : [squares],
  };
}

function placeBasis(basis: Basis, columns: readonly Float64Array[], k: number): Placement {
  const placement = basis.place(columns, k);
  const { penalty, transform, unpenalized } = placement;
  const size = transform?.columns ?? penalty.rows;
  if (penalty.values.length === size * size && unpenalized >= 0 && unpenalized <= size)
    return placement;
  throw createOptionError(
    `the ${basis.name} basis has ${size} coefficients, so its penalty must be ${size} by ${size} and leave at most ${size} unpenalized.`,
  );
}

/** Creates a term's functions. `bases` holds the basis of each of its parts. */
export function createTermFunctions({ parts }: TermShape, bases: readonly Basis[]): BasisFunctions {
  const partFunctions = parts.map(({ shape, transform }, index) => {
    const functions = bases[index].functions(shape);
    return transform ? transformFunctions(functions, transform) : functions;
  });
  return partFunctions.length === 1 ? partFunctions[0] : createTensorFunctions(partFunctions);
}

export function createTermBand(functions: BasisFunctions, columns: readonly Float64Array[]): Band {
  return {
    size: functions.size,
    width: functions.width,
    fill(start, values, first) {
      const batch = columns.map((column) => column.subarray(start, start + first.length));
      functions.fill(batch, values, first);
    },
  };
}

export const INTERCEPT_BAND: Band = { size: 1, width: 1, fill: (_, values) => values.fill(1) };

/**
 * An indicator for each block. Block effects sum to zero, so an undefined `index` gives their mean.
 */
export function createBlockBand({ names }: BlockNames, index: Int32Array | undefined): Band {
  return {
    size: names.length,
    width: 1,
    fill(start, values, first) {
      values.fill(index ? 1 : 0);
      if (index) first.set(index.subarray(start, start + first.length));
    },
  };
}
