import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getBlockLabels } from '@ridgeline/core/internal';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createWorkspace, ROOT, readProjectFile } from './command-line.js';
import { DOC_EXAMPLES } from './public-api.js';
import { COMMANDS, compileSamples, PACKAGE_READMES, SAMPLE_FILES, SAMPLES } from './samples.js';
import { loadRsmDataset, readFixture } from './support.js';

describe.each([
  ['the manual', Object.fromEntries(SAMPLES.map(({ file, code }) => [file, code]))],
  ["the first release's manual", readFixture('released-samples').files],
  ['the doc comments', DOC_EXAMPLES],
])('%s', (_, files: Record<string, string>) => {
  let directory: string;

  // Every built package can be imported from within `examples`.
  beforeAll(() => {
    directory = mkdtempSync(join(ROOT, 'examples/.samples-'));
    for (const [file, code] of Object.entries(files)) writeFileSync(join(directory, file), code);
    compileSamples(directory);
  });
  afterAll(() => rmSync(directory, { recursive: true }));

  test.each(Object.keys(files))('%s compiles and runs', (file) => {
    const { status, stderr } = spawnSync(process.execPath, [file.replace(/ts$/, 'js')], {
      cwd: directory,
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
});

test('no two samples of the manual have the same file name', () => {
  expect(SAMPLES.map(({ file }) => file)).toEqual(Object.keys(SAMPLE_FILES));
});

test.each(PACKAGE_READMES)('%s has no link that an install would break', (page) => {
  expect(readProjectFile(page)).not.toMatch(/\]\((?!https:|#)/);
});

// Those with --redis need a server, and are run by services/cluster.test.ts.
const commands = COMMANDS.filter((args) => !args.includes('--redis'));

const ONE_RESPONSE = readProjectFile('examples/chemical-process.csv').replaceAll(
  /(,[^,\n]*){2}$/gm,
  '',
);

const titled = commands.map((args, index) => [args.join(' '), args, index] as const);

test.each(titled)('ridgeline %s', async (_, args, index) => {
  const { x, y, inputs, blocks } = loadRsmDataset('blocked3', 'strength');
  const blocked = [...y].map((value, row) =>
    [...inputs.map((name) => x[name][row]), getBlockLabels(blocks)?.[row], value].join(),
  );
  const { run } = createWorkspace({
    ...(args[0] === 'design' ? {} : { 'runs.csv': ONE_RESPONSE }),
    // A table is read by its content, whatever it is called.
    'runs.xlsx': [[...inputs, 'day', 'strength'].join(), ...blocked].join('\n'),
    'settings.csv': ONE_RESPONSE,
    ...SAMPLE_FILES,
  });
  if (args[0] === 'predict') {
    const fits = commands.slice(0, index).filter(([name]) => name === 'fit');
    await run(...fits[fits.length - 1]);
  }
  const { code, stderr } = await run(
    ...args.map((arg) => arg.replace(/^examples/, join(ROOT, '$&'))),
  );
  expect(code, stderr).toBe(0);
});
