import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** It opens a page in a fraction of the time that the whole browser takes. */
export const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = [HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome'];

/** The path of the first of these programs that is on the PATH. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const ending = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + ending))).find((path) => existsSync(path));
}

/** The browser named by CHROMIUM, else one on the PATH. Undefined leaves Playwright to use its own. */
export function findChromium() {
  return process.env.CHROMIUM || findProgram(NAMES);
}
