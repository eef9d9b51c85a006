import { defineConfig } from 'vite';
import { keepConstants } from '../../vite.config.ts';

// Bundled as the product is, since Vitest's module loader would slow the hot loops.
export default defineConfig({
  logLevel: 'warn',
  build: {
    ssr: 'tests/bench/main.ts',
    outDir: 'node_modules/.cache/bench',
    target: 'node20',
    rolldownOptions: { output: keepConstants },
  },
});
