import { checkOptions, rule } from '@ridgeline/core/internal';
import type { Kernels } from '@ridgeline/numerics/internal';

/** The function that a hidden unit applies to the weighted sum of its inputs. */
export interface Activation {
  /** Identifies the activation in messages. It has no effect on fitting or saving. */
  readonly name: string;
  /** The constants that the activation was created with. */
  readonly parameters?: Readonly<Record<string, number>>;
  /**
   * Overwrites each z in `values` with f(z), and writes f'(z) to `derivatives`. A plain loop is
   * sufficient; both arrays are also in the memory of the SIMD `kernels`.
   */
  readonly apply: (values: Float64Array, derivatives: Float64Array, kernels: Kernels) => void;
  /**
   * Set by the built-in activations: the `id` and `parameters` that a model file stores, and the
   * `apply` that they load as. A model can be saved only if that is the `apply` of its activation.
   */
  readonly serialization?: Pick<Activation, 'parameters' | 'apply'> & { readonly id: string };
}

function attachSerialization(activation: Activation): Activation {
  const { name: id, parameters, apply } = activation;
  return { ...activation, serialization: { id, parameters, apply } };
}

/**
 * Creates the rectified linear activation, max(z, 0).
 *
 * @returns An activation for `network`.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { network, relu } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const model = network({ activation: relu(), penalty: 0.01 }).fit(data);
 * console.log(model.predict({ dose: [4.5] }));
 * ```
 */
export function relu(): Activation {
  return attachSerialization({ name: 'relu', apply: leakyRelu({ slope: 0 }).apply });
}

/**
 * Creates the leaky rectified linear activation: z for z > 0, and `slope` times z otherwise.
 *
 * @param options - `slope` is the derivative for negative z, from 0 to 1. Default 0.01.
 * @returns An activation for `network`.
 * @throws `invalid-option` if `slope` is outside [0, 1].
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { leakyRelu, network } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const model = network({ activation: leakyRelu({ slope: 0.2 }), penalty: 0.01 }).fit(data);
 * console.log(model.predict({ dose: [4.5] }));
 * ```
 */
export function leakyRelu(options: { readonly slope?: number } = {}): Activation {
  checkOptions('leakyRelu', options, { slope: rule.fraction });
  const { slope = 0.01 } = options;
  return attachSerialization({
    name: 'leaky-relu',
    parameters: { slope },
    apply: (values, derivatives, kernels) =>
      kernels.applyRectifier(values.byteOffset, derivatives.byteOffset, values.length, slope),
  });
}

const SELU_SCALE = 1.0507009873554805;
const SELU_ALPHA = 1.6732632423543772;

/**
 * Creates the scaled exponential linear activation: scale * z for z > 0, and scale * alpha * (e^z -
 * 1) otherwise.
 *
 * @returns An activation for `network`.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { network, selu } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const model = network({ activation: selu(), penalty: 0.01 }).fit(data);
 * console.log(model.predict({ dose: [4.5] }));
 * ```
 */
export function selu(): Activation {
  return attachSerialization({
    name: 'selu',
    apply: ({ byteOffset, length }, derivatives, kernels) =>
      kernels.applyExponentialLinear(
        byteOffset,
        derivatives.byteOffset,
        length,
        SELU_SCALE,
        SELU_SCALE * SELU_ALPHA,
      ),
  });
}

/**
 * Creates the hyperbolic tangent activation, which gives a smooth and bounded surface.
 *
 * @returns An activation for `network`.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { network, tanh } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const model = network({ activation: tanh(), penalty: 0.01 }).fit(data);
 * console.log(model.predict({ dose: [4.5] }));
 * ```
 */
export function tanh(): Activation {
  return attachSerialization({
    name: 'tanh',
    apply: (values, derivatives, kernels) =>
      kernels.applyTanh(values.byteOffset, derivatives.byteOffset, values.length),
  });
}

export interface SpocuOptions {
  /** The output scale, above 0. Default 3.0937. */
  readonly alpha?: number;
  /** The input offset, between 0 and 1. Default 0.6653. */
  readonly beta?: number;
  /** The input scale, above 0. Default 4.437. */
  readonly gamma?: number;
  /** The saturation point of the polynomial, 1 or more. Default: none, so that it grows as z^8. */
  readonly c?: number;
}

/**
 * Creates the scaled polynomial constant unit (Kiselak et al. 2020): alpha (h(z / gamma + beta) -
 * h(beta)), where h(x) = x^3 (x^5 - 2 x^4 + 2) and x is clamped to [0, c].
 *
 * @param options - The constants of the formula.
 * @returns An activation for `network`.
 * @throws `invalid-option` if a constant is outside its range.
 * @example
 * ```ts
 * import { dataset } from '@ridgeline/core';
 * import { network, spocu } from '@ridgeline/smoothers';
 *
 * const dose = [1, 2, 3, 4, 5, 6, 7, 8];
 * const data = dataset({ x: { dose }, y: [2.1, 3.9, 5.2, 5.8, 6.1, 5.7, 4.9, 3.2] });
 * const model = network({ activation: spocu({ c: 2 }), penalty: 0.01 }).fit(data);
 * console.log(model.predict({ dose: [4.5] }));
 * ```
 */
export function spocu(options: SpocuOptions = {}): Activation {
  checkOptions('spocu', options, {
    alpha: rule.positive,
    beta: rule.number('a number between 0 and 1', (beta) => beta > 0 && beta < 1),
    gamma: rule.positive,
    c: rule.number('a number that is 1 or more', (c) => c >= 1),
  });
  const { alpha = 3.0937, beta = 0.6653, gamma = 4.437, c = Infinity } = options;
  const evaluateGenerator = (x: number): number => x * x * x * (x * x * x * x * (x - 2) + 2);
  const origin = evaluateGenerator(beta);
  return attachSerialization({
    name: 'spocu',
    parameters: { alpha, beta, gamma, ...(c < Infinity && { c }) },
    apply(values, derivatives) {
      for (let index = 0; index < values.length; index++) {
        const x = Math.min(Math.max(values[index] / gamma + beta, 0), c);
        const square = x * x;
        values[index] = alpha * (evaluateGenerator(x) - origin);
        derivatives[index] =
          x < c ? (alpha / gamma) * square * (square * square * (8 * x - 14) + 6) : 0;
      }
    },
  });
}

export type ActivationName = 'tanh' | 'relu' | 'leaky-relu' | 'selu' | 'spocu';

export const ACTIVATIONS: Readonly<Record<ActivationName, () => Activation>> = {
  tanh,
  relu,
  'leaky-relu': leakyRelu,
  selu,
  spocu,
};

/** Recreates a built-in activation from the `id` and `parameters` of its serialization. */
export function createBuiltInActivation(
  id: string,
  parameters: Activation['parameters'],
): Activation {
  const createActivation: (options?: Activation['parameters']) => Activation =
    ACTIVATIONS[id as ActivationName];
  return createActivation(parameters);
}
