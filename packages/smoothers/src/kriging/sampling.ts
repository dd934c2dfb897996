import { type Context, RidgelineError, type Rng, rngOf } from '@ridgeline/core';
import { gatherValues, groupRows } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import {
  addToDiagonal,
  computeCholeskyFactor,
  computeCrossProduct,
  getColumns,
} from '@ridgeline/numerics/internal';
import { checkSampleCount, drawStudentVectors, SAMPLE_BATCH_SIZE } from '../common/sampling.js';
import type { Sites } from '../common/trend.js';
import { estimateNoiseVariance, type WarpedProcess } from './component.js';
import { computeJointMoments, type JointMoments } from './posterior-moments.js';
import { computeFeatures } from './process.js';
import { computeWeights } from './weights.js';

/** Each component that is drawn factorises a square matrix of this order. */
const MAX_DISTINCT_POINT_COUNT = 2000;
/** The maximum jitter, relative to the prior variance. Rounding errors are far smaller. */
const MAX_JITTER = 1e-4;

/**
 * Independent joint draws of the mean at `sites`. Each draws a warp and a component by weight, then a
 * multivariate Student t vector on the warped scale, and inverts the warp. Draws from the same
 * component use one factorisation, and duplicate sites get identical values.
 */
export function sampleMixture(
  processes: readonly WarpedProcess[],
  sites: Sites,
  sampleCount: number,
  context?: Context,
): Float64Array[] {
  const siteCount = sites.columns[0].length;
  checkSampleCount(sampleCount, siteCount);
  const samples = Array.from({ length: sampleCount }, () => new Float64Array(siteCount));
  if (siteCount === 0) return samples;
  const duplicateGroups = groupRows(sites.columns);
  if (duplicateGroups.length > MAX_DISTINCT_POINT_COUNT) {
    throw new RidgelineError(
      'too-large',
      `samplePosterior: x has ${duplicateGroups.length} distinct points, and the limit for kriging is ${MAX_DISTINCT_POINT_COUNT}. Use fewer points.`,
    );
  }
  const distinctRows = duplicateGroups.map(([row]) => row);
  const features = computeFeatures(processes[0].process, {
    columns: sites.columns.map((column) => gatherValues(column, distinctRows)),
  });

  const rng = rngOf(context);
  const warpWeights = computeWeights(processes);
  const components = processes.flatMap((warped, warpIndex) =>
    computeWeights(warped.components).map((weight, index) => ({
      process: warped.process,
      component: warped.components[index],
      weight: warpWeights[warpIndex] * weight,
    })),
  );
  const weights = components.map(({ weight }) => weight);
  const samplesByComponent = Map.groupBy(samples, () => components[drawIndex(weights, rng)]);

  let completedCount = 0;
  for (const [{ process, component }, targets] of samplesByComponent) {
    context?.signal?.throwIfAborted();
    const { centre, spread, df, warp } = process;
    const moments = computeJointMoments(process, component.getPosterior(), features);
    const factor = factoriseWithJitter(moments, process.data.n);
    const scale = Math.sqrt(estimateNoiseVariance(process, component));
    for (let start = 0; start < targets.length; start += SAMPLE_BATCH_SIZE) {
      context?.signal?.throwIfAborted();
      const batch = targets.slice(start, start + SAMPLE_BATCH_SIZE);
      const vectors = drawStudentVectors(factor.rows, batch.length, df, rng);
      getColumns(computeCrossProduct(factor, vectors)).forEach((deviations, index) =>
        duplicateGroups.forEach((rows, site) => {
          const y = warp.invert(centre + spread * moments.means[site] + scale * deviations[site]);
          for (const row of rows) batch[index][row] = y;
        }),
      );
      completedCount += batch.length;
      context?.onProgress?.(completedCount, sampleCount);
    }
  }
  return samples;
}

/** An index drawn with the probabilities `weights`. */
function drawIndex(weights: readonly number[], rng: Rng): number {
  let remainder = rng.uniform();
  for (let index = 0; index < weights.length - 1; index++) {
    remainder -= weights[index];
    if (remainder < 0) return index;
  }
  return weights.length - 1;
}

/**
 * The covariance is singular for close sites or an exact quadratic, so its diagonal is raised by a
 * bound on its rounding error. The jitter is increased only if that is not enough.
 */
function factoriseWithJitter({ covariance, magnitudes }: JointMoments, runCount: number): Dense {
  const minJitter = 4 * (covariance.rows + runCount) * Number.EPSILON;
  for (let jitter = minJitter; jitter <= MAX_JITTER; jitter *= 10) {
    const increments = magnitudes.map((magnitude) => jitter * magnitude);
    const factor = computeCholeskyFactor(addToDiagonal(covariance, increments));
    if (factor) return factor;
  }
  throw new RidgelineError(
    'no-valid-fit',
    `samplePosterior: the posterior covariance at these ${covariance.rows} points is not positive semidefinite. Check that the kernel is positive definite, and the units of x.`,
  );
}
