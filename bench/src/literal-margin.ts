/** Distances that differ by less than this are tied. */
const TIE_TOLERANCE = 1e-9;

/**
 * Equations 9 and 10 of the metric-learning paper as they are printed: every pair of rows is
 * measured, and every pair of neighbours compared. It is the oracle of the tests and the baseline
 * of the benchmark. `x` and `y` are coded to [0, 1], and row i measures with `getMetric(i)`.
 */
export function computeReferenceMargin(
  x: readonly (readonly number[])[],
  y: ArrayLike<number>,
  getMetric: (row: number) => readonly number[],
  k: number,
  epsilon: number = 1e-6,
): { f1: number; f2: number } {
  let [f1, f2] = [0, 0];
  const d = new Float64Array(x.length);
  for (let i = 0; i < x.length; i++) {
    const m = getMetric(i);
    for (let j = 0; j < x.length; j++) {
      d[j] = j === i ? Infinity : 0;
      for (let c = 0; c < m.length; c++) d[j] += m[c] * (x[i][c] - x[j][c]) ** 2;
    }
    const computeResponseGap = (j: number): number => Math.abs(y[i] - y[j]);
    const neighbours = findNearestRows(d, k);
    for (const [j, weightJ] of neighbours) {
      f1 += weightJ * d[j] * (1 - computeResponseGap(j));
      for (const [l, weightL] of neighbours) {
        const p =
          Math.max(d[l] - d[j], 0) * Math.max(computeResponseGap(j) - computeResponseGap(l), 0);
        f2 += weightJ * weightL * (p + p / (p + epsilon));
      }
    }
  }
  return { f1, f2 };
}

/** The `k` rows of smallest squared distance, with weights that sum to `k`. Rows tied with the k-th get equal fractions. */
export function findNearestRows(
  distances: Float64Array,
  k: number,
): [row: number, weight: number][] {
  const kthDistance = Math.sqrt(distances.toSorted()[k - 1]);
  const inside: number[] = [];
  const tied: number[] = [];
  for (let row = 0; row < distances.length; row++) {
    const excess = Math.sqrt(distances[row]) - kthDistance;
    if (excess <= TIE_TOLERANCE) (excess < -TIE_TOLERANCE ? inside : tied).push(row);
  }
  const tiedWeight = (k - inside.length) / tied.length;
  return [...inside, ...tied].map((row, index) => [row, index < inside.length ? 1 : tiedWeight]);
}
