import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createWorkspace, ROOT, readProjectFile } from '../command-line.js';
import { compileSamples, extractSamples, runProgram, SAMPLE_FILES } from '../samples.js';
import { requireDefined } from '../support.js';

const PACKAGES = readdirSync(join(ROOT, 'packages'));
const LIBRARIES = PACKAGES.filter((name) => name !== 'cli');
const ANALYZE = 'analyze runs.csv --maximize yield --inputs time,temperature'.split(' ');
const INSTALL = ['install', '--no-audit', '--no-fund', '--prefer-offline'];
const tarballs = mkdtempSync(join(tmpdir(), 'ridgeline-tarballs-'));

const readManifest = (name: string) => JSON.parse(readProjectFile(`packages/${name}/package.json`));
const getTarballPath = (name: string) =>
  join(tarballs, `ridgeline-${name}-${readManifest(name).version}.tgz`);

/** A package, and those of ours that it needs. */
function listDependencyClosure(name: string): string[] {
  const internalDependencies = Object.keys(readManifest(name).dependencies).filter((other) =>
    other.startsWith('@ridgeline/'),
  );
  return [
    ...new Set([
      name,
      ...internalDependencies.flatMap((other) => listDependencyClosure(basename(other))),
    ]),
  ];
}

function createProject(files: Record<string, string> = {}) {
  const runs = readProjectFile('examples/chemical-process.csv');
  return createWorkspace({ 'package.json': '{}', 'runs.csv': runs, ...files }).path;
}

function copyCheckout() {
  const { path: directory } = createWorkspace();
  const isBuilt = /^(node_modules|dist|generated|whole|\.git|\.turbo|\.peers)$/;
  cpSync(ROOT, directory, { recursive: true, filter: (path) => !isBuilt.test(basename(path)) });
  const git = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const step of ['init -qb main', 'add .', 'commit -qm copy'])
    runProgram(directory, 'git', ...git, ...step.split(' '));
  return directory;
}

beforeAll(() => void runProgram(ROOT, 'npm', 'run', '-s', 'tarballs', '--', tarballs), 180_000);
afterAll(() => rmSync(tarballs, { recursive: true }));

describe.each(LIBRARIES)('%s', (name) => {
  test('passes publint and attw', () => {
    expect(runProgram(ROOT, 'npx', 'publint', '--strict', getTarballPath(name))).toContain(
      'All good',
    );
    runProgram(ROOT, 'npx', 'attw', '--profile', 'esm-only', getTarballPath(name));
  });

  test('installs with only what it needs, and runs its README', () => {
    const directory = createProject({
      'main.mts': extractSamples(`packages/${name}/README.md`)[0],
    });
    runProgram(directory, 'npm', ...INSTALL, ...listDependencyClosure(name).map(getTarballPath));
    compileSamples(directory);
    expect(runProgram(directory, process.execPath, 'main.mjs')).not.toBe('');
  });
});

test('smoothers brings only core and numerics, and under 10 MB in all', () => {
  const directory = createProject();
  expect(listDependencyClosure('smoothers').sort()).toEqual(['core', 'numerics', 'smoothers']);
  runProgram(
    directory,
    'npm',
    ...INSTALL,
    ...listDependencyClosure('smoothers').map(getTarballPath),
  );
  const files = readdirSync(directory, { recursive: true, encoding: 'utf8' });
  const bytes = files.reduce((sum, file) => sum + statSync(join(directory, file)).size, 0);
  console.log(`smoothers: ${(bytes / 1e6).toFixed(1)} MB`);
  expect(bytes).toBeLessThan(10e6);
});

