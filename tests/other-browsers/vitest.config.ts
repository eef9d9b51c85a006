import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because it needs Firefox and WebKitGTK. It tests what is in dist/.
export default defineConfig({
  test: {
    include: ['tests/other-browsers/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 100 } },
  },
});
