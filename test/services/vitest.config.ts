import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

// These need programs besides Node, which .ci/run installs and starts. Without them they fail.
export default defineConfig({
  ...base,
  test: { ...base.test, include: ['test/services/*.test.ts'], fileParallelism: false },
});
