import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { createWorkspace, ROOT, readProjectFile } from '../command-line.js';
import { launchChromium } from './chromium.js';

const QUIET = { configFile: false, logLevel: 'error' } as const;

async function buildPage(name: string, main: string) {
  const { path: root } = createWorkspace({
    'index.html': readProjectFile('examples/browser/index.html'),
    'main.ts': main,
  });
  symlinkSync(join(ROOT, 'examples/node_modules'), join(root, 'node_modules'));
  await build({ ...QUIET, root });
  const assets = join(root, 'dist/assets');
  const code = readdirSync(assets)
    .map((file) => readFileSync(join(assets, file), 'utf8'))
    .join('');
  const kilobytes = gzipSync(code).length / 1000;
  console.log(`${name}: ${kilobytes.toFixed(0)} KB gzipped`);
  return { root, code, kilobytes };
}

test('a page of under 60 KB fits llr and recommends settings', async () => {
  const { root, kilobytes } = await buildPage(
    'example',
    readProjectFile('examples/browser/main.ts'),
  );
  expect(kilobytes).toBeLessThan(60);

  const server = await preview({ ...QUIET, root, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  // The best runs of this experiment are those at its centre.
  const { temperature, time } = JSON.parse(await page.locator('output').innerText());
  expect(Math.hypot(temperature, time)).toBeLessThan(0.5);
});

/** Words from a message of each model's own. */
const MODEL_MARKERS = {
  kriging: 'cannot factorise the covariance',
  llr: 'a bandwidth selector, such as',
  gam: 'AR(1) errors follow',
  svr: 'cacheMegabytes',
  network: 'Use fewer hidden units',
};

test.each(Object.keys(MODEL_MARKERS))('importing %s leaves the other models out', async (model) => {
  const main = `import { ${model} } from '@ridgeline/smoothers'; console.log(${model});`;
  const { code } = await buildPage(model, main);
  expect(Object.keys(MODEL_MARKERS).filter((name) => code.includes(MODEL_MARKERS[name]))).toEqual([
    model,
  ]);
});
