import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because installing from git needs the registry and takes a while.
export default defineConfig({
  test: { include: ['tests/package/*.test.ts'], testTimeout: 120_000, hookTimeout: 600_000 },
});
