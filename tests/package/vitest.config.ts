import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because each install from git needs the registry and builds the package.
export default defineConfig({
  test: {
    include: ['tests/package/*.test.ts'],
    maxConcurrency: 3,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
