import { resolve } from 'node:path';
import { RidgelineError } from '@ridgeline/core';
import { createJiti } from 'jiti';
import { type Study, study } from '../study/study.js';

/** A user's TypeScript or JavaScript module. */
export interface ModuleFile {
  /** Absolute, or relative to the working directory. */
  readonly path: string;
  /** Files to use for packages that it imports, so that it need not be inside a project. */
  readonly alias?: Readonly<Record<string, string>>;
}

/**
 * Imports a TypeScript or JavaScript module, which runs its top-level code.
 *
 * @param file - The path of the module, and any aliases for its imports.
 * @returns The module's exports.
 * @throws `RidgelineError` with code `invalid-option` if the module is missing or throws.
 * @example
 * ```ts
 * import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
 * import { tmpdir } from 'node:os';
 * import { join } from 'node:path';
 * import { importFile } from '@ridgeline/pipelines/threads';
 *
 * const directory = mkdtempSync(join(tmpdir(), 'ridgeline-'));
 * const file = { path: join(directory, 'module.mjs') };
 * writeFileSync(file.path, 'export const seed = 7;');
 * console.log((await importFile(file)).seed); // 7
 * rmSync(directory, { recursive: true });
 * ```
 */
export async function importFile({ path, alias }: ModuleFile): Promise<Record<string, unknown>> {
  try {
    return await createJiti(import.meta.url, { alias }).import(resolve(path));
  } catch (error) {
    const [reason] = String(error instanceof Error ? error.message : error).split(
      '\nRequire stack',
    );
    throw new RidgelineError('invalid-option', `Cannot load ${path}: ${reason}`, { cause: error });
  }
}

/**
 * Imports a module and validates its default export as a study.
 *
 * @param file - The study module.
 * @returns The study, with defaults applied.
 * @throws `RidgelineError` with code `invalid-option` if the module cannot be imported or exports
 *   no valid study.
 * @example
 * ```ts
 * import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
 * import { tmpdir } from 'node:os';
 * import { join } from 'node:path';
 * import { loadStudy } from '@ridgeline/pipelines/threads';
 *
 * const directory = mkdtempSync(join(tmpdir(), 'ridgeline-'));
 * const file = { path: join(directory, 'module.mjs') };
 * writeFileSync(
 *   file.path,
 *   `import { dataset } from '${import.meta.resolve('@ridgeline/core')}';
 *   export default {
 *     scenarios: { line: dataset({ x: { t: [0, 1, 2] }, y: [1, 3, 2] }) },
 *     models: { constant: { name: 'constant', fit: () => ({}) } },
 *     measures: { runCount: ({ data }) => data.n },
 *   };`,
 * );
 * console.log(Object.keys((await loadStudy(file)).scenarios)); // ['line']
 * rmSync(directory, { recursive: true });
 * ```
 */
export async function loadStudy(file: ModuleFile): Promise<Study> {
  const { default: exported } = await importFile(file);
  if (typeof exported === 'object' && exported !== null && 'scenarios' in exported)
    return study(exported as Study);
  throw new RidgelineError(
    'invalid-option',
    `${file.path} exports no study. End it with \`export default study({ scenarios, models })\`.`,
  );
}
