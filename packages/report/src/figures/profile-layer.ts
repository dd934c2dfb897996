// The dynamic layer of a profile. The page's script redraws it, so it must not depend on Plot.
import type { Interval, Profile, ProfileCurve } from '@ridgeline/analysis';
import { extent } from '@ridgeline/core';
import { formatNumber } from '@ridgeline/core/internal';
import { nice, ticks } from 'd3';
import { type Html, html } from '../page/html.js';
import { COLOUR } from '../page/style.js';

export const PROFILE_FRAME = {
  width: 270,
  height: 150,
  marginLeft: 54,
  marginRight: 16,
  marginTop: 8,
  marginBottom: 24,
} as const;

/** One scale for all of a response's profiles, so that their gradients are comparable. It includes `observed`. */
export function computeProfileScale(observed: Interval, curves: readonly ProfileCurve[]): Interval {
  const [min, max] = extent([
    ...observed,
    ...curves.flatMap(({ predicted, lower, upper }) =>
      [lower ?? predicted, upper ?? predicted].flat(),
    ),
  ]);
  const isConstant = max - min <= 1e-9 * Math.abs(max);
  const padding = isConstant ? Math.abs(max) / 10 || 1 : 0;
  return nice(min - padding, max + padding, 8);
}

export function renderProfileLayer(
  { values, inside }: Pick<Profile, 'values' | 'inside'>,
  { predicted, lower, upper }: ProfileCurve,
  scale: Interval,
  current: { readonly setting: number; readonly predicted: number },
): Html {
  const { width, height, marginLeft: left, marginTop: top } = PROFILE_FRAME;
  const [right, bottom] = [width - PROFILE_FRAME.marginRight, height - PROFILE_FRAME.marginBottom];
  const scaleX = createPixelScale(extent(values), left, right);
  const scaleY = createPixelScale(scale, bottom, top);
  const formatVertices = (curve: readonly number[]): string[] =>
    curve.map((value, index) => `${scaleX(values[index])},${scaleY(value)}`);

  const untestedPaths = findUntestedIntervals(values, inside).map(
    ([from, to]) => `M${scaleX(from)},${top}H${scaleX(to)}V${bottom}H${scaleX(from)}Z`,
  );
  const levels = ticks(...scale, 4);
  const band = lower && upper && [...formatVertices(lower), ...formatVertices(upper).reverse()];
  return html`<path d="${untestedPaths.join('')}" fill="${COLOUR.untested}" opacity=".7"/>
    <path d="${levels.map((level) => `M${left},${scaleY(level)}H${right}`).join('')}" stroke="#000" opacity=".12"/>
    <g text-anchor="end" font-size="11">${levels.map((level) => html`<text x="${left - 4}" y="${scaleY(level)}" dy="4">${formatNumber(level, 10)}</text>`)}</g>
    ${band && html`<path d="M${band.join(' ')}Z" fill="${COLOUR.model}" opacity=".2"/>`}
    <path class="curve" d="M${formatVertices(predicted).join(' ')}" fill="none" stroke="${COLOUR.model}" stroke-width="2"/>
    <path d="M${scaleX(current.setting)},${top}V${bottom}" stroke="${COLOUR.accent}" stroke-dasharray="3 3"/>
    <circle cx="${scaleX(current.setting)}" cy="${scaleY(current.predicted)}" r="4" fill="${COLOUR.accent}"/>`;
}

/** The intervals of `values` outside the tested region. Each extends halfway to the adjacent tested point. */
export function findUntestedIntervals(
  values: readonly number[],
  inside: readonly boolean[],
): Interval[] {
  const computeMidpoint = (index: number, step: number): number =>
    (values[index] + (values[index + step] ?? values[index])) / 2;
  const findBoundaries = (step: number): number[] =>
    [...values.keys()]
      .filter((index) => !inside[index] && (inside[index + step] ?? true))
      .map((index) => computeMidpoint(index, step));
  const uppers = findBoundaries(1);
  return findBoundaries(-1).map((lower, index) => [lower, uppers[index]]);
}

function createPixelScale(
  [low, high]: Interval,
  from: number,
  to: number,
): (value: number) => number {
  return (value) => Number((from + ((to - from) * (value - low)) / (high - low || 1)).toFixed(1));
}
