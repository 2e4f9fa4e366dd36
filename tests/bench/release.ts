// The last release, built beside this code so that both are measured in one run.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { medianOf, millisecondsFor } from './measure';

const RELEASE = '016f918';
const COMMAND = 'dist/cli/coldwake.js';

/** The path of its `coldwake`. The first call builds it, which takes a minute. */
export function releaseCommand() {
  const folder = resolve('node_modules/.cache', `release-${RELEASE}`);
  if (!existsSync(join(folder, COMMAND))) {
    rmSync(folder, { recursive: true, force: true });
    execFileSync('git', ['clone', '--quiet', '--no-checkout', '.', folder]);
    execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd: folder });
    execSync('npm run --silent build', { cwd: folder });
  }
  return join(folder, COMMAND);
}

/** Steps a millisecond, so that a game which has since become longer or shorter still compares. */
function speedOf(command, words) {
  const line = [command, 'batch', ...words.split(' '), '--seed', 'bench', '--jobs', '1', '--json'];
  let printed;
  const spent = millisecondsFor(() => (printed = execFileSync(process.execPath, line, { maxBuffer: 2 ** 28 })));
  const { runs, meanT } = JSON.parse(String(printed).trim().split('\n').at(-1));
  return (runs * meanT) / spent;
}

export const releaseBenchmarks = Object.entries({
  duel: 'classic --runs 1500',
  'busiest fight':
    'skirmish --option ship=apiary --option enemy=blunt_instrument --option hazard=asteroid_field --bot veteran --runs 100',
  'grid battle': 'boarding --option depth=5 --runs 300',
  derelict: 'derelict --runs 100',
  hockey: 'hockey --runs 12',
  voyage: 'voyage --bot veteran --runs 6',
}).map(([game, words]) => ({
  name: `${game}: headless speed over the release's`,
  // Ship fights have far more rules than the release's.
  atLeast: game === 'busiest fight' || game === 'voyage' ? 0.7 : 0.9,
  // In pairs, so that a machine whose speed drifts slows both alike.
  measure: () => medianOf(() => speedOf(COMMAND, words) / speedOf(releaseCommand(), words)),
}));
