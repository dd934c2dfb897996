// Bundles stdlib's special functions into the two modules that use them. Unbundled, they are
// hundreds of packages, and take longer to load than the rest of Ridgeline.
import { build } from 'esbuild';

// Initialising one function evaluates dozens of modules, so it is deferred until the first call.
const lazyImportPlugin = {
  name: 'lazy-import',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^@stdlib\// }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'deferred' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({
      contents: `export default (...values) => require('${path}')(...values);`,
      resolveDir: '.',
    }));
  },
};

await build({
  entryPoints: ['src/distributions.ts', 'src/penalized/special.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  chunkNames: 'stdlib',
  format: 'esm',
  target: 'es2023',
  minify: true,
  legalComments: 'linked',
  plugins: [lazyImportPlugin],
});
