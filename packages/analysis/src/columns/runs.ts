import { type Dataset, dataset, RidgelineError, readPoints, type Warning } from '@ridgeline/core';
import { formatCount, formatList, getMinRunCount, zipObject } from '@ridgeline/core/internal';
import { requireDecoded } from '@ridgeline/datasets/internal';
import type { Column, Table } from '@ridgeline/datasets/tables';
import { createConstantInputNote, createMissingValueNote } from '../wording/notes.js';
import { readNumbers, selectHeader, type TableSource, toTable } from './lookup.js';
import { type NamedValues, requireFilledSettings } from './merged-settings.js';
import { assignRoles, type NamedRoles, type Roles } from './roles.js';

/** One response's runs, with the row of the file that each came from. */
export interface ResponseRuns {
  readonly response: string;
  readonly data: Dataset;
  readonly rows: readonly number[];
}

/** A table, read as an experiment. */
export interface Runs {
  readonly table: Table;
  readonly roles: Roles;
  readonly inputs: readonly string[];
  readonly block: string | undefined;
  /** The settings of every run at which some response was measured. */
  readonly tested: Readonly<Record<string, Float64Array>>;
  readonly responses: readonly ResponseRuns[];
  readonly notes: readonly Warning[];
}

/** A run with an empty cell is left out only for the responses that the cell affects, with a note. */
export function readRuns(source: TableSource, named: NamedRoles): Runs {
  const table = selectHeader(toTable(source), [...named.responses, ...(named.inputs ?? [])]);
  const roles = assignRoles(table, named);
  const notes = [...table.notes, ...roles.notes];
  const noteMissingValues = (
    name: string,
    gaps: readonly number[],
    isUsedElsewhere: boolean,
  ): void => {
    if (gaps.length === 0) return;
    notes.push(
      createMissingValueNote(
        name,
        gaps.map((index) => table.rows[index]),
        isUsedElsewhere,
      ),
    );
  };

  const settings = roles.inputs.map((column) =>
    indexMissingValues(column.name, readNumbers(table, column)),
  );
  const outcomes = roles.responses.map((column) =>
    indexMissingValues(column.name, readResponse(table, column)),
  );
  const labels =
    roles.block && indexMissingValues(roles.block.name, readBlockLabels(table, roles.block));
  const required = labels ? [...settings, labels] : settings;
  const empty = [...required, ...outcomes].find(({ gaps }) => gaps.length === table.rows.length);
  if (empty && table.rows.length > 0) {
    throw new RidgelineError(
      'too-few-runs',
      `The column ${empty.name} is empty. Fill in its value for each run.`,
    );
  }
  requireFilledSettings(table.rows, settings, labels, outcomes);
  for (const { name, gaps } of required) noteMissingValues(name, gaps, false);
  const incomplete = new Set(required.flatMap(({ gaps }) => gaps));
  const unmeasured = outcomes
    .map(({ gaps }) => new Set(gaps))
    .reduce((common, gaps) => common.intersection(gaps))
    .union(incomplete);

  const measured = settings.map(({ values }) => omitRows(values, unmeasured));
  const varying = settings.filter(({ name }, index) => {
    const values = measured[index];
    if (values.length < 2 || values.some((value) => value !== values[0])) return true;
    notes.push(createConstantInputNote(name, values[0]));
    return false;
  });
  if (varying.length === 0) {
    throw new RidgelineError(
      'too-few-runs',
      `Every run has the same ${formatList(settings.map(({ name }) => name))}. Add runs at other settings.`,
    );
  }
  const inputs = varying.map(({ name }) => name);
  const selectSettings = (omitted: ReadonlySet<number>): Record<string, readonly number[]> =>
    zipObject(
      inputs,
      varying.map(({ values }) => omitRows(values, omitted)),
    );

  const responses = outcomes.map(({ name, values, gaps }) => {
    const responseGaps = gaps.filter((index) => !incomplete.has(index));
    noteMissingValues(name, responseGaps, outcomes.length > 1);
    const omitted = incomplete.union(new Set(responseGaps));
    const rows = omitRows(table.rows, omitted);
    const blocks = labels && omitRows(labels.values, omitted);
    requireEnoughRuns(name, rows.length, inputs.length, new Set(blocks).size);
    const data = dataset({
      x: selectSettings(omitted),
      inputs,
      y: omitRows(values, omitted),
      blocks,
    });
    return { response: name, data, rows };
  });
  // Usually some response was measured at every run, and its columns need no second copy.
  const tested =
    responses.find(({ data }) => data.n === measured[0].length)?.data.x ??
    zipObject(inputs, readPoints(selectSettings(unmeasured), inputs).columns);
  return { table, roles, inputs, block: labels?.name, tested, responses, notes };
}

function indexMissingValues<Value>(
  name: string,
  values: readonly (Value | null)[],
): NamedValues<Value> {
  const gaps: number[] = [];
  for (let index = values.indexOf(null); index >= 0; index = values.indexOf(null, index + 1))
    gaps.push(index);
  return { name, values, gaps };
}

/** The values of the other rows. `omitted` must hold the index of every null. */
function omitRows<Value>(
  values: readonly (Value | null)[],
  omitted: ReadonlySet<number>,
): readonly Value[] {
  return (
    omitted.size === 0 ? values : values.filter((_, index) => !omitted.has(index))
  ) as Value[];
}

/** A result that is merged over several rows is one measurement, not one for each row. */
function readResponse(table: Table, column: Column): readonly (number | null)[] {
  const values = readNumbers(table, column);
  const merged = new Set(column.mergedIndexes);
  return merged.size === 0
    ? values
    : values.map((value, index) => (merged.has(index) ? null : value));
}

/** "Mon" and "mon" are one block, which keeps its first spelling. */
function readBlockLabels({ rows }: Table, { cells }: Column): (string | null)[] {
  const spellings = new Map<string, string>();
  return cells.map((cell, index) => {
    if (cell === null) return null;
    requireDecoded(cell, rows[index]);
    return spellings.getOrInsert(String(cell).toLowerCase(), String(cell));
  });
}

function requireEnoughRuns(response: string, runs: number, inputs: number, blocks: number): void {
  const minRunCount = getMinRunCount(inputs, blocks);
  if (runs >= minRunCount) return;
  const inBlocks = blocks > 1 ? ` in ${blocks} blocks` : '';
  throw new RidgelineError(
    'too-few-runs',
    ({ formatOption }) =>
      `Too few runs: ${response} has ${runs}, and a model of ${formatCount(inputs, 'input')}${inBlocks} needs at least ${minRunCount}. Add runs${inputs > 1 ? `, or name fewer inputs with ${formatOption('inputs')}` : ''}.`,
  );
}
