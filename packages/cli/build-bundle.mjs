// Bundles the command into dist. Finding and reading its 600 modules one by one would take longer
// than a small analysis does.
import { readdirSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';

// These resolve files relative to their module URL, or are seldom imported.
const EXTERNAL = [
  '@ridgeline/pipelines/threads',
  '@ridgeline/pipelines/bullmq',
  '@ridgeline/report',
];

const bundleEntry = (entry, plugins = []) =>
  build({
    entryPoints: [entry],
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    target: 'node26',
    // Less text to parse at every start. Names are kept, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 500,
    legalComments: 'linked',
    external: EXTERNAL,
    plugins,
    // Bundled CommonJS still calls `require` for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });

for (const file of readdirSync('dist', { recursive: true }))
  if (/\.js(?:\.LEGAL\.txt)?$/.test(file)) rmSync(`dist/${file}`);

// Each command is bundled separately: a shared chunk would contain every command's dependencies.
const commands = new Set();
const externalCommandsPlugin = {
  name: 'commands',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\/commands\// }, ({ path }) => {
      const name = basename(path, '.js');
      commands.add(name);
      return { path: `./${name}.js`, external: true };
    }),
};
await bundleEntry('src/bin.ts', [externalCommandsPlugin]);
for (const name of commands) await bundleEntry(`src/commands/${name}.ts`);
