import { RidgelineError } from './errors.js';
import { formatValue } from './format.js';
import type { Bandwidths } from './strategies.js';

/**
 * Expands any of the three shapes to one bandwidth per run and input: that of run i for input j is
 * at `j * stride + i`. It throws `invalid-option` for a wrong shape or a negative or non-finite
 * value.
 */
export function expandBandwidths(
  bandwidths: Bandwidths,
  runCount: number,
  inputCount: number,
  stride: number = runCount,
  target: Float64Array = new Float64Array(stride * inputCount),
): Float64Array {
  const isPerRun = Array.isArray(bandwidths) && Array.isArray(bandwidths[0]);
  if (isPerRun && bandwidths.length !== runCount)
    throw createShapeError(bandwidths, runCount, inputCount);
  for (let run = 0; run < runCount; run++) {
    const row: unknown = isPerRun ? bandwidths[run] : bandwidths;
    const isScalar = row === bandwidths && typeof row === 'number';
    if (!isScalar && !(Array.isArray(row) && row.length === inputCount)) {
      throw createShapeError(bandwidths, runCount, inputCount);
    }
    for (let input = 0; input < inputCount; input++) {
      const value: unknown = Array.isArray(row) ? row[input] : row;
      if (typeof value !== 'number' || !(value >= 0 && value < Infinity)) {
        throw new RidgelineError(
          'invalid-option',
          `The bandwidth of run ${run + 1} for input ${input + 1} is ${formatValue(value)}. A bandwidth must be finite and not negative.`,
        );
      }
      target[input * stride + run] = value;
    }
  }
  return target;
}

function createShapeError(
  bandwidths: Bandwidths,
  runCount: number,
  inputCount: number,
): RidgelineError {
  return new RidgelineError(
    'invalid-option',
    `The bandwidths have the wrong shape: ${formatValue(bandwidths)}. Give one number, a plain array of ${inputCount} (one per input), or ${runCount} such arrays (one per run).`,
  );
}
