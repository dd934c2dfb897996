import { accessSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { ModuleFile } from '@ridgeline/pipelines/threads';
import { runFileOperation } from './system-error.js';

const ENTRIES = [
  ...['core', 'numerics', 'optimizers', 'pipelines'].map((name) => `${name}/internal`),
  'core/testing',
  'datasets/tables',
  'core',
  'numerics',
  'smoothers',
  'bandwidth-selectors',
  'metric-learning',
  'optimizers',
  'domain',
  'designs',
  'datasets',
  'pipelines',
  'analysis',
];

/**
 * Describes a user's module, with aliases that let it import this command's packages from any
 * directory.
 */
export function resolveUserModule(path: string): ModuleFile {
  runFileOperation('read', path, () => accessSync(path));
  const { resolve } = createRequire(import.meta.url);
  return {
    path,
    alias: Object.fromEntries(
      ENTRIES.map((entry) => [`@ridgeline/${entry}`, resolve(`@ridgeline/${entry}`)]),
    ),
  };
}

export async function importUserModule(path: string): Promise<Record<string, unknown>> {
  return (await import('@ridgeline/pipelines/threads')).importFile(resolveUserModule(path));
}
