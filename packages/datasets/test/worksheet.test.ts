import { RidgelineError } from '@ridgeline/core';
import * as fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { TABLE_LIMITS } from '../src/tables/table.js';
import { readWorksheet } from '../src/tables/xlsx/worksheet.js';
import { buildParts, buildWorkbook, type SheetOptions, zipParts } from './workbook.js';

const SHEET_PATH = 'xl/worksheets/sheet1.xml';
const NUMERIC_ROWS = [['x'], [1], [2]];

const createNumber = (value, text = String(value)) =>
  text === String(value) ? value : { value, text };
const readBytes = (bytes) => readWorksheet(bytes, undefined);
const readSheet = (sheet: SheetOptions, options = {}) => readBytes(buildWorkbook([sheet], options));
const readCell = async (cell, options = {}) =>
  (await readSheet({ rows: [[cell]] }, options)).rows[0][0];
const expectError = (promise, code, text) =>
  expect(promise).rejects.toMatchObject({ code, message: expect.stringContaining(text) });

/** Overwrites a 32-bit field of a part's entry in the zip directory. */
function patchZipEntry(bytes, path, fieldOffset, value) {
  const buffer = Buffer.from(bytes);
  buffer.writeUInt32LE(value, buffer.lastIndexOf(path) - 46 + fieldOffset);
  return buffer;
}

describe('numbers', () => {
  test.each([
    [0.785, '0.0%', 78.5, '78.5%'],
    [0.07, 9, 7, '7%'],
    [-0.12345678, 10, -12.345678, '-12.345678%'],
    [79.8 / 100, '0%', 79.8, '79.8%'],
    [0.1234567890123456, '0%', 12.34567890123456, '12.34567890123456%'],
    [1e-7, '0%', 0.00001, '0.00001%'],
    [1e308, '0%', 1e308, '1e+308'],
    [78.5, '0.0"%"', 78.5, '78.5'],
    [78.5, '0.0\\%', 78.5, '78.5'],
    [78.5, '0.0_%', 78.5, '78.5'],
    [0, '0%;(0%);"-"', 0, '0%'],
    [-0.5, '0%;0.0', -0.5, '-0.5'],
    [0.5, '[<1]0%;0', 50, '50%'],
    [5, '[<1]0%;0', 5, '5'],
    [7, '000', 7, '007'],
    [-7.25, '000.0', -7.25, '-007.25'],
    [1234, '000', 1234, '1234'],
    [7, '0.00E+00', 7, '7'],
    [1234.5678, '#,##0.0', 1234.5678, '1234.5678'],
    [3, '0 "days"', 3, '3'],
    [3, '[Red]0.0', 3, '3'],
    [3, '@', 3, '3'],
    [3, 'Standard', 3, '3'],
    [3, '', 3, '3'],
    [3, 999, 3, '3'],
  ])('%d with format %s is %d, written %s', async (stored, format, value, text) => {
    expect(await readCell({ value: stored, format })).toEqual(createNumber(value, text));
  });

  test('a percentage equals the decimal that was typed', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer(), async (digits) => {
        const value = Number(`${digits}e-3`);
        const cell = await readCell({ value: Number(`${digits}e-5`), format: '0%' });
        expect(cell).toEqual({ value, text: `${value}%` });
        expect(await readCell({ value: value / 100, format: '0%' })).toEqual(cell);
      }),
      { seed: 1 },
    );
  });
});

