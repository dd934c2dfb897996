/** The runs in the SIMD kernels' layout: each column is padded to an even `stride`. */
export interface LocalRuns {
  readonly n: number;
  readonly inputs: number;
  readonly stride: number;
  /** The coded inputs, then y. */
  readonly table: Float64Array;
  /** The logarithm of each run's weight; -Infinity for padding. */
  readonly logWeights: Float64Array;
}

export function packLocalRuns(
  coded: readonly Float64Array[],
  y: Float64Array,
  weights: Float64Array | undefined,
): LocalRuns {
  const n = y.length;
  const stride = n + (n % 2);
  const table = new Float64Array((coded.length + 1) * stride);
  [...coded, y].forEach((column, index) => table.set(column, index * stride));
  const logWeights = new Float64Array(stride).fill(-Infinity, n);
  if (weights) logWeights.set(weights.map(Math.log));
  return { n, inputs: coded.length, stride, table, logWeights };
}
