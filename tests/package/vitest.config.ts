import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because it needs the registry. It packs what is in dist/.
export default defineConfig({
  test: {
    include: ['tests/package/*.test.ts'],
    maxConcurrency: 3,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
