import type { Analysis, Interval } from '@ridgeline/analysis';
import { formatNumber, formatToScale } from '@ridgeline/core/internal';

export const MISSING_VALUE = '–';

export function formatStatistic(value: number | null | undefined, digits: number = 4): string {
  if (value === null || value === undefined) return MISSING_VALUE;
  const text = formatNumber(value, digits);
  return value !== 0 && Math.abs(value) < 1e-4 ? Number(text).toExponential() : text;
}

export function formatPValue(p: number | null): string {
  return p !== null && p < 0.001 ? '< 0.001' : formatStatistic(p, 2);
}

function formatInterval(interval: Interval | null, width: number): string {
  return interval?.map((end) => formatToScale(end, width, 3)).join(' to ') ?? MISSING_VALUE;
}

export function getIntervalWidth(interval: Interval | null): number {
  return interval ? interval[1] - interval[0] : 0;
}

/** A prediction and its intervals for the mean and for one run, all to the same decimal place. */
export function formatPredictionCells(
  value: number,
  mean: Interval | null,
  run: Interval | null,
): string[] {
  const width = getIntervalWidth(run);
  return [formatToScale(value, width, 3), formatInterval(mean, width), formatInterval(run, width)];
}

/** To a thousandth of the input's tested range. */
export function formatSetting(value: number, range: Interval): string {
  return formatToScale(value, getIntervalWidth(range), 4);
}

export function formatSettingCells(
  { inputs, ranges }: Analysis,
  settings: Readonly<Record<string, number>> | null,
): string[] {
  return inputs.map((name) =>
    settings && Object.hasOwn(settings, name)
      ? formatSetting(settings[name], ranges[name])
      : MISSING_VALUE,
  );
}
