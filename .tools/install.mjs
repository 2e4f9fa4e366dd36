// Installs whatever is missing: the packages and, with --browser, a Chromium for the tests.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { findChromium, HEADLESS_SHELL } from './chromium.mjs';

const APT_INSTALL = 'apt-get install -y -qq --no-install-recommends';

async function run(command) {
  // `npm pack --dry-run` hands its flag down through the environment, which would install nothing.
  const env = { ...process.env, npm_config_dry_run: 'false', DEBIAN_FRONTEND: 'noninteractive' };
  // Standard output belongs to the caller: `npm pack` prints the tarball's name there.
  const [status] = await once(spawn(command, { shell: true, stdio: ['ignore', 2, 2], env }), 'close');
  return status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const lacksPackages =
  modified('node_modules/.package-lock.json') < modified('package-lock.json') || !modified('node_modules/vite');
const wantsBrowser = process.argv.includes('--browser') && !process.env.CHROMIUM;
const wantsDebians = wantsBrowser && process.getuid?.() === 0 && !findChromium()?.endsWith(HEADLESS_SHELL);

const [hasPackages] = await Promise.all([
  !lacksPackages || run('npm ci --include=dev --ignore-scripts --global=false --prefix . --no-audit --no-fund'),
  wantsDebians && run(`apt-get update -qq && (${APT_INSTALL} ${HEADLESS_SHELL} || ${APT_INSTALL} chromium)`),
]);
if (!hasPackages) fail('The packages could not be installed.');

if (wantsBrowser && !findChromium() && !(await run('npx playwright install chromium')))
  fail('No browser could be installed. Install Chromium, or set CHROMIUM to its path.');
