// Needs `npm run build`: this is the command as a user gets it, installed from the tarball outside the checkout.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, cpSync, existsSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { GUIDE_TEXT } from '../packs/guide';
import { scratch, scratchFile } from './coldwake';

const script = join(scratch, 'home/node_modules/coldwake/dist/cli/coldwake.js');
// On Windows, npm and the commands that it installs are scripts for the shell.
const shell = (line) => execSync(line, { cwd: scratch, encoding: 'utf8' });
const inScratch = { cwd: scratch, encoding: 'utf8', maxBuffer: Infinity };
const run = (words, options) =>
  spawnSync(process.execPath, [script, ...words.split(' ')], { ...inScratch, ...options });

function start(words) {
  const child = spawn(process.execPath, [script, ...words.split(' ')], { cwd: scratch });
  onTestFinished(() => void child.kill());
  return child;
}

beforeAll(() => {
  // Packed from a copy without scripts, so that nothing rebuilds dist/ under the other tests.
  scratchFile('package.json', JSON.stringify({ ...JSON.parse(readFileSync('package.json', 'utf8')), scripts: {} }));
  cpSync('dist', join(scratch, 'dist'), { recursive: true });
  const tarball = shell('npm pack --silent').trim();
  shell(`npm install --offline --no-audit --prefix home ./${tarball}`);
}, 120_000);

test('plays a duel', () => {
  expect(shell(`${join('home/node_modules/.bin/coldwake')} run classic`)).toContain('victory at t 1800');
});

test('gives the same batch on one thread or two', () => {
  const batch = (jobs) => run(`batch classic --runs 50 --seed s --bot random --json --jobs ${jobs}`);
  expect(batch(2)).toMatchObject({ status: 0, stdout: batch(1).stdout });
});

test('gives its packs to every thread, and ships their schema', () => {
  scratchFile('tinkers.json', GUIDE_TEXT);
  const batch = (jobs) => run(`batch spoons --runs 4 --seed s --json --jobs ${jobs} --pack tinkers.json`);
  expect(batch(2)).toMatchObject({ status: 0, stdout: batch(1).stdout });
  expect(existsSync(join(scratch, 'home/node_modules/coldwake/dist/site/schemas/pack.schema.json'))).toBe(true);
});

test('takes a closed pipe quietly', async () => {
  const child = start('run classic --watch 1 --json');
  child.stdout.once('data', () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, errors]).toEqual([0, []]);
});

test.runIf(existsSync('/dev/full'))('says that its output is on a full disk, and still saves', () => {
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  expect(run('run classic --events --save despite.json', { stdio: ['ignore', full, 'pipe'] })).toMatchObject({
    status: 2,
    stderr: 'coldwake: standard output cannot be written: the disk is full.\n',
  });
  expect(run('check despite.json').status).toBe(0);
  expect(run('rnu', { stdio: ['ignore', full, full] }).status).toBe(2);
});

test.skipIf(process.platform === 'win32')('keeps the old save when only part of the new one fits', () => {
  const save = scratchFile('cramped.json', 'the old save');
  const words = [process.execPath, script, 'run', 'classic', '--save', save];
  const cramped = spawnSync('sh', ['-c', 'ulimit -f 1 && exec "$@"', 'sh', ...words], inScratch);
  expect(cramped.signal ?? cramped.stderr).toMatch(/SIGXFSZ|cramped.json: cannot be written/);
  expect(readFileSync(save, 'utf8')).toBe('the old save');
  expect(readdirSync(scratch).filter((name) => name.includes('cramped'))).toEqual(['cramped.json']);
});

test('serves the game, and knows its own page on a taken port', async () => {
  const [printed] = await once(start('--port 0').stdout, 'data');
  const address = new URL(/http:\S+/.exec(String(printed))[0]);
  expect(await (await fetch(address)).text()).toContain('<title>Coldwake');
  expect(run(`play --port ${address.port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Coldwake is already at ${address.href}`),
  });
});

describe.each(['run classic', 'batch classic --runs 40 --jobs 1', 'batch classic --runs 40 --jobs 2'])(
  '%s',
  (words) => {
    const withBot = (source, flags = '') => {
      scratchFile('visitor.mjs', source);
      return run(`${words}${flags} --bot ./visitor.mjs`);
    };
    const ENDED = 'the bot ended the program. It must not call process.exit.';

    test.each([
      [
        'export default () => {\n  console.log("last words");\n  throw new Error("no");\n};',
        'at t 0 the bot threw Error: no (line 3)',
      ],
      [
        'export default ({ t }) => { if (t === 7) { console.log("last words"); process.exit(0); } };',
        `at t 7 ${ENDED}`,
      ],
      ['console.log("last words"); process.exit(3);', `before its first step ${ENDED}`],
    ])('explains the bot %j, and prints its last words', (source, message) => {
      expect(withBot(source)).toMatchObject({
        status: 2,
        stdout: expect.stringMatching(/^(last words\n)+$/),
        stderr: `coldwake: ./visitor.mjs: ${message}\n`,
      });
    });

    test('prints all that a bot logs, in whole lines', () => {
      const source =
        'export default ({ t }) => { console.log("%j", { t, pad: "é".repeat(2000) }); console.error(t); };';
      const { status, stdout, stderr } = withBot(source, ' --until 50 --json');
      const logged = stdout
        .trim()
        .split('\n')
        .filter((line) => JSON.parse(line).pad);
      const steps = words.startsWith('run') ? 50 : 40 * 50;
      expect([status, logged.length, stderr.trim().split('\n').length]).toEqual([0, steps, steps]);
    });
  },
);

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
