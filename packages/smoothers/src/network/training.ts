import { RidgelineError, type Rng } from '@ridgeline/core';
import type { Progress } from '@ridgeline/core/internal';
import { createArrayPool, minimizeLbfgs, type SmoothProblem } from '@ridgeline/numerics/internal';

import { countParameters, listLayers, type Passes } from './passes.js';

/** Minimise the weighted sum of squared errors, plus `penalty` times the sum of squared parameters. */
export interface TrainingProblem {
  readonly widths: readonly number[];
  readonly y: Float64Array;
  /** A run of weight 0 is held out. */
  readonly weights: Float64Array;
  readonly penalty: number;
  readonly iterations: number;
  /** Training stops when the sum of squared errors is at most this. */
  readonly targetError?: number;
}

export interface TrainingResult {
  readonly parameters: Float64Array;
  readonly squaredError: number;
  /** The number of passes over the runs. */
  readonly passes: number;
  readonly stopped: 'converged' | 'iteration-limit' | 'target';
}

/** The maximum number of random starts, if optimisation converges above `targetError`. */
const MAX_START_COUNT = 10;

/**
 * Half the penalised error, and its gradient. The last parameter, the output bias, is unpenalised.
 */
export function createObjective(
  passes: Passes,
  { y, weights, penalty, targetError = -Infinity }: TrainingProblem,
): Pick<SmoothProblem, 'value' | 'gradient'> {
  const allocateArray = createArrayPool(passes.gradient.length);
  let isTargetMet = false;
  return {
    value(parameters) {
      const error = passes.computeSquaredError(parameters, y, weights);
      isTargetMet = error <= targetError;
      let squaredNorm = 0;
      for (let index = 0; index < parameters.length - 1; index++)
        squaredNorm += parameters[index] * parameters[index];
      return Number.isFinite(error) ? (error + penalty * squaredNorm) / 2 : Infinity;
    },
    gradient(parameters) {
      const gradient = allocateArray();
      // A zero gradient terminates the optimiser.
      if (isTargetMet) return gradient;
      gradient.set(passes.gradient);
      for (let index = 0; index < gradient.length - 1; index++)
        gradient[index] += penalty * parameters[index];
      return gradient;
    },
  };
}

/** Full-batch L-BFGS from random initial weights. */
export function trainNetwork(
  passes: Passes,
  problem: TrainingProblem,
  rng: Rng,
  progress: Progress,
): TrainingResult {
  const { y, weights, iterations, targetError } = problem;
  const { value, gradient } = createObjective(passes, problem);
  let passCount = 0;
  const evaluateObjective = (parameters: Float64Array): number => {
    progress(Math.min(passCount++ / iterations, 0.99));
    return value(parameters);
  };
  const minimizeFromRandomStart = (): Omit<TrainingResult, 'passes'> => {
    const { point, stopped } = minimizeLbfgs(
      { value: evaluateObjective, gradient, start: drawInitialParameters(problem.widths, rng) },
      { iterations, tolerance: targetError === undefined ? 1e-7 : 1e-13, firstStep: 0.1 },
    );
    if (stopped === 'no-finite-value') {
      throw new RidgelineError(
        'no-valid-fit',
        'network: the output is not finite even before training. Use fewer layers, or an activation that grows more slowly.',
      );
    }
    const squaredError = passes.computeSquaredError(point, y, weights);
    return {
      parameters: point,
      squaredError,
      stopped: squaredError <= (targetError ?? -1) ? 'target' : stopped,
    };
  };

  let best = minimizeFromRandomStart();
  for (
    let start = 1;
    targetError !== undefined && start < MAX_START_COUNT && best.stopped === 'converged';
    start++
  ) {
    const next = minimizeFromRandomStart();
    if (next.squaredError < best.squaredError) best = next;
  }
  return { ...best, passes: passCount };
}

/**
 * The uniform initialisation of Glorot and Bengio (2010), scaled down in hidden layers and up in
 * the output layer. A hidden unit's gradient is proportional to its output weight, so this reduces
 * the iteration count by a third.
 */
export function drawInitialParameters(widths: readonly number[], rng: Rng): Float64Array {
  const parameters = new Float64Array(countParameters(widths));
  listLayers(widths).forEach(({ inputs, units, offset }, index, all) => {
    const limit = (index === all.length - 1 ? 2 : 0.6) * Math.sqrt(6 / (inputs + units));
    for (let entry = 0; entry < units * (inputs + 1); entry++) {
      parameters[offset + entry] = rng.uniform(-limit, limit);
    }
  });
  return parameters;
}
