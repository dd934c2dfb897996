import * as Plot from '@observablehq/plot';
import type { RunDiagnostics } from '@ridgeline/analysis';
import { extent } from '@ridgeline/core';
import { formatRowNumbers } from '@ridgeline/core/internal';
import { ticks } from 'd3';
import {
  computeMargins,
  createAxis,
  createRunMarks,
  HALO,
  type Point,
  renderFigureGrid,
  renderTitledPlot,
} from '../figures/draw.js';
import { renderSection } from '../page/document.js';
import { type Content, type Html, html, renderCaption } from '../page/html.js';
import { type PlottedAnalysis, renderPerResponse } from '../page/plotted-analysis.js';
import { COLOUR } from '../page/style.js';

const RESIDUAL_LABEL = 'studentized residual';
const MAX_LABELLED_RUN_COUNT = 5;

export function renderResidualsSection(analysis: PlottedAnalysis): Html {
  return renderSection('residuals', 'Residuals of the quadratic', [
    renderCaption(
      'Points should scatter about the dashed line, with no curve, funnel or drift. A suspect run is ringed, with its row number. Run order is taken to be the order of the rows.',
    ),
    renderPerResponse(analysis, (name) =>
      renderResidualPlots(
        analysis.responses[name].quadratic.diagnostics,
        analysis.plots.normalScores[name],
      ),
    ),
  ]);
}

function renderResidualPlots(
  runs: readonly RunDiagnostics[],
  scores: readonly (number | null)[],
): Content {
  if (runs.length === 0) return html`<p>Without a quadratic, there are no residuals.</p>`;
  const [min, max] = extent(runs.map(({ actual }) => actual));
  if (min === max) return html`<p>Every run gave ${min}, so there is nothing to plot.</p>`;

  const suspects = runs.filter(({ suspect }) => suspect);
  const renderScatterPlot = (
    title: string,
    [xLabel, yLabel]: readonly [string, string],
    line: 'diagonal' | 'level',
    getCoordinates: (run: RunDiagnostics, index: number) => readonly [number | null, number | null],
  ): Content => {
    const points = runs.flatMap((run, index) => {
      const [x, y] = getCoordinates(run, index);
      return x === null || y === null ? [] : [{ ...run, x, y }];
    });
    if (points.length === 0) return null;
    const reference = extent(points.map(({ x }) => x)).map(
      (x): Point => [x, line === 'level' ? 0 : x],
    );
    const suspectPoints = points.filter(({ suspect }) => suspect);
    return renderTitledPlot(title, {
      width: 260,
      height: 220,
      ...computeMargins(ticks(...extent(points.map(({ y }) => y)), 5)),
      x: { ...createAxis(xLabel), ticks: 4, inset: 10 },
      y: { ...createAxis(yLabel), inset: 14 },
      marks: [
        Plot.frame({ stroke: '#bbb' }),
        Plot.line(reference, { stroke: COLOUR.model, strokeDasharray: '4 3' }),
        createRunMarks(points.map(({ x, y }) => [x, y])),
        Plot.dot(suspectPoints, { x: 'x', y: 'y', r: 6, stroke: COLOUR.accent }),
        suspectPoints.length <= MAX_LABELLED_RUN_COUNT
          ? Plot.text(suspectPoints, {
              ...HALO,
              x: 'x',
              y: 'y',
              text: ({ row }) => `${row}`,
              dy: -13,
            })
          : null,
      ],
    });
  };
  return [
    suspects.length > 0 &&
      html`<p>Suspect: ${formatRowNumbers(suspects.map(({ row }) => row)).toLowerCase()}.</p>`,
    runs.every(({ studentized }) => studentized === null) &&
      html`<p>The fit is exact or has too few runs to spare, so its residuals cannot be judged.</p>`,
    renderFigureGrid(
      [
        renderScatterPlot(
          'Actual against predicted',
          ['predicted', 'actual'],
          'diagonal',
          (run) => [run.fitted, run.actual],
        ),
        renderScatterPlot('Against the fit', ['predicted', RESIDUAL_LABEL], 'level', (run) => [
          run.fitted,
          run.studentized,
        ]),
        renderScatterPlot(
          'Against run order',
          ['row in the file', RESIDUAL_LABEL],
          'level',
          (run) => [run.row, run.studentized],
        ),
        renderScatterPlot(
          'Normal plot',
          ['normal score', RESIDUAL_LABEL],
          'diagonal',
          (run, index) => [scores[index], run.studentized],
        ),
      ],
      'small',
    ),
  ];
}
