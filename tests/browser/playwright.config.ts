import { defineConfig } from '@playwright/test';
import { launchOptions } from './launch';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { viewport: { width: 1280, height: 720 }, launchOptions },
  webServer: {
    command: 'node dist/cli/coldwake.js play --port 0',
    cwd: '../..',
    // Playwright puts the captured address in the environment, and uses it as the base URL.
    wait: { stdout: /(?<playwright_test_base_url>http:\/\/127\.0\.0\.1:\d+)/ },
  },
});
