import { expect, test } from 'vitest';
import { createWorkspace } from '../../../test/command-line.js';

interface Notation {
  readonly separator: string;
  readonly decimalMark: string;
}

/** Fills the empty `yield` cells with simulated results, from the settings in the same row. */
function fillResults(sheet: string, { separator, decimalMark }: Notation) {
  const [header, ...rows] = sheet
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split(separator));
  const findColumn = (name: string) => header.findIndex((heading) => heading.includes(name));
  const filled = rows.map((cells, index) => {
    const readSetting = (name: string) => Number(cells[findColumn(name)].replace(decimalMark, '.'));
    const value =
      80 - ((readSetting('°C') - 181) / 20) ** 2 - ((readSetting('dH') - 2.1) / 0.5) ** 2;
    const measured = (value + 0.05 * Math.sin(7 * index)).toFixed(2);
    expect(cells[findColumn('yield')]).toBe('');
    return cells.with(findColumn('yield'), measured.replace('.', decimalMark));
  });
  return [header, ...filled].map((cells) => `${cells.join(separator)}\n`).join('');
}

const COMMA = { separator: ',', decimalMark: '.' };
const DESIGN = 'design ccd --factor temp(°C)=150:200 --factor -dH=1.5:2.5 --response yield';

test.each([
  { name: 'comma', notation: COMMA, flags: [], convert: (sheet: string) => sheet },
  {
    name: 'semicolon',
    notation: { separator: ';', decimalMark: ',' },
    flags: [],
    convert: (sheet: string) => sheet.replaceAll(',', ';').replaceAll('.', ','),
  },
  { name: 'blocked', notation: COMMA, flags: ['--blocks', '2'], convert: (sheet: string) => sheet },
  {
    name: 'rearranged',
    notation: COMMA,
    flags: [],
    // The response comes first, then an empty column and a constant input.
    convert: (sheet: string) =>
      sheet
        .replace(/^.*\n/, (header) => `yield,,stirring,${header.slice(1).replace(',yield', '')}`)
        .replaceAll(/^(\d.*),$/gm, ',,300,$1'),
  },
])('a $name sheet survives design, analyze, appending the next runs and analyze', async (sheet) => {
  const directory = createWorkspace();
  await directory.run(...DESIGN.split(' '), ...sheet.flags, '--out', 'design.csv');
  expect(directory.read('design.csv')).toMatch(/^\uFEFFrun,/);
  let table = fillResults(sheet.convert(directory.read('design.csv')), sheet.notation);
  let runCount = table.trimEnd().split('\n').length - 1;

  // The header of the next runs is appended once, as `cat` would, and left out once.
  for (const keepsHeader of [true, false, undefined]) {
    directory.write('runs.csv', table);
    const { code, stdout, stderr } = await directory.run(
      ...'analyze runs.csv --maximize yield --no-rivals --report page.html --json'.split(' '),
    );
    expect(code, stderr).toBe(0);
    const { runs, responses, recommendation } = JSON.parse(stdout);
    expect([runs, responses.yield.runs]).toEqual([runCount, runCount]);
    expect(recommendation.settings).toEqual({
      'temp(°C)': expect.closeTo(181, -0.5),
      '-dH': expect.closeTo(2.1, 1),
    });
    if (keepsHeader === undefined) break;

    const [, encoded] =
      /download="next-runs.csv" href="[^"]*base64,([^"]+)"/.exec(directory.read('page.html')) ?? [];
    const nextRuns = fillResults(Buffer.from(encoded, 'base64').toString(), sheet.notation);
    const [header, ...rows] = nextRuns.split(/(?<=\n)/);
    expect(header).toBe(
      `\uFEFF${table.slice(0, table.indexOf('\n') + 1).replaceAll(/[\uFEFF"]/g, '')}`,
    );
    expect(rows.length).toBeGreaterThanOrEqual(3);
    table += keepsHeader ? nextRuns : rows.join('');
    runCount += rows.length;
  }
});
