import { RidgelineError } from '@ridgeline/core';
import { formatList, formatRowNumbers } from '@ridgeline/core/internal';

/** A column's values, and the indexes at which they are missing. */
export interface NamedValues<Value> {
  readonly name: string;
  readonly values: readonly (Value | null)[];
  readonly gaps: readonly number[];
}

/** Above this fraction, results with no settings at all are not occasional gaps. */
const MAX_UNSET_FRACTION = 0.25;

/**
 * Rejects settings that appear once for several rows, as merged cells do when saved as CSV.
 * Reading their blanks as missing would omit most of the runs.
 */
export function requireFilledSettings(
  rows: readonly number[],
  settings: readonly NamedValues<number>[],
  block: NamedValues<string> | undefined,
  responses: readonly NamedValues<number>[],
): void {
  const hasResult = (index: number): boolean =>
    responses.some(({ values }) => values[index] !== null);
  const sparse = [...settings, ...(block ? [block] : [])].filter(
    ({ values, gaps }) =>
      2 * gaps.length >= values.length &&
      values.length - gaps.length >= 2 &&
      values.every((value, index) => value === null || values[index + 1] === null),
  );
  const unset = settings[0].gaps.filter(
    (index) => hasResult(index) && settings.every(({ values }) => values[index] === null),
  );
  const isMostlyUnset = settings.length > 1 && unset.length > MAX_UNSET_FRACTION * rows.length;
  const [columns, indexes] = isMostlyUnset
    ? [settings, unset]
    : [sparse, sparse[0]?.gaps.filter(hasResult) ?? []];
  if (indexes.length === 0) return;
  throw new RidgelineError(
    'invalid-table',
    `${formatRowNumbers(indexes.map((index) => rows[index]))}: there is a result but no ${formatList(columns.map(({ name }) => name))}, as when merged cells are saved as CSV. Repeat the values in every row, or give the xlsx file.`,
  );
}
