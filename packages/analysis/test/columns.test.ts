import { analyze, fitTable } from '@ridgeline/analysis';
import { chemicalProcess } from '@ridgeline/datasets';
import { readCsv, readTable } from '@ridgeline/datasets/tables';
import { maximize } from '@ridgeline/optimizers';
import { expect, test } from 'vitest';
import { expectRidgelineError } from '../../../test/support.js';
import { buildWorkbook } from '../../datasets/test/workbook.js';

const { x, responses } = chemicalProcess;
const RUNS = Array.from(responses.yield, (value, run) => [x.time[run], x.temperature[run], value]);
const formatTable = (header: string, suffix = '') =>
  [header, ...RUNS.map((run) => `${run.join(',')}${suffix}`)].join('\n');
const fitYield = (table, options = {}) =>
  fitTable({ table, response: 'yield', model: 'quadratic', ...options });

test('a cell that did not decode is refused only if it is used', () => {
  const readLatin1 = (text: string) => readCsv(Buffer.from(text, 'latin1'));
  const createRemedyPattern = (row: number) =>
    new RegExp(`^Row ${row} .*encoding: "windows-1252".*save as CSV UTF-8 or xlsx`);
  for (const header of ['durée,temp,yield', 'time,temp,yield (µg)', 'time,temp,quantité'])
    expectRidgelineError(
      () => fitYield(readLatin1(formatTable(header))),
      'invalid-table',
      createRemedyPattern(1),
    );

  const table = readLatin1(formatTable('time,temp,yield,journée,day', ',été,été'));
  const inputs = ['time', 'temp'];
  expect(fitYield(table, { inputs }).runs).toBe(13);
  expectRidgelineError(
    () => fitYield(table, { inputs, block: 'day' }),
    'invalid-table',
    createRemedyPattern(2),
  );
});

test('of two rows that could be the header, the one with the requested names is', () => {
  const table = readCsv(formatTable('Zeit,Temperatur,yield\nMinuten,Grad,Prozent'));
  expect(fitYield(table)).toMatchObject({ inputs: ['Zeit', 'Temperatur'], runs: 13 });
});

test('a name is found without units in full-width brackets', () => {
  const table = readCsv(formatTable('Time （min）,Temp【℃】,Yield（％）'));
  expect(fitYield(table, { inputs: ['time', 'temp'] }).runs).toBe(13);
});

test("names of Object's own members are ordinary names", () => {
  const analyzeCsv = (header: string, response: string) =>
    analyze({ table: readCsv(formatTable(header)), goals: [maximize(response)], plots: true });
  const { recommendation } = analyzeCsv('__proto__,constructor,toString', 'toString');
  expect(Object.keys(recommendation?.settings ?? {})).toEqual(['__proto__', 'constructor']);
  expect(Object.values(recommendation?.settings ?? {})).toEqual(
    Object.values(analyzeCsv('a,b,y', 'y').recommendation?.settings ?? {}),
  );
});

test('merged settings count for every row, but a merged result counts once', async () => {
  const pairs = RUNS.flatMap(([time, temp, value]) => [
    [time, temp, value - 0.1, value],
    [null, null, value + 0.1, null],
  ]);
  const merges = RUNS.flatMap((_, run) =>
    ['A', 'B', 'D'].map((column) => `${column}${2 * run + 2}:${column}${2 * run + 3}`),
  );
  const rows = [['time', 'temp', 'yield', 'mean'], ...pairs];
  const table = await readTable(buildWorkbook([{ rows, merges }]));
  const inputs = ['time', 'temp'];
  expect(fitYield(table, { inputs }).runs).toBe(26);
  expect(fitYield(table, { inputs, response: 'mean' }).runs).toBe(13);

  const savedAsCsv = readCsv(rows.map((row) => row.join(',')).join('\n'));
  expectRidgelineError(
    () => fitYield(savedAsCsv, { inputs }),
    'invalid-table',
    /^Rows 3, 5.*merged cells/,
  );
});

test.each([
  [{ value: '#DIV/0!', type: 'e' }, '"#DIV/0!" for yield'],
  [{ value: 0.0625, format: '[h]:mm:ss' }, '"1:30:00" for yield'],
])('the workbook cell %j is refused by its row', async (cell, message) => {
  const rows = [['time', 'temp', 'yield'], ...RUNS, [0, 0, cell]];
  const table = await readTable(buildWorkbook([{ rows }]));
  expectRidgelineError(() => fitYield(table), 'invalid-table', `Row 15 has ${message}`);
});
