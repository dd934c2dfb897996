import * as Plot from '@observablehq/plot';
import type { Slice } from '@ridgeline/analysis';
import { extent, type Goal } from '@ridgeline/core';
import { formatNumber } from '@ridgeline/core/internal';
import { type ContourMultiPolygon, interpolateBlues, ticks } from 'd3';
import { type Html, html } from '../page/html.js';
import { listMeasuredRuns, type PlottedAnalysis } from '../page/plotted-analysis.js';
import { COLOUR } from '../page/style.js';
import {
  computeMargins,
  createAxis,
  createRunMarks,
  createStarMark,
  HALO,
  type Point,
  renderTitledPlot,
} from './draw.js';
import { buildOutlines, type Outlines } from './outlines.js';

interface Layers {
  readonly marks: Plot.Markish[];
  readonly labelled: readonly { readonly outline: ContourMultiPolygon; readonly text: string }[];
}

/** One response's contours. The levels span its predictions within the tested region. */
export function renderContourFigure(
  analysis: PlottedAnalysis,
  slice: Slice,
  response: string,
): Html {
  const values = slice.predicted[response];
  const tested = values.filter((_, cell) => slice.inside[cell]);
  const [min, max] = extent(tested.length > slice.size ? tested : values);
  const isConstant = max - min <= 1e-9 * Math.abs(max);
  const levels = isConstant ? [] : ticks(min, max, 6);
  const getBandColour = (band: number): string =>
    interpolateBlues(0.05 + (0.6 * band) / (levels.length || 1));
  const title = isConstant ? `${response}: ${formatNumber(max)} throughout` : response;

  return renderSliceFigure(
    analysis,
    slice,
    title,
    listMeasuredRuns(analysis.plots, response),
    ({ traceContour }) => {
      const labelled = levels.map((level) => ({
        outline: traceContour(values, level),
        text: formatNumber(level, 10),
      }));
      const bands = labelled.map(({ outline }, index) =>
        Plot.geo(outline, { fill: getBandColour(index + 1), stroke: '#27506f', strokeWidth: 0.6 }),
      );
      return { marks: [Plot.frame({ fill: getBandColour(0) }), ...bands], labelled };
    },
  );
}

/** Each response's lines differ in dash as well as in colour. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3', '14 4'];
const LINE_COLOURS = [COLOUR.model, COLOUR.ink, '#009e73', '#cc79a7'];

/** The region that meets every limit, with a contour line at each limit. */
export function renderOverlayFigure(analysis: PlottedAnalysis, slice: Slice): Html {
  const isMet = slice.acceptable?.some((acceptable, cell) => acceptable && slice.inside[cell]);
  const unmetTitle = analysis.recommendation
    ? 'Limits met only at the star'
    : 'No point meets every limit';
  const goals = analysis.goals.map((goal, index) => ({
    response: goal.response,
    limits: listGoalBounds(goal),
    width: (goal.high ?? 0) - (goal.low ?? 0) || 1,
    stroke: LINE_COLOURS[index % LINE_COLOURS.length],
    strokeDasharray: DASHES[index % DASHES.length],
  }));
  const limits = goals.flatMap(({ response, limits: goalBounds, width, ...line }) =>
    goalBounds.map(({ limit, sign }) => ({
      line,
      slack: slice.predicted[response].map((value) => (sign * (value - limit)) / width),
    })),
  );
  // The minimum slack crosses zero between grid points, so its contour follows the contours of the limits.
  const minSlack = slice.inside.map((_, cell) =>
    Math.min(...limits.map(({ slack }) => slack[cell])),
  );
  const title = isMet ? 'Where every limit is met' : unmetTitle;
  const plot = renderSliceFigure(
    analysis,
    slice,
    title,
    analysis.plots.runs,
    ({ traceContour }) => ({
      marks: [
        Plot.geo(traceContour(minSlack, 0), { fill: COLOUR.acceptable }),
        ...limits.map(({ slack, line }) =>
          Plot.geo(traceContour(slack, 0), { ...line, strokeWidth: 1.4 }),
        ),
      ],
      labelled: [],
    }),
  );
  const legend = goals.map(({ response, limits: goalBounds, stroke, strokeDasharray }) => {
    const bounds = goalBounds.map(
      ({ limit, sign }) => `${sign > 0 ? '≥' : '≤'} ${formatNumber(limit, 6)}`,
    );
    return html`<div><svg viewBox="0 0 28 8" aria-hidden="true"><path d="M0,4H28" stroke="${stroke}" stroke-width="1.6" stroke-dasharray="${strokeDasharray}"/></svg> ${response} ${bounds.join(' and ')}</div>`;
  });
  return html`<div class="keyed">${plot}<div class="key note">${legend}</div></div>`;
}

/** The values beyond which a response is unacceptable. The sign points to the acceptable side. */
function listGoalBounds({ kind, low, high }: Goal): { limit: number; sign: number }[] {
  return [
    ...(kind !== 'minimize' && low !== undefined ? [{ limit: low, sign: 1 }] : []),
    ...(kind !== 'maximize' && high !== undefined ? [{ limit: high, sign: -1 }] : []),
  ];
}

const MAX_OBSTACLE_COUNT = 40;

function renderSliceFigure(
  { ranges, plots }: PlottedAnalysis,
  slice: Slice,
  title: string,
  runs: readonly { readonly settings: Readonly<Record<string, number>> }[],
  buildLayers: (outlines: Outlines) => Layers,
): Html {
  const { x, y } = slice;
  const points = runs.map(({ settings }): Point => [settings[x], settings[y]]);
  const optimum: Point = [plots.through[x], plots.through[y]];
  const obstacles = points.length <= MAX_OBSTACLE_COUNT ? points : [];
  const outlines = buildOutlines(slice, [ranges[x], ranges[y]], [optimum, ...obstacles]);
  const { marks, labelled } = buildLayers(outlines);
  const labels = labelled.flatMap(({ outline, text }) => {
    const position = outlines.findLabelPosition(outline);
    return position ? [Plot.text([position], { ...HALO, text: () => text, fontSize: 11 })] : [];
  });
  return renderTitledPlot(title, {
    width: 300,
    height: 280,
    ...computeMargins(ticks(...ranges[y], 5)),
    x: createAxis(x, ranges[x]),
    y: createAxis(y, ranges[y]),
    marks: [
      ...marks,
      Plot.geo(outlines.untested, { fill: COLOUR.untested, fillOpacity: 0.88, stroke: '#888' }),
      Plot.frame({ stroke: '#666', strokeWidth: 1.5 }),
      createRunMarks(points),
      ...labels,
      createStarMark(optimum),
    ],
  });
}
