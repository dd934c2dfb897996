import type { Analysis } from '@ridgeline/analysis';
import { formatToScale } from '@ridgeline/core/internal';

const WIDTH = 100;
const LABEL_WIDTH = 16;

/** Breaks `text` into lines of at most `width`: after a comma in the last 30 columns, or else at a space. */
export function wrapText(text: string, width: number = WIDTH): string[] {
  const patterns = [
    `\\S.{0,${width - 1}}$`,
    `\\S.{${width - 30},${width - 2}},(?= )`,
    `\\S.{0,${width - 1}}(?=\\s)`,
    '\\S+',
  ];
  return text.match(new RegExp(patterns.join('|'), 'g'))?.map((line) => line.trimEnd()) ?? [];
}

/** Entries beside one label. With no entries there are no lines. */
export function formatSection(label: string, entries: readonly string[]): string[] {
  return entries
    .flatMap((entry) => wrapText(entry, WIDTH - LABEL_WIDTH))
    .map((line, index) => (index === 0 ? label : '').padEnd(LABEL_WIDTH) + line);
}

/** Rows of cells as lines whose columns line up. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

/** Settings by name, each to a thousandth of its tested range. */
export function formatSettings(
  { inputs, ranges }: Analysis,
  settings: Readonly<Record<string, number>>,
): string {
  return inputs
    .filter((name) => Object.hasOwn(settings, name))
    .map((name) => `${name} ${formatToScale(settings[name], ranges[name][1] - ranges[name][0], 4)}`)
    .join('   ');
}
