import { DOMAIN_NAMES, MODEL_NAMES } from '@ridgeline/analysis';
import { expect, test } from 'vitest';
import { createWorkspace, expectOneError, readProjectFile } from '../../../test/command-line.js';
import { expectWithin } from '../../../test/support.js';

const table = readProjectFile('examples/chemical-process.csv');
const GOALS = [
  '--maximize',
  'yield=78.5:80',
  '--target',
  'viscosity=62:65:68',
  '--minimize',
  'weight=3100:3300',
];
const runAnalyze = (contents: string, ...flags: string[]) =>
  createWorkspace({ 'runs.csv': contents }).run('analyze', 'runs.csv', ...flags);

test('prints what the README shows, on one screen, with the weak fit in the first line', async () => {
  const { code, stdout, stderr } = await runAnalyze(table, ...GOALS);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/^Weak fit for viscosity and weight/);
  expect(stdout.split('\n').length).toBeLessThanOrEqual(32);
  expect(readProjectFile('README.md')).toContain(stdout);
});

test("the quadratic gives the paper's desirability", async () => {
  const { recommendation } = JSON.parse(
    (await runAnalyze(table, ...GOALS, '--model', 'quadratic', '--json')).stdout,
  );
  expectWithin(recommendation.desirability, 0.3138, 5e-5);
});

test('the details of a response in small units keep their digits', async () => {
  const small = table.replaceAll(/^([-\d.]+,[-\d.]+,[\d.]+)/gm, '$1e-7');
  const flags = '--maximize yield --inputs time,temperature --model quadratic --details';
  const { stdout } = await runAnalyze(small, ...flags.split(' '));
  expect(stdout).toMatch(/intercept +7\.994e-6 +1\.1909e-8 +671\.26 +4\.3e-18/);
});

test('a goal that cannot be met exits with code 0', async () => {
  const { code, stdout } = await runAnalyze(
    table,
    '--maximize',
    'yield=81:',
    '--inputs',
    'time,temperature',
    '--model',
    'quadratic',
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/^The goals cannot be met: yield/);
  expect(stdout).toContain('the best is 80.21');
});

test('notes go to standard error, and control characters never reach the terminal', async () => {
  const numbered = table
    .replace('time', 'ti\u001b[2Jme')
    .trimEnd()
    .split('\n')
    .map((line, row) => `${row || 'Run'},${line}`)
    .join('\n');
  const { stdout, stderr } = await runAnalyze(numbered, ...GOALS, '--model', 'linear');
  expect(stderr).toBe('note: Left out the column "Run": it numbers the runs.\n');
  expect(stdout).toContain('ti\uFFFD[2Jme');
});

test.each([
  [
    'an unknown column',
    table,
    ['--maximize', 'purity'],
    'no column "purity". The columns are time, temperature',
  ],
  ['a word in a response', table.replace('79.5', 'high'), GOALS, 'Row 5 has "high" for yield'],
  [
    'a word in an input',
    table.replace('0,1.414', '0,hot'),
    GOALS,
    'Row 9 has "hot" for temperature',
  ],
  ['too few runs', table.split('\n').slice(0, 4).join('\n'), GOALS, 'Too few runs: yield has 3'],
  [
    'too few for the model',
    table.split('\n').slice(0, 6).join('\n'),
    [...GOALS, '--model', 'quadratic'],
    'needs at least 6',
  ],
  ['another response', table, ['--maximize', 'yield'], '--inputs time,temperature'],
  ['no goal', table, [], 'Give --maximize'],
  ['a goal with one limit', table, ['--maximize', 'yield=80'], 'COLUMN=LOW:HIGH'],
  ['crossed limits', table, ['--maximize', 'yield=80:78'], 'limits 80 and 78'],
  ['an unknown model', table, [...GOALS, '--model', 'cubic'], 'no model "cubic"'],
  ['a seed that is no number', table, [...GOALS, '--seed', 'x'], 'whole number'],
])('%s gives one message and exit 2', async (_, contents, flags, cause) => {
  expectOneError(await runAnalyze(contents, ...flags), cause);
});

test.each(['missing.csv', '.'])(
  'the unreadable file %s gives one message and exit 2',
  async (path) => {
    expectOneError(await createWorkspace().run('analyze', path, ...GOALS), `Cannot read ${path}`);
  },
);

test('the help names every model and domain', async () => {
  const { code, stdout } = await createWorkspace().run('analyze', '--help');
  expect(code).toBe(0);
  expect(stdout.split(/[\s,]+/)).toEqual(expect.arrayContaining([...MODEL_NAMES, ...DOMAIN_NAMES]));
});

test.each([
  ['--maximize yeild', 'Did you mean "yield"?'],
  ['--maximize YEILD', 'Did you mean "yield"?'],
  ['--maximize yield --model krigging', 'Did you mean "kriging"?'],
  ['--maximize yield --domain hul', 'Did you mean "hull"?'],
])('%s suggests the right name', async (flags, suggestion) => {
  const { run } = createWorkspace({ 'runs.csv': readProjectFile('examples/chemical-process.csv') });
  const inputs = ['--inputs', 'time,temperature'];
  expectOneError(await run('analyze', 'runs.csv', ...inputs, ...flags.split(' ')), suggestion);
});

test.each([
  ['--fix time=0 --range time=-1:1', '--fix and --range both name time'],
  ['--fix time=0 --fix time=1', 'time already has a value'],
])('%s is refused, as conflicting', async (flags, advice) => {
  const { run } = createWorkspace({ 'runs.csv': table });
  const goal = ['--maximize', 'yield', '--inputs', 'time,temperature'];
  expectOneError(await run('analyze', 'runs.csv', ...goal, ...flags.split(' ')), advice);
});

test('a run sheet must be filled in, and a path to a minimum is described as an improvement', async () => {
  const createSheet = (getCost) =>
    ['run,a,cost', ...[1, 2, 3, 4, 5, 6].map((a) => `${a},${a},${getCost(a)}`)].join('\n');
  const { run } = createWorkspace({
    'empty.csv': createSheet(() => ''),
    'full.csv': createSheet((a) => 20 - a + (a % 2) / 10),
  });
  expectOneError(await run('analyze', 'empty.csv', '--minimize', 'cost'), 'cost is empty. Fill in');
  const { stdout } = await run('analyze', 'full.csv', '--minimize', 'cost', '--model', 'linear');
  expect(stdout).toContain('runs towards better results');
});

test.each([
  ['--maximize', 'toString'],
  ['--maximize', 'toString=78:80', '--fix', '__proto__=0'],
  ['--minimize', '__proto__', '--inputs', 'constructor,toString', '--terms', 'constructor'],
])("headings may be the names of Object's members: %s %s", async (...flags) => {
  const rows = readProjectFile('examples/chemical-process.csv').trim().split('\n').slice(1);
  const runs = rows.map((row) => row.split(',').slice(0, 3).join(','));
  const directory = createWorkspace({
    'runs.csv': ['__proto__,constructor,toString', ...runs].join('\n'),
  });
  const output = ['--details', '--report', 'page.html'];
  const { code, stdout } = await directory.run('analyze', 'runs.csv', ...flags, ...output);
  expect(code).toBe(0);
  expect(stdout).toContain('Best settings');
  expect(stdout + directory.read('page.html')).not.toMatch(/\[native code]|\[object Object]/);
});

test('a suggested --inputs value is quoted for a shell', async () => {
  const result = await runAnalyze(
    table.replace('time', () => "$(it's)"),
    '--maximize',
    'yield',
  );
  expectOneError(result, String.raw`--inputs '$(it'\''s),temperature'`);
});
