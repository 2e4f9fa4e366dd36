import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** It opens a page in a fraction of the time that the whole browser takes. */
export const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = [HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome'];

/** The browser named by CHROMIUM, else one on the PATH. Undefined leaves Playwright to use its own. */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}
