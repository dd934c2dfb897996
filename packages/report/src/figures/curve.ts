import * as Plot from '@observablehq/plot';
import { extent } from '@ridgeline/core';
import { ticks } from 'd3';
import type { Html } from '../page/html.js';
import { listMeasuredRuns, type PlottedAnalysis } from '../page/plotted-analysis.js';
import { COLOUR } from '../page/style.js';
import {
  computeMargins,
  createAxis,
  createRunMarks,
  createStarMark,
  renderTitledPlot,
} from './draw.js';
import { findUntestedIntervals } from './profile-layer.js';

/** With one input, the whole surface is a curve through the runs. */
export function renderCurveFigure(analysis: PlottedAnalysis, response: string): Html {
  const { plots, recommendation, closest } = analysis;
  const [{ input, values, inside, responses }] = plots.profiles;
  const { predicted, lower, upper } = responses[response];
  const runs = listMeasuredRuns(plots, response);
  const optimum = recommendation ?? closest;
  return renderTitledPlot(response, {
    width: 500,
    height: 320,
    ...computeMargins(ticks(...extent(runs.map(({ value }) => value)), 5)),
    x: { ...createAxis(input), inset: 8 },
    y: { ...createAxis(response), grid: true, inset: 8 },
    marks: [
      Plot.rectX(findUntestedIntervals(values, inside), {
        x1: '0',
        x2: '1',
        fill: COLOUR.untested,
      }),
      lower &&
        upper &&
        Plot.areaY(values, { x: values, y1: lower, y2: upper, fill: COLOUR.model, opacity: 0.18 }),
      Plot.line(values, { x: values, y: predicted, stroke: COLOUR.model, strokeWidth: 2 }),
      createRunMarks(runs.map(({ settings, value }) => [settings[input], value])),
      optimum && createStarMark([optimum.settings[input], optimum.predicted[response]]),
    ],
  });
}
