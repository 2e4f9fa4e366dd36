import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { launchOptions } from './launch';

/** For scripts: serves the built game, opens a browser, and closes both afterwards. */
export async function withSite(visit) {
  const server = spawn(process.execPath, ['dist/cli/coldwake.js', 'play', '--port', '0']);
  try {
    const [printed] = await once(server.stdout, 'data');
    const baseURL = /http:\S+/.exec(String(printed))[0];
    const browser = await chromium.launch(launchOptions);
    const newPage = () => browser.newPage({ baseURL, viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    return await visit(newPage).finally(() => browser.close());
  } finally {
    server.kill();
  }
}
