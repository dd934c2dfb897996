import { findAttachedLoaders, findKindsWithoutLoader } from './attached-loaders.js';
import type { Dataset } from './dataset.js';
import { RidgelineError } from './errors.js';
import { formatList, formatValue } from './format.js';
import { findModelDifference } from './model-difference.js';
import { loadModel } from './model-format.js';
import { checkOptions, rule } from './options.js';
import type { Model, ModelLoader, SavedModel } from './strategies.js';

export interface SaveModelOptions {
  /** Loaders that take precedence over the attached loaders. Default none. */
  readonly loaders?: readonly ModelLoader[];
  /** Whether a model saved by a `modelFormat` may be read by that format. Default true. */
  readonly useAttachedLoaders?: boolean;
}

/**
 * Serialises a model, after verifying that it loads as a model that gives the same results.
 *
 * @param model - The fitted model.
 * @param data - The runs that `model` was fitted to. A fixed-size sample of them is probed.
 * @param options - The loaders for the verification. By default, those attached by `modelFormat`.
 * @returns `model.save()` as plain JSON data.
 * @throws {RidgelineError} `unsupported` if `model` has no `save`, cannot be loaded, or gives other
 *   results when loaded; `invalid-option` if an option is unknown or invalid.
 * @example
 * ```ts
 * import { dataset, saveModel } from '@ridgeline/core';
 * import { ols } from '@ridgeline/smoothers';
 *
 * const data = dataset({ x: { time: [1, 2, 3, 4, 5] }, y: [2, 5, 6, 5, 3] });
 * console.log(saveModel(ols().fit(data), data).kind); // 'ols'
 * ```
 */
export function saveModel(model: Model, data: Dataset, options: SaveModelOptions = {}): SavedModel {
  checkOptions('saveModel', options, { loaders: rule.loaders, useAttachedLoaders: rule.boolean });
  if (!model.save) {
    throw new RidgelineError(
      'unsupported',
      'The model has no save() method. Give it one, and export its loader.',
    );
  }
  const saved = model.save();
  const { loaders = [], useAttachedLoaders = true } = options;
  const attached = useAttachedLoaders ? findAttachedLoaders(saved) : [];
  const difference = findModelDifference(
    model,
    reloadModel(saved, [...loaders, ...attached]),
    data,
  );
  if (difference === undefined) return JSON.parse(JSON.stringify(saved));
  throw new RidgelineError(
    'unsupported',
    `The model changes when it is saved and loaded: ${difference}. A model that overrides a method of another must also override save(), with its own modelFormat.`,
  );
}

function reloadModel(saved: SavedModel, loaders: readonly ModelLoader[]): Model {
  try {
    return loadModel(JSON.parse(JSON.stringify(saved)), loaders);
  } catch (cause) {
    const kinds = findKindsWithoutLoader(saved, loaders);
    // The advice in loadModel's own message, to save again, does not apply here.
    const reason = cause instanceof Error && cause.cause instanceof Error ? cause.cause : cause;
    const message =
      kinds.length > 0
        ? `No loader reads a model of kind ${formatList(kinds.map(formatValue))}. Add its loader to \`loaders\`.`
        : `The result of save() cannot be loaded from JSON (${reason instanceof Error ? reason.message : formatValue(reason)}). Return { kind, version, state } with a JSON state that its loader reads.`;
    throw new RidgelineError('unsupported', message, { cause });
  }
}
