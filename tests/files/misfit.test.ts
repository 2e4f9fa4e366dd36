import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../../src/content/input-error';
import { openFile } from '../../src/files/open';
import { saveText } from '../../src/files/save-text';
import { random } from '../../src/games/bots';
import { play } from '../../src/games/play';
import { Random } from '../../src/kernel/random';
import { hashRun, summaryOf } from '../../src/kernel/run';
import { coldwake } from '../cli/coldwake';

const open = async (bytes) => (await openFile({ name: 'save', bytes })).run;

test.each([
  ['save-pack-edited', /it has \d+ player \w+, not \d+/],
  ['save-voyage-pack-removed', /there is no \w+ called|unknown ship/],
  ['save-rehashed-sector-9', /it is in sector 9, and a voyage has 5/],
])('%s is refused, with the cause', async (name, cause) => {
  for (const command of ['check', 'run']) {
    const { status, errors } = await coldwake(command, `tests/fixtures/misfits/${name}.json`);
    expect([status, errors]).toEqual([2, [expect.stringMatching(cause)]]);
  }
});

test('a save whose setup is damaged is refused, and one whose log is loses only that', async () => {
  const run = await open(readFileSync('tests/fixtures/saves/v1-skirmish.json'));
  const text = saveText(play(run, { bot: run.game.veteran, until: run.t + 900 }));
  expect((await open(Buffer.from(text))).events).toEqual(run.events);
  await expect(open(Buffer.from(text.replace(/"reactor":\d+/, '"reactor":24')))).rejects.toThrow(/damaged/);
  const damaged = await open(Buffer.from(text.replace('"event":{"kind":"', '"event":{"kind":"x')));
  expect([damaged.events, hashRun(damaged)]).toEqual([null, hashRun(run)]);
});

/** Each place in a value, as its holder and its key. */
function placesIn(holder, path = '') {
  return Object.entries(holder).flatMap(([key, part]) => {
    const place = { holder, key, part, path: `${path}.${key}` };
    return typeof part === 'object' && part !== null ? [place, ...placesIn(part, place.path)] : [place];
  });
}

const spoilt = (part) => (Array.isArray(part) ? part.slice(0, -1) : typeof part === 'number' ? part + 99 : 'stranger');
const EDITS = Number(process.env.EDITS ?? 25);

test.each([
  'skirmish-apiary',
  'boarding',
  'derelict',
  'hockey',
  'prologue-aftermath',
  'voyage-at-store',
  'voyage-at-reward',
  'voyage-at-flagship',
])('an edited %s, hashed again, is refused or plays on', async (name) => {
  const text = saveText(await open(readFileSync(`tests/fixtures/saves/v1-${name}.json.gz`)));
  const stream = Random.fromSeed(name);
  const shapeOf = ({ path }) => path.replaceAll(/\.\d+/g, '.n');
  const shapes = stream.shuffled([...new Set(placesIn(JSON.parse(text).state).map(shapeOf))]).slice(0, EDITS);
  const faults = [];
  for (const shape of shapes) {
    const save = JSON.parse(text);
    const { holder, key, part } = stream.pick(placesIn(save.state).filter((place) => shapeOf(place) === shape));
    holder[key] = spoilt(part);
    try {
      const run = await open(Buffer.from(JSON.stringify({ ...save, hash: hashRun(save) })));
      summaryOf(play(run, { bot: random, until: run.t + 120 }));
    } catch (error) {
      if (!(error instanceof InputError)) faults.push([shape, String(error)]);
    }
  }
  expect(faults).toEqual([]);
});
