import { join } from 'node:path';
import { analyze } from '@ridgeline/analysis';
import { createRng } from '@ridgeline/core';
import { readCsv, writeCsv } from '@ridgeline/datasets/tables';
import { analysisReport, studyReport } from '@ridgeline/report';
import { ols } from '@ridgeline/smoothers';
import { csvParseRows } from 'd3';
import { build } from 'esbuild';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { createWorkspace, expectOneError, readProjectFile } from '../../../test/command-line.js';
import { expectRidgelineError } from '../../../test/support.js';
import { formatCommandLine } from '../../cli/src/report-file.js';
import { findUntestedIntervals } from '../src/figures/profile-layer.js';

const SECTIONS = 'verdict surface profiles next models evidence residuals data'.split(' ');
const example = readProjectFile('examples/chemical-process.csv');
const GRID = [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => [a, b]));
const simulatePeak = ([a, b]: number[], run: number) =>
  9 - a * a - 2 * b * b + 0.3 * a + Math.sin(run) / 9;

function analyzeRows(rows, options = {}) {
  const [header] = rows;
  const goals = [{ response: header.at(-1), kind: 'maximize' as const }];
  const table = readCsv(
    typeof rows === 'string' ? rows : rows.map((row) => row.join(',')).join('\n'),
  );
  return analyze({ table, goals, plots: true, ...options });
}

const createGridRows = (response = simulatePeak, header = ['a', 'b', 'y']) => [
  header,
  ...GRID.map((point, run) => [...point, response(point, run)]),
];

