import { RidgelineError } from '@ridgeline/core';
import { readCsv, readSourceRow, type Table, writeCsv } from '@ridgeline/datasets/tables';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { expectRidgelineError, requireDefined } from '../../../test/support.js';

const clean = 'day,temp (°C),yield\nMon,150,76.5\nMon,175,-1.414\nTue,200,1234.25\n';
const readColumns = (source, options?) =>
  readCsv(source, options).columns.map(({ name, cells }) => [name, ...cells]);
const european = clean.replaceAll(',', ';').replaceAll('.', ',');

test.each([
  ['clean', clean],
  ['tabs and Windows line ends', clean.replaceAll(',', '\t').replaceAll('\n', '\r\n')],
  ['semicolons and decimal commas', european],
  ['grouped digits', european.replace('1234', '1.234')],
  [
    'quoted decimal commas',
    clean.replaceAll(/-?\d+\.\d+/g, (number) => `"${number.replace('.', ',')}"`),
  ],
  ['a byte-order mark', Buffer.from(`\uFEFF${clean}`)],
  ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
  ['every cell in quotes', clean.replaceAll(/[^,\n]+/g, '"$&"')],
  ['lone carriage returns', clean.replaceAll('\n', '\r')],
  ['a title and details', `Reactor trial, March\nBatch,7\n\n${clean}`],
  ['a row of units', clean.replace('\n', '\n-,°C,%\n')],
  ['empty rows and columns', clean.replaceAll('\n', ',,\n,,,,\n')],
  ['totals and notes', `${clean}Mean,175,436.4\n\nChecked by the night shift\n`],
  ['a repeated header', clean.replace('Tue', 'day,temp (°C),yield\nTue')],
  ['padding and a typeset minus', clean.replaceAll(',', ' , ').replace('-', '−')],
  ['percent signs', clean.replaceAll(/(\d)\n/g, '$1%\n')],
])('reads %s', (_, source) => {
  expect(readColumns(source)).toEqual([
    ['day', 'Mon', 'Mon', 'Tue'],
    ['temp (°C)', 150, 175, 200],
    ['yield', 76.5, -1.414, 1234.25],
  ]);
});

test.each([
  ['windows-1252', Buffer.from('Température,b\n1,2\n', 'latin1'), 'Température'],
  ['windows-1251', Buffer.from('c2f0e5ecff2c620a312c32', 'hex'), 'Время'],
  ['Shift_JIS', Buffer.from('89b793782c620a312c32', 'hex'), '温度'],
  ['utf-16le', Buffer.from('温度,b\n1,2', 'utf16le'), '温度'],
  // The byte-order mark takes precedence.
  ['windows-1252', Buffer.from('\uFEFF°C,b\n1,2'), '°C'],
  [undefined, Buffer.from(`Temp (°C),b\n${'1,the sample was clear\n'.repeat(13)}`), 'Temp (°C)'],
])('decodes with the encoding %s', (encoding, bytes, heading) => {
  expect(readCsv(bytes, { encoding }).columns[0].name).toBe(heading);
});

test('refuses an unknown encoding', () => {
  expectRidgelineError(
    () => readCsv(Buffer.from(clean), { encoding: 'ansi' }),
    'invalid-option',
    '"ansi"',
  );
});

test('reads two columns of which either is empty', () => {
  expect(readColumns('a,b\n1,\n2,\n')).toEqual([
    ['a', 1, 2],
    ['b', null, null],
  ]);
  expect(readColumns('a,b\n,1\n,2\n')).toEqual([
    ['a', null, null],
    ['b', 1, 2],
  ]);
});

test('reads columns that are lined up with spaces', () => {
  expect(readColumns('  a    b\n  1  2.5\n 10    3\n')).toEqual([
    ['a', 1, 10],
    ['b', 2.5, 3],
  ]);
});

test("keeps each run's row in the file, and says what it left out", () => {
  const { rows, notes } = readCsv('Title\n\na,b\n1,2\n\n3,\nrepeat this one\n5,NA\nTotal,2\n');
  expect(rows).toEqual([4, 6, 8]);
  expect(notes).toEqual([
    { code: 'rows-left-out', message: expect.stringContaining('rows 7 and 9') },
  ]);
});

test('does not guess between a decimal mark and a thousands mark', () => {
  const source = 'a;b\n1;3,480\n2;2,940\n';
  expect(readCsv(source).columns[1].ambiguity).toContain(
    '"3,480" in row 2 of b could be 3480 or 3.48',
  );
  expect(readColumns(source, { decimal: 'point' })[1]).toEqual(['b', 3480, 2940]);
  expect(readColumns(source.replace('1;', '1,5;'))[1]).toEqual(['b', 3.48, 2.94]);
});

test.each(['0x10', '1e999', '1.2.2024', '12%'])('leaves %s as text among numbers', (cell) => {
  expect(readColumns(`a,b\n1,0.5\n2,${cell}\n3,0.7`)[1]).toEqual(['b', 0.5, cell, 0.7]);
});

