import type { Sample, Tracker } from './tracker.js';

/**
 * `problem.gradient` if given, and otherwise finite differences with `steps`. Next to a bound or an
 * infinite value the difference is one-sided; if neither side is usable the derivative is 0.
 */
export function computeGradient(
  { problem, evaluatePoint }: Tracker,
  centre: Sample,
  steps: readonly number[],
  kind: 'central' | 'forward',
): number[] {
  const computeDerivative = (value: number, axis: number): number => {
    const sampleNeighbor = (step: number, bound: number): Sample => {
      const neighbour =
        value === bound ? centre : evaluatePoint(centre.point.with(axis, value + step));
      return neighbour.value < Infinity ? neighbour : centre;
    };
    const above = sampleNeighbor(steps[axis], problem.upper[axis]);
    const below =
      kind === 'central' || above === centre
        ? sampleNeighbor(-steps[axis], problem.lower[axis])
        : centre;
    return (above.value - below.value) / (above.point[axis] - below.point[axis]);
  };
  const gradient = problem.gradient
    ? Array.from(problem.gradient([...centre.point]))
    : centre.point.map(computeDerivative);
  return gradient.map((derivative) => (Number.isFinite(derivative) ? derivative : 0));
}
