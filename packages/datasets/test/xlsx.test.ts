import { readTable } from '@ridgeline/datasets/tables';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';

const runs = [
  ['Trial 4'],
  [],
  ['day', 'a', 'b'],
  [new Date('2026-03-02'), 1.414, '2,5'],
  [new Date('2026-03-03'), -3, '0,125'],
  ['late', 5, null],
];
const createWorkbook = (sheets) =>
  writeWorkbook(
    Object.entries<never>(sheets).map(([sheet, data]) => ({
      sheet,
      data,
      dateFormat: 'yyyy-mm-dd',
    })),
  ).toBuffer();
const matchError = (code: string, text: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });

test('reads the one sheet that holds numbers, with dates as labels and numbers stored as text', async () => {
  const { columns, rows } = await readTable(
    await createWorkbook({ About: [['Notes']], Runs: runs }),
  );
  expect(rows).toEqual([4, 5, 6]);
  expect(columns).toEqual([
    { name: 'day', cells: ['2026-03-02', '2026-03-03', 'late'] },
    { name: 'a', cells: [1.414, -3, 5] },
    { name: 'b', cells: [2.5, 0.125, null] },
  ]);
});

test('asks which sheet when several hold numbers, and takes a name or a number', async () => {
  const bytes = await createWorkbook({ March: runs, April: runs.slice(2, 5) });
  await expect(readTable(bytes)).rejects.toEqual(
    matchError('invalid-table', 'option sheet to choose from "March" and "April"'),
  );
  await expect(readTable(bytes, { sheet: 'May' })).rejects.toEqual(
    matchError('invalid-table', 'no sheet "May"'),
  );
  for (const sheet of ['april', '2'])
    expect((await readTable(bytes, { sheet })).rows).toEqual([2, 3]);
});

test('refuses a workbook that is truncated, exceeds the unpacked size limit, or has a cell beyond the row limit', async () => {
  const bytes = await createWorkbook({ Runs: runs });
  await expect(readTable(bytes.subarray(0, 900))).rejects.toEqual(
    matchError('invalid-table', 'cannot be read'),
  );

  const parts = unzipSync(bytes);
  const padded = zipSync(
    { ...parts, 'xl/padding.xml': new Uint8Array(201 * 2 ** 20) },
    { level: 1 },
  );
  await expect(readTable(padded)).rejects.toEqual(matchError('too-large', 'limit of 200 MB'));

  const name = 'xl/worksheets/sheet1.xml';
  const oversizedSheet = strFromU8(parts[name]).replace(
    '</sheetData>',
    '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>$&',
  );
  await expect(readTable(zipSync({ ...parts, [name]: strToU8(oversizedSheet) }))).rejects.toEqual(
    matchError('too-large', 'row 1048576'),
  );
});
