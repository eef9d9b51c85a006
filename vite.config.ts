import { svelte } from '@sveltejs/vite-plugin-svelte';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: 'src',
  publicDir: false,
  plugins: [svelte({ configFile: false }), viteSingleFile()],
  build: { outDir: '../dist', emptyOutDir: true, modulePreload: false },
  test: { root: '.', include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
});
