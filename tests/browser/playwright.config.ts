import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './find-browser.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  fullyParallel: true,
  // One more than the cores, as many tests wait for play.
  workers: availableParallelism() + 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    screenshot: 'only-on-failure',
    // Painting the animations takes a tenth of the time. The tests of play turn them on again.
    reducedMotion: 'reduce',
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        // Drawing directly is quicker than imitating a graphics card.
        '--disable-gpu',
        '--disable-software-rasterizer',
        // Most pages are closed before optimized code would repay its compiling.
        '--js-flags=--no-maglev --invocation-count-for-turbofan=30000 --wasm-tiering-budget=200000000',
        // The pretend sites of hosted.spec.ts are on this machine.
        '--host-resolver-rules=MAP *.test 127.0.0.1',
        '--no-proxy-server',
      ],
    },
  },
});
