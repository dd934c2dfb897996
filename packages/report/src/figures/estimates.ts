import * as Plot from '@observablehq/plot';
import type { Html } from '../page/html.js';
import { COLOUR } from '../page/style.js';
import { createAxis, renderTitledPlot, truncateText } from './draw.js';

interface Estimate {
  readonly name: string;
  readonly value: number;
  readonly standardError: number | null;
  /** Drawn filled, where the others are hollow. */
  readonly isMarked: boolean;
}

/** A dot for each model, with a bar of one standard error on either side. */
export function renderEstimatesFigure(title: string, rows: readonly Estimate[]): Html {
  const names = rows.map(({ name }) => truncateText(name, 20));
  const y = [...rows.keys()];
  const computeBarEnds = (sign: number): number[] =>
    rows.map(({ value, standardError }) => value + sign * (standardError ?? 0));
  return renderTitledPlot(title, {
    width: 340,
    height: 34 + 24 * rows.length,
    marginLeft: 16 + 7 * Math.max(...names.map(({ length }) => length)),
    marginTop: 4,
    marginBottom: 26,
    x: { ...createAxis(null), ticks: 3, grid: true, inset: 10 },
    y: { type: 'point', label: null, tickSize: 0, tickFormat: (index: number) => names[index] },
    marks: [
      Plot.ruleY(rows, {
        y,
        x1: computeBarEnds(-1),
        x2: computeBarEnds(1),
        stroke: COLOUR.model,
        strokeWidth: 2,
      }),
      Plot.dot(rows, {
        y,
        x: 'value',
        r: 4.5,
        stroke: COLOUR.model,
        fill: ({ isMarked }: Estimate) => (isMarked ? COLOUR.model : 'white'),
      }),
    ],
  });
}
