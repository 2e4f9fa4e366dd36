import { defineConfig } from '@playwright/test';
import { launchOptions } from './launch';

// COLDWAKE_SITE names a build in another folder, so that `dist` can be rebuilt while the tests run.
const { COLDWAKE_SITE: site, COLDWAKE_PORT: port = '4173' } = process.env;

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: site ? `${site}-results` : '../../test-results',
  globalSetup: './saves/setup.ts',
  fullyParallel: true,
  // A test spends about a third of its time waiting for the game.
  workers: 3,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions,
    viewport: { width: 1280, height: 720 },
    // Small canvases are quick. The tests that read pixels set their own density.
    deviceScaleFactor: 0.25,
    // A service worker would fetch the whole game in every test. Those of offline play allow it.
    serviceWorkers: 'block',
  },
  webServer: {
    command: site
      ? `npx vite preview --outDir ${site} --host 127.0.0.1 --port ${port}`
      : 'node dist/cli/coldwake.js play --port 0',
    env: { NO_COLOR: '1' },
    cwd: '../..',
    // Playwright puts the captured address in the environment, and uses it as the base URL.
    wait: { stdout: /(?<playwright_test_base_url>http:\/\/127\.0\.0\.1:\d+)/ },
  },
});
