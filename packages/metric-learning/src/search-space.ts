import type { SearchProblem } from '@ridgeline/core';
import type { Metrics } from './metrics.js';

export type Placement = 'k-means' | 'learned';

/** Whether an optimizer moves the weights themselves or their logarithms. */
type Scale = 'linear' | 'log';

export interface SpaceSettings {
  readonly bounds: readonly [number, number];
  readonly scale: Scale;
  readonly placement: Placement;
}

interface SearchSpace extends Omit<SearchProblem, 'objective'> {
  readonly decodeMetrics: (point: readonly number[]) => Metrics;
}

/**
 * Encodes metrics as one vector: the weights of each prototype, then their positions if `placement`
 * is `learned`. The search starts from equal weights, which is Euclidean kNN.
 */
export function buildSearchSpace(
  isInputVarying: readonly boolean[],
  centres: Metrics['centres'],
  { bounds, scale, placement }: SpaceSettings,
): SearchSpace {
  const [min, max] = scale === 'log' ? bounds.map(Math.log) : bounds;
  const decodeWeight = (value: number): number =>
    Math.min(Math.max(scale === 'log' ? Math.exp(value) : value, bounds[0]), bounds[1]);
  const learnsPositions = placement === 'learned' && centres.length > 1;
  // A constant input is fixed at the minimum weight and at the coded position 0.
  const repeatPerPrototype = (value: number, fixedValue: number): number[] =>
    centres.flatMap(() => isInputVarying.map((isVarying) => (isVarying ? value : fixedValue)));
  const getSegment = (point: readonly number[], index: number): number[] =>
    point.slice(index * isInputVarying.length, (index + 1) * isInputVarying.length);
  return {
    lower: [...repeatPerPrototype(min, min), ...(learnsPositions ? repeatPerPrototype(0, 0) : [])],
    upper: [...repeatPerPrototype(max, min), ...(learnsPositions ? repeatPerPrototype(1, 0) : [])],
    start: [
      ...repeatPerPrototype((min + max) / 2, min),
      ...(learnsPositions ? centres.flat() : []),
    ],
    decodeMetrics: (point) => ({
      weights: centres.map((_, index) => Float64Array.from(getSegment(point, index), decodeWeight)),
      centres: learnsPositions
        ? centres.map((_, index) => getSegment(point, centres.length + index))
        : centres,
    }),
  };
}