describe('dates and times', () => {
  test.each([
    [46083, 14, '2026-03-02'],
    [46083.4375, 22, '2026-03-02T10:30:00'],
    [46083.99999999999, 'dd.mm.yyyy hh:mm', '2026-03-03'],
    [46083 + 0.25 / 86400, 'yyyy-mm-dd', '2026-03-02T00:00:00.250'],
    [46083, 31, '2026-03-02'],
    [1, 14, '1900-01-01'],
    [61, 14, '1900-03-01'],
    [0.0625, 22, '1:30:00'],
    [1e12, 14, '1000000000000'],
    [0.0625, 'h:mm:ss', '1:30:00'],
    [1.0625, '[h]:mm', '25:30'],
    [1.0625, 46, '25:30:00'],
    [-0.0625, 'h:mm', '-1:30'],
    [90 / 86400, 'mm:ss', '01:30'],
    [90.5 / 86400, 47, '01:30.5'],
    [0.5625, 18, '1:30 PM'],
    [0, '[h]:mm;;', '0:00:00'],
  ])('%d with format %s is %s', async (value, format, expected) => {
    expect(await readCell({ value, format })).toBe(expected);
  });

  test.each(['1', 'true'])('date1904="%s" shifts dates but not durations', async (date1904) => {
    expect(await readCell({ value: 44621, format: 14 }, { date1904 })).toBe('2026-03-02');
    expect(await readCell({ value: 1.0625, format: 46 }, { date1904 })).toBe('25:30:00');
  });

  test.each([
    ['2026-03-02T00:00:00.000Z', 14, '2026-03-02'],
    ['2026-03-02T10:30:00', 0, '2026-03-02T10:30:00'],
    ['2026-03-02T10:30:00+02:00', 22, '2026-03-02T10:30:00+02:00'],
    ['01:30:00', 0, '1:30:00'],
    ['1899-12-30T01:30:00', 21, '1:30:00'],
    ['1900-01-01T01:30:00', 46, '25:30:00'],
  ])('the ISO cell %s with format %s is %s', async (value, format, expected) => {
    expect(await readCell({ value, format, type: 'd' })).toBe(expected);
  });
});

describe('cells', () => {
  test.each([
    [true, 'TRUE'],
    [false, 'FALSE'],
    [{ value: '#DIV/0!', type: 'e', formula: '1/0' }, '#DIV/0!'],
    [{ value: '#N/A', type: 'e' }, '#N/A'],
    [{ type: 'e' }, '#ERROR!'],
    [{ formula: 'IF(A2<1,2,3)' }, '=IF(A2<1,2,3)'],
    [{ formula: 'A2', value: '', type: 'n' }, '=A2'],
    [{ formula: '' }, '=(shared formula)'],
    [{ formula: '1+1', value: 2 }, createNumber(2)],
    [{ formula: 'A2', value: ' a ' }, ' a '],
    [{ value: 'NaN', type: 'n' }, 'NaN'],
  ])('%j is %j', async (cell, expected) => {
    expect(await readCell(cell)).toEqual(expected);
  });

  test('a formula whose cached result is the empty string is empty', async () => {
    const { rows } = await readSheet({ rows: [[{ formula: '""', value: '' }, 'a']] });
    expect(rows).toEqual([['', 'a']]);
  });

  test.each([
    ['<r><rPr><b/></rPr><t>H</t></r>\n<r><t xml:space="preserve">2 </t></r>', 'H2 '],
    ['<t>温度</t><rPh sb="0" eb="2"><t>オンド</t></rPh>', '温度'],
    ['<t>a_x000D_b _x005F_x0041_</t>', 'a\rb _x0041_'],
    ['<t>&lt;&amp;lt;&#120583;<![CDATA[&amp;]]>\r\n</t>', '<&lt;𝜇&amp;\n'],
  ])('the string %j is %j, shared or inline', async (xml, expected) => {
    const sheetData = `<row><c t="s"><v>0</v></c><c t="inlineStr"><is>${xml}</is></c></row>`;
    const { rows } = await readSheet({ sheetData }, { sharedStrings: [xml] });
    expect(rows).toEqual([[expected, expected]]);
  });

  test('a row or cell without a reference follows the previous one', async () => {
    const { rows } = await readSheet({
      sheetData:
        '<row><c/><c><v>1</v></c></row><row r="3"><c r="B3"/><c><v>2</v></c></row><row><c><v>3</v></c></row>',
    });
    expect(rows).toEqual([['', createNumber(1)], [], ['', '', createNumber(2)], [createNumber(3)]]);
  });

  test('any grid of numbers and strings survives a round trip', async () => {
    const cell = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
      fc.string({ unit: 'grapheme', minLength: 1 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(cell, { minLength: 1 })), async (rows) => {
        expect((await readSheet({ rows })).rows).toEqual(
          rows.map((row) =>
            row.map((value) => (typeof value === 'number' ? createNumber(value) : value)),
          ),
        );
      }),
      { seed: 2 },
    );
  });

  test('characters and attribute values survive chunk boundaries', async () => {
    const labels = Array.from({ length: 20_000 }, (_, index) => `${'温'.repeat(20)}${index}`);
    const sheetData = labels
      .map((_, index) => `<row><c note="${'>'.repeat(50)}" t="s"><v>${index}</v></c></row>`)
      .join('');
    const sharedStrings = labels.map((label) => `<t>${label}</t>`);
    expect((await readSheet({ sheetData }, { sharedStrings })).rows.flat()).toEqual(labels);
  });
});