test('the example plug-in installs from tarballs, keeps the laws, and runs on the command line', () => {
  const directory = createProject();
  cpSync(join(ROOT, 'examples/plugin-selector'), directory, { recursive: true });
  const script = extractSamples('examples/plugin-selector/README.md', 'sh')[0]
    .replace('npm install', `npm ${INSTALL.join(' ')}`)
    .replace('/path/to/tarballs', `'${tarballs}'`)
    .replace('/path/to/ridgeline', `'${ROOT}'`);
  const output = runProgram(directory, 'sh', '-ec', script);
  expect(output).toMatch(/pass 1\b/);
  expect(output).toContain('4 models, 50 replicates, seed 1; no failures');
  expect(output).toMatch(/Model +.*llr-neighbour/);
  const { peerDependencies } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));
  expect(peerDependencies).toHaveProperty(['@ridgeline/core']);
  expect(runProgram(ROOT, 'npx', 'publint', '--strict', getTarballPath('cli'))).toContain(
    'All good',
  );
  const [command] = extractSamples('packages/cli/README.md', 'sh');
  expect(runProgram(directory, 'sh', '-c', command)).toContain('temperature,time');
});

describe("the manual's checker sample", () => {
  const page = 'docs/plug-ins.md';
  const [, installCommand] = requireDefined(
    /`(npm install --save-dev [^`]+)`/.exec(readProjectFile(page)),
  );
  const [, runCommand] = requireDefined(/`(npx [^`]+) FILE`/.exec(readProjectFile(page)));
  const { peerDependencies } = readManifest('core');
  const [, minVersion] = requireDefined(/^\^([\d.]+)$/.exec(peerDependencies['fast-check']));
  const failingSample = `
    import { checkRegressor } from '@ridgeline/core/testing';
    import { ols } from '@ridgeline/smoothers';
    const { laws } = checkRegressor({ name: 'rescaled', fit(data) {
      const model = ols().fit({ ...data, y: data.y.map((y) => y / 100) });
      const predict = (x, options) => model.predict(x, options).map((y) => y * 100);
      return { ...model, predict, intervals: undefined };
    } });
    console.log(JSON.stringify(laws.filter(({ ok }) => !ok)));`;

  test.each([
    ['as the manual installs it', installCommand],
    ['at the minimum of the peer range', installCommand.replace('fast-check', `$&@${minVersion}`)],
  ])('passes, and a broken strategy fails, with fast-check %s', (_, command) => {
    const directory = createProject({
      'sample.ts': extractSamples(page)[0],
      'failing.ts': failingSample,
    });
    const runShell = (script: string) => runProgram(directory, 'sh', '-ec', script);
    runProgram(
      directory,
      'npm',
      ...INSTALL,
      ...listDependencyClosure('smoothers').map(getTarballPath),
    );
    runShell(command);
    // It fails if the installed version is outside the peer range.
    runShell('npm ls fast-check');
    runShell(`${runCommand} sample.ts`);
    expect(JSON.parse(runShell(`${runCommand} failing.ts`))).toMatchObject([
      { name: 'saveAndLoad', counterexample: { seed: expect.any(Number) } },
    ]);
  });
});

test('the whole product installs from git, with its command, types and threads', () => {
  const rewriteImports = (code: string) => code.replaceAll('@ridgeline/', 'ridgeline/');
  const directory = createProject({
    'main.mts': rewriteImports(extractSamples('packages/datasets/README.md')[0]),
    'study.mts': rewriteImports(SAMPLE_FILES['study.ts']),
  });
  runProgram(directory, 'npm', ...INSTALL, `git+file://${copyCheckout()}`);
  compileSamples(directory);
  expect(runProgram(directory, process.execPath, 'main.mjs')).toContain('Table 8');
  const runCommand = (...args: string[]) => runProgram(directory, 'npx', 'ridgeline', ...args);
  expect(runCommand(...ANALYZE, '--report', 'report.html')).toContain('Best settings');
  expect(runCommand('bench', 'study.mts', '--workers', '2')).toContain('no failures');
}, 900_000);

test('a changeset raises the version of every package, and writes its changelog', () => {
  const directory = copyCheckout();
  const change = "---\n'@ridgeline/core': minor\n---\n\nA trial.\n";
  writeFileSync(join(directory, '.changeset/trial.md'), change);
  runProgram(directory, join(ROOT, 'node_modules/.bin/changeset'), 'version');
  const changed = runProgram(directory, 'git', 'status', '--short');
  for (const name of PACKAGES) expect(changed).toContain(`packages/${name}/CHANGELOG.md`);
});
