import { checkOptions, type OptionRule, rule } from '@ridgeline/core/internal';
import type { Dense } from '@ridgeline/numerics';
import { createBlockDiagonal, createDiagonalMatrix, zeros } from '@ridgeline/numerics/internal';
import type { Basis } from './basis.js';
import {
  computeLeadingEigenfunctions,
  createRadialFunctions,
  type GpKernel,
  listMonomials,
  type RadialShape,
  selectKnots,
} from './radial.js';

export interface GaussianProcessOptions {
  /**
   * With s = distance / range: `matern32`, (1 + s) e^-s (the default); `matern52`, (1 + s + s^2 /
   * 3) e^-s; or `squaredExponential`, exp(-s^2).
   */
  readonly kernel?: GpKernel;
  /**
   * The length scale, in the inputs' units. It is not estimated. Default: the maximum distance
   * between runs.
   */
  readonly range?: number;
}

export const KERNEL_RULE: OptionRule = rule.oneOf('matern32', 'matern52', 'squaredExponential');

/**
 * Creates the `gp` basis for `gam`: a linear function plus the leading eigenfunctions of a
 * covariance kernel (Kammann and Wand, 2003).
 *
 * @param options - The kernel and its length scale.
 * @returns A basis for a smooth or for a margin of a tensor product.
 * @throws `invalid-option` if `kernel` is unknown or `range` is not positive.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { gam, gaussianProcess } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const basis = gaussianProcess({ kernel: 'matern52', range: 4 });
 * const model = gam({ terms: [{ smooth: 'dose', basis, k: 5 }] }).fit(data);
 * console.log(model.predict({ dose: [4.5] }));
 * ```
 */
export function gaussianProcess(options: GaussianProcessOptions = {}): Basis<RadialShape> {
  checkOptions('gaussianProcess', options, { kernel: KERNEL_RULE, range: rule.positive });
  const { kernel = 'matern32', range } = options;
  return {
    name: 'gp',
    maxInputCount: Infinity,
    sizes: (inputs) => ({ least: inputs + 2, usual: inputs + 1 + ([10, 30][inputs - 1] ?? 100) }),
    place(columns, k) {
      const knots = selectKnots(columns);
      const radialKernel = {
        kernel,
        range: range ? range / knots.unit : computeDiameter(knots.points),
      };
      const monomials = listMonomials(1, columns.length);
      const nullity = monomials.length;
      const { values, weights } = computeLeadingEigenfunctions(knots, radialKernel, k - nullity);
      return {
        shape: { ...knots, ...radialKernel, weights, monomials },
        penalty: createBlockDiagonal([
          createDiagonalMatrix(values.map((v) => 1 / v)),
          zeros(nullity, nullity),
        ]),
        unpenalized: nullity,
      };
    },
    functions: createRadialFunctions,
    serialization: { id: 'gp', functions: createRadialFunctions },
  };
}

function computeDiameter({ rows, columns, values }: Dense): number {
  let maxSquare = 0;
  // Knots are sorted, so with one input the first knot is an endpoint of the diameter.
  for (let first = 0; first < (columns === 1 ? 1 : rows); first++) {
    for (let second = first + 1; second < rows; second++) {
      let square = 0;
      for (let offset = 0; offset < values.length; offset += rows) {
        square += (values[offset + first] - values[offset + second]) ** 2;
      }
      maxSquare = Math.max(maxSquare, square);
    }
  }
  return Math.sqrt(maxSquare);
}