describe('structure', () => {
  const sheet = {
    rows: [
      ['a', 'b', 'c'],
      [{ value: 0.5, format: '0%' }, 1, 2],
      [null, 3],
      [null, 4],
    ],
    merges: ['A2:A4'],
    hiddenRows: [2],
    hiddenColumns: [1],
  };

  test('reports merged ranges and hidden rows and columns, with their cells', async () => {
    expect(await readSheet(sheet)).toEqual({
      name: 'Sheet1',
      rows: [
        ['a', 'b', 'c'],
        [createNumber(50, '50%'), createNumber(1), createNumber(2)],
        ['', createNumber(3)],
        ['', createNumber(4)],
      ],
      mergedRanges: [{ firstRow: 1, lastRow: 3, firstColumn: 0, lastColumn: 0 }],
      hiddenRows: [2],
      hiddenColumns: [1],
    });
  });

  test.each<[string, (xml: string) => string | Uint8Array]>([
    [
      'namespace prefixes',
      (xml) =>
        xml
          .replaceAll(/<(\/?)/g, '<$1x:')
          .replace('xmlns=', 'xmlns:x=')
          .replaceAll('r:id', 'q:id')
          .replace('xmlns:r=', 'xmlns:q='),
    ],
    [
      'strict namespaces',
      (xml) =>
        xml.replaceAll(
          /schemas.openxmlformats.org\/(spreadsheetml|officeDocument)\/2006/g,
          'purl.oclc.org/ooxml/$1',
        ),
    ],
    ['absolute targets', (xml) => xml.replace('Target="worksheets', 'Target="/XL/worksheets')],
    ['indentation', (xml) => xml.replaceAll('><', '>\r\n  <')],
    ['a byte order mark', (xml) => `\uFEFF<?xml version="1.0"?>\n${xml}\n`],
    ['UTF-16', (xml) => Buffer.from(`\uFEFF${xml}`, 'utf16le')],
  ])('the result is the same with %s', async (_, transform) => {
    const parts = Object.entries(buildParts([sheet])).map(([path, xml]) => [path, transform(xml)]);
    expect(await readBytes(zipParts(Object.fromEntries(parts)))).toEqual(await readSheet(sheet));
  });

  test('reads an entry whose size is in a Zip64 extra field', async () => {
    const { [SHEET_PATH]: xml, ...otherParts } = buildParts([sheet]);
    const sizeField = Buffer.alloc(8);
    sizeField.writeUInt32LE(xml.length);
    const bytes = zipSync({
      ...unzipSync(zipParts(otherParts)),
      [SHEET_PATH]: [Buffer.from(xml), { extra: { 9999: sizeField } }],
    });
    const zip64Bytes = patchZipEntry(bytes, SHEET_PATH, 24, 0xffffffff);
    // fflate refuses to write the Zip64 field id, 1.
    zip64Bytes.writeUInt16LE(1, zip64Bytes.lastIndexOf(SHEET_PATH) + SHEET_PATH.length);
    expect(await readBytes(zip64Bytes)).toEqual(await readSheet(sheet));
  });

  test('agrees with an independent writer', async () => {
    const bytes = await writeWorkbook([
      [{ value: 'a & b', columnSpan: 2 }, null],
      [
        { value: new Date('2026-03-02'), format: 'dd/mm/yyyy' },
        { value: 0.785, format: '0.0%' },
      ],
    ]).toBuffer();
    expect(await readBytes(bytes)).toMatchObject({
      rows: [['a & b'], ['2026-03-02', createNumber(78.5, '78.5%')]],
      mergedRanges: [{ firstRow: 0, lastRow: 0, firstColumn: 0, lastColumn: 1 }],
    });
  });
});

