import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  createWorkspace,
  expectOneError,
  ROOT,
  readProjectFile,
} from '../../../test/command-line.js';
import { writeFileAtomically } from '../src/files.js';

const TABLE = readProjectFile('examples/chemical-process.csv');
const STUDY = readProjectFile('test/studies/own-selector.ts').replace(
  /replicates: \d+/,
  'replicates: 2',
);
const MODEL_FLAGS = '--inputs time,temperature --model quadratic';
const FIT = `fit runs.csv --response yield ${MODEL_FLAGS}`;
const ANALYZE = `analyze runs.csv --maximize yield --no-rivals ${MODEL_FLAGS}`;
const BENCH = 'bench study.ts --workers 1';
const DESIGN = 'design ccd --factor a=1:2 --factor b=1:2';
const MODEL_PREFIX = '{"format":"ridgeline-model"';

/** A workspace with a table and a study, whose commands are given as single strings. */
function createCommandWorkspace(files = {}) {
  const sandbox = createWorkspace({ 'runs.csv': TABLE, 'study.ts': STUDY, ...files });
  const getPath = (name) => join(sandbox.path, name);
  return {
    ...sandbox,
    getPath,
    getMode: (name) => statSync(getPath(name)).mode & 0o777,
    runCommand: (command) => sandbox.run(...command.split(' ')),
    runShell: (script) => {
      const bin = join(ROOT, 'packages/cli/dist/bin.js');
      const prelude = `set -o pipefail; ridgeline() { "$NODE" "$BIN" "$@"; }`;
      const { status, stdout, stderr } = spawnSync('bash', ['-c', `${prelude}; ${script}`], {
        cwd: sandbox.path,
        env: { ...process.env, NODE: process.execPath, BIN: bin, XDG_CACHE_HOME: sandbox.path },
        encoding: 'utf8',
      });
      return { code: status, stdout, stderr };
    },
  };
}

describe.each([
  [`${FIT} --save`, 'a Ridgeline model file', '{"name":"ridgeline-model"}'],
  [`${ANALYZE} --report`, 'a Ridgeline report', '<!doctype html>\n<p>Made by Ridgeline users'],
  [`${BENCH} --report`, 'a Ridgeline report', `${MODEL_PREFIX}}`],
  [`${BENCH} --out`, 'a results file', 'scenario,model,replicate,rmse,failure,notes\n'],
])('%s', (command, description, similarContents) => {
  test('refuses an unrelated file, and creates nothing', async () => {
    for (const contents of [TABLE, similarContents]) {
      const { runCommand, read, list } = createCommandWorkspace({ other: contents });
      expectOneError(
        await runCommand(`${command} other`),
        `other: it exists and is not ${description}`,
      );
      expect([read('other'), list()]).toEqual([contents, ['other', 'runs.csv', 'study.ts']]);
    }
  });

  test('creates and replaces its own output through a symbolic link, and keeps the mode', async () => {
    const { runCommand, read, write, getPath, getMode } = createCommandWorkspace();
    mkdirSync(getPath('private'));
    symlinkSync('private/output', getPath('link'));
    expect((await runCommand(`${command} link`)).code).toBe(0);
    const contents = read('private/output');
    write('private/output', `${contents}\n`);
    chmodSync(getPath('private/output'), 0o600);
    expect((await runCommand(`${command} link`)).code).toBe(0);
    expect([read('private/output'), getMode('private/output')]).toEqual([contents, 0o600]);
    expect(lstatSync(getPath('link')).isSymbolicLink()).toBe(true);
  });
});

