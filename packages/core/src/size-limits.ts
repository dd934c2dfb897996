import type { Dataset } from './dataset.js';
import { RidgelineError } from './errors.js';
import { formatCount } from './format.js';

/** The minimum and maximum size of a data set that a model accepts. */
export interface SizeLimits {
  readonly minRunCount: number;
  readonly maxRunCount?: number;
  readonly maxInputCount?: number;
}

/** Throws `too-few-runs` or `too-large`, naming `modelName`, if `data` is outside `limits`. */
export function requireSize(data: Dataset, modelName: string, limits: SizeLimits): void {
  const { minRunCount, maxRunCount = Infinity, maxInputCount = Infinity } = limits;
  if (data.n < minRunCount) {
    throw new RidgelineError(
      'too-few-runs',
      `Too few runs: ${modelName} needs at least ${minRunCount} for ${formatCount(data.inputs.length, 'input')}, but has ${data.n}. Add runs, or use fewer inputs or a simpler model.`,
    );
  }
  if (data.n > maxRunCount) {
    throw new RidgelineError(
      'too-large',
      `${modelName} takes at most ${maxRunCount} runs, but has ${data.n}. Use a sample of them, or a quadratic, which takes any number.`,
    );
  }
  if (data.inputs.length > maxInputCount) {
    throw new RidgelineError(
      'too-large',
      `${modelName} takes at most ${maxInputCount} inputs, but has ${data.inputs.length}. Find those that matter with a linear model first.`,
    );
  }
}

/** The coefficient count of a linear model with blocks, plus two residual degrees of freedom. */
export function getMinRunCount(inputCount: number, blockCount: number): number {
  return inputCount + Math.max(blockCount, 1) + 2;
}