describe('sheet selection', () => {
  const bytes = buildWorkbook([
    { name: 'Chart', type: 'chartsheet' },
    { name: 'Dialog', type: 'dialogsheet' },
    { name: 'Old', state: 'hidden', rows: NUMERIC_ROWS },
    { name: 'Notes', rows: [['version', 2], [{ value: 46083, format: 14 }]] },
    { name: 'R&D', rows: NUMERIC_ROWS },
  ]);

  test.each([
    [undefined, 'R&D'],
    ['NOTES', 'Notes'],
    ['old', 'Old'],
    ['1', 'Notes'],
    ['2', 'R&D'],
  ])('%s selects %s', async (selector, expected) => {
    expect((await readWorksheet(bytes, selector)).name).toBe(expected);
  });

  test.each(['Chart', '3'])('%s is refused with the choices', (selector) =>
    expectError(
      readWorksheet(bytes, selector),
      'invalid-table',
      'option sheet to choose from "Old" (hidden), "Notes" and "R&D"',
    ),
  );

  test.each<[string, SheetOptions[]]>([
    [
      'Several sheets hold numbers. Use the option sheet',
      [{ rows: NUMERIC_ROWS }, { rows: NUMERIC_ROWS }],
    ],
    ['Only hidden sheets hold numbers', [{}, { rows: NUMERIC_ROWS, state: 'veryHidden' }]],
    ['Every sheet is hidden', [{ state: 'hidden' }]],
    ['no worksheet', [{ type: 'chartsheet' }]],
  ])('refuses with "%s"', (message, sheets) =>
    expectError(readBytes(buildWorkbook(sheets)), 'invalid-table', message),
  );

  test('without numbers, selects the first visible sheet', async () => {
    expect((await readBytes(buildWorkbook([{ state: 'hidden' }, {}, {}]))).name).toBe('Sheet2');
  });

  test('a sheet that is not selected may be malformed or past a limit', async () => {
    const sheetData = '<row><c r="XFD1048576" t="str"><v>stray</v></c></row>';
    const sheets = [{ sheetData }, { rows: NUMERIC_ROWS }];
    expect((await readBytes(buildWorkbook(sheets))).name).toBe('Sheet2');
    const malformed = zipParts({ ...buildParts(sheets), [SHEET_PATH]: '<' });
    expect((await readWorksheet(malformed, '2')).name).toBe('Sheet2');
  });
});

describe('limits', () => {
  test.each([
    ['A1100001', '1100000 rows'],
    ['ALM1', '1000 columns'],
    ['ALL30001', '30000000 cells'],
  ])('a value in %s exceeds %s', async (reference, limit) => {
    const result = readSheet({ sheetData: `<row><c r="${reference}"><v>1</v></c></row>` });
    await expectError(result, 'too-large', `cell ${reference}, sheet "Sheet1"`);
    await expectError(result, 'too-large', `limit of ${limit}`);
  });

  test('a sheet exactly at the column and cell limits is read', async () => {
    const { rows } = await readSheet({ sheetData: '<row><c r="ALL30000"><v>1</v></c></row>' });
    expect(rows[29_999][999]).toEqual(createNumber(1));
  });

  test('empty far cells, whole-column merges and hidden margins add nothing', async () => {
    const sheet = {
      sheetData:
        '<row><c><v>1</v></c></row><row><c/><c><v>2</v></c></row><row r="1048576" hidden="1"><c r="XFC1048576" t="s"><v>0</v></c><c s="1"/></row>',
      merges: ['A1:A1048576', 'C:C'],
      hiddenColumns: [16383],
    };
    expect(await readSheet(sheet, { sharedStrings: ['<t/>'] })).toMatchObject({
      rows: [[createNumber(1)], ['', createNumber(2)]],
      mergedRanges: [{ firstRow: 0, lastRow: 1, firstColumn: 0, lastColumn: 0 }],
      hiddenRows: [],
      hiddenColumns: [],
    });
  });

  test('refuses an excessive unpacked size, declared or understated', async () => {
    const bytes = zipParts({ ...buildParts([{}]), [SHEET_PATH]: ' '.repeat(2 ** 21) });
    const declared = patchZipEntry(bytes, SHEET_PATH, 24, TABLE_LIMITS.unpackedBytes);
    await expectError(readBytes(declared), 'too-large', 'limit of 200 MB');

    const understated = patchZipEntry(bytes, SHEET_PATH, 24, 100);
    await expectError(readBytes(understated), 'invalid-table', 'corrupt compressed data');
  });

  test('a large sheet is refused by its last row, before the rows between are read', async () => {
    const rows = '<row><c><v>1</v></c></row>'.repeat(100_000);
    const sheetData = `${rows}<row r="0"/>${rows}<row><c r="A1100001"><v>1</v></c></row>`;
    await expectError(readSheet({ sheetData }), 'too-large', 'cell A1100001');
  });

  test('refuses an oversized XML element', () =>
    expectError(readCell('a'.repeat(9 * 2 ** 20)), 'too-large', 'limit of 8 MB'));
});

