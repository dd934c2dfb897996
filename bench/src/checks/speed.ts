import { formatNumber } from '@ridgeline/core/internal';
import { type Benchmark, getRowNames } from '../benchmark.js';
import {
  type CheckOptions,
  formatDuration,
  formatMarkdownTable,
  formatVerdict,
  isInstalled,
  runInSubprocess,
} from '../check.js';
import type { Outcome, SideResult } from '../run-one.js';
import { loadBenchmarks } from '../suites.js';

interface Row extends Outcome {
  readonly name: string;
  readonly benchmark: Benchmark;
}

/** Times each benchmark against its alternatives. The rows that are furthest below their targets come first. */
export async function runSpeedCheck(options: CheckOptions): Promise<string> {
  const benchmarks = await loadBenchmarks();
  let rows = timeBenchmarks(benchmarks, options);
  for (let round = 1; round < options.rounds; round++) {
    const repeatedRows = timeBenchmarks(benchmarks, options);
    rows = rows.map((row, index) => ({
      ...row,
      ours: selectFaster(row.ours, repeatedRows[index].ours),
      alternative:
        row.alternative && selectFaster(row.alternative, repeatedRows[index].alternative),
    }));
  }
  const computeTargetRatio = (row: Row): number => computeSpeedUp(row) / (getTarget(row) ?? 1);
  rows.sort((a, b) => computeTargetRatio(a) - computeTargetRatio(b));

  const formatTable = (alternative: string, hasTarget: boolean): string =>
    formatMarkdownTable(
      [
        'Work',
        'Ours',
        alternative,
        'Its time',
        'Speed-up',
        'Target',
        'Answer: ours / theirs',
        'Result',
      ],
      rows.filter(({ benchmark }) => hasTarget === 'target' in benchmark).map(formatCells),
    );
  const advice =
    rows.some((row) => row.isPeerMissing) && 'Run bench/install-peers to time the peers too.';
  return [formatTable('Fastest peer', true), formatTable('Baseline', false), advice]
    .filter(Boolean)
    .join('\n\n');
}

function timeBenchmarks(
  benchmarks: readonly Benchmark[],
  { isSelected, seed, seconds = 0 }: CheckOptions,
): Row[] {
  return benchmarks.flatMap((benchmark, index): Row[] => {
    const names = getRowNames(benchmark);
    if (!names.some(isSelected) || !isInstalled(benchmark)) return [];
    console.error(`Timing ${benchmark.name}`);
    return runInSubprocess<Outcome[]>('run-one.js', [index, seed, seconds])
      .map((outcome, stage) => ({ ...outcome, benchmark, name: names[stage] }))
      .filter(({ name }) => isSelected(name));
  });
}

function selectFaster(side: SideResult, other: SideResult | undefined): SideResult {
  return other && other.seconds < side.seconds ? other : side;
}

/** A call that takes less than this is imperceptible, so it has no target. */
const MIN_TARGETED_SECONDS = 1e-3;

function getTarget({ benchmark, ours }: Row): number | undefined {
  return ours.seconds < MIN_TARGETED_SECONDS ? undefined : benchmark.target;
}

function computeSpeedUp({ ours, alternative }: Row): number {
  return alternative ? alternative.seconds / ours.seconds : Number.MAX_VALUE;
}

function formatCells(row: Row): string[] {
  const { name, benchmark, ours, alternative, isPeerMissing } = row;
  const { maxMemoryFraction, maxMegabytes } = benchmark;
  const target = getTarget(row);
  const formatCost = (side: SideResult, withMemory: unknown): string =>
    formatDuration(side.seconds) + (withMemory ? `, ${Math.round(side.peakMegabytes)} MB` : '');
  const result = formatVerdict(evaluateConditions(row));
  return [
    name,
    formatCost(ours, maxMemoryFraction ?? maxMegabytes),
    alternative?.name ?? (isPeerMissing ? 'not installed' : ''),
    alternative ? formatCost(alternative, maxMemoryFraction) : '',
    alternative ? formatNumber(computeSpeedUp(row), 3) : '',
    target ? formatNumber(target, 3) : 'none',
    formatAnswers(row),
    isPeerMissing && result === 'met' ? '' : result,
  ];
}

function formatAnswers({ ours, alternative, difference }: Row): string {
  if (difference !== undefined) return `differ by ${formatNumber(difference ?? NaN, 2)}`;
  return [ours, alternative]
    .flatMap((side) => (side?.loss === undefined ? [] : [formatNumber(side.loss ?? NaN, 5)]))
    .join(' / ');
}

function evaluateConditions(row: Row): Record<string, boolean> {
  const { benchmark, ours, alternative, difference } = row;
  const target = getTarget(row) ?? 0;
  const { lossTolerance = 0, tolerance, maxMemoryFraction, maxMegabytes = Infinity } = benchmark;
  const allowedMegabytes = Math.min(
    maxMegabytes,
    maxMemoryFraction && alternative ? maxMemoryFraction * alternative.peakMegabytes : Infinity,
  );
  const isNoWorse =
    ours.loss !== null && (ours.loss ?? 0) <= (alternative?.loss ?? Infinity) * (1 + lossTolerance);
  return {
    slower: !alternative || alternative.seconds >= target * ours.seconds,
    // Answers that agree are equally good.
    worse: tolerance !== undefined || isNoWorse,
    differs: difference !== null && (difference ?? 0) <= (tolerance ?? 0),
    larger: ours.peakMegabytes <= allowedMegabytes,
  };
}
