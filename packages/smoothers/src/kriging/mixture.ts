import { mean } from '@ridgeline/core';
import { memoize } from '@ridgeline/core/internal';
import { computeInBatches, type Sites } from '../common/trend.js';
import { estimateNoiseVariance, type WarpedProcess } from './component.js';
import type { Posterior } from './posterior.js';
import { createMeanEvaluator } from './posterior-means.js';
import { type MarginalMoments, withMarginalMoments } from './posterior-moments.js';
import { computeFeatures } from './process.js';
import { computeWeights, removeNegligible } from './weights.js';

/** The posterior averaged over warps and hyperparameters, in the units of y. */
interface Mixture {
  /** The processes and components that have a non-negligible weight. */
  readonly processes: readonly WarpedProcess[];
  readonly computeMeans: (sites: Sites) => Float64Array;
  /** From the variance within the components plus the variance between them. */
  readonly computeStandardErrors: (sites: Sites) => Float64Array;
  /** For a run of weight 1. */
  readonly noiseVariance: number;
}

/** The components' factors are cached on first use if they fit in 128 MB. */
const MAX_CACHED_VALUE_COUNT = 2 ** 24;

export function createMixture(allProcesses: readonly WarpedProcess[]): Mixture {
  const retained = removeNegligible(allProcesses);
  const weights = computeWeights(retained);
  const { data } = retained[0].process;
  const components = retained.map((warped, index) =>
    removeNegligible(warped.components, weights[index]),
  );
  const shouldCache = components.flat().length * data.n ** 2 <= MAX_CACHED_VALUE_COUNT;
  const processes = retained.map((warped, index) => ({
    ...warped,
    components: components[index].map((component) =>
      shouldCache ? { ...component, getPosterior: memoize(component.getPosterior) } : component,
    ),
  }));
  const computeWarpedMeans = createMeanEvaluator(processes);
  const averageOverWarps = (meansByWarp: readonly Float64Array[]): Float64Array => {
    const sums = new Float64Array(meansByWarp[0].length);
    processes.forEach(({ process: { warp } }, index) => {
      const means = meansByWarp[index];
      for (let row = 0; row < sums.length; row++)
        sums[row] += weights[index] * warp.invert(means[row]);
    });
    return sums;
  };

  const computeBatchErrors = (sites: Sites): Float64Array => {
    const [{ process }, meansByWarp] = [processes[0], computeWarpedMeans(sites)];
    const errorsByWarp = withMarginalMoments(
      process,
      computeFeatures(process, sites),
      (computeMoments) =>
        processes.map((warped, index) =>
          computeWarpedErrors(warped, computeMoments, meansByWarp[index]),
        ),
    );
    const means = averageOverWarps(meansByWarp);
    const variances = new Float64Array(means.length);
    processes.forEach(({ process: { warp } }, index) => {
      const { invert, measureOvershoot } = warp;
      const errors = errorsByWarp[index];
      meansByWarp[index].forEach((warpedMean, row) => {
        // A secant, since the derivative of a saturating inverse would understate the error.
        const error = (invert(warpedMean + errors[row]) - invert(warpedMean - errors[row])) / 2;
        const y = invert(warpedMean);
        variances[row] +=
          weights[index] * (error ** 2 + measureOvershoot(y) ** 2 + (y - means[row]) ** 2);
      });
    });
    return variances.map(Math.sqrt);
  };
  const noiseByWarp = processes.map((warped) =>
    mean(listNoiseVariances(warped), computeWeights(warped.components)),
  );
  return {
    processes,
    computeMeans: (sites) => averageOverWarps(computeWarpedMeans(sites)),
    computeStandardErrors: (sites) => computeInBatches(sites, computeBatchErrors),
    noiseVariance: (data.weights ? mean(data.weights) : 1) * mean(noiseByWarp, weights),
  };
}

function listNoiseVariances({ process, components }: WarpedProcess): number[] {
  return components.map((component) => estimateNoiseVariance(process, component));
}

/** One process's standard errors about `means`, on its warped scale. */
function computeWarpedErrors(
  warped: WarpedProcess,
  computeMoments: (posterior: Posterior) => MarginalMoments,
  means: Float64Array,
): Float64Array {
  const { process, components } = warped;
  const [weights, noiseVariances] = [computeWeights(components), listNoiseVariances(warped)];
  const variances = new Float64Array(means.length);
  components.forEach((component, index) => {
    const moments = computeMoments(component.getPosterior());
    for (let row = 0; row < variances.length; row++) {
      const deviation = process.centre + process.spread * moments.means[row] - means[row];
      variances[row] +=
        weights[index] * (noiseVariances[index] * moments.variances[row] + deviation * deviation);
    }
  });
  return variances.map(Math.sqrt);
}
