import { expect, test } from 'vitest';
import { createWorkspace, expectOneError } from '../../../test/command-line.js';
import { expectWithin } from '../../../test/support.js';

const FACTORS = '--factor temp=150:200 --factor time=20:40 --factor ph=0.1:0.7';
const runDesign = (line: string, sandbox = createWorkspace()) =>
  sandbox.run('design', ...line.split(' '));

/** Simulated results: a peak at (180, 28, 0.45), a shift for each block and a small ripple. */
function fillResponses(sheet: string) {
  const [header, ...lines] = sheet.trimEnd().split('\n');
  const filled = lines.map((line) => {
    const cells = line.split(',').map(Number);
    const run = Object.fromEntries(header.split(',').map((name, index) => [name, cells[index]]));
    const offsets = [(run.temp - 180) / 25, (run.time - 28) / 10, (run.ph - 0.45) / 0.3];
    const loss = offsets.reduce((sum, offset) => sum + offset ** 2, 0);
    return line + (90 - 5 * loss + 3 * (run.block ?? 0) + 0.01 * Math.sin(run.run)).toFixed(3);
  });
  return [header, ...filled].join('\n');
}

test.each([
  ['ccd', true],
  ['ccd --alpha inscribed', true],
  ['ccd --alpha face', true],
  ['ccd --alpha orthogonal --blocks 3', true],
  ['box-behnken', true],
  ['box-behnken --factor feed=1:2 --blocks 3', true],
  ['factorial --levels 3', true],
  ['uniform', true],
  ['lhs --runs 20', true],
  ['factorial --blocks 2', false],
  ['factorial --factor feed=1:2 --runs 8 --centre 3', false],
])('analyze reads back %s', async (kind, hasCurvature) => {
  const sandbox = createWorkspace();
  const designResult = await runDesign(`${kind} ${FACTORS} --out runs.csv`, sandbox);
  expect(designResult).toMatchObject({ code: 0, stdout: '' });
  sandbox.write('runs.csv', fillResponses(sandbox.read('runs.csv')));
  const flags = `--maximize response --model ${hasCurvature ? 'quadratic' : 'linear'} --json`;
  const { code, stdout, stderr } = await sandbox.run('analyze', 'runs.csv', ...flags.split(' '));
  expect(code, stderr).toBe(0);
  expect(stderr).toEqual(
    (kind.includes('--blocks') ? expect : expect.not).stringContaining('as the block'),
  );
  const { settings } = JSON.parse(stdout).recommendation;
  const inputs = [...(kind.includes('feed') ? ['feed'] : []), 'temp', 'time', 'ph'];
  expect(Object.keys(settings)).toEqual(inputs);
  if (hasCurvature)
    expectWithin([settings.temp / 180, settings.time / 28, settings.ph / 0.45], [1, 1, 1], 0.01);
});

test('the sheet has natural units, blocks and empty responses, and is reproducible from its seed', async () => {
  const line = `ccd ${FACTORS} --alpha orthogonal --centre 2 --response yield,cost --response haze`;
  const [first, again, other] = await Promise.all(
    [4, 4, 5].map((seed) => runDesign(`${line} --seed ${seed}`)),
  );
  expect(first.stdout).toMatch(
    /^run,block,temp,time,ph,yield,cost,haze\n(\d+,1,.*,,,\n){10}(\d+,2,.*,,,\n){8}$/,
  );
  expect(first.stdout).toContain(',2,219.7214,30,0.4,,,');
  expect(first.stderr).toMatch(/orthogonally blocked.*alpha = 1\.789/);
  expect(first.stderr).toContain('beyond LOW:HIGH, with temp from 130.2786 to 219.7214');
  expect(again.stdout).toBe(first.stdout);
  expect(other.stdout).not.toBe(first.stdout);
});

test('describes the design, and warns only when a condition applies', async () => {
  const half = await runDesign(`factorial ${FACTORS} --runs 4`);
  expect(half.stderr).toMatch(/resolution III.*\nGenerators: ph = temp\*time\./);
  expect(half.stderr).toContain('analyze needs at least 6 runs');
  expect((await runDesign(`ccd ${FACTORS} --alpha inscribed`)).stderr).not.toContain('note:');
  expect((await runDesign(`ccd ${FACTORS} --blocks 2`)).stderr).toContain('not orthogonal');
});

test('a name that looks like a formula stays text, and negative levels stay numbers', async () => {
  const { stdout } = await runDesign('factorial --factor =1+1=-2:-1 --response @sum');
  expect(stdout).toMatch(/^run,"'=1\+1","'@sum"\n1,-[12],\n2,-[12],\n$/);
});

test('overwrites only an identical empty sheet', async () => {
  const sandbox = createWorkspace();
  const line = `ccd ${FACTORS} --out runs.csv`;
  await runDesign(line, sandbox);
  expect((await runDesign(line, sandbox)).code).toBe(0);
  expectOneError(await runDesign(`${line} --seed 2`, sandbox), 'may hold results');
  const results = fillResponses(sandbox.read('runs.csv'));
  sandbox.write('runs.csv', results);
  expectOneError(await runDesign(line, sandbox), 'may hold results');
  expect([sandbox.list(), sandbox.read('runs.csv')]).toEqual([['runs.csv'], results]);
});

test.each([
  ['lhs --blocks 2', '--blocks does not apply to lhs'],
  ['box-behnken --runs 15', '--runs does not apply'],
  ['factorial --alpha face', '--alpha does not apply'],
  ['ccd --alpha steep', 'rotatable, face, inscribed, orthogonal. Or give a number'],
  ['ccd --factor feed=:2', 'NAME=LOW:HIGH'],
  ['ccd --factor Temp=1:2', 'it is taken'],
  ['ccd --response run', 'it is taken'],
  ['ccd --factor 7=1:2', 'read as a number'],
  ['uniform --runs 100000', 'at most 300 runs'],
  ['ccd --out missing/runs.csv', 'Cannot write'],
])('refuses %s', async (line, cause) => {
  expectOneError(await runDesign(`${line} ${FACTORS}`), cause);
});
