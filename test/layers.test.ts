import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';

/** Lowest first. A package imports only from layers below its own. */
const PACKAGE_LAYERS = [
  ['core'],
  ['numerics'],
  [
    'smoothers',
    'bandwidth-selectors',
    'metric-learning',
    'optimizers',
    'domain',
    'designs',
    'datasets',
  ],
  ['pipelines'],
  ['analysis', 'report'],
  ['cli'],
];

/** Imports that only some directories may make, so that the rest stays light and runs in a browser. */
const RESTRICTED_IMPORTS: [RegExp, RegExp][] = [
  [/^(node:|jiti$)/, /^(cli|pipelines\/src\/(threads|bullmq))\//],
  [/^(bullmq|ioredis)$/, /^pipelines\/src\/bullmq\//],
  [/^fast-check$/, /^core\/src\/testing\//],
  [/^(@exodus\/bytes|@zip\.js|entities|numfmt|saxen)(\/|$)/, /^datasets\/src\/tables\//],
];

/** The one dependency within a layer: a report uses the types and the wording of an analysis. */
const SAME_LAYER_IMPORTS = ['report: analysis'];

/** Imports that the build copies in, so that users need not install them. */
const BUNDLED = /^numerics\/src\/(distributions|penalized\/special)\.ts: @stdlib\//;

const packages = join(import.meta.dirname, '../packages');
const findLayer = (name: string) => PACKAGE_LAYERS.findIndex((layer) => layer.includes(name));
const readManifest = (name: string) =>
  JSON.parse(readFileSync(join(packages, name, 'package.json'), 'utf8'));

/** Why `file`, a path below packages/, may not import `specifier`; undefined if it may. */
function findViolation(file: string, specifier: string) {
  const [importer] = file.split('/');
  if (specifier.startsWith('.')) {
    return join(dirname(file), specifier).startsWith(`${importer}/src/`)
      ? undefined
      : 'leaves its package';
  }
  if (
    RESTRICTED_IMPORTS.some(
      ([specifierPattern, pathPattern]) =>
        specifierPattern.test(specifier) && !pathPattern.test(file),
    )
  )
    return 'is restricted';
  if (specifier.startsWith('node:')) return undefined;

  const [, name, other, entry] =
    /^(@ridgeline\/([^/]+)|(?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
  const isAllowed = SAME_LAYER_IMPORTS.includes(`${importer}: ${other}`);
  if (other && findLayer(other) >= findLayer(importer) && !isAllowed)
    return 'is not on a lower layer';
  if (other && !readManifest(other).exports[`.${entry}`]) return 'is not a public entry';
  const { dependencies, peerDependencies, devDependencies } = readManifest(importer);
  const bundled = BUNDLED.test(`${file}: ${name}`) ? devDependencies : {};
  return name in { ...dependencies, ...peerDependencies, ...bundled }
    ? undefined
    : 'is not a dependency';
}

describe.each(readdirSync(packages))('%s', (name) => {
  test('belongs to a layer, and imports only from lower layers', () => {
    expect(findLayer(name)).toBeGreaterThanOrEqual(0);
    const violations = readdirSync(join(packages, name, 'src'), {
      recursive: true,
      encoding: 'utf8',
    })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => join(packages, name, 'src', file))
      .flatMap((path) =>
        [
          ...readFileSync(path, 'utf8').matchAll(/^(?! \*).*?\b(?:from|import) ?\(?'([^']+)'/gm),
        ].flatMap(([, specifier]) => {
          const file = relative(packages, path).replaceAll('\\', '/');
          const reason = findViolation(file, specifier);
          return reason ? [`${file}: ${specifier} ${reason}`] : [];
        }),
      );
    expect(violations).toEqual([]);
  });
});

test.each([
  ['smoothers/src/a.ts', '@ridgeline/optimizers', 'is not on a lower layer'],
  ['core/src/a.ts', '@ridgeline/numerics', 'is not on a lower layer'],
  ['smoothers/src/a.ts', '@ridgeline/core/dist/summary.js', 'is not a public entry'],
  ['smoothers/src/a.ts', '../../core/src/index.js', 'leaves its package'],
  ['analysis/src/a.ts', '@ridgeline/report', 'is not on a lower layer'],
  ['domain/src/a.ts', 'node:fs', 'is restricted'],
  ['core/src/a.ts', 'fast-check', 'is restricted'],
  ['domain/src/a.ts', 'ml-matrix', 'is not a dependency'],
])('the check fails when %s imports %s', (file, specifier, reason) => {
  expect(findViolation(file, specifier)).toBe(reason);
});

test('the whole product depends on just what its packages do', () => {
  const needed = readdirSync(packages)
    .flatMap((name) => Object.entries(readManifest(name).dependencies))
    .filter(([name]) => !name.startsWith('@ridgeline/'));
  expect(readManifest('..').dependencies).toEqual(Object.fromEntries(needed));
});
