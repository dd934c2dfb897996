// Notes on how a table was read, sampled or predicted.
import type { Warning } from '@ridgeline/core';
import { formatList, formatRowNumbers, formatValue } from '@ridgeline/core/internal';

export function createBlockColumnNote(column: string): Warning {
  return { code: 'block-column', message: `Took the column ${formatValue(column)} as the block.` };
}

export function createOmittedColumnNote(column: string, reason: 'empty' | 'run-numbers'): Warning {
  const message = `Left out the column ${formatValue(column)}: ${reason === 'empty' ? 'it is empty' : 'it numbers the runs'}.`;
  return { code: 'column-left-out', message };
}

export function createConstantInputNote(input: string, value: number): Warning {
  return { code: 'column-left-out', message: `Left out ${input}: it is ${value} in every run.` };
}

/** `isUsedElsewhere` is whether other responses still use `rows`. */
export function createMissingValueNote(
  column: string,
  rows: readonly number[],
  isUsedElsewhere: boolean,
): Warning {
  const scope = isUsedElsewhere ? ` for ${column} only` : '';
  const message = `Left out ${formatRowNumbers(rows).toLowerCase()}${scope}: ${column} is missing.`;
  return { code: 'missing-value', message };
}

export function createSampledDomainNote(runCount: number): Warning {
  const message = `The tested region is drawn round ${runCount} of the runs: the outermost, and a sample of the rest.`;
  return { code: 'large-table', message };
}

export function createSampledValidationNote(sampleSize: number, runCount: number): Warning {
  const message = `Held-out errors come from a random sample of ${sampleSize} of the ${runCount} runs.`;
  return { code: 'large-table', message };
}

export function createModelSelectionNote(models: readonly string[]): Warning {
  const message = `The table is too large for kriging, so the model is the best of ${formatList(models)} by cross-validation.`;
  return { code: 'large-table', message };
}

/** One note for each non-empty list in `rows`. `block` is the name of the model's block column. */
export function createPredictionNotes(
  rows: Readonly<Record<'incomplete' | 'unknownBlock' | 'outside', readonly number[]>>,
  block: string | undefined,
): Warning[] {
  const createNote = (code: string, rowNumbers: readonly number[], text: string): Warning[] =>
    rowNumbers.length > 0 ? [{ code, message: `${formatRowNumbers(rowNumbers)}: ${text}.` }] : [];
  return [
    ...createNote(
      'missing-value',
      rows.incomplete,
      'an input is missing, so there is no prediction',
    ),
    ...createNote(
      'unknown-block',
      rows.unknownBlock,
      `the model has no such ${block}, so it predicts the average block`,
    ),
    ...createNote(
      'outside-domain',
      rows.outside,
      'outside the tested region, so the prediction is an extrapolation',
    ),
  ];
}