/** Renders the page, and asserts that it has every section and no invalid value. */
function expectCompletePage(analysis) {
  const page = analysisReport(analysis);
  const { document } = parseHTML(page);
  expect([...document.querySelectorAll('section')].map(({ id }) => id)).toEqual(SECTIONS);
  expect(document.querySelector('main')?.innerHTML).not.toMatch(
    /NaN|undefined|Infinity|\bnull\b|\[object/,
  );
  const getText = (selector: string) => document.querySelector(selector)?.textContent;
  const countElements = (selector: string) => document.querySelectorAll(selector).length;
  return { page, document, text: getText, count: countElements };
}

const analyzeExample = (low: number) =>
  analyzeRows(example, {
    goals: [
      { response: 'yield', kind: 'maximize', low, high: low + 1.5 },
      { response: 'viscosity', kind: 'target', low: 62, target: 65, high: 68 },
      { response: 'weight', kind: 'minimize', low: 3100, high: 3300 },
    ],
  });

test('several responses get a contour each and an overlay, with the runs on them', () => {
  const analysis = analyzeExample(78.5);
  const { page, document, text: getText, count: countElements } = expectCompletePage(analysis);
  expect(getText('#verdict dd')).toContain(analysis.recommendation?.settings.time.toFixed(3));
  expect(getText('#surface')).toContain('Where every limit is met');
  expect([
    countElements('#surface figure'),
    countElements('#profiles svg'),
    countElements('#residuals svg'),
  ]).toEqual([4, 6, 12]);
  const dots = document.querySelector('#surface path[stroke-linecap=round][stroke-opacity]');
  expect(dots?.getAttribute('d')).toMatch(/^(M\d+,\d+h0){9}$/);
  expect(analysisReport(JSON.parse(JSON.stringify(analysis)))).toBe(page);
});

test('goals that cannot be met come first, and nothing is offered for confirmation', () => {
  const { text: getText } = expectCompletePage(analyzeExample(95));
  expect(getText('h2')).toBe('The goals cannot be met');
  expect(getText('#surface')).toContain('No point meets every limit');
  expect(getText('#next')).not.toContain('Confirm');
});

test('blocks, a held input and a missing value are each reported', () => {
  const runs = [...GRID, ...GRID].map((point, run) => [
    ...point,
    run < 9 ? 'mon' : 'tue',
    run === 3 ? '' : simulatePeak(point, run),
  ]);
  const { text: getText } = expectCompletePage(
    analyzeRows([['a', 'b', 'block', 'y'], ...runs], { limits: { b: 0.5 } }),
  );
  expect(getText('#verdict')).toMatch(/0\.500 held[^]*averaged over the blocks/);
  expect(getText('#evidence')).toContain('Block shifts');
  expect(getText('#data')).toContain('row 5');
});

test.each([
  ['a constant response', createGridRows(() => 4), '#surface', '4 throughout'],
  [
    'one input',
    [['a', 'y'], ...[0, 1, 2, 3, 4, 5].map((a) => [a, Math.sin(a)])],
    '#surface',
    'fitted curve',
  ],
  [
    'two levels',
    [
      ['a', 'b', 'y'],
      ...[...GRID, ...GRID]
        .filter(([a, b]) => a && b)
        .map((p, run) => [...p, simulatePeak(p, run)]),
    ],
    '#evidence',
    'cannot separate',
  ],
  [
    'five runs',
    createGridRows().filter((_, index) => [0, 1, 3, 5, 6, 8].includes(index)),
    '#evidence',
    'There is no quadratic',
  ],
])('a page is complete with %s', (_, rows, selector, words) => {
  const { text: getText } = expectCompletePage(analyzeRows(rows, { inputs: rows[0].slice(0, -1) }));
  expect(getText(selector)).toContain(words);
});

test('values in small units keep their digits', () => {
  const runs = GRID.map((point, run) => [
    1.2345e-5 + 1e-6 * point[0],
    point[1],
    1e-6 * simulatePeak(point, run),
  ]);
  const { text: getText } = expectCompletePage(
    analyzeRows([['a', 'b', 'y'], ...runs], { inputs: ['a', 'b'] }),
  );
  expect(getText('#evidence')).toContain('1.1345e-5');
  expect(getText('#verdict')).toContain('gave 8.9159108e-6');
  expect(getText('#models table')).toContain('±');
});

test('a large table is sampled, and its page stays small', () => {
  const rng = createRng(1);
  const runs = Array.from({ length: 2000 }, (_, run) => {
    const point = [rng.uniform(-1, 1), rng.uniform(-1, 1)];
    return [...point, simulatePeak(point, run)];
  });
  const options = { inputs: ['a', 'b'], model: 'quadratic', rivals: false };
  const {
    page,
    text: getText,
    count: countElements,
  } = expectCompletePage(analyzeRows([['a', 'b', 'y'], ...runs], options));
  expect(countElements('#data tbody th')).toBe(1000);
  expect(getText('#data')).toContain('1000 of the 2000 runs');
  expect(page.length).toBeLessThan(600_000);
});

test('a model that cannot be saved gives a page without a script', () => {
  const model = { name: 'mine', fit: (data) => ({ ...ols().fit(data), save: undefined }) };
  const { text: getText, count: countElements } = expectCompletePage(
    analyzeRows(createGridRows(), { model, rivals: false }),
  );
  expect([countElements('script'), countElements('#profiles .curve')]).toEqual([0, 2]);
  expect(getText('#hint')).toContain('sliders are off');
});

test('names stay text, in the page and in the run sheet', () => {
  const header = ['</script><script>alert(1)</script>', '=1+1', '<img src=x>&amp;'];
  const analysis = analyzeRows(createGridRows(simulatePeak, header));
  const { document, text: getText, count: countElements } = expectCompletePage(analysis);
  expect([countElements('script'), countElements('img')]).toEqual([2, 0]);
  expect(getText('h1')).toBe(`Maximise ${header[2]}`);
  const [, encoded] = document.querySelector('a[download]')?.getAttribute('href')?.split(',') ?? [];
  expect(csvParseRows(atob(encoded))[0]).toEqual(csvParseRows(writeCsv([header]))[0]);
  expect(readCsv(atob(encoded)).columns[0].cells[0]).toBeCloseTo(
    analysis.recommendation?.settings[header[0]] ?? 9,
    3,
  );
});

test('untested intervals end halfway to the tested points', () => {
  expect(findUntestedIntervals([0, 2, 4, 6, 8], [false, true, false, false, true])).toEqual([
    [0, 1],
    [3, 7],
  ]);
});

test('an analysis without plots and an empty study are rejected', () => {
  expectRidgelineError(
    () => analysisReport(analyzeRows(createGridRows(), { plots: false })),
    'invalid-option',
    'plots: true',
  );
  expectRidgelineError(() => studyReport([]), 'invalid-option', "a study's summary");
});

test('a study shows its failures', () => {
  const failed = {
    scenario: '<b>',
    model: 'm',
    failures: 2,
    firstFailure: '<i>',
    measures: { r2: null },
  };
  const { document } = parseHTML(studyReport([failed]));
  expect(document.querySelector('li')?.textContent).toBe(
    'm failed in 2 replicates, first with: <i>',
  );
});

test('the page and the terminal use the same wording', async () => {
  const study = readProjectFile('test/studies/own-selector.ts').replace(
    'replicates: 100',
    'replicates: 3',
  );
  const directory = createWorkspace({ 'runs.csv': example, 'study.ts': study });
  const expectShared = async (line: string, phrases: RegExp[]) => {
    const { stdout } = await directory.run(...line.split(' '), '--report', 'page.html');
    for (const phrase of phrases) {
      expect(stdout).toMatch(phrase);
      expect(directory.read('page.html')).toContain(phrase.exec(stdout)?.[0]);
    }
  };
  await expectShared('bench study.ts --workers 1', [/\S+ ± \d\S*/, /\+\S+ ± \S+/]);
  await expectShared('analyze runs.csv --maximize yield --inputs time,temperature', [
    /no lack of fit.*/,
    /same optimum/,
    /(?<=Surface +)a peak/,
    /13 runs, 2 inputs.*/,
    /3 runs at the best settings.*/,
  ]);
  await expectShared(
    'analyze runs.csv --maximize yield=78:80 --inputs time,temperature --fix time=0',
    [/acceptable from.*/, /the tested region, with time limited/],
  );
});

test('the package bundles for a browser, without the models', async () => {
  const { metafile } = await build({
    entryPoints: [join(import.meta.dirname, '../dist/index.js')],
    bundle: true,
    platform: 'browser',
    write: false,
    metafile: true,
  });
  expect(
    Object.keys(metafile.inputs).filter((path) =>
      /(^|\/)(smoothers|metric-learning|optimizers)\/(dist|src)/.test(path),
    ),
  ).toEqual([]);
});

test('the command is quoted for a shell, and holds no Redis URL', () => {
  const url = 'redis://:secret@localhost';
  expect(
    formatCommandLine(['bench', "it's $a.ts", '--redis', url, `--redis=${url}`, '--json']),
  ).toBe(`ridgeline bench 'it'\\''s $a.ts' --json`);
});

test('both commands write a page, and never overwrite an input or another output', async () => {
  const study = readProjectFile('test/studies/own-selector.ts').replace(
    'replicates: 100',
    'replicates: 3',
  );
  const directory = createWorkspace({ 'runs.csv': example, 'study.ts': study });
  const args = [
    'analyze',
    'runs.csv',
    '--maximize',
    'yield',
    '--inputs',
    'time,temperature',
    '--report',
  ];
  expectOneError(await directory.run(...args, 'runs.csv'), 'would replace the input');
  expectOneError(
    await directory.run('bench', 'study.ts', '--report', 'study.ts'),
    'would replace the input',
  );
  expectOneError(
    await directory.run('bench', 'study.ts', '--out', 'a', '--report', './a'),
    'both name',
  );
  await directory.run(...args, 'runs.html');
  await directory.run('bench', 'study.ts', '--workers', '1', '--report', 'study.html');
  expect(directory.read('runs.html')).toContain(`ridgeline ${args.join(' ')} runs.html`);
  expect(directory.read('study.html')).toMatch(/2 scenarios, 2 models, no failures[^]*<svg/);
});
