import type { ModelLoader, SavedModel } from './strategies.js';

/** A registered symbol, since a plug-in may use its own copy of this package. */
const LOADER_KEY: unique symbol = Symbol.for('ridgeline.loader');

interface SavedModelWithLoader extends SavedModel {
  readonly [LOADER_KEY]?: ModelLoader;
}

/** Attaches `loader` as a non-enumerable property, which JSON and equality tests ignore. */
export function attachLoader(saved: SavedModel, loader: ModelLoader): SavedModel {
  return Object.defineProperty(saved, LOADER_KEY, { value: loader });
}

/** The loaders attached to `saved` and to the models nested in it. */
export function findAttachedLoaders(saved: SavedModel): ModelLoader[] {
  return findSavedModels(saved).flatMap((part) => part[LOADER_KEY] ?? []);
}

/** The kinds of `saved` and of the models nested in it that none of `loaders` reads. */
export function findKindsWithoutLoader(
  saved: SavedModel,
  loaders: readonly ModelLoader[],
): string[] {
  const kinds = new Set(findSavedModels(saved).map(({ kind }) => kind));
  return [...kinds.difference(new Set(loaders.map(({ kind }) => kind)))];
}

function findSavedModels(root: unknown): SavedModelWithLoader[] {
  // A set visits each object once, so a cyclic state cannot loop forever.
  const objects = new Set<object>([Object(root)]);
  for (const object of objects) {
    for (const child of Array.isArray(object) ? object : Object.values(object))
      if (typeof child === 'object' && child !== null) objects.add(child);
  }
  return objects.values().filter(isSavedModel).toArray();
}

function isSavedModel(value: object): value is SavedModel {
  const { kind, version, state }: Partial<SavedModel> = value;
  return typeof kind === 'string' && typeof version === 'number' && state !== undefined;
}
