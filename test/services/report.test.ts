import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { analyze, openModelFile } from '@ridgeline/analysis';
import { readCsv } from '@ridgeline/datasets/tables';
import { intervalAtBest } from '@ridgeline/optimizers';
import { analysisReport } from '@ridgeline/report';
import { ols } from '@ridgeline/smoothers';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createWorkspace, readProjectFile } from '../command-line.js';
import { requireDefined } from '../support.js';
import { launchChromium } from './chromium.js';

const example = readProjectFile('examples/chemical-process.csv');
let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
}, 60_000);
afterAll(() => browser?.close());

function analyzeExample(options = {}, csv = example) {
  const table = readCsv(csv);
  const names = table.columns.map(({ name }) => name);
  const goals = [
    { response: names[2], kind: 'maximize' as const, low: 78.5, high: 80 },
    { response: names[3], kind: 'target' as const, low: 62, target: 65, high: 68 },
  ];
  return analyze({ table, goals, inputs: names.slice(0, 2), plots: true, ...options });
}

/** Opens the report as a file. `unexpectedEvents` collects requests, console messages, errors and dialogs. */
async function openReport(analysis, options = {}) {
  const { path } = createWorkspace({ 'report.html': analysisReport(analysis) });
  const url = pathToFileURL(join(path, 'report.html')).href;
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const unexpectedEvents: string[] = [];
  page.on('request', (request) => request.url() === url || unexpectedEvents.push(request.url()));
  page.on('console', (message) => unexpectedEvents.push(message.text()));
  page.on('pageerror', (error) => unexpectedEvents.push(error.message));
  page.on('dialog', (dialog) => {
    unexpectedEvents.push(dialog.message());
    return dialog.dismiss();
  });
  await page.goto(url);
  const getReadout = () => page.locator('#readout td').allTextContents();
  return { page, trouble: unexpectedEvents, readout: getReadout };
}

test.each(['kriging', 'quadratic', 'llr', 'gam', 'svr', 'knn'])(
  'the sliders run the saved %s model',
  async (model) => {
    const analysis = analyzeExample({ model, rivals: false });
    const { page, trouble: unexpectedEvents, readout: getReadout } = await openReport(analysis);
    const getFirstCurve = () => page.locator('.curve').first().getAttribute('d');
    const [before, curveBefore] = [await getReadout(), await getFirstCurve()];
    expect(await page.textContent('#region')).toBe('Inside the tested region.');

    await page.getByRole('slider', { name: 'time' }).fill('1.3');
    await page.getByRole('slider', { name: 'temperature' }).fill('1.2');
    await expect.poll(() => page.locator('output').allTextContents()).toEqual(['1.300', '1.200']);
    expect(await page.textContent('#region')).toContain('Outside the tested region');
    expect(await getFirstCurve()).not.toBe(curveBefore);
    const after = await getReadout();
    expect(after[0]).not.toBe(before[0]);

    const saved = openModelFile(requireDefined(analysis.plots).models.yield).model;
    const point = { time: 1.3, temperature: 1.2 };
    const goal = model === 'quadratic' ? null : 'maximize';
    const ends = (['mean', 'run'] as const).flatMap(
      (of) => intervalAtBest(saved, point, { goal, of }) ?? [],
    );
    const expected = [...saved.predict([point]), ...ends];
    const shown = after.flatMap((cell) => cell.split(' to '));
    expected.forEach((value, index) => {
      expect(shown[index]).toBe(value.toFixed(shown[index].split('.')[1].length));
    });

    await page.click('#reset');
    expect(await getReadout()).toEqual(before);
    expect(unexpectedEvents).toEqual([]);
  },
);

test('without scripts, the page shows the same values and curves', async () => {
  const analysis = analyzeExample();
  const [live, staticReport] = [
    await openReport(analysis),
    await openReport(analysis, { javaScriptEnabled: false }),
  ];
  const getLastCurve = ({ page }) => page.locator('.curve').last().getAttribute('d');
  expect(await staticReport.readout()).toEqual(await live.readout());
  expect(await getLastCurve(staticReport)).toBe(await getLastCurve(live));
  expect(await staticReport.page.getByRole('slider').count()).toBe(0);
});

test('moving a held input is flagged', async () => {
  const { page } = await openReport(analyzeExample({ limits: { time: 0 }, rivals: false }));
  await page.getByRole('slider', { name: 'time' }).fill('0.2');
  await expect.poll(() => page.textContent('#region')).toContain('Beyond the limit set for time');
});

test("a plug-in's model turns the sliders off, and says so", async () => {
  const save = () => ({ kind: 'mine', version: 1, state: {} });
  const model = { name: 'mine', fit: (data) => ({ ...ols().fit(data), save }) };
  const { page, trouble: unexpectedEvents } = await openReport(
    analyzeExample({ model, rivals: false }),
  );
  expect(await page.textContent('#hint')).toContain('sliders are off');
  expect([await page.getByRole('slider').count(), await page.locator('.curve').count()]).toEqual([
    0, 4,
  ]);
  expect(unexpectedEvents).toEqual([]);
});

test('names stay text, and the page fits a phone', async () => {
  const names = [
    '<script>alert(1)</script>',
    '=1+1',
    '</script><!--<img src=x>',
    'long'.repeat(20),
    'w',
  ];
  const analysis = analyzeExample({}, example.replace(/.*/, names.join(',')));
  const { page, trouble: unexpectedEvents } = await openReport(analysis, {
    viewport: { width: 360, height: 740 },
  });
  expect(await page.locator('#verdict dt').allTextContents()).toEqual(names.slice(0, 2));
  expect(await page.locator('#surface svg').first().textContent()).toContain(names[0]);
  expect(await page.getByRole('slider').count()).toBe(2);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  expect(unexpectedEvents).toEqual([]);

  const [download] = await Promise.all([page.waitForEvent('download'), page.click('a[download]')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /^<script>alert\(1\)<\/script>,"'=1\+1",/,
  );
});
