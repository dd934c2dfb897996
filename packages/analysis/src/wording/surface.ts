import { formatList } from '@ridgeline/core/internal';
import type { Shape } from '../classical/canonical.js';
import type { QuadraticAnalysis } from '../classical/quadratic.js';

const SHAPES: Readonly<Record<Shape, { noun: string; eigenvalues: string }>> = {
  maximum: {
    noun: 'a peak',
    eigenvalues: 'are all negative, so it curves down in every direction',
  },
  minimum: {
    noun: 'a valley',
    eigenvalues: 'are all positive, so it curves up in every direction',
  },
  saddle: {
    noun: 'a saddle',
    eigenvalues:
      'differ in sign, so it curves up one way and down another, with no optimum of its own',
  },
  ridge: {
    noun: 'a ridge',
    eigenvalues: 'include one that is all but zero, so it is straight in that direction',
  },
  plane: { noun: 'a plane', eigenvalues: 'are all but zero' },
};

/** The shape of the quadratic within the tested region, as a noun phrase. */
export function describeShape(quadratic: QuadraticAnalysis): string {
  const { shape, eigenvalues, nearRidge, stationaryPoint, stationaryInside, aliased } = quadratic;
  if (!shape)
    return aliased.length > 0
      ? `unknown: the runs cannot separate ${formatList(aliased)} from other terms`
      : 'unknown';
  const { noun } = SHAPES[shape];
  if (!stationaryPoint) return eigenvalues?.length === 1 ? 'a straight line' : noun;
  if (stationaryInside) return nearRidge ? `${noun}, nearly level along a ridge` : noun;
  return nearRidge
    ? 'a ridge that runs out of the tested region'
    : `the side of ${noun} centred outside the tested region`;
}

/** `describeShape` as a paragraph, with the eigenvalues and the stationary point as evidence. */
export function explainShape(
  quadratic: QuadraticAnalysis,
  formatEigenvalue: (value: number) => string,
  formatSetting: (input: string, value: number) => string,
): string {
  const { shape, eigenvalues, aliased, nearRidge, stationaryPoint, stationaryInside } = quadratic;
  const summary = `The surface is ${describeShape(quadratic)}.`;
  if (aliased.length > 0) return summary;
  if (!shape || !eigenvalues) return 'With terms above the second order, there are no eigenvalues.';
  const values = formatList(eigenvalues.map((value) => formatEigenvalue(value)));
  const settings = Object.entries(stationaryPoint ?? {}).map(
    ([input, value]) => `${input} ${formatSetting(input, value)}`,
  );
  return [
    summary,
    eigenvalues.length === 1
      ? `The curvature is ${values} in coded units.`
      : `The eigenvalues (${values}) ${SHAPES[shape].eigenvalues}.`,
    stationaryPoint &&
      `It is level at ${formatList(settings)}, ${stationaryInside ? 'inside' : 'outside'} the tested region.`,
    stationaryPoint && nearRidge && 'One curvature is slight, so that point is poorly determined.',
  ]
    .filter(Boolean)
    .join(' ');
}
