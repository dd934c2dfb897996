// Makes the checkout into the one package `ridgeline`, as an install from git needs. The packages
// go in whole, and `ridgeline/NAME` passes on the exports of `@ridgeline/NAME`.
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';

execSync('npm run -s setup && npm run -s build', { stdio: 'inherit' });
rmSync('whole', { recursive: true, force: true });

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
}

for (const name of readdirSync('packages')) {
  for (const part of ['package.json', 'dist']) {
    cpSync(`packages/${name}/${part}`, `whole/node_modules/@ridgeline/${name}/${part}`, {
      recursive: true,
      filter: (path) => !path.endsWith('.tsbuildinfo'),
    });
  }
  const { exports = {} } = JSON.parse(readFileSync(`packages/${name}/package.json`, 'utf8'));
  for (const entry of Object.keys(exports).map((key) => posix.join(name, key))) {
    for (const ending of ['js', 'd.ts']) {
      write(`whole/entries/${entry}.${ending}`, `export * from '@ridgeline/${entry}';\n`);
    }
  }
}
write('whole/bin.js', "#!/usr/bin/env node\nimport '@ridgeline/cli/dist/bin.js';\n");
