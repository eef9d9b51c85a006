import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these need python3 and a JDK.
export default defineConfig({
  test: {
    include: ['tests/listings/*.test.ts'],
    globalSetup: 'tests/quick-starts.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
