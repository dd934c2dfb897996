import { type Dataset, dataset, extent, mean, toRows } from '@ridgeline/core';
import { selectRuns } from '@ridgeline/core/internal';
import { KRIGING_PRIOR, kriging, matern52Kernel } from '@ridgeline/smoothers';
import { describe, expect, test } from 'vitest';
import {
  computeRmse,
  expectRelative,
  expectWithin,
  requireDefined,
  simulateRuns,
} from '../../../test/support.js';
import { computeLooDiagnostics } from '../src/kriging/loo-diagnostics.js';
import { encodeRuns } from '../src/kriging/process.js';
import { createWarpWeighting } from '../src/kriging/warp-weights.js';
import { fitWarpedProcesses } from '../src/kriging/warped-processes.js';
import { computeLogSumExp, normaliseLogWeights } from '../src/kriging/weights.js';
import { solveDenseProcess } from './dense-process.js';

const computePeak = ([a, b]: number[]) => 10 * Math.exp(-6 * (a - 0.6) ** 2 - 4 * (b - 0.35) ** 2);

/** 25 runs on a grid: too many to refit them all, and enough for a flat prior on the trend. */
function createGridData() {
  const x = Array.from({ length: 25 }, (_, run) => [(run % 5) / 4, Math.floor(run / 5) / 4]);
  const noise = simulateRuns(() => 0, { runs: 25, inputs: 1, noise: 0.4 }).y;
  const y = x.map((point, run) => computePeak(point) + noise[run]);
  return dataset({ x, y, weights: y.map((_, run) => 1 + (run % 2)) });
}

/** One run's residual from explicit solves without it, with the weights updated by Bayes's rule. */
function solveWithoutRun(processes: ReturnType<typeof fitWarpedProcesses>, run: number) {
  const { data } = processes[0].process;
  const trainingIndexes = [...data.y.keys()].toSpliced(run, 1);
  const site = { columns: encodeRuns(data).columns.map((column) => column.slice(run, run + 1)) };
  const byWarp = processes.map(({ process, components, logOdds }) => {
    const { warp, noise } = process;
    const solutions = components.map(({ hyperparameters, logWeight }) => {
      const solution = solveDenseProcess(process, hyperparameters, site, trainingIndexes);
      const { means, relativeCovariance, sse, df } = solution;
      // The Student t density of the omitted run, up to a constant that depends only on df.
      const squaredScale = sse * (relativeCovariance.get(0, 0) + noise[run]);
      const squaredError = (warp.apply(data.y[run]) - means[0]) ** 2;
      const logDensity =
        -(Math.log(squaredScale) + (df + 1) * Math.log1p(squaredError / squaredScale)) / 2;
      return { prediction: means[0], logWeight: logWeight - logDensity };
    });
    const logWeights = solutions.map(({ logWeight }) => logWeight);
    const logDerivatives = Array.from(data.y, (y) => Math.log(warp.differentiate(y)));
    const logEvidenceChange =
      computeLogSumExp(logWeights) -
      computeLogSumExp(components.map(({ logWeight }) => logWeight)) +
      (process.df - 1) * mean(logDerivatives.toSpliced(run, 1)) -
      process.df * mean(logDerivatives);
    const predictions = solutions.map(({ prediction }) => prediction);
    return {
      prediction: warp.invert(mean(predictions, normaliseLogWeights(logWeights))),
      logOdds: logOdds + KRIGING_PRIOR.warps.evidenceExponent * logEvidenceChange,
    };
  });
  const weights = createWarpWeighting(data)(byWarp.map(({ logOdds }) => logOdds));
  return (
    data.y[run] -
    mean(
      byWarp.map(({ prediction }) => prediction),
      weights,
    )
  );
}

function refitWithoutRun(data: Dataset, run: number) {
  const model = kriging().fit(selectRuns(data, [...data.y.keys()].toSpliced(run, 1)));
  return data.y[run] - model.predict([toRows(data.columns)[run]])[0];
}

describe.each([
  { name: 'quadrature on 25 runs', data: createGridData(), warpCount: 6, stride: 1 },
  {
    name: 'a mode search on 90 runs',
    data: dataset(simulateRuns(computePeak, { runs: 90, inputs: 2, noise: 0.4 })),
    warpCount: 1,
    stride: 9,
  },
])('the analytic leave-one-out residuals of $name', ({ data, warpCount, stride }) => {
  const processes = fitWarpedProcesses(data, matern52Kernel);
  const analytic = requireDefined(computeLooDiagnostics(processes).looResiduals);
  const runIndexes = [...data.y.keys()];

  test('are what the summary reports, apart from the extremes of y under quadrature', () => {
    expect(processes).toHaveLength(warpCount);
    const refittedValues: number[] = warpCount > 1 ? [...extent(data.y)] : [];
    const expected = runIndexes.map((run) =>
      refittedValues.includes(data.y[run]) ? refitWithoutRun(data, run) : analytic[run],
    );
    expectWithin(kriging().fit(data).summary().looResiduals, expected, 1e-12);
  });

  test('equal explicit solves without each run, at the fitted hyperparameters', () => {
    const sampledRuns = runIndexes.filter((run) => run % stride === 0);
    expectWithin(
      sampledRuns.map((run) => analytic[run]),
      sampledRuns.map((run) => solveWithoutRun(processes, run)),
      1e-7,
    );
  });

  test('approximate full refits', () => {
    const reported = requireDefined(kriging().fit(data).summary().looResiduals);
    const refitted = runIndexes.map((run) => refitWithoutRun(data, run));
    const zeros = runIndexes.map(() => 0);
    const error = computeRmse(refitted, zeros);
    // A refit also re-estimates the input metric or the mode, so they cannot be equal. An RMS error
    // from n runs has a relative standard error of 1 / sqrt(2n), and each
    // discrepancy must be within a quarter of that.
    const tolerance = 0.25 / Math.sqrt(2 * data.n);
    expect(computeRmse(reported, refitted) / error).toBeLessThan(tolerance);
    expectRelative(computeRmse(reported, zeros), error, tolerance);
  });
});
