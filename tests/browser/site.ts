import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { launchOptions } from './launch';

/** Serves the game that this `coldwake` holds, for as long as `visit` takes. */
export async function withServer(command, visit) {
  const server = spawn(process.execPath, [command, 'play', '--port', '0']);
  try {
    const [printed] = await once(server.stdout, 'data');
    return await visit(/http:\S+/.exec(String(printed))[0]);
  } finally {
    server.kill();
  }
}

/** For scripts: serves the built game, opens a browser, and closes both afterwards. */
export function withSite(visit) {
  return withServer('dist/cli/coldwake.js', async (baseURL) => {
    const browser = await chromium.launch(launchOptions);
    const newPage = () => browser.newPage({ baseURL, viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    return visit(newPage).finally(() => browser.close());
  });
}