describe('writeFileAtomically', () => {
  test.each([
    ['an empty file', 'model', ''],
    ['a reformatted model file', 'model', '{\n "checksum": 1,\n "format": "ridgeline-model"\n}'],
    [
      'results with a byte-order mark',
      'results',
      '\uFEFFscenario,model,replicate,"µ, ""a""",failure\r\n',
    ],
    [
      'a report of the first release',
      'report',
      `<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'">\n`,
    ],
  ])('replaces %s', async (_, kind, contents) => {
    const { getPath, read } = createCommandWorkspace({ output: contents });
    await writeFileAtomically(getPath('output'), ['new'], kind);
    expect(read('output')).toBe('new');
  });

  test.each(['model', undefined])(
    'keeps a file that appears while writing kind %s',
    async (kind) => {
      const { getPath, read, write, list } = createCommandWorkspace();
      function* generateParts() {
        yield 'new';
        write('output', 'measurements');
      }
      await expect(writeFileAtomically(getPath('output'), generateParts(), kind)).rejects.toThrow(
        'it exists',
      );
      expect([read('output'), list()]).toEqual([
        'measurements',
        ['output', 'runs.csv', 'study.ts'],
      ]);
    },
  );

  test.each([0o600, 0o640, 0o666])('keeps mode %d, with a private temporary file', async (mode) => {
    const { getPath, getMode, list } = createCommandWorkspace({ output: MODEL_PREFIX });
    chmodSync(getPath('output'), mode);
    function* generateParts() {
      yield 'new';
      expect(
        list()
          .filter((name) => name.endsWith('.part'))
          .map(getMode),
      ).toEqual([0o600]);
    }
    await writeFileAtomically(getPath('output'), generateParts(), 'model');
    expect(getMode('output')).toBe(mode);
  });
});

test('a cyclic link, a directory and a missing file name are refused', async () => {
  const { runCommand, getPath } = createCommandWorkspace();
  symlinkSync('cycle', getPath('cycle'));
  expectOneError(await runCommand(`${FIT} --save cycle`), 'too many symbolic links');
  expectOneError(await runCommand(`${FIT} --save .`), 'not a plain file');
  expectOneError(await runCommand(`${FIT} --save new/`), 'no file name');
});

test('a failed write is reported, and the earlier file is kept', () => {
  const { runShell, read, list } = createCommandWorkspace({ model: MODEL_PREFIX });
  expectOneError(runShell(`ulimit -f 1; ridgeline ${FIT} --save model`), 'model: file too large');
  expect([read('model'), list()]).toEqual([MODEL_PREFIX, ['model', 'runs.csv', 'study.ts']]);
});

test('fit writes nothing for a plug-in that changes on loading, or whose loader is not exported', async () => {
  const plugIn = `
    import { modelFormat } from '@ridgeline/core';
    import { ols } from '@ridgeline/smoothers';
    const rescale = ({ model }) => ({ inputs: model.inputs, predict: (x) => model.predict(x).map((y) => y * 100) });
    const format = modelFormat('percent', 1, rescale);
    const wrap = (override) => ({ fit(data) {
      const model = ols().fit({ ...data, y: data.y.map((y) => y / 100) });
      return { ...model, intervals: undefined, standardErrors: undefined, ...override({ model }) };
    } });
    export const models = { unlisted: wrap(format.predictor), inherited: wrap(rescale) };`;
  const { runCommand, list } = createCommandWorkspace({ 'mine.ts': plugIn });
  const runFit = (model) => runCommand(`${FIT} --config mine.ts --model ${model} --save model`);
  expectOneError(await runFit('inherited'), 'changes when it is saved and loaded');
  expectOneError(await runFit('unlisted'), 'kind "percent". Add its loader');
  expect(list()).not.toContain('model');
});

describe('the value of an option', () => {
  test.each([
    `${ANALYZE} --report --json`,
    `${ANALYZE} --report --jsno`,
    `${FIT} --save -h`,
    `${FIT} --save -V`,
    'predict model runs.csv --config --json',
    `${DESIGN} --out --seed=2`,
    `${BENCH} --out --json`,
    'worker study.ts --redis --workers=1',
  ])('cannot be a flag: %s', async (command) => {
    const { runCommand, list } = createCommandWorkspace();
    expectOneError(
      await runCommand(command),
      /needs a value, but is followed by the flag [-\w]+\. /,
    );
    expect(list()).toEqual(['runs.csv', 'study.ts']);
  });

  test.each(['-dH', '-Vmax'])('can be a negative number, or the column %s', async (name) => {
    const { runCommand } = createCommandWorkspace({ 'runs.csv': TABLE.replace('yield', name) });
    for (const command of [
      `${ANALYZE.replace('yield', name)} --seed -3`,
      `${FIT.replace('yield', name)} --save=--model`,
      `${DESIGN} --factor ${name}=-2:-1`,
    ]) {
      expect(await runCommand(command)).toMatchObject({
        code: 0,
        stdout: expect.stringContaining(name),
      });
    }
  });
});

