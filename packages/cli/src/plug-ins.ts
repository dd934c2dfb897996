import { MODEL_NAMES } from '@ridgeline/analysis';
import { createUnknownNameError } from '@ridgeline/analysis/internal';
import { type ModelLoader, type Regressor, RidgelineError } from '@ridgeline/core';
import { formatList, rule } from '@ridgeline/core/internal';
import { importUserModule } from './user-module.js';

/** What a `--config` file may export. */
interface PlugIns {
  readonly models: Readonly<Record<string, Regressor>>;
  readonly loaders: readonly ModelLoader[];
}

export async function loadPlugIns(path: string | undefined): Promise<PlugIns> {
  if (path === undefined) return { models: {}, loaders: [] };
  const { models, loaders }: Partial<PlugIns> = await importUserModule(path);
  const invalidNames = Object.keys(models ?? {}).filter(
    (name) => typeof models?.[name]?.fit !== 'function',
  );
  const hasLoaders = loaders === undefined || rule.loaders.accepts(loaders);
  if ((models || loaders) && invalidNames.length === 0 && hasLoaders)
    return { models: models ?? {}, loaders: loaders ?? [] };
  const problem =
    invalidNames.length > 0
      ? `has no fit() for ${formatList(invalidNames)}`
      : 'exports no usable models or loaders';
  throw new RidgelineError(
    'invalid-option',
    `${path} ${problem}. Write \`export const models = { name: regressor }\`, and \`export const loaders = [loader]\` to read saved ones.`,
  );
}

/** A plug-in's regressor if it has this name; otherwise the name, for a built-in one. */
export function resolveModel(
  name: string | undefined,
  { models }: PlugIns,
): Regressor | string | undefined {
  if (name === undefined) return undefined;
  if (Object.hasOwn(models, name))
    return { name, fit: (data, context) => models[name].fit(data, context) };
  if (MODEL_NAMES.includes(name.toLowerCase())) return name;
  throw createUnknownNameError('model', name, [
    ...new Set([...MODEL_NAMES, ...Object.keys(models)]),
  ]);
}
