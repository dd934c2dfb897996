import { RidgelineError } from '@ridgeline/core';

const REMEDY = 'Open it in a spreadsheet, and save it as xlsx or CSV.';

/** The error for a malformed workbook. `problem` is a clause that names the location and the value. */
export function createCorruptionError(problem: string, cause?: unknown): RidgelineError {
  return new RidgelineError(
    'invalid-table',
    `This workbook cannot be read: ${problem}. ${REMEDY}`,
    { cause },
  );
}

/** The error for a zip archive that is not xlsx. `fileType` is a noun phrase. */
export function createFileTypeError(fileType: string): RidgelineError {
  return new RidgelineError(
    'invalid-table',
    `This file is ${fileType}, not an xlsx workbook. ${REMEDY}`,
  );
}

/** The error for a workbook past a limit that CSV does not have. `problem` is a sentence. */
export function createLimitError(problem: string): RidgelineError {
  return new RidgelineError('too-large', `${problem}. Save the sheet as CSV.`);
}
