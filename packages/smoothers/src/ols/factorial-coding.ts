import { extent } from '@ridgeline/core';

/** coded = (natural - centre) / halfRange. */
export interface InputCoding {
  readonly centre: number;
  readonly halfRange: number;
}

/** Levels closer than this fraction of the range are one level, rounded to different precisions. */
const LEVEL_TOLERANCE = 1e-3;

/**
 * The textbook coding: -1 and +1 are the factorial levels. In a central composite design those are
 * the levels of the corner runs, which lie inside the axial ones. Elsewhere they are the extremes.
 */
export function computeFactorialCoding(columns: readonly Float64Array[]): InputCoding[] {
  const extremes = columns.map((column) => {
    const [min, max] = extent(column);
    return { centre: (min + max) / 2, halfRange: (max - min) / 2 || 1 };
  });
  return findCornerCoding(columns, extremes) ?? extremes;
}

/** Undefined unless the runs that are off centre in every input form one symmetric box. */
function findCornerCoding(
  columns: readonly Float64Array[],
  extremes: readonly InputCoding[],
): InputCoding[] | undefined {
  let cornerOffsets: number[] | undefined;
  for (let row = 0; row < columns[0].length; row++) {
    const offsets = extremes.map(({ centre, halfRange }, input) =>
      Math.abs((columns[input][row] - centre) / halfRange),
    );
    if (offsets.some((offset) => offset < LEVEL_TOLERANCE)) continue;
    cornerOffsets ??= offsets;
    if (cornerOffsets.some((offset, input) => Math.abs(offset - offsets[input]) > LEVEL_TOLERANCE))
      return undefined;
  }
  return cornerOffsets?.map((offset, input) => ({
    centre: extremes[input].centre,
    halfRange: offset * extremes[input].halfRange,
  }));
}
