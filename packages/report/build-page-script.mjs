// Bundles the script behind the sliders, and writes it with its hash to src/generated.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: ['src/live/main.ts'],
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2023',
  legalComments: 'eof',
  write: false,
});
const [{ text }] = outputFiles;
if (/<!--|<\/?script/i.test(text))
  throw new Error('The page script holds markup that would end it.');

mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/page-script.ts',
  `export const PAGE_SCRIPT: string = ${JSON.stringify(text)};

export const PAGE_SCRIPT_HASH: string = 'sha256-${createHash('sha256').update(text).digest('base64')}';
`,
);