test.each([
  ['', 'empty'],
  ['a,b\n', 'no numbers'],
  ['1,2\n3,4\n', 'no row of headings'],
  ['a,b\n1,2\n3,4,5\n6,7\n', 'Row 3 has 3 cells'],
  ['a,b\n1,2\n3,"4\n5,6\n', 'quoted cell in row 3'],
  ['PK\u0003\u0004\0\0', 'not a text file'],
  ['a,b,notes\n1,2,ok\n3,4,"wet\n5,6,ok\n7,8,2"\n9,1,ok\n', 'quoted cell in row 3'],
  ['a,b,notes\n1,2,"wet\n3,4,2"\n', 'quoted cell in row 2'],
  ['notes,a,b\nok,0,0\n"wet,1,2\n2",3,4\n', 'quoted cell in row 3'],
])('refuses %j', (source, message) => {
  expectRidgelineError(() => readCsv(source), 'invalid-table', message);
});

test('arbitrary input gives a table or a RidgelineError', async () => {
  const pieces = fc.constantFrom(
    'a',
    'b',
    '1',
    '2.5',
    '3,500',
    ',',
    ';',
    '\t',
    ' ',
    '\n',
    '\n',
    '\r',
    '"',
    '%',
    'Total',
    '#',
  );
  const arbitraryInput = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    fc.array(pieces, { maxLength: 40, size: 'max' }).map((parts) => parts.join('')),
  );
  const law = fc.property(arbitraryInput, (source) => {
    let table: Table;
    try {
      table = readCsv(source);
    } catch (error) {
      if (error instanceof RidgelineError) return;
      throw error;
    }
    for (const { cells } of table.columns) {
      expect(cells).toHaveLength(table.rows.length);
      expect(cells.filter(Number.isNaN)).toEqual([]);
    }
  });
  await fc.assert(law, { seed: 1, numRuns: 5000 });
});

test('written text stays text, and numbers stay numbers', () => {
  expect(writeCsv([['=1+1', '@a\nb', 'plain', -1.5, null]])).toBe(
    '"\'=1+1","\'@a\nb",plain,-1.5,\n',
  );
});

test('a note of several lines, and a title that starts with a quote, are read as typed', () => {
  const table = readCsv('"Best" runs\na,b,notes\n1,2,"wet, then\ndry at 80"\n3,4,2" pipe\n');
  expect(table.rows).toEqual([3, 4]);
  expect(table.columns.map(({ cells }) => cells)).toEqual([
    [1, 3],
    [2, 4],
    ['wet, then\ndry at 80', '2" pipe'],
  ]);
  expect(readColumns('"Best" runs\na,b\n1,2\n')).toEqual([
    ['a', 1],
    ['b', 2],
  ]);
});

test("Minitab's asterisk is missing", () => {
  expect(readColumns('a,b\n1,2\n2,*\n3,4')[1]).toEqual(['b', 2, null, 4]);
});

test('a point that separates thousands is read so, even where it could be decimal', () => {
  expect(readColumns('a;b\n1,5;1.250\n2,5;12\n')[1]).toEqual(['b', 1250, 12]);
});

test('reads the text of any cell that Papa Parse writes', async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'é', ' ', '"', ',', ';', '\t', '\n', '\r\n'),
  });
  const law = fc.property(
    fc.array(fc.tuple(text, text), { minLength: 2 }),
    fc.constantFrom(',', ';', '\t', '|'),
    fc.constantFrom('\n', '\r\n'),
    (notes, delimiter, newline) => {
      const rows = notes.map((pair, index) => [String(index), pair[0], '2.5', pair[1]]);
      const table = readCsv(Papa.unparse([['x', 'm', 'y', 'n'], ...rows], { delimiter, newline }));
      expect(
        table.rows.map((_, index) => readSourceRow(requireDefined(table.source), index)),
      ).toEqual(rows);
    },
  );
  await fc.assert(law, { seed: 1, numRuns: 500 });
});

test('reads each numeral to the same bits as Number does', async () => {
  const numeral = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
    fc.stringMatching(/^-?\d{1,12}\.\d{0,12}(?:[eE][-+]?\d{1,2})?$/, { size: 'max' }),
  );
  const law = fc.property(fc.array(numeral, { minLength: 1, maxLength: 4 }), (numerals) => {
    const source = `a;b\n${numerals.map((numeralText) => `${numeralText};1`).join('\n')}`;
    const expected = ['a', ...numerals.map(Number)];
    expect(readColumns(source, { decimal: 'point' })[0]).toEqual(expected);
    expect(readColumns(source.replaceAll('.', ','), { decimal: 'comma' })[0]).toEqual(expected);
  });
  await fc.assert(law, { seed: 1, numRuns: 2000 });
});

test.each([
  ['rows', `a,b\n${'1,2\n'.repeat(1_100_001)}`],
  ['rows', `a,b\n${'1,2\n'.repeat(3_000_000)}`],
  ['columns', `${'a,'.repeat(1000)}a\n1,2\n`],
  ['columns', `a,b\n${'1,2\n'.repeat(300)}${'1,'.repeat(1001)}`],
  ['cells', `${'a,'.repeat(999)}a\n${'1,2\n'.repeat(30_001)}`],
])('refuses too many %s', (dimension, source) => {
  expectRidgelineError(() => readCsv(source), 'too-large', `more ${dimension} than the limit`);
});

test('refuses a cell of over a million characters', () => {
  const source = `a,b\n1,${'x'.repeat(1_000_001)}\n`;
  expectRidgelineError(() => readCsv(source), 'too-large', 'has 1000001 characters');
});
