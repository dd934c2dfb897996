import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readProjectFile } from './command-line.js';

/** The code of each block in this language, in a Markdown file of the project. */
export function extractSamples(page: string, language = 'ts') {
  const blocks = readProjectFile(page).matchAll(/^```(\w+)\n(.*?)^```/gms);
  return [...blocks].flatMap(([, blockLanguage, code]) =>
    blockLanguage === language ? [code] : [],
  );
}

export const PACKAGE_READMES = readdirSync(join(ROOT, 'packages')).map(
  (name) => `packages/${name}/README.md`,
);
export const PAGES = [
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
  ...PACKAGE_READMES,
].filter((page) => page.endsWith('.md'));

/** The manual's TypeScript. A sample that opens with `// name.ts` is the file of that name. */
export const SAMPLES = PAGES.flatMap((page) =>
  extractSamples(page).map((code, index) => ({
    file: /^\/\/ (\S+\.ts)\n/.exec(code)?.[1] ?? `${page.replaceAll(/\W/g, '-')}-${index + 1}.ts`,
    code,
  })),
);

/** The samples by file name, for commands to use, with any study cut to a few replicates. */
export const SAMPLE_FILES = Object.fromEntries(
  SAMPLES.map(({ file, code }) => [file, code.replace(/replicates: \d+/, 'replicates: 4')]),
);

/** Each `ridgeline` command of the manual, without that word or a comment. */
export const COMMANDS = PAGES.flatMap((page) => extractSamples(page, 'sh'))
  .flatMap((block) => block.replaceAll('\\\n', ' ').split('\n'))
  .filter((line) => line.startsWith('ridgeline '))
  .map((line) => line.replace(/ +#.*/, '').split(/ +/).slice(1));

/** Runs a program in a directory and gives its output. If it fails, so does the test. */
export function runProgram(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  if (status === 0) return stdout;
  throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
}

/** Compiles a directory's TypeScript files strictly, each to JavaScript beside it. */
export function compileSamples(directory: string) {
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2023',
    skipLibCheck: true,
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
  };
  const project = JSON.stringify({ compilerOptions, include: ['*.ts', '*.mts'] });
  writeFileSync(join(directory, 'tsconfig.json'), project);
  runProgram(directory, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'));
}
