import { formatNumber } from '@ridgeline/core/internal';
import {
  type CheckOptions,
  formatDuration,
  formatMarkdownTable,
  formatSize,
  formatVerdict,
  isInstalled,
  runInSubprocess,
} from '../check.js';
import { FEATURES } from '../features/index.js';
import type { Cost } from '../scale-one.js';

const SIZE_FACTOR = 10;
/** Allows for logarithmic factors and cache misses. A wrong exponent would show as a factor of ten. */
const TOLERANCE_FACTOR = 2;
/** The compiler and the collector alone move a peak by about this much. */
const NOISE_MEGABYTES = 30;
/** The young generation would otherwise grow by some tens of megabytes, whatever the work. */
const SMALL_YOUNG_GENERATION = '--max-semi-space-size=2';

/** Each feature at `scalingSize` and ten times that, sorted by descending ratio of measured to expected growth. */
export function runScalingCheck({ isSelected, seed, seconds = 0.3 }: CheckOptions): string {
  const rows = FEATURES.flatMap((feature, index) => {
    const { name, scalingSize, unit, growth } = feature;
    if (!isSelected(name) || !isInstalled(feature)) return [];
    console.error(`Scaling ${name}`);
    const [small, large] = [scalingSize, SIZE_FACTOR * scalingSize].map((size) =>
      runInSubprocess<Cost>('scale-one.js', [index, size, seed, seconds], [SMALL_YOUNG_GENERATION]),
    );
    const [expectedTimeGrowth, expectedMemoryGrowth] = [
      SIZE_FACTOR ** growth.time,
      SIZE_FACTOR ** (growth.memory ?? Infinity),
    ];
    const timeGrowth = large.seconds / small.seconds;
    const [before, after] = [small, large].map(({ megabytes }) => Math.max(megabytes, 1));
    const memory = [
      `${Math.round(before)} to ${Math.round(after)} MB`,
      `${formatNumber(after / before, 2)} (${expectedMemoryGrowth})`,
    ];
    const cells = [
      name,
      `${scalingSize.toLocaleString('en')} to ${formatSize(SIZE_FACTOR * scalingSize, unit)}`,
      `${formatDuration(small.seconds)} to ${formatDuration(large.seconds)}`,
      `${formatNumber(timeGrowth, 2)} (${expectedTimeGrowth})`,
      ...(growth.memory === undefined ? ['not measured', ''] : memory),
      formatVerdict({
        time: timeGrowth <= TOLERANCE_FACTOR * expectedTimeGrowth,
        memory: after <= TOLERANCE_FACTOR * expectedMemoryGrowth * before + NOISE_MEGABYTES,
      }),
    ];
    return [{ cells, excess: timeGrowth / expectedTimeGrowth }];
  });
  return formatMarkdownTable(
    ['Feature', 'Size', 'Time', 'Growth (needed)', 'Added memory', 'Growth (needed)', 'Result'],
    rows.sort((a, b) => b.excess - a.excess).map(({ cells }) => cells),
  );
}
