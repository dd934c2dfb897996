import { type Context, type Domain, extent, type Goal, toRows } from '@ridgeline/core';
import { decodePoint, getRow, sampleEvenly, zipObject } from '@ridgeline/core/internal';
import { computeTCriticalValue } from '@ridgeline/numerics/internal';
import { desirability } from '@ridgeline/optimizers';
import type { QuadraticAnalysis } from './classical/quadratic.js';
import type { Runs } from './columns/runs.js';
import { writeRunSheet } from './next/run-sheet.js';
import type { Plots, PlottedRun, Profile, Slice } from './plot-data.js';
import { computeProfileCurve } from './profile-curve.js';
import { mapTasks, splitContext } from './progress.js';
import { createReportModelFile } from './report-model-file.js';
import type { FittedResponse } from './response.js';

const GRID_SIZE = 61;
const PROFILE_POINT_COUNT = 41;
/** Slices are drawn for each pair among this many inputs. */
const MAX_SLICED_INPUT_COUNT = 3;
const MAX_PLOTTED_RUN_COUNT = 1000;

interface PlotSource {
  readonly runs: Runs;
  readonly responses: readonly FittedResponse[];
  readonly goals: readonly Goal[];
  /** The tested region. */
  readonly domain: Domain;
  readonly through: Readonly<Record<string, number>>;
  readonly plannedRuns: readonly Readonly<Record<string, number>>[];
}

export function buildPlots(
  { runs, responses, goals, domain, through, plannedRuns }: PlotSource,
  context: Context,
): Plots {
  const [profileContext, sliceContext] = splitContext(context, [1, 3]);
  const { inputs } = runs;
  const names = responses.map(({ response }) => response);
  const centre = inputs.map((name) => through[name]);
  const ranges = inputs.map((name) => extent(runs.tested[name]));
  const createLevels = (axis: number, count: number): number[] =>
    Array.from(
      { length: count },
      (_, index) =>
        decodePoint({ lower: [ranges[axis][0]], upper: [ranges[axis][1]] }, [
          index / (count - 1),
        ])[0],
    );
  const toSettings = (points: readonly number[][]): Record<string, number>[] =>
    points.map((point) => zipObject(inputs, point));
  const checkContainment = (points: readonly Record<string, number>[]): boolean[] =>
    points.map((point) => domain.contains(domain.inputs.map((name) => point[name])));

  const profiles = mapTasks(inputs, profileContext, (input, _context, axis): Profile => {
    const values = createLevels(axis, PROFILE_POINT_COUNT);
    const points = toSettings(values.map((value) => centre.with(axis, value)));
    const curves = responses.map(({ model }) => computeProfileCurve(model, points));
    return { input, values, inside: checkContainment(points), responses: zipObject(names, curves) };
  });

  const buildSlice = (xAxis: number, yAxis: number): Slice => {
    const points = toSettings(
      createLevels(yAxis, GRID_SIZE).flatMap((y) =>
        createLevels(xAxis, GRID_SIZE).map((x) => centre.with(xAxis, x).with(yAxis, y)),
      ),
    );
    const predicted = responses.map(({ model }) => [...model.predict(points)]);
    const isAcceptable = (values: readonly number[]): boolean =>
      goals.every((goal, index) => desirability(goal, values[index]) > 0);
    const acceptable = goals[0].low === undefined ? null : toRows(predicted).map(isAcceptable);
    return {
      x: inputs[xAxis],
      y: inputs[yAxis],
      size: GRID_SIZE,
      predicted: zipObject(names, predicted),
      inside: checkContainment(points),
      acceptable,
    };
  };
  const slicedAxes = findInfluentialInputs(profiles, responses);
  const axisPairs = slicedAxes.flatMap((xAxis, index) =>
    slicedAxes.slice(index + 1).map((yAxis) => [xAxis, yAxis]),
  );

  return {
    through,
    slices: mapTasks(axisPairs, sliceContext, ([xAxis, yAxis]) => buildSlice(xAxis, yAxis)),
    profiles,
    runs: samplePlottedRuns(responses),
    runSheet: writeRunSheet(runs, plannedRuns),
    normalScores: zipObject(
      names,
      responses.map(({ quadratic }) => computeNormalScores(quadratic.analysis)),
    ),
    models: zipObject(
      names,
      responses.map((response) => createReportModelFile(response, runs.block, domain)),
    ),
  };
}

/** The indexes, ascending, of the inputs whose profiles span the largest fraction of the observed ranges. */
function findInfluentialInputs(
  profiles: readonly Profile[],
  responses: readonly FittedResponse[],
): number[] {
  const computeRange = (values: ArrayLike<number>): number => extent(values)[1] - extent(values)[0];
  const influence = profiles.map((profile) =>
    responses.reduce(
      (sum, { response, data }) =>
        sum + computeRange(profile.responses[response].predicted) / (computeRange(data.y) || 1),
      0,
    ),
  );
  return [...profiles.keys()]
    .sort((a, b) => influence[b] - influence[a])
    .slice(0, MAX_SLICED_INPUT_COUNT)
    .sort((a, b) => a - b);
}

function samplePlottedRuns(responses: readonly FittedResponse[]): PlottedRun[] {
  const runIndexMaps = responses.map(({ rows }) => new Map(rows.map((row, run) => [row, run])));
  const rows = [...new Set(responses.flatMap((response) => response.rows))].sort((a, b) => a - b);
  return sampleEvenly(rows, MAX_PLOTTED_RUN_COUNT).map((row) => {
    const runs = runIndexMaps.map((runIndexByRow) => runIndexByRow.get(row) ?? -1);
    const source = runs.findIndex((run) => run >= 0);
    const { inputs, columns, blocks } = responses[source].data;
    return {
      row,
      block: blocks ? blocks.names[blocks.index[runs[source]]] : null,
      settings: zipObject(inputs, getRow(columns, runs[source])),
      responses: Object.fromEntries(
        responses.map(({ response, data }, index) => [response, data.y[runs[index]] ?? null]),
      ),
    };
  });
}

/** Blom's plotting positions. Student's t with very many degrees of freedom is the normal. */
function computeNormalScores({ diagnostics }: QuadraticAnalysis): (number | null)[] {
  const ranked = diagnostics
    .filter(({ studentized }) => studentized !== null)
    .sort((a, b) => (a.studentized ?? 0) - (b.studentized ?? 0));
  const scores = new Map(
    ranked.map((run, rank) => [
      run,
      computeTCriticalValue((2 * (rank + 0.625)) / (ranked.length + 0.25) - 1, 1e6),
    ]),
  );
  return diagnostics.map((run) => scores.get(run) ?? null);
}
