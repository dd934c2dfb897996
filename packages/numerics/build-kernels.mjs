// Compiles assembly/*.ts into one WebAssembly module, and writes it with its types to src/generated.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const entries = readdirSync('assembly')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => `assembly/${file}`);
const flags = '-O3 --runtime stub --enable simd --importMemory --noAssert --use abort=';
// TypeScript's tools reject a decorator on a function, so the sources write it as a comment.
const readFile = (name) =>
  existsSync(name) ? readFileSync(name, 'utf8').replaceAll(/^\/\/ @inline$/gm, '@inline') : null;
const outputs = new Map();
const { error } = await asc.main(
  [...entries, ...flags.split(' '), '--bindings', 'esm', '--outFile', 'kernels.wasm'],
  {
    stderr: process.stderr,
    readFile,
    writeFile: (name, contents) => void outputs.set(name, contents),
  },
);
if (error) throw error;

const signatures = [...outputs.get('kernels.d.ts').matchAll(/^export declare function (.*)$/gm)];
const base64 = Buffer.from(outputs.get('kernels.wasm')).toString('base64');
mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/kernels.ts',
  `/** The functions of the SIMD module. Arrays are passed as byte addresses in its memory. */
export interface Kernels {
${signatures.map(([, signature]) => `  ${signature}`).join('\n')}
}

export const KERNELS_BASE64: string = '${base64}';
`,
);
