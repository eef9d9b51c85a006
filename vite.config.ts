import { svelte } from '@sveltejs/vite-plugin-svelte';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

// Two builds share dist/, so neither empties it.

/** The counting loop is much faster if its arrays stay `const`. */
export const keepConstants = { topLevelVar: false };

/** `vite build`: the page, as one file. */
const page: ViteUserConfig = {
  root: 'src',
  publicDir: false,
  plugins: [svelte({ configFile: false }), viteSingleFile()],
  build: { outDir: '../dist', emptyOutDir: false, modulePreload: false },
  test: { root: '.', include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
};

/** `vite build --ssr`: the command line, the library, and the engine that both import. */
const node: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    target: 'node20',
    emptyOutDir: false,
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
      output: { chunkFileNames: 'engine.js', ...keepConstants },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? node : page));
