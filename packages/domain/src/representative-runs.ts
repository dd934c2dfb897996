import type { Points } from '@ridgeline/core';
import { sampleEvenly, zipObject } from '@ridgeline/core/internal';
import { type Dense, fromColumns } from '@ridgeline/numerics';
import {
  findMinimumProjection,
  generateHaltonPoints,
  transpose,
} from '@ridgeline/numerics/internal';
import { readTestedRuns } from './tested-runs.js';

const DIRECTION_COUNT = 500;
const SAMPLED_RUN_COUNT = 300;

/**
 * A few hundred runs that approximate the hull of `x`: extreme points, and an even sample of all
 * runs.
 */
export function selectRepresentativeRuns(x: Points): Record<string, number>[] {
  const { getAnchors, getCodedColumns, inputs } = readTestedRuns(x);
  const extremeRuns = findExtremePoints(transpose(fromColumns(getCodedColumns()))).map(
    (index) => getAnchors()[index],
  );
  return [...new Set([...extremeRuns, ...sampleEvenly(getAnchors(), SAMPLED_RUN_COUNT)])].map(
    (anchor) => zipObject(inputs, anchor),
  );
}

/**
 * The indexes of the columns of `points` that are extreme along each axis and in `DIRECTION_COUNT`
 * other directions. Their hull covers nearly all of the full hull, and is much faster to query.
 */
function findExtremePoints(points: Dense): number[] {
  const origin = Array.from({ length: points.rows }, () => 0);
  const axes = origin.flatMap((_, axis) => [-1, 1].map((sign) => origin.with(axis, sign)));
  const directions = generateHaltonPoints(DIRECTION_COUNT, points.rows).map((point) =>
    point.map((value) => value - 0.5),
  );
  return [...axes, ...directions].map((direction) =>
    findMinimumProjection(Float64Array.from(direction), points),
  );
}
