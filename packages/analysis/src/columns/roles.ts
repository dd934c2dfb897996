import { RidgelineError, type Warning } from '@ridgeline/core';
import type { Column, Table } from '@ridgeline/datasets/tables';
import { createBlockColumnNote, createOmittedColumnNote } from '../wording/notes.js';
import { findColumn, normalizeName, readNumbers, requireDecodedHeading } from './lookup.js';
import { isText, requireSafeInputs } from './safe-inputs.js';

/** The columns that the user has named. */
export interface NamedRoles {
  readonly responses: readonly string[];
  readonly inputs?: readonly string[];
  readonly block?: string;
}

/** A column and its index in the table. A requested column takes the name that it was requested by. */
interface IndexedColumn extends Column {
  readonly index: number;
}

/** The role of each column. */
export interface Roles {
  readonly responses: readonly IndexedColumn[];
  readonly inputs: readonly IndexedColumn[];
  readonly block: IndexedColumn | undefined;
  readonly runNumbers: readonly IndexedColumn[];
  readonly notes: readonly Warning[];
}

const RUN_NUMBER =
  /^(?:(?:run|std|standard|trial|test|exp|experiment|obs|observation|sample|row|serial)?(?:order|number|num|no|nr|id|index|#)?|unnamed:0)$/;

export function assignRoles(table: Table, named: NamedRoles): Roles {
  const assignedRoles = new Map<Column, string>();
  const assignRole = (name: string, role: string): IndexedColumn => {
    const column = findColumn(table, name);
    const existingRole = assignedRoles.get(column);
    if (existingRole) {
      throw new RidgelineError(
        'ambiguous-columns',
        `${column.name} is named as ${existingRole} and again as ${role}. Name each column once.`,
      );
    }
    assignedRoles.set(column, role);
    return { ...column, name, index: table.columns.indexOf(column) };
  };
  const responses = named.responses.map((name) => assignRole(name, 'a response'));
  const givenInputs = named.inputs?.map((name) => assignRole(name, 'an input'));
  const notes: Warning[] = [];

  let block = named.block === undefined ? undefined : assignRole(named.block, 'the block');
  const headedBlock = table.columns.find(
    (column) => !assignedRoles.has(column) && /^blocks?$/.test(normalizeName(column.name)),
  );
  if (!block && headedBlock) {
    block = assignRole(headedBlock.name, 'the block');
    notes.push(createBlockColumnNote(block.name));
  }
  const others = table.columns.flatMap((column, index) =>
    assignedRoles.has(column) ? [] : [{ ...column, index }],
  );
  const runNumbers = others.filter(isRunNumber);
  if (givenInputs) return { responses, inputs: givenInputs, block, runNumbers, notes };

  const inputs = others.filter((column) => {
    const isEmpty = column.cells.every((cell) => cell === null);
    if (!isEmpty && !runNumbers.includes(column)) return true;
    notes.push(createOmittedColumnNote(column.name, isEmpty ? 'empty' : 'run-numbers'));
    return false;
  });
  for (const column of inputs) {
    requireDecodedHeading(table, column);
    // Text in a mostly numeric column is a typing error, so it is reported before roles are inferred.
    if (column.ambiguity || !isText(column)) readNumbers(table, column);
  }
  const firstResponse = Math.min(...responses.map(({ index }) => index));
  requireSafeInputs(inputs, ({ index }) => index > firstResponse);
  return { responses, inputs, block, runNumbers, notes };
}

/** The heading `i` is a run index, but `I` is an electric current. */
function isRunNumber({ name, cells }: Column): boolean {
  if (name !== 'i' && !RUN_NUMBER.test(normalizeName(name))) return false;
  const filled = cells.filter((cell) => cell !== null);
  const isLabel = filled.every((cell) => typeof cell === 'string' || Number.isInteger(cell));
  return filled.length > 0 && isLabel && new Set(filled).size === filled.length;
}
