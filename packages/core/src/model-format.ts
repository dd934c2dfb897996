import { attachLoader } from './attached-loaders.js';
import { RidgelineError } from './errors.js';
import { formatList, formatValue } from './format.js';
import { computeChecksum } from './hash.js';
import type { Json, JsonObject, Model, ModelLoader, SavedModel } from './strategies.js';

/**
 * Rebuilds a model from the result of its `save` method.
 *
 * @param saved - The parsed JSON of a saved model.
 * @param loaders - A loader for the kind of `saved`, and for each model nested in it.
 * @returns The loaded model.
 * @throws {RidgelineError} `unreadable-model` if `saved` is corrupt, has a kind that no loader
 *   reads, or has a newer version than its loader.
 * @example
 * ```ts
 * import { loadModel, modelFormat, type Points, readPoints } from '@ridgeline/core';
 *
 * const format = modelFormat('constant', 1, ({ value }: { value: number }) => ({
 *   inputs: ['time'],
 *   predict: (x: Points) => readPoints(x, ['time']).columns[0].map(() => value),
 * }));
 * const json = JSON.stringify(format.save({ value: 3 }));
 * console.log(loadModel(JSON.parse(json), [format]).predict([[1]])); // [3]
 * ```
 */
export function loadModel(saved: unknown, loaders: readonly ModelLoader[]): Model {
  const { kind, version, state }: Partial<SavedModel> =
    typeof saved === 'object' && saved ? saved : {};
  if (
    typeof kind !== 'string' ||
    typeof version !== 'number' ||
    !(version >= 1) ||
    state === undefined
  ) {
    throw createCorruptionError('it has no kind, version and state');
  }
  const loader = loaders.find((candidate) => candidate.kind === kind);
  if (!loader) {
    throw new RidgelineError(
      'unreadable-model',
      ({ formatOption }) =>
        `No loader reads a model of kind ${formatValue(kind)}. Give its plug-in's loader with ${formatOption('loaders')}; those given read ${formatList(loaders.map((candidate) => candidate.kind)) || 'nothing'}.`,
    );
  }
  if (version > loader.version) {
    throw new RidgelineError(
      'unreadable-model',
      `This ${kind} model has version ${version}, and the newest that can be read is ${loader.version}. Upgrade to the release that saved it.`,
    );
  }
  try {
    return loader.load(state, version, (part) => loadModel(part, loaders));
  } catch (error) {
    if (error instanceof RidgelineError && error.code === 'unreadable-model') throw error;
    throw createCorruptionError(error instanceof Error ? error.message : String(error), error);
  }
}

/** The part of a model that needs no runs. */
export type Predictor = Omit<Model, 'summary' | 'summaryFor' | 'warnings' | 'save'>;

export interface ModelFormat<State, CreatedPredictor extends Predictor = Predictor>
  extends ModelLoader {
  save(state: State): SavedModel;
  /** The predictor of `state`, with `save`. A fitted model spreads it and adds its summary. */
  predictor(state: State): CreatedPredictor & Required<Pick<Model, 'save'>>;
}

/**
 * Defines saving and loading for a model that predicts from one plain `State`: numbers, strings,
 * arrays, typed arrays and other models. A checksum ensures that `createPredictor` receives only
 * what was saved. A loaded model gives bit-identical predictions, but has no runs and so no
 * summary.
 *
 * @param kind - The identifier of this kind of model in a saved file.
 * @param version - The version of the state's layout, from 1.
 * @param createPredictor - Builds the prediction methods from a state.
 * @returns A loader, with `save` and `predictor` for the fitted model.
 * @throws {RidgelineError} Its `save` throws `unsupported` for a state that cannot be serialised,
 *   and its `load` throws `unreadable-model` if the checksum does not match.
 * @example
 * ```ts
 * import { modelFormat, type Points, readPoints } from '@ridgeline/core';
 *
 * const format = modelFormat('constant', 1, ({ value }: { value: number }) => ({
 *   inputs: ['time'],
 *   predict: (x: Points) => readPoints(x, ['time']).columns[0].map(() => value),
 * }));
 * const predictor = format.predictor({ value: 3 });
 * console.log(predictor.predict([[1]]), predictor.save().kind);
 * ```
 */
export function modelFormat<State, CreatedPredictor extends Predictor = Predictor>(
  kind: string,
  version: number,
  createPredictor: (state: State) => CreatedPredictor,
): ModelFormat<State, CreatedPredictor> {
  const saveState = (state: State): SavedModel => {
    const values = serializeState(state);
    return attachLoader(
      { kind, version, state: { checksum: computeChecksum(values), values } },
      format,
    );
  };
  const format: ModelFormat<State, CreatedPredictor> = {
    kind,
    version,
    save: saveState,
    // V8 takes ten times as long to add a member to a spread that comes first.
    predictor: (state) =>
      Object.assign({}, createPredictor(state), { save: () => saveState(state) }),
    load(state, savedVersion, loadPart) {
      const { checksum, values }: { checksum?: Json; values?: Json } = Object(state);
      if (values === undefined || checksum !== computeChecksum(values))
        throw createCorruptionError('its checksum does not match');
      return {
        ...createPredictor(deserializeState(values, loadPart) as State),
        warnings: [],
        summary() {
          throw new RidgelineError(
            'unsupported',
            'A loaded model has no summary. Read it from the fitted model, before saving.',
          );
        },
        save: () => ({ kind, version: savedVersion, state }),
      };
    },
  };
  return format;
}

const TYPED_ARRAYS = {
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Uint16Array,
  Uint8Array,
};

/** A value that JSON cannot represent becomes `{ $type, value }`. */
function serializeState(value: unknown): Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number')
    return Number.isFinite(value) ? value + 0 : { $type: 'number', value: String(value) };
  if (Array.isArray(value)) return value.map(serializeState);
  for (const [$type, typedArray] of Object.entries(TYPED_ARRAYS)) {
    if (value instanceof typedArray) return { $type, value: Array.from(value, serializeState) };
  }
  if (typeof value !== 'object')
    throw new RidgelineError('unsupported', `A model's state cannot hold ${formatValue(value)}.`);
  if (isModel(value)) {
    // Not copied, since a copy would lose its attached loader.
    if (value.save) return { $type: 'model', value: value.save() as SavedModel & JsonObject };
    throw new RidgelineError(
      'unsupported',
      'This model holds another that has no save(). Give that one a save() and a loader.',
    );
  }
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, part]) =>
      part === undefined ? [] : [[key, serializeState(part)]],
    ),
  );
}

function deserializeState(serialized: Json, loadPart: (saved: unknown) => Model): unknown {
  if (typeof serialized !== 'object' || serialized === null) return serialized;
  const deserializePart = (part: Json): unknown => deserializeState(part, loadPart);
  if (Array.isArray(serialized)) return serialized.map(deserializePart);
  const { $type, value }: { $type?: Json; value?: Json } = Object(serialized);
  if ($type === undefined || value === undefined) {
    return Object.fromEntries(
      Object.entries(serialized).map(([key, part]) => [key, deserializePart(part)]),
    );
  }
  if ($type === 'number') return Number(value);
  if ($type === 'model') return loadPart(value);
  return new TYPED_ARRAYS[$type as 'Float64Array'](deserializePart(value) as number[]);
}

function isModel(value: object): value is Model {
  return 'predict' in value && typeof value.predict === 'function';
}

function createCorruptionError(reason: string, cause?: unknown): RidgelineError {
  return new RidgelineError(
    'unreadable-model',
    `The saved model is damaged: ${reason}. Fit and save it again.`,
    { cause },
  );
}