describe('standard output', () => {
  const PREDICT = 'predict model runs.csv';
  const createWorkspaceWithModel = async () => {
    const sandbox = createCommandWorkspace();
    await sandbox.runCommand(`${FIT} --save model`);
    return sandbox;
  };

  test
    .runIf(process.platform === 'linux')
    .each([
      PREDICT,
      `${PREDICT} --json`,
      `${FIT} --save model`,
      ANALYZE,
      BENCH,
      DESIGN,
      '--version',
      'fit --help',
    ])('on a full disk gives one error: %s', async (command) => {
    const { runShell } = await createWorkspaceWithModel();
    expectOneError(runShell(`ridgeline ${command} > /dev/full`), 'standard output: no space left');
  });

  test('gives one error after a short write', async () => {
    const { runShell } = await createWorkspaceWithModel();
    expectOneError(runShell(`ulimit -f 1; ridgeline ${PREDICT} > out.csv`), 'file too large');
  });

  test('is closed by head without an error', async () => {
    const { runShell, write } = await createWorkspaceWithModel();
    write('runs.csv', `time,temperature\n${'0,0\n'.repeat(20_000)}`);
    expect(runShell(`ridgeline ${PREDICT} | head -c 4`)).toEqual({
      code: 0,
      stdout: 'time',
      stderr: '',
    });
  });

  /** Runs `body` with `writeOutput` in scope; `shell` places the resulting command in a script. */
  function runWriter(body, shell) {
    const terminal = JSON.stringify(join(ROOT, 'packages/cli/src/terminal.ts'));
    const jiti = JSON.stringify(import.meta.resolve('jiti'));
    const { runShell } = createCommandWorkspace({
      'writer.mjs': `const { createJiti } = await import(${jiti});
        const { writeOutput } = await createJiti(import.meta.url).import(${terminal});
        ${body}`,
    });
    return runShell(shell('"$NODE" writer.mjs'));
  }

  test('stops the writer once the pipe is closed', () => {
    const body = `try { for (;;) writeOutput('row'); } catch (error) { console.error(error.name); }`;
    expect(runWriter(body, (writer) => `${writer} | head -c 3`)).toEqual({
      code: 0,
      stdout: 'row',
      stderr: 'OutputClosedError\n',
    });
  });

  test('takes 100 MB into a slow pipe without buffering it', () => {
    const body = `let peak = 0;
      const getBytes = () => { gc(); const { heapUsed, external } = process.memoryUsage(); return heapUsed + external; };
      const initial = getBytes();
      for (let index = 0; index < 1600; index++) {
        writeOutput(Buffer.alloc(65536, 65 + (index % 26)).toString());
        if (index % 100 === 99) peak = Math.max(peak, getBytes());
      }
      console.error(String(peak - initial));`;
    const { stdout, stderr } = runWriter(
      body,
      (writer) => `NODE_OPTIONS=--expose-gc ${writer} | (sleep 2; wc -c)`,
    );
    expect(Number(stdout)).toBe(1600 * 65_536);
    expect(Number.parseInt(stderr, 10)).toBeLessThan(20e6);
  });

  test.runIf(process.platform === 'linux')(
    'has control characters replaced only on a terminal',
    () => {
      const text = 'a\tb\u001b[2J\r\u009b°';
      const body = `writeOutput(${JSON.stringify(text)});`;
      expect(runWriter(body, (writer) => writer).stdout).toBe(text);
      expect(runWriter(body, (writer) => `script -qec '${writer}' /dev/null`).stdout).toBe(
        'a\tb\uFFFD[2J\uFFFD\uFFFD°',
      );
    },
  );
});
