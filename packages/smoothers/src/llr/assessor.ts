import type { Assessor, Bandwidths, Dataset, FitSummary } from '@ridgeline/core';
import { createSummarizer, fitReferencePolynomial } from '@ridgeline/core/internal';
import { type LocalPlane, withLocalPlane } from './local-plane.js';
import { packLocalRuns } from './local-runs.js';

/**
 * Creates the function that scores bandwidths. Each run is explicitly left out and refitted,
 * because the shortcut e / (1 - h) fails for narrow bandwidths, where h rounds to 1. The full fit
 * is then computed from the same moments, with the run added back.
 */
export function createAssessor(data: Dataset, coded: readonly Float64Array[]): Assessor {
  const { n, y } = data;
  const runs = packLocalRuns(coded, y, data.weights);
  const summarize = createSummarizer(data);
  // Directions in which the inputs do not vary, as in a mixture, are singular at every bandwidth.
  const rankDeficiency = coded.length + 1 - fitReferencePolynomial(data, 1).rank;
  const isDegenerate = (plane: LocalPlane): boolean => plane.nullity > rankDeficiency;
  const getWeight = (run: number): number => data.weights?.[run] ?? 1;
  const computeLooResidual = (plane: LocalPlane, run: number): number => {
    plane.computeLooMoments(run);
    plane.solve();
    return y[run] - plane.value;
  };

  const assessBandwidths = (bandwidths: Bandwidths): FitSummary =>
    withLocalPlane(runs, bandwidths, (plane) => {
      const buffer = new Float64Array(3 * n);
      const [fitted, leverages, looResiduals] = [0, 1, 2].map((index) =>
        buffer.subarray(index * n, (index + 1) * n),
      );
      let degenerate = false;
      for (let run = 0; run < n; run++) {
        looResiduals[run] = computeLooResidual(plane, run);
        degenerate ||= isDegenerate(plane);
        const weightFraction = plane.restoreRun(run);
        plane.solve();
        fitted[run] = plane.value;
        leverages[run] = weightFraction * (1 + plane.distance);
      }
      return summarize({ fitted, leverages, looResiduals, degenerate });
    });
  const computePress = (bandwidths: Bandwidths): number =>
    withLocalPlane(runs, bandwidths, (plane) => {
      let sum = 0;
      for (let run = 0; run < n; run++) {
        sum += getWeight(run) * computeLooResidual(plane, run) ** 2;
        if (isDegenerate(plane)) return Infinity;
      }
      return sum;
    });
  const computePressGradient = (bandwidths: Bandwidths): number[] =>
    withLocalPlane(runs, bandwidths, (plane) => {
      for (let run = 0; run < n; run++)
        plane.accumulateGradient(-2 * getWeight(run) * computeLooResidual(plane, run));
      return plane.getGradient();
    });
  return Object.assign(assessBandwidths, {
    press: { score: computePress, slopes: computePressGradient },
  });
}
