import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openFile } from '../../src/files/open';
import { saveText } from '../../src/files/save';
import { random } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { isOutcome } from '../../src/kernel/contract';
import { hashOf } from '../../src/kernel/hash';
import { entriesOf } from '../../src/kernel/log';
import { choicesOf, copyRun, hashRun, send, statusOf, summaryOf } from '../../src/kernel/run';
import { begin, goldenOf, playFor } from './playing';

const SAMPLES_PER_GAME = 12;

/**
 * Holds a scenario to the contract. `faults` names the invariants that a summary and its state break, and `refused` is a
 * command that can never be carried out.
 */
export function testContract({ scenario, options = {}, steps, faults, refused, games = 6 }) {
  const flags = Object.entries(options).map(([key, value]) => `--option ${key}=${String(value)}`);
  const name = [scenario, ...flags].join(' ');
  const start = (seed) => begin(scenario, options, seed);

  /** The `random` bot generates the commands, so a seed and a step are all it takes to repeat a failure. */
  function forGeneratedGames(check) {
    const property = fc.asyncProperty(fc.nat().map(String), fc.nat(steps), async (seed, stop) => {
      try {
        await check(seed, stop);
      } catch (cause) {
        const line = `coldwake run ${name} --seed ${seed} --bot random --until ${steps} --events`;
        throw new Error(`Repeat with: ${line} (the test stops at ${stop})`, { cause });
      }
    });
    return fc.assert(property, { seed: 7, numRuns: games, endOnFailure: true, unbiased: true });
  }

  /** Each generated game is played through once, with the invariants it broke, for every test that needs it whole. */
  const played = new Map();
  async function wholeGame(seed) {
    if (!played.has(seed)) {
      const broken = new Set();
      const afterStep = (run) => faults(summaryOf(run), run.state).forEach((fault) => broken.add(fault));
      played.set(seed, { run: play(await start(seed), { bot: random, until: steps, afterStep }), broken });
    }
    return played.get(seed);
  }

  describe(`the contract: ${name}`, () => {
    test('the same seed and commands give the same game', () =>
      forGeneratedGames(async (seed) => {
        const { run: first } = await wholeGame(seed);
        const second = play(await start(seed), { bot: () => [], until: steps, commands: entriesOf(first.commands) });
        expect(hashRun(second)).toBe(hashRun(first));
        expect(entriesOf(second.events)).toEqual(entriesOf(first.events));
      }));

    test('a game saved and reloaded stays the twin of one that was not', () =>
      forGeneratedGames(async (seed, stop) => {
        const text = saveText(playFor(await start(seed), stop, random));
        const { run: reloaded } = await openFile({ name: 'save', bytes: new TextEncoder().encode(text) });
        play(reloaded, { bot: random, until: steps });
        const { run: kept } = await wholeGame(seed);
        expect([reloaded.t, hashRun(reloaded)]).toEqual([kept.t, hashRun(kept)]);
      }));

    test('invariants hold after every step', () =>
      forGeneratedGames(async (seed) => {
        const { broken } = await wholeGame(seed);
        expect([...broken]).toEqual([]);
      }));

    test('state is plain data, looking changes nothing, and every choice is accepted', () =>
      forGeneratedGames(async (seed) => {
        const run = await start(seed);
        const setupHash = hashOf(run.game.setup);
        while (run.t < steps && !isOutcome(statusOf(run))) {
          const hash = hashRun(run);
          const own = objectsIn(run.state);
          expect(new Set(own).size, 'no object appears twice').toBe(own.length);
          const outside = new Set(objectsIn([summaryOf(run), run.game.setup, entriesOf(run.events).slice(-50)]));
          expect(own.filter((object) => outside.has(object))).toEqual([]);
          for (const choice of choicesOf(run)) {
            expect(run.game.commandSchema.parse(choice)).toEqual(choice);
            expect(send(copyRun(run), choice)).toBeNull();
          }
          expect(hashRun(run)).toBe(hash);
          playFor(run, Math.ceil(steps / SAMPLES_PER_GAME), random);
        }
        expect(hashOf(run.game.setup)).toBe(setupHash);
      }));

    test('a refused command changes nothing', async () => {
      let refusals = 0;
      await forGeneratedGames(async (seed, stop) => {
        const run = await start(seed);
        const stale = choicesOf(run);
        playFor(run, stop, random);
        const [hash, { commands }] = [hashRun(run), run];
        for (const command of [...stale, refused]) {
          const copy = copyRun(run);
          if (send(copy, command) === null) continue;
          refusals += 1;
          expect([hashRun(copy), copy.commands]).toEqual([hash, commands]);
          expect(copy.events.entry.event).toMatchObject({ kind: 'refused', command });
        }
      });
      expect(refusals).toBeGreaterThanOrEqual(games);
    });

    test('play has not changed unannounced', async () => {
      const run = await start('golden');
      expect(goldenOf(playFor(run, steps, run.game.veteran))).toMatchSnapshot();
    });
  });
}

function objectsIn(value) {
  return typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}
