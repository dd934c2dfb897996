import {
  type Dataset,
  type Domain,
  loadModel,
  type Model,
  type ModelLoader,
  RidgelineError,
  type SavedDomain,
  type SavedModel,
  saveModel,
} from '@ridgeline/core';
import { computeChecksum, formatValue } from '@ridgeline/core/internal';
import { loadDomain } from '@ridgeline/domain';
import { builtInLoaders } from './loaders.js';

/** One response's model, with what is needed to rebuild the region that was tested. It is JSON. */
export interface ModelFile {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly response: string;
  /** The column that marked blocks, and their names. */
  readonly block: { readonly name: string; readonly levels: readonly string[] } | null;
  readonly domain: SavedDomain;
  readonly model: SavedModel;
  /** The checksum of all the other members. */
  readonly checksum: number;
}

/** The loaded contents of a model file. */
export interface OpenedModel extends Pick<ModelFile, 'response' | 'block'> {
  readonly model: Model;
  readonly domain: Domain;
}

const FORMAT = 'ridgeline-model';
/** Version 2 adds `domain.options`, which a reader of version 1 would silently ignore. */
const MAX_VERSION = 2;

interface ModelToSave {
  readonly response: string;
  readonly model: Model;
  readonly data: Dataset;
}

/**
 * Builds a model file, after verifying that its model loads and predicts the same. With `loaders`,
 * only those and the built-in ones may read it, as in `openModelFile`.
 */
export function createModelFile(
  fitted: ModelToSave,
  block: string | undefined,
  domain: SavedDomain,
  loaders?: readonly ModelLoader[],
): ModelFile {
  const { response, data } = fitted;
  const contents = {
    format: FORMAT,
    version: domain.options ? 2 : 1,
    response,
    block: block === undefined || !data.blocks ? null : { name: block, levels: data.blocks.names },
    domain,
    model: saveResponseModel(fitted, loaders),
  } as const;
  return { ...contents, checksum: computeChecksum(contents) };
}

function saveResponseModel(
  { response, model, data }: ModelToSave,
  loaders: readonly ModelLoader[] | undefined,
): SavedModel {
  try {
    return saveModel(model, data, {
      loaders: [...(loaders ?? []), ...builtInLoaders],
      useAttachedLoaders: loaders === undefined,
    });
  } catch (cause) {
    if (!(cause instanceof RidgelineError)) throw cause;
    throw new RidgelineError(
      cause.code,
      (notation) => `The model of ${response} cannot be saved. ${cause.formatMessage(notation)}`,
      { cause },
    );
  }
}

/**
 * Validates a model file, and loads its model and domain.
 *
 * @param file - The parsed JSON of a file that `fitTable` or `ridgeline fit` produced.
 * @param loaders - The loaders of plug-in models, in addition to `builtInLoaders`. Default none.
 * @returns The model, the tested region, and the names of the response and block.
 * @throws `RidgelineError` with the code `unreadable-model` if `file` is damaged, is of a newer
 * version, or holds a model that no loader reads.
 * @example
 * ```ts
 * import { fitTable, openModelFile } from '@ridgeline/analysis';
 *
 * const table = { temp: [150, 160, 170, 180, 190, 200], strength: [61, 72, 78, 79, 74, 65] };
 * const { model } = openModelFile(fitTable({ table, response: 'strength' }).file);
 * console.log(model.predict([{ temp: 175 }]));
 * ```
 */
export function openModelFile(file: unknown, loaders: readonly ModelLoader[] = []): OpenedModel {
  const { checksum, ...contents }: ModelFile = Object(file);
  const createUnreadableError = (message: string): RidgelineError =>
    new RidgelineError('unreadable-model', message);
  if (contents.format !== FORMAT)
    throw createUnreadableError(
      'This is not a Ridgeline model file. Make one with `ridgeline fit`.',
    );
  if (contents.version > MAX_VERSION) {
    throw createUnreadableError(
      `This model file has version ${formatValue(contents.version)}, and the newest that can be read is ${MAX_VERSION}. Upgrade to the release that saved it.`,
    );
  }
  // The model is loaded before the checksum test, so that a newer model version gets its specific error.
  const model = loadModel(contents.model, [...loaders, ...builtInLoaders]);
  if (checksum !== computeChecksum(contents))
    throw createUnreadableError(
      'The model file is damaged: its checksum does not match. Fit and save the model again.',
    );
  const domain = loadDomain(contents.domain);
  return { response: contents.response, block: contents.block, model, domain };
}
