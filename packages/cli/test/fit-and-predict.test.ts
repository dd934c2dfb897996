import { expect, test } from 'vitest';
import { createWorkspace, expectOneError, readProjectFile } from '../../../test/command-line.js';

const table = readProjectFile('examples/chemical-process.csv');
const FIT = ['fit', 'runs.csv', '--response', 'yield', '--inputs', 'time,temperature'];
const settings = '=1+1;Temperature;time\n@home;0;0\nfar;1,3;1,3\n';

test('a saved model predicts as CSV, in which text stays text, or as JSON', async () => {
  const directory = createWorkspace({ 'runs.csv': table, 'new.csv': settings });
  expect(await directory.run(...FIT, '--model', 'quadratic', '--save', 'model.json')).toMatchObject(
    {
      code: 0,
      stderr: '',
    },
  );
  const { stdout, stderr } = await directory.run('predict', 'model.json', 'new.csv');
  expect(stdout.split('\n')).toEqual([
    `"'=1+1";Temperature;time;predicted yield;mean lower;mean upper;run lower;run upper;inside`,
    expect.stringMatching(/^"'@home";0;0;79,93\d+;79,65\d+;80,22\d+;79,25\d+;80,62\d+;true$/),
    expect.stringMatching(/^far;1,3;1,3;.*;false$/),
    '',
  ]);
  expect(stderr).toContain('Row 3: outside the tested region');
  const json = JSON.parse(
    (await directory.run('predict', 'model.json', 'new.csv', '--json')).stdout,
  );
  expect(json).toMatchObject({
    predictions: [expect.closeTo(79.94, 2), expect.any(Number)],
    inside: [true, false],
  });
});

test("a plug-in's model is fitted, saved, loaded and analysed through --config", async () => {
  const plugIn = `
    import { modelFormat, readPoints, mean, summarize } from '@ridgeline/core';
    const predictor = ({ inputs, level }) => ({ inputs, predict: (x) => readPoints(x, inputs).columns[0].map(() => level) });
    const format = modelFormat('flat', 1, predictor);
    export const loaders = [format];
    export const models = { flat: { name: 'flat', fit(data) {
      const state = { inputs: data.inputs, level: mean(data.y) };
      const summary = () => summarize({ data, fitted: data.y.map(() => state.level) });
      return { ...predictor(state), warnings: [], summary, save: () => format.save(state) };
    } } };`;
  const directory = createWorkspace({ 'runs.csv': table, 'new.csv': settings, 'mine.ts': plugIn });
  const config = ['--config', 'mine.ts'];
  expect(
    (await directory.run(...FIT, '--model', 'flat', '--save', 'model.json', ...config)).code,
  ).toBe(0);
  expect(
    JSON.parse(
      (await directory.run('predict', 'model.json', 'new.csv', '--json', ...config)).stdout,
    ),
  ).toMatchObject({
    predictions: [expect.closeTo(78.477, 3), expect.closeTo(78.477, 3)],
    intervals: null,
  });
  expectOneError(await directory.run('predict', 'model.json', 'new.csv'), /kind "flat".*--config/);
  expectOneError(
    await directory.run(...FIT, '--model', 'flta', '--save', 'other.json', ...config),
    /Did you mean "flat"\? Choose from linear, .*, flat\./,
  );
  const analysis = await directory.run(
    'analyze',
    'runs.csv',
    '--maximize',
    'yield',
    '--inputs',
    'time,temperature',
    '--model',
    'flat',
    ...config,
  );
  expect(analysis.stdout).toMatch(/^Weak fit for yield/);
});

test('a plug-in that predicts NaN, or lacks a member, is refused', async () => {
  const plugIn = `
    import { modelFormat, readPoints } from '@ridgeline/core';
    const format = modelFormat('holed', 1, ({ inputs, hole }) =>
      ({ inputs, predict: (x) => readPoints(x, inputs).columns[0].map((time) => (time - hole) / (time - hole)) }));
    const holed = (hole, rest) => ({ fit: ({ inputs }) => ({ ...format.predictor({ inputs, hole }), ...rest }) });
    export const loaders = [format];
    export const models = { near: holed(0, { warnings: [] }), far: holed(1.3, { warnings: [] }), bare: holed(9) };`;
  const directory = createWorkspace({ 'runs.csv': table, 'new.csv': settings, 'mine.ts': plugIn });
  const config = ['--config', 'mine.ts'];
  const runFit = (model) =>
    directory.run(...FIT, '--model', model, '--save', 'model.json', ...config);
  expectOneError(await runFit('near'), /predicts NaN at row \d/);
  expectOneError(await runFit('bare'), 'has no list of warnings');
  expect(directory.list()).not.toContain('model.json');
  expect((await runFit('far')).code).toBe(0);
  expectOneError(
    await directory.run('predict', 'model.json', 'new.csv', ...config),
    'NaN at row 3',
  );
});

test('a file is written whole or not at all, and never over an input', async () => {
  const directory = createWorkspace({
    'runs.csv': table,
    'model.json': '{"format":"ridgeline-mod',
  });
  expectOneError(await directory.run(...FIT, '--save', './runs.csv'), 'would replace the input');
  expectOneError(
    await directory.run(...FIT, '--model', 'cubic', '--save', 'other.json'),
    'no model "cubic"',
  );
  expectOneError(await directory.run('predict', 'model.json', 'runs.csv'), 'not valid JSON');
  expect([directory.list(), directory.read('runs.csv')]).toEqual([
    ['model.json', 'runs.csv'],
    table,
  ]);
});

test('predict returns every row and every cell as typed, or refuses a cell that did not decode', async () => {
  const lines = [
    'case,lot,,barcode,region,well,share,version,note,time,temperature',
    'low,007,,12345678901234567891,NA,1E5,12%,1.10,a\tb,-1.0,-1',
    'high,0042,,98765432109876543211,EU,2E3,15%,1.1,"été, ""dry""",+1,1',
    'lost,8,,1,-,,,,,NA,NA',
    'min,,,,,,,,,-1,-1',
    'mean,,,,,,,,,0,0',
    'max,,,,,,,,,1,1',
  ];
  const text = lines.join('\n');
  const directory = createWorkspace({
    'runs.csv': table,
    'new.csv': text,
    'legacy.csv': Buffer.from(text, 'latin1'),
  });
  await directory.run(...FIT, '--model', 'quadratic', '--save', 'model.json');
  const { stdout } = await directory.run('predict', 'model.json', 'new.csv');
  const output = stdout.trimEnd().split('\n');
  expect(output.map((line) => line.replace(/(?:,[^,]*){6}$/, ''))).toEqual(
    lines.with(0, `\uFEFF${lines[0]}`),
  );
  expect(output.slice(1).map((line) => line.split(',').at(-1))).toEqual(
    'true,true,,true,true,true'.split(','),
  );

  const legacy = ['predict', 'model.json', 'legacy.csv'];
  expectOneError(await directory.run(...legacy), /Row 3 .*--encoding windows-1252/);
  expect((await directory.run(...legacy, '--encoding', 'windows-1252')).stdout).toBe(stdout);
});
