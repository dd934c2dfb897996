import type { Dataset } from '@ridgeline/core';
import { computeFTailProbability } from '@ridgeline/numerics/internal';
import type { OlsModel } from '@ridgeline/smoothers';

/** The residual diagnostics of one run under the polynomial. */
export interface RunDiagnostics {
  /** Its row in the file. */
  readonly row: number;
  readonly actual: number;
  readonly fitted: number;
  readonly leverage: number;
  /** The residual over its standard error, both without this run. Null where that is undefined. */
  readonly studentized: number | null;
  readonly cooksDistance: number | null;
  /** Whether the p-value of `studentized` is below 0.02, or below 0.4 / n for n > 20 runs. */
  readonly suspect: boolean;
}

const SUSPECT_P = 0.02;
/** No smaller studentized residual is suspect, so its p-value is not computed. */
const MIN_SUSPECT_RESIDUAL = 2;
const TOLERANCE = 1e-10;

/** Diagnoses the runs at the indexes `runs` of `data`. `rows` holds each run's row in the file. */
export function computeRunDiagnostics(
  data: Dataset,
  rows: readonly number[],
  model: OlsModel,
  runs: readonly number[],
): RunDiagnostics[] {
  const { fitted, leverages, sse, r2 = 1 } = model.summary();
  const { residualDf } = model;
  return runs.map((run) => {
    const leverage = leverages?.[run] ?? 0;
    const residual = data.y[run] - fitted[run];
    const runSse = residual ** 2 / (1 - leverage);
    const isDefined = leverage < 1 - TOLERANCE && r2 < 1 - TOLERANCE ** 1.5;
    const deletedSse = sse - runSse;
    const studentized =
      isDefined && residualDf > 1 && deletedSse > TOLERANCE * sse
        ? Math.sign(residual) * Math.sqrt((runSse * (residualDf - 1)) / deletedSse)
        : null;
    // The significance level falls with the run count, to correct for multiple comparisons.
    const level = Math.min(SUSPECT_P, 0.4 / data.n);
    return {
      row: rows[run],
      actual: data.y[run],
      fitted: fitted[run],
      leverage,
      studentized,
      cooksDistance: isDefined
        ? (runSse * leverage * residualDf) / ((1 - leverage) * sse * (data.n - residualDf))
        : null,
      suspect:
        studentized !== null &&
        Math.abs(studentized) > MIN_SUSPECT_RESIDUAL &&
        computeFTailProbability(studentized ** 2, 1, residualDf - 1) < level,
    };
  });
}
