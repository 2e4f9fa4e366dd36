import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { fragmentFor, fragmentOf, readFragment } from '../../src/files/replay/link';
import { readTimeline } from '../../src/files/replay/game-record';
import { play } from '../../src/games/play';
import { loadGame, SCENARIOS } from '../../src/games/scenarios';
import { seenOption } from '../../src/games/scenarios/seen-events';
import { hashRun, startRun } from '../../src/kernel/run';
import { coldwake, scratch, scratchFile } from '../cli/coldwake';

const BOMB = gzipSync(Buffer.alloc(60 * 1024 * 1024, ' '));
const DUEL = join(scratch, 'duel.json');

function altered(change, path = DUEL) {
  const replay = JSON.parse(readFileSync(path, 'utf8'));
  change(replay);
  return scratchFile('altered.json', JSON.stringify(replay));
}

const power = (t, level) => ({ t, kind: 'power', system: 'engines', level });

beforeAll(() => {
  const commands = [power(400, 0), power(400, 1), power(700, 0)].map((command) => JSON.stringify(command));
  return coldwake('run classic --seed a --record', DUEL, '--commands', scratchFile('moves.jsonl', commands.join('\n')));
});

describe('a replay file', () => {
  test.each(SCENARIOS.map(({ id }) => id))('of %s verifies', async (id) => {
    const path = join(scratch, `${id}.json`);
    const { last } = await coldwake(`run ${id} --seed a --bot random --until 700 --json --record`, path);
    const verified = await coldwake('verify --json', path);
    expect(verified).toMatchObject({ status: 0, last: { kind: 'verified', ok: true, t: last.t, hash: last.hash } });
  });

  test('of a voyage carries the events seen before, and so verifies with no profile', async () => {
    const path = join(scratch, 'seen.json');
    const words = 'run voyage --seed a --bot veteran --until 2000 --json --events';
    const metIn = ({ records }) => records.flatMap(({ kind, id }) => (kind === 'event_started' ? id : []));
    const met = metIn(await coldwake(words));
    const again = await coldwake(`${words} --option seen=${seenOption(met)} --record`, path);
    expect(metIn(again)).not.toEqual(met);
    expect(await coldwake('verify --json', path)).toMatchObject({
      status: 0,
      last: { ok: true, hash: again.last.hash },
    });
  });

  test.each([
    ['a command that leaves no trace', ({ commands }) => (commands[0].command.level = 1), 3, /commands|refused/],
    ['a command that is now refused', ({ commands }) => (commands[2].command.system = 'cloak'), 4, /refused/],
    ['a command made later', ({ commands }) => (commands[2].t += 1), 4, /commands/],
    ['a command taken out', ({ commands }) => commands.pop(), 4, /commands/],
    ['the seed', (replay) => (replay.seed = 'b'), 1, /hash/],
    ['a stored state', ({ checkpoints }) => (checkpoints[1].state = {}), 2, /state/],
    ['the log', ({ events }) => (events[0].kind = 'flare'), 2, /events/],
  ])('names the first checkpoint that differs after %s', async (_, change, checkpoint, cause) => {
    const { status, last, errors } = await coldwake('verify --json', altered(change));
    expect({ status, ...last }).toMatchObject({ status: 1, ok: false, checkpoint });
    expect(errors).toEqual([expect.stringContaining(`checkpoint ${checkpoint} of`)]);
    expect(last.message).toMatch(cause);
  });

  test.each([
    ['a better result', ({ result }) => (result.outcome = 'draw')],
    ['a command added at the end', ({ commands, result }) => commands.push({ ...commands[0], t: result.t })],
    ['its last checkpoint taken out', ({ checkpoints }) => checkpoints.pop()],
  ])('does not verify with %s', async (_, change) => {
    expect((await coldwake('verify', altered(change))).status).toBe(1);
  });

  test.each([
    [(replay) => (replay.rulesVersion += 1), /other rules \(its rules are version/],
    [(replay) => (replay.contentHash = '0'), /other rules \(its content/],
    [(replay) => (replay.game.scenario = 'chess'), /other rules .*chess/],
    [(replay) => (replay.version = 99), /newer Coldwake/],
    [({ commands }) => (commands[0].command.kind = 'powre'), /commands\[0\].*Did you mean "power"/],
  ])('is bad input when it cannot be played here (%#)', async (change, message) => {
    for (const command of ['verify', 'check']) {
      expect(await coldwake(command, altered(change))).toMatchObject({
        status: 2,
        errors: [expect.stringMatching(message)],
      });
    }
  });

  test('passes check, gzipped too, and is not taken for a game', async () => {
    const gzipped = scratchFile('duel.json.gz', gzipSync(readFileSync(DUEL)));
    expect((await coldwake('check', DUEL, gzipped)).status).toBe(0);
    expect((await coldwake('run', DUEL)).errors[0]).toContain('a replay is not a game');
  });

  test('is refused if it unpacks past the limit, before its end is reached', async () => {
    const { errors } = await coldwake('verify', scratchFile('bomb.gz', BOMB.subarray(0, -100)));
    expect(errors[0]).toContain('unpacked: larger than the limit of 50 MB');
  });

  test.each([
    ['the seed', () => {}, 0],
    ['the save, after a rebalance', (save) => (save.contentHash = '0'), 500],
  ])('of a run from a save starts from %s', async (_, change, t) => {
    const [save, path] = [join(scratch, 'save.json'), join(scratch, 'resumed.json')];
    await coldwake('run skirmish --seed a --bot veteran --until 500 --save', save);
    await coldwake('run --bot veteran --until 900 --record', path, altered(change, save));
    expect((await coldwake('verify', path)).status).toBe(0);
    expect(JSON.parse(readFileSync(path, 'utf8')).checkpoints[0].t).toBe(t);
  });
});

describe('a link', async () => {
  const game = await loadGame({ scenario: 'skirmish', options: {} });
  const run = play(startRun(game, 'ünï/côde'), { bot: game.veteran, until: 900 });
  const fragment = await fragmentFor('replay', run);

  test('plays out to the same state, even with a full stop after it', async () => {
    const { record, document } = await readFragment(`${fragment}.`);
    expect(hashRun(readTimeline(document, record, game).atMove(Infinity))).toBe(hashRun(run));
  });

  test('to a challenge carries the result, and not how it was done', async () => {
    const { record } = await readFragment(await fragmentFor('challenge', run));
    expect(record).toMatchObject({ seed: run.seed, result: { t: 900 }, commands: [] });
  });

  test('says that it is cut off, wherever it was cut', async () => {
    for (let end = '#replay'.length; end < fragment.length; end++) {
      await expect(readFragment(fragment.slice(0, end))).rejects.toThrow(/cut off/);
    }
  });

  test('is refused if it was changed, or unpacks past the limit', async () => {
    await expect(readFragment(`${fragment.slice(0, -9)}!${fragment.slice(-8)}`)).rejects.toThrow(/changed on the way/);
    await expect(readFragment(fragmentOf('replay', BOMB))).rejects.toThrow(/limit of 50 MB/);
  });
});
