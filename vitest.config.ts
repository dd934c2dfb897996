import { defineConfig } from 'vitest/config';

const packages = `${import.meta.dirname}/packages`;

export default defineConfig({
  // Tests may mix packages, and run on their source, so they need no entry in any manifest.
  resolve: {
    alias: [
      { find: /^@ridgeline\/([\w-]+)(\/\w+)?$/, replacement: `${packages}/$1/src$2/index.ts` },
    ],
  },
  test: {
    include: ['test/*.test.ts', 'packages/*/test/**/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    isolate: false,
  },
});
