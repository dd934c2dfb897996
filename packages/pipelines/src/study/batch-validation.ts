import { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';
import { countTasks, type Study } from './study.js';
import type { Batch, TaskRange } from './tasks.js';

/** Describes why `batch` is not the complete result of `range`, or returns undefined if it is. */
export function findBatchDefect(study: Study, range: TaskRange, batch: Batch): string | undefined {
  if (typeof batch !== 'object' || batch === null) return `it is ${formatValue(batch)}`;
  const { start, end, results, seconds } = batch;
  if (start !== range.start || end !== range.end)
    return `it has start ${formatValue(start)} and end ${formatValue(end)}`;
  if (!Number.isInteger(start) || start < 0 || end > countTasks(study))
    return `the study has tasks 0 to ${countTasks(study)}`;
  if (!isArrayWithLength(results, end - start))
    return `results must have ${end - start} entries, one for each task`;
  if (!Number.isFinite(seconds)) return `seconds is ${formatValue(seconds)}`;

  const modelCount = Object.keys(study.models).length;
  const measureCount = Object.keys(study.measures).length;
  for (const [offset, trials] of results.entries()) {
    if (!isArrayWithLength(trials, modelCount))
      return `results[${offset}] must have ${modelCount} entries, one for each model`;
    const modelIndex = trials.findIndex((trial) => !isTrialResult(trial, measureCount));
    if (modelIndex >= 0)
      return `results[${offset}][${modelIndex}] must be a failure message, or a finite number or null for each of ${measureCount} measures`;
  }
  return undefined;
}

export function requireValidBatch(study: Study, range: TaskRange, batch: Batch): void {
  const defect = findBatchDefect(study, range, batch);
  if (defect === undefined) return;
  throw new RidgelineError(
    'invalid-data',
    `The runner returned an invalid batch for { start: ${range.start}, end: ${range.end} }: ${defect}. run(range) must resolve to the results of exactly that range.`,
  );
}

function isTrialResult(trial: unknown, measureCount: number): boolean {
  if (typeof trial === 'string') return true;
  return (
    isArrayWithLength(trial, measureCount) &&
    // Unlike `every`, `findIndex` visits the holes of a sparse array.
    trial.findIndex((value) => value !== null && !Number.isFinite(value)) < 0
  );
}

function isArrayWithLength(value: unknown, length: number): value is readonly unknown[] {
  return Array.isArray(value) && value.length === length;
}
