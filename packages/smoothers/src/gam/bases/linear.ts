import { extent } from '@ridgeline/core';
import { zeros } from '@ridgeline/numerics/internal';
import type { Basis, BasisFunctions } from './basis.js';

interface LinearShape {
  readonly lower: number;
  readonly range: number;
}

/** The input itself, coded to [0, 1] so that a large offset causes no loss of precision. */
export const linearBasis: Basis<LinearShape> = {
  name: 'linear',
  sizes: () => ({ least: 2, usual: 2 }),
  place([column]) {
    const [lower, upper] = extent(column);
    return { shape: { lower, range: upper - lower }, penalty: zeros(1, 1), unpenalized: 1 };
  },
  functions: createLinearFunctions,
  serialization: { id: 'linear', functions: createLinearFunctions },
};

function createLinearFunctions({ lower, range }: LinearShape): BasisFunctions {
  return {
    size: 1,
    width: 1,
    fill([column], values) {
      for (let row = 0; row < column.length; row++) values[row] = (column[row] - lower) / range;
    },
  };
}
