import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createJiti } from 'jiti';
import type { Study } from '../study/study.js';
import { drawReplicate } from '../study/tasks.js';
import type { ModuleFile } from './study-file.js';

/**
 * Hashes what determines a study's results: its file, the files that it imports by relative path,
 * each scenario's first replicate, and this package's version.
 *
 * @param file - The study module.
 * @param study - The result of `loadStudy(file)`.
 * @returns 16 hexadecimal digits.
 * @throws `RidgelineError` with code `invalid-data` if a scenario throws.
 * @example
 * ```ts
 * import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
 * import { tmpdir } from 'node:os';
 * import { join } from 'node:path';
 * import { computeStudyFingerprint, loadStudy } from '@ridgeline/pipelines/threads';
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
 * console.log(computeStudyFingerprint(file, await loadStudy(file)));
 * rmSync(directory, { recursive: true });
 * ```
 */
export function computeStudyFingerprint(file: ModuleFile, study: Study): string {
  const dataHashes = Object.keys(study.scenarios).map((name) => hashFirstReplicate(study, name));
  return hashStudy(file, study, dataHashes);
}

export function hashFirstReplicate(study: Study, scenario: string): string {
  const hash = createHash('sha256');
  const { columns, y, weights, blocks } = drawReplicate(study, scenario, 1).data;
  for (const values of [...columns, y, weights, blocks?.index]) hash.update(values ?? '');
  return hash.digest('hex');
}

/** `dataHashes` has an entry for each scenario: null if drawing its first replicate crashed. */
export function hashStudy(
  { path }: ModuleFile,
  study: Study,
  dataHashes: readonly (string | null)[],
): string {
  const { version }: { version: string } = JSON.parse(
    readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
  );
  const names = [study.scenarios, study.models, study.measures].map(Object.keys);
  const sources = readSources(resolve(path));
  return createHash('sha256')
    .update(JSON.stringify([version, study.seed, study.replicates, names, sources, dataHashes]))
    .digest('hex')
    .slice(0, 16);
}

/** The source of a module and of its transitive relative imports, with LF line endings. */
function readSources(entry: string): string[] {
  const paths = new Set([entry]);
  const sources: string[] = [];
  for (const path of paths) {
    const source = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
    const resolver = createJiti(pathToFileURL(path).href);
    sources.push(source);
    for (const [, specifier] of source.matchAll(
      /\b(?:from|import|require)\s*\(?\s*['"](\.{1,2}\/[^'"]*)['"]/g,
    )) {
      const url = resolver.esmResolve(specifier, { try: true });
      if (url?.startsWith('file:')) paths.add(fileURLToPath(url));
    }
  }
  return sources;
}
