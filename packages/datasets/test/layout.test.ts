import { readCsv, readTable } from '@ridgeline/datasets/tables';
import { expect, test } from 'vitest';
import { buildWorkbook } from './workbook.js';

// Simulated runs. The sums are 510, 1050 and 469.9; the means are 85, 175 and 78.317.
const RUNS = [
  [80, 170, 76.5],
  [90, 170, 78],
  [80, 180, 77],
  [90, 180, 79.5],
  [85, 175, 79.9],
  [85, 175, 79],
];
const NAMES = ['time', 'temp', 'yield'];
const formatRuns = (createPrefix: (index: number) => string = () => '') =>
  RUNS.map((run, index) => `${createPrefix(index)}${run.join(',')}\n`).join('');
const PLAIN = `time,temp,yield\n${formatRuns()}`;
const NUMBERED = `run,time,temp,yield\n${formatRuns((index) => `${index + 1},`)}`;
const LABELLED = `day,time,temp,yield\n${formatRuns((index) => (index < 3 ? 'Mon,' : 'Tue,'))}`;
const getNames = ({ columns }) => columns.map(({ name }) => name);

test.each([
  ['an unlabelled sum', `${PLAIN}510,1050,469.9`],
  ['the sum of one column', `${PLAIN},,469.9`],
  ['a sum with a count in its label', `${NUMBERED}Total (n=6),510,1050,469.9`],
  ['a sum in German', `${NUMBERED}Summe,510,1050,469.9`],
  ['a rounded sum in Japanese, in a column of text', `${LABELLED}合計,510,1050,470`],
  ['a mean in Finnish', `${NUMBERED}Keskiarvo,85,175,78.32`],
  ['a mean in French, in a column of text', `${LABELLED}Moyenne,85,175,78.3`],
  ['a mean below an empty row', `${LABELLED}\nKeskiarvo,85,175,78.32`],
  ['a total that is out of date', `${LABELLED}Total,425,875,390.9`],
  [
    'several statistics',
    `${NUMBERED}Pienin,80,170,76.5\nSuurin,90,180,79.9\nHajonta,4.47,4.47,1.38\nMediaani,85,175,78.5`,
  ],
  [
    'subtotals',
    `${LABELLED.replace('Tue', 'Zwischensumme,250,520,231.5\nTue')}Zwischensumme,260,530,238.4\nSumme,510,1050,469.9`,
  ],
])('leaves out %s', (_, source) => {
  const { columns, notes } = readCsv(source);
  expect(columns.at(-1)?.cells).toEqual(RUNS.map((run) => run[2]));
  expect(notes).toMatchObject([{ code: 'rows-left-out' }]);
});

test('leaves out the sum of a long table', () => {
  const source = `a,b\n${'1,2\n3,4\n'.repeat(10_000)}40000,60000\n`;
  expect(readCsv(source).rows).toHaveLength(20_000);
});

test.each([
  ['a centre run that equals the mean', `${PLAIN}85,175,78.3`, 7],
  ['a labelled centre run that equals the mean', `${LABELLED}centre,85,175,78.3`, 7],
  ['a repeated run with a suffix', `${NUMBERED}6b,85,175,78.3`, 7],
  ['runs that are named min and max', `${LABELLED}min,80,170,76.7\nmax,90,180,79.4`, 8],
  ['cases that are named min and max', 'case,a,b\nmin,80,170\nnominal,85,175\nmax,90,180', 3],
  ['a geometric series', 'x,y\n1,2\n1,2\n2,4\n4,8\n8,16\n16,32', 6],
  ['a last run whose cells are missing', `${LABELLED}Wed,NA,NA,NA`, 7],
])('keeps %s', (_, source, rowCount) => {
  expect(readCsv(source)).toMatchObject({ rows: { length: rowCount }, notes: [] });
});

test.each([
  ['units in words', 'time,temp,yield\nminutes,deg C,%', NAMES],
  ['units of one letter', 'time,temp,yield\ns,K,g', NAMES],
  ['dashes for units', 'time,temp,yield\n-,-,-', NAMES],
  ['compound units', 'time,temp,yield\nmL/min,kg m-3,wt%', NAMES],
  [
    'a row above and units below',
    'Factor 1,Factor 2,Response 1\ntime,temp,yield\nmin,Celsius,percent',
    NAMES,
  ],
  ['group headings', 'Settings,,yield\ntime,temp,', NAMES],
  [
    'a title as wide as the header',
    'Mix study,batch 4,line 2\nWater/cement,Temp (°C),Yield (%)',
    ['Water/cement', 'Temp (°C)', 'Yield (%)'],
  ],
  ['factors named by letters', 'Mix study,batch 4,line 2\nA,C,y', ['A', 'C', 'y']],
  ['a title above a column with no heading', 'Mix study\n,temp,yield', ['', 'temp', 'yield']],
  ['a heading that was kept from being a formula', "'-dH,temp,yield", ['-dH', 'temp', 'yield']],
])('finds the header with %s', (_, header, names) => {
  const table = readCsv(`${header}\n${formatRuns()}`);
  expect(getNames(table)).toEqual(names);
  expect(table.rows).toHaveLength(RUNS.length);
});

test('a workbook with merged headings, merged settings, percentages and hidden cells', async () => {
  const createPercentCell = (value: number) => ({ value, format: '0.0%' });
  const rows = [
    ['Settings', null, 'yield'],
    ['time', 'temp'],
    [80, 170, createPercentCell(0.765)],
    [null, null, createPercentCell(0.01234)],
    [90, 180, createPercentCell(0.07)],
  ];
  const merges = ['A1:B1', 'C1:C2', 'A3:A4', 'B3:B4'];
  const table = await readTable(
    buildWorkbook([{ rows, merges, hiddenRows: [4], hiddenColumns: [1] }]),
  );
  expect(table.columns).toMatchObject([
    { name: 'time', cells: [80, 80, 90] },
    { name: 'temp', cells: [170, 170, 180] },
    { name: 'yield', cells: [76.5, 1.234, 7] },
  ]);
  expect(table.notes.map(({ message }) => message)).toEqual([
    expect.stringContaining('hidden row 5'),
    expect.stringContaining('hidden column "temp"'),
  ]);
});
