import type { PredictOptions } from './blocks.js';
import { extent } from './coding.js';
import type { Dataset } from './dataset.js';
import { selectEvenRanks } from './even-sample.js';
import { formatList, formatNumber, formatValue } from './format.js';
import { gatherValues, type Points, zipObject } from './points.js';
import type { IntervalOptions, Model } from './strategies.js';

const MAX_PROBED_RUN_COUNT = 24;
/**
 * A probe is `run + step * (otherRun - run)`: a run, a point between runs, or an extrapolation.
 * An interpolator can differ only between the runs, and a clamped model only far from them.
 */
const PROBE_STEPS = [0, 0.4, -10];
/** Rounding error allowed to a loader, relative to the range of y and to the value compared. */
const RANGE_TOLERANCE = 1e-9;
const VALUE_TOLERANCE = 1e-12;
const INTERVAL_OPTIONS: readonly IntervalOptions[] = [{}, { of: 'run', level: 0.8, runs: 2 }];

interface Query {
  readonly description: string;
  /** One value per point, or the lower bounds followed by the upper bounds. */
  readonly evaluate: (model: Model, x: Points, options?: PredictOptions) => number[];
}

const QUERIES: readonly Query[] = [
  { description: 'predict()', evaluate: (model, x, options) => [...model.predict(x, options)] },
  {
    description: 'standardErrors()',
    evaluate: (model, x, options) => [...(model.standardErrors?.(x, options) ?? [])],
  },
  ...INTERVAL_OPTIONS.map(
    (intervalOptions): Query => ({
      description: `intervals() of a ${intervalOptions.of ?? 'mean'}`,
      evaluate(model, x, options) {
        const bounds = model.intervals?.(x, { ...intervalOptions, ...options });
        return bounds ? [...bounds.lower, ...bounds.upper] : [];
      },
    }),
  ),
];

/** Describes the first result in which `loaded` differs from `fitted`; undefined if there is none. */
export function findModelDifference(
  fitted: Model,
  loaded: Model,
  data: Dataset,
): string | undefined {
  for (const method of ['standardErrors', 'intervals'] as const) {
    if (Boolean(fitted[method]) !== Boolean(loaded[method]))
      return `only the ${fitted[method] ? 'fitted' : 'loaded'} model has ${method}()`;
  }
  const [minY, maxY] = extent(data.y);
  const isClose = (expected: number, actual: number): boolean =>
    Object.is(expected, actual) ||
    (Number.isFinite(expected) &&
      Math.abs(expected - actual) <=
        RANGE_TOLERANCE * (maxY - minY) + VALUE_TOLERANCE * Math.abs(expected));

  for (const { columns, blocks } of createProbes(data)) {
    for (const { description, evaluate } of QUERIES) {
      const [expected, actual] = [fitted, loaded].map((model) =>
        captureError(() => evaluate(model, zipObject(data.inputs, columns), blocks && { blocks })),
      );
      // Both may throw, as standardErrors() does when there are no residual degrees of freedom.
      if (expected instanceof Error && actual instanceof Error) continue;
      if (actual instanceof Error) return `${description} throws after loading (${actual.message})`;
      if (expected instanceof Error)
        return `${description} throws only before saving (${expected.message})`;
      const index = expected.findIndex((value, position) => !isClose(value, actual[position]));
      if (index < 0) continue;
      const row = index % columns[0].length;
      const location = [
        ...data.inputs.map((name, input) => `${name} = ${formatNumber(columns[input][row], 6)}`),
        ...(blocks ? [`block ${formatValue(blocks[row])}`] : []),
      ];
      return `${description} gives ${expected[index]} before and ${actual[index]} after, at ${formatList(location)}`;
    }
  }
  return undefined;
}

interface Probe {
  readonly columns: Float64Array[];
  /** One block per point. Undefined for the average block. */
  readonly blocks?: string[];
}

/** Batches of points for the average block and, if `data` has blocks, one that covers every block. */
function createProbes(data: Dataset): Probe[] {
  const rows = selectEvenRanks(data.n, MAX_PROBED_RUN_COUNT);
  const sample = data.columns.map((column) => gatherValues(column, rows));
  const offset = Math.ceil(rows.length / 3);
  const probes = PROBE_STEPS.map((step) => ({
    columns: sample.map((column) =>
      column.map((value, row) => value + step * (column[(row + offset) % rows.length] - value)),
    ),
  }));
  if (!data.blocks) return probes;
  const { names } = data.blocks;
  const indices = Array.from({ length: Math.max(rows.length, names.length) }, (_, index) => index);
  const sampleRows = indices.map((index) => index % rows.length);
  return [
    ...probes,
    {
      columns: sample.map((column) => gatherValues(column, sampleRows)),
      blocks: indices.map((index) => names[index % names.length]),
    },
  ];
}

function captureError(evaluate: () => number[]): number[] | Error {
  try {
    return evaluate();
  } catch (error) {
    return error instanceof Error ? error : new Error(formatValue(error));
  }
}