describe('invalid files', () => {
  const parts = buildParts([
    {
      rows: [
        ['a', true, { formula: 'A1' }, { value: '2026-03-02', type: 'd' }],
        ['0%;0', 'h:mm', 14, '000'].map((format) => ({ value: 1.5, format })),
      ],
      merges: ['A1:A2'],
      hiddenRows: [1],
      hiddenColumns: [1],
    },
    { type: 'chartsheet' },
    { state: 'hidden', rows: [['b']] },
  ]);

  test.each([
    ['.ods', zipParts({ 'content.xml': '', 'META-INF/manifest.xml': '' })],
    ['.xlsb', zipParts({ 'xl/workbook.bin': '' })],
    ['a zip archive without', zipParts({ 'runs.csv': '' })],
    ['truncated', zipParts(parts).subarray(0, 900)],
    ['corrupt compressed data', patchZipEntry(zipParts(parts), SHEET_PATH, 16, 1)],
    ['not well-formed', zipParts({ ...parts, [SHEET_PATH]: '<worksheet><sheetData>' })],
    ['nests more than', zipParts({ ...parts, [SHEET_PATH]: '<a>'.repeat(1000) })],
    ['cell A1 of sheet "Sheet1"', zipParts({ ...parts, 'xl/sharedStrings.xml': '<sst/>' })],
    ['cell reference "7B"', buildWorkbook([{ sheetData: '<row><c r="7B"/></row>' }])],
    ['row number "0"', buildWorkbook([{ sheetData: '<row r="0"/>' }])],
    ['overlap', buildWorkbook([{ rows: NUMERIC_ROWS, merges: ['A:A', 'A:A', 'A:A'] }])],
  ])('the error mentions %s', (text, bytes) =>
    expectError(readBytes(bytes), 'invalid-table', text),
  );

  async function expectGridOrRidgelineError(bytes) {
    const result = await readBytes(bytes).catch((error) => error);
    const isValidCell = (cell) => typeof cell === 'string' || Number.isFinite(cell?.value ?? cell);
    const cells = result instanceof RidgelineError ? [] : result.rows.flatMap((row) => [...row]);
    expect(cells.filter((cell) => !isValidCell(cell))).toEqual([]);
  }

  test('corrupt bytes give a grid or a RidgelineError', async () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1 });
    const archives = fc.constantFrom(zipParts(parts), zipParts(parts, 0));
    await fc.assert(
      fc.asyncProperty(archives, edits, async (archive, changes) => {
        const bytes = archive.slice();
        for (const [offset, byte] of changes) bytes[offset % bytes.length] = byte;
        await expectGridOrRidgelineError(bytes);
      }),
      { seed: 3, numRuns: 300 },
    );
  });

  test('arbitrary attribute values and text give a grid or a RidgelineError', async () => {
    const paths = fc.constantFrom(...Object.keys(parts));
    const values = fc.oneof(fc.string(), fc.double().map(String), fc.constantFrom('s', 'e', 'd'));
    await fc.assert(
      fc.asyncProperty(paths, fc.nat(), values, async (path, index, value) => {
        const matches = [...parts[path].matchAll(/(?<==")[^"]*|(?<=>)[^<]+/g)];
        const match = matches[index % matches.length];
        const xml =
          parts[path].slice(0, match.index) +
          value +
          parts[path].slice(match.index + match[0].length);
        await expectGridOrRidgelineError(zipParts({ ...parts, [path]: xml }, 0));
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});
