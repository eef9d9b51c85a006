import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these need python3 and a JDK. Each test keeps one core busy.
export default defineConfig({
  test: {
    include: ['tests/programs/*.test.ts'],
    globalSetup: [
      'tests/quick-starts.ts',
      'tests/programs/quick-java.ts',
      'tests/programs/scratch.ts',
    ],
    testTimeout: 120_000,
    maxWorkers: '100%',
    isolate: false,
    server: { deps: { external: [/\/dist\//] } },
  },
});
