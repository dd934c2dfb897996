import type { Dense } from '@ridgeline/numerics';
import { type Kernels, withScratch } from '@ridgeline/numerics/internal';
import type { Activation } from './activations.js';

/** `widths` lists the input count, the unit count of each hidden layer, and 1 for the output. */
export interface Architecture {
  readonly widths: readonly number[];
  readonly activation: Activation;
}

/** A layer's parameters are a matrix with a column for each unit: its weights, then its bias. */
interface Layer {
  readonly inputs: number;
  readonly units: number;
  /** The index of the matrix's first entry in the parameter vector. */
  readonly offset: number;
}

/** A network's forward and backward passes over one set of points. */
export interface Passes {
  /** Adds the output at each point to `sums`, which defaults to zeros, and returns it. */
  computeOutputs(parameters: Float64Array, sums?: Float64Array): Float64Array;
  /** Returns the weighted sum of squared errors, and writes half its gradient to `gradient`. */
  computeSquaredError(parameters: Float64Array, y: Float64Array, weights: Float64Array): number;
  readonly gradient: Float64Array;
}

export function listLayers(widths: readonly number[]): Layer[] {
  return widths.slice(1).map((units, index) => ({
    inputs: widths[index],
    units,
    offset: countParameters(widths.slice(0, index + 1)),
  }));
}

export function countParameters(widths: readonly number[]): number {
  return widths.slice(1).reduce((sum, units, index) => sum + units * (widths[index] + 1), 0);
}

/** The maximum rows in one pass, so that the layers' buffers fit in the CPU cache. */
const MAX_BATCH_SIZE = 64;

/**
 * Calls `use` with the passes over `points`. They use scratch memory, valid only during the call.
 */
export function withPasses<Result>(
  { widths, activation }: Architecture,
  points: Dense,
  use: (passes: Passes) => Result,
): Result {
  const layers = listLayers(widths);
  const batches = Math.ceil(points.rows / MAX_BATCH_SIZE);
  const rows = 8 * Math.ceil(points.rows / Math.max(batches, 1) / 8);
  const batchLength = rows * (points.columns + 1);
  const count = countParameters(widths);
  const perLayer = layers.flatMap(({ units }) => [rows * (units + 1), rows * units, rows * units]);

  return withScratch([count, count, batches * batchLength, ...perLayer], (arrays, kernels) => {
    const [current, gradient, stored, ...rest] = arrays;
    storeBatches(points, rows, stored);
    const stages = layers.map((layer, index): LayerBuffers => {
      // The column after a layer's values is all ones, which the next layer's bias multiplies.
      const [values, derivatives, errors] = [
        rest[3 * index].fill(1),
        rest[3 * index + 1],
        rest[3 * index + 2],
      ];
      return { values: values.subarray(0, rows * layer.units), derivatives, errors, ...layer };
    });
    const output = stages[stages.length - 1];
    const workspace = { stages, rows, current, gradient, activation, kernels };
    const visitBatches = (
      parameters: Float64Array,
      visit: (first: number, size: number, input: number) => void,
    ): void => {
      current.set(parameters);
      for (let batch = 0; batch < batches; batch++) {
        const input = stored.byteOffset + 8 * batch * batchLength;
        propagateForward(workspace, input);
        visit(batch * rows, Math.min(rows, points.rows - batch * rows), input);
      }
    };
    return use({
      gradient,
      computeOutputs(parameters, sums = new Float64Array(points.rows)) {
        const { values } = output;
        visitBatches(parameters, (first, size) => {
          for (let row = 0; row < size; row++) sums[first + row] += values[row];
        });
        return sums;
      },
      computeSquaredError(parameters, y, weights) {
        const { values, errors } = output;
        let total = 0;
        gradient.fill(0);
        visitBatches(parameters, (first, size, input) => {
          let sum = 0;
          for (let row = 0; row < size; row++) {
            const error = values[row] - y[first + row];
            errors[row] = weights[first + row] * error;
            sum += errors[row] * error;
          }
          for (let row = size; row < rows; row++) errors[row] = 0;
          total += sum;
          propagateBackward(workspace, input);
        });
        return total;
      },
    });
  });
}

/**
 * A layer with its buffers: for each row and unit, f(z), f'(z) and the derivative of the loss with
 * respect to z.
 */
interface LayerBuffers extends Layer {
  readonly values: Float64Array;
  readonly derivatives: Float64Array;
  readonly errors: Float64Array;
}

interface Workspace {
  readonly stages: readonly LayerBuffers[];
  readonly rows: number;
  readonly current: Float64Array;
  readonly gradient: Float64Array;
  readonly activation: Activation;
  readonly kernels: Kernels;
}

/** Stores each batch as a separate column-major matrix, with a last column of ones. */
function storeBatches(points: Dense, rows: number, stored: Float64Array): void {
  for (let first = 0, offset = 0; first < points.rows; first += rows, offset += rows) {
    const size = Math.min(rows, points.rows - first);
    for (let input = 0; input < points.columns; input++, offset += rows) {
      const start = input * points.rows + first;
      stored.set(points.values.subarray(start, start + size), offset);
    }
    stored.fill(1, offset, offset + rows);
  }
}

function propagateForward(
  { stages, rows, current, activation, kernels }: Workspace,
  input: number,
): void {
  for (let index = 0; index < stages.length; index++) {
    const { inputs, units, offset, values, derivatives } = stages[index];
    const source = index === 0 ? input : stages[index - 1].values.byteOffset;
    const matrix = current.byteOffset + 8 * offset;
    kernels.multiplyTall(values.byteOffset, source, rows, inputs + 1, matrix, 1, inputs + 1, units);
    if (index < stages.length - 1) activation.apply(values, derivatives, kernels);
  }
}

function propagateBackward(
  { stages, rows, current, gradient, kernels }: Workspace,
  input: number,
): void {
  for (let index = stages.length - 1; index >= 0; index--) {
    const { inputs, units, offset, errors } = stages[index];
    const source = index === 0 ? input : stages[index - 1].values.byteOffset;
    const target = gradient.byteOffset + 8 * offset;
    kernels.addCrossProduct(target, source, inputs + 1, errors.byteOffset, units, rows, rows);
    if (index === 0) return;
    const earlier = stages[index - 1].errors.byteOffset;
    const matrix = current.byteOffset + 8 * offset;
    kernels.multiplyTall(earlier, errors.byteOffset, rows, units, matrix, inputs + 1, 1, inputs);
    kernels.multiplyEntries(
      earlier,
      earlier,
      stages[index - 1].derivatives.byteOffset,
      rows * inputs,
    );
  }
}
