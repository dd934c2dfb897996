import { toRows } from '@ridgeline/core';
import { Matrix, solve } from 'ml-matrix';
import type { Sites } from '../src/common/trend.js';
import { encodeRuns, type Hyperparameters, type Process } from '../src/kriging/process.js';

/**
 * The reference for kriging's linear algebra: the bordered system of universal kriging, built entry
 * by entry and solved by LU decomposition. It conditions on the runs with the indexes `runIndexes`,
 * and returns moments on the warped scale. The data must have no blocks.
 */
export function solveDenseProcess(
  process: Process,
  { signal, scales, curvature, bend = 0, kernelParameters = {} }: Hyperparameters,
  sites: Sites,
  runIndexes: number[] = [...process.data.y.keys()],
) {
  const { data, kernel, inputMetric, flatTerms, shrunkTerms, warp, noise } = process;
  const evaluateMonomial = (term: readonly number[], point: number[]) =>
    term.reduce((product, input) => product * point[input], 1);
  const evaluateTrend = (point: number[]) =>
    [[], ...flatTerms].map((term) => evaluateMonomial(term, point));
  const computeCovariance = (p: number[], q: number[]) => {
    const difference = p.map((value, input) => value - q[input]);
    const transformed = difference.map((value, column) =>
      inputMetric
        ? difference.reduce(
            (sum, entry, row) => sum + entry * inputMetric.metric.values[column * p.length + row],
            0,
          )
        : value,
    );
    const distance = Math.hypot(...transformed.map((value, input) => value / (2 * scales[input])));
    let covariance = signal * kernel.correlation(distance ** 2, kernelParameters);
    shrunkTerms.forEach((group, index) => {
      for (const { term, priorScale } of group) {
        const variance = [curvature, bend][index] * priorScale ** 2;
        covariance += variance * evaluateMonomial(term, p) * evaluateMonomial(term, q);
      }
    });
    return covariance;
  };

  const allRuns = toRows(encodeRuns(data).columns);
  const runs = runIndexes.map((run) => allRuns[run]);
  const queries = toRows(sites.columns);
  const zeros = evaluateTrend(runs[0]).map(() => 0);
  const bordered = new Matrix([
    ...runs.map((p, row) => [
      ...runs.map(
        (q, column) => computeCovariance(p, q) + (row === column ? noise[runIndexes[row]] : 0),
      ),
      ...evaluateTrend(p),
    ]),
    ...zeros.map((_, term) => [...runs.map((p) => evaluateTrend(p)[term]), ...zeros]),
  ]);
  const response = Matrix.columnVector([
    ...runIndexes.map((run) => warp.apply(data.y[run])),
    ...zeros,
  ]);
  const cross = new Matrix(
    queries.map((q) => [...runs.map((p) => computeCovariance(p, q)), ...evaluateTrend(q)]),
  );
  const weights = solve(bordered, response);
  const sse = response.dot(weights);
  const df = runs.length - zeros.length;
  const prior = new Matrix(queries.map((p) => queries.map((q) => computeCovariance(p, q))));
  const relativeCovariance = prior.sub(cross.mmul(solve(bordered, cross.transpose())));
  return { means: cross.mmul(weights).to1DArray(), relativeCovariance, sse, df };
}
