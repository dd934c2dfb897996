import type { BandwidthProblem, BandwidthSelector, FitSummary } from '@ridgeline/core';
import { CholeskyDecomposition, inverse, Matrix, solve } from 'ml-matrix';

/** As in `llr`: a smaller pivot of the local covariance makes the fit degenerate. */
const MIN_PIVOT = 1e-9;

/** The same selector, with each candidate assessed by the paper's matrices as they are printed. */
export function withReferenceAssessor(selector: BandwidthSelector): BandwidthSelector {
  return {
    name: `literal ${selector.name}`,
    select: (problem, context) =>
      selector.select({ ...problem, assess: createReferenceAssessor(problem) }, context),
  };
}

/** For a bandwidth for each run and input. Its summaries hold only what PRESS** reads. */
function createReferenceAssessor({ points, y }: BandwidthProblem): BandwidthProblem['assess'] {
  const n = y.length;
  const X = new Matrix(points.map((point) => [1, ...point]));
  const Y = Matrix.columnVector(y);
  const planeSse = X.mmul(solve(X, Y)).sub(Y).norm() ** 2;

  /** Row i of the smoother, x_i'(X'WX)^-1 X'W. Undefined where X'WX is nearly singular. */
  const computeSmootherRow = (run: number, logWeights: number[]): Matrix | undefined => {
    const maxLogWeight = Math.max(...logWeights);
    const W = Matrix.diag(logWeights.map((logWeight) => Math.exp(logWeight - maxLogWeight)));
    const XtW = X.transpose().mmul(W);
    const XtWX = XtW.mmul(X);
    return isWellConditioned(XtWX) ? X.getRowVector(run).mmul(inverse(XtWX)).mmul(XtW) : undefined;
  };

  return (bandwidths) => {
    const b = bandwidths as number[][];
    let [press, sse, trace] = [0, 0, 0];
    for (let run = 0; run < n; run++) {
      const logWeights = points.map((point, other) =>
        point.reduce((sum, u, j) => sum - ((u - points[run][j]) / (b[other][j] || 1e-12)) ** 2, 0),
      );
      const looRow = computeSmootherRow(run, logWeights.with(run, -Infinity));
      if (!looRow) return { degenerate: true } as FitSummary;
      press += (y[run] - looRow.mmul(Y).get(0, 0)) ** 2;
      // Where the run outweighs all the others, the fit passes through it.
      const row = computeSmootherRow(run, logWeights) ?? Matrix.zeros(1, n).set(0, run, 1);
      sse += (y[run] - row.mmul(Y).get(0, 0)) ** 2;
      trace += row.get(0, run);
    }
    const pressStarStar = press / (n - trace + (n - X.columns) * (1 - sse / planeSse));
    return { degenerate: false, pressStarStar } as FitSummary;
  };
}

/** After the intercept's, the pivots of X'WX are those of the covariance, times the total weight. */
function isWellConditioned(XtWX: Matrix): boolean {
  const symmetric = XtWX.transpose().add(XtWX).div(2);
  const roots = new CholeskyDecomposition(symmetric).lowerTriangularMatrix.diag();
  return roots.every((root) => root ** 2 >= MIN_PIVOT * XtWX.get(0, 0));
}
