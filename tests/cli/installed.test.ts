// Needs `npm run build`: this is the command as a user gets it, installed from the tarball outside the checkout.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { GUIDE_TEXT } from '../packs/guide';
import { scratch, scratchFile } from './coldwake';

const bin = join(scratch, 'home/node_modules/.bin/coldwake');
const output = (command, words) => execFileSync(command, words, { cwd: scratch, encoding: 'utf8' });

beforeAll(() => {
  // Packed from a copy without scripts, so that nothing rebuilds dist/ under the other tests.
  scratchFile('package.json', JSON.stringify({ ...JSON.parse(readFileSync('package.json', 'utf8')), scripts: {} }));
  cpSync('dist', join(scratch, 'dist'), { recursive: true });
  const tarball = output('npm', ['pack', '--silent']).trim();
  output('npm', ['install', '--offline', '--no-audit', '--prefix', 'home', `./${tarball}`]);
}, 120_000);

async function serve(...flags) {
  const server = spawn(bin, flags, { cwd: scratch });
  onTestFinished(() => void server.kill());
  const [printed] = await once(server.stdout, 'data');
  return new URL(/http:\S+/.exec(String(printed))[0]);
}

test('plays a duel', () => {
  expect(output(bin, ['run', 'classic'])).toContain('victory at t 1800');
});

test('gives the same batch on one thread or two', () => {
  const batch = (jobs) => output(bin, `batch classic --runs 50 --seed s --bot random --json --jobs ${jobs}`.split(' '));
  expect(batch(2)).toBe(batch(1));
});

test('gives its packs to every thread, and ships their schema', () => {
  const pack = scratchFile('tinkers.json', GUIDE_TEXT);
  const batch = (jobs) =>
    output(bin, [...`batch spoons --runs 4 --seed s --json --jobs ${jobs} --pack`.split(' '), pack]);
  expect(batch(2)).toBe(batch(1));
  expect(existsSync(join(scratch, 'home/node_modules/coldwake/dist/site/schemas/pack.schema.json'))).toBe(true);
});

test('takes a closed pipe quietly', () => {
  const piped = spawnSync('bash', ['-o', 'pipefail', '-c', '"$0" run classic --watch 1 --json | head -1', bin]);
  expect([piped.status, String(piped.stderr)]).toEqual([0, '']);
});

test('serves the game, and moves on from a taken default port', async () => {
  const first = await serve();
  const second = await serve('play');
  expect(Number(second.port)).toBeGreaterThan(Number(first.port));
  expect(await (await fetch(second)).text()).toContain('<title>Coldwake');
  expect(spawnSync(bin, ['--port', first.port]).status).toBe(2);
});

test('explains a bot that throws on another thread', () => {
  const bot = scratchFile('thrower.mjs', 'export default () => {\n  throw new Error("no");\n};');
  const { status, stderr } = spawnSync(bin, ['batch', 'classic', '--runs', '4', '--jobs', '2', '--bot', bot]);
  expect([status, String(stderr)]).toEqual([2, `coldwake: ${bot}: at t 0 the bot threw Error: no (line 2)\n`]);
});

test('ships types that accept a sound bot, and refuse a wrong command', () => {
  const check = (level) => {
    const answer = `[{ kind: 'power', system: 'shields', level: ${level} }]`;
    const bot = scratchFile(
      'home/typed.mts',
      `import type { ShipBot } from 'coldwake';\nexport const bot: ShipBot = ({ summary }) => ${answer};`,
    );
    const flags = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', '--skipLibCheck', bot];
    return String(spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags]).stdout);
  };
  expect(check('summary.player.hull')).toBe('');
  expect(check('summary.player.name')).toContain("Type 'string' is not assignable to type 'number'");
});
