import {
  type CheckOptions,
  formatMarkdownTable,
  formatVerdict,
  runInSubprocess,
} from '../check.js';
import { FEATURES } from '../features/index.js';
import type { RetainedMemory } from '../leak-one.js';

const FIT_COUNT = 10_000;
/** Code that is compiled late adds to the heap, but less than one small array from each fit would. */
const MAX_GROWTH_BYTES: RetainedMemory = {
  heap: 100 * FIT_COUNT,
  external: FIT_COUNT,
  webAssembly: 0,
};
const KINDS = ['heap', 'external', 'webAssembly'] as const;

/** The retained memory before and after `FIT_COUNT` small fits of each model, sorted by descending growth. */
export function runLeakCheck({ isSelected, seed }: CheckOptions): string {
  const formatMegabytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(2);
  const rows = FEATURES.flatMap(({ name, shortRegressor }, index) => {
    if (!shortRegressor || !isSelected(name)) return [];
    console.error(`Repeating ${name}`);
    const [before, after] = runInSubprocess<RetainedMemory[]>(
      'leak-one.js',
      [index, FIT_COUNT, seed],
      ['--expose-gc'],
    );
    const conditions = KINDS.map((kind) => [
      kind,
      after[kind] - before[kind] <= MAX_GROWTH_BYTES[kind],
    ]);
    const cells = [
      name,
      ...KINDS.map((kind) => `${formatMegabytes(before[kind])} to ${formatMegabytes(after[kind])}`),
      formatVerdict(Object.fromEntries(conditions)),
    ];
    return [{ cells, growth: after.heap + after.external - before.heap - before.external }];
  });
  return formatMarkdownTable(
    [
      `${FIT_COUNT.toLocaleString('en')} fits of`,
      'Heap, MB',
      'External, MB',
      'WebAssembly, MB',
      'Result',
    ],
    rows.sort((a, b) => b.growth - a.growth).map(({ cells }) => cells),
  );
}
