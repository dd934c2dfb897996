import { RidgelineError, type Rng } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import { getColumns, zeros } from '@ridgeline/numerics/internal';

/** Draws are transformed this many at a time, which bounds the working memory. */
export const SAMPLE_BATCH_SIZE: number = 256;

const MAX_SAMPLE_COUNT = 1_000_000;
/** The limit on draws times points: 400 MB. */
const MAX_VALUE_COUNT = 50_000_000;

/** Checks the size of a call to `samplePosterior`. */
export function checkSampleCount(sampleCount: number, pointCount: number): void {
  checkOptions('samplePosterior', { sampleCount }, { sampleCount: rule.required(rule.integer(1)) });
  const limit = Math.min(MAX_SAMPLE_COUNT, Math.floor(MAX_VALUE_COUNT / pointCount));
  if (sampleCount <= limit) return;
  throw new RidgelineError(
    'too-large',
    `samplePosterior: sampleCount is ${sampleCount}, and the limit is ${limit} when x has length ${pointCount}. Use fewer draws or points.`,
  );
}

/** `count` columns, each a multivariate Student t vector with an identity scale matrix. */
export function drawStudentVectors(dimension: number, count: number, df: number, rng: Rng): Dense {
  const vectors = zeros(dimension, count);
  for (const vector of getColumns(vectors)) {
    const scale = Math.sqrt(df / drawChiSquared(df, rng));
    for (let index = 0; index < dimension; index++) vector[index] = scale * rng.normal();
  }
  return vectors;
}

/** Twice a gamma variate of shape df / 2, by Marsaglia and Tsang (2000). `df` is a positive integer. */
function drawChiSquared(df: number, rng: Rng): number {
  // Their method needs a shape of at least 1.
  if (df === 1) return rng.normal() ** 2;
  const d = df / 2 - 1 / 3;
  for (;;) {
    const x = rng.normal();
    const v = (1 + x / Math.sqrt(9 * d)) ** 3;
    if (v > 0 && Math.log(rng.uniform()) < (x * x) / 2 + d * (1 - v + Math.log(v)))
      return 2 * d * v;
  }
}
