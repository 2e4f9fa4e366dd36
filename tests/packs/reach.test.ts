// Long quests, `latest` and hidden sectors each give a pack a way to write an event that never comes.
import { expect, test } from 'vitest';
import { SECTORS } from '../../src/content/voyage-content';
import { coldwake, scratchFile } from '../cli/coldwake';
import { eventWith } from '../sims/voyage/aboard';
import { packText } from './guide';

const event = (id, effects, more) => ({ ...eventWith({ results: [{ text: 'So.', effects }] }, id), ...more });
const storyline = 'The Errand';
const start = (more) => event('start', { quest: 'next' }, { storyline, ...more });
const step = (more, effects) => event('next', effects, { storyline, where: 'quest', ...more });
const cove = { ...SECTORS[0], id: 'cove', flag: 'map_found', numbers: [2, 3] };
const finder = (more) => event('finder', { flag: 'map_found' }, more);
const inCove = (more) => event('ashore', {}, { sectors: ['cove'], ...more });
const check = (events, sectors = []) => coldwake('check', scratchFile('reach.json', packText({ events, sectors })));

test('a long quest may lead into a hidden sector', async () => {
  const events = [finder({ latest: 1 }), inCove({ latest: 2 }), start({ latest: 2 }), step({ sectors: ['cove'] })];
  expect(await check(events, [cove])).toMatchObject({ status: 0, errors: [] });
});

test.each([
  [/events\[0\]\.latest: .*never happen.*as early as sector 2/, [event('late', {}, { earliest: 3, latest: 2 })]],
  [/events\[1\]\.latest: a quest happens wherever it is marked/, [start(), step({ latest: 3 })]],
  [/events\[1\]\.sectors: .*never happen.*not due until sector 2/, [start(), step({ sectors: ['onmaa_marches'] })]],
  [
    /events\[2\]\.storyline: .*never happen.*only in the last/,
    [start({ earliest: 4 }), step({}, { quest: 'third' }), step({ id: 'third' })],
  ],
  [/sectors\[0\]\.flag: .*stays hidden.*no event sets its flag/, [], [cove]],
  [/sectors\[0\]\.flag: .*stays hidden.*in an earlier sector/, [finder({ earliest: 3 })], [cove]],
  [/events\[0\]\.sectors: .*"cove" is hidden.*only this event sets/, [finder({ sectors: ['cove'] })], [cove]],
  [
    /events\[1\]\.sectors: .*"cove" is hidden.*cannot be set before sector 2/,
    [finder({ earliest: 2 }), inCove({ latest: 2 })],
    [cove],
  ],
  [/events\[1\]\.sectors: .*"cove" is hidden.*no event sets it/, [start(), step({ sectors: ['cove'] })], [cove]],
])('check says %s', async (message, events, sectors = []) => {
  expect(await check(events, sectors)).toMatchObject({ status: 2, errors: [expect.stringMatching(message)] });
});
