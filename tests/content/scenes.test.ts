import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EVENTS } from '../../src/content/event-content';
import { loadPacks } from '../../src/content/packs/load';
import { playHashOf } from '../../src/files/play-hash';
import { DRESSES, MOODS } from '../../src/sims/crew/looks';
import { PROPS, SUBJECTS } from '../../src/sims/voyage/schema/scene-names';
import { sceneOf } from '../../src/ui/art/scenes/stock-scenes';
import { packText } from '../packs/guide';

const MANUAL = readFileSync('docs/modding/scenes.md', 'utf8');
const choice = (result = {}) => ({ label: 'Go on.', results: [{ text: 'You go on.', ...result }] });

function written(fields, result?) {
  const event = { id: 'mine', name: 'Mine', text: 'A ship.', choices: [choice(), choice(result)], ...fields };
  return loadPacks([{ name: 'mine.json', text: packText({ id: 'mine', name: 'Mine', events: [event] }) }])[0].lists
    .events[0];
}

test('every event has a scene, and no two differ only in paint, sign or the order of their props', () => {
  expect(EVENTS.filter(({ scene }) => !scene).map(({ id }) => id)).toEqual([]);
  const pictures = EVENTS.map(({ scene: { subject, state, props = [] } }) => [subject, state, props.toSorted()].join());
  expect(pictures.filter((picture, index) => pictures.indexOf(picture) !== index)).toEqual([]);
});

test('the manual lists every subject, prop, hat and mood, and its example loads', () => {
  expect([...SUBJECTS, ...PROPS, ...DRESSES, ...MOODS].filter((name) => !MANUAL.includes(`\`${name}\``))).toEqual([]);
  const example = JSON.parse(/```json\n(.*?)```/s.exec(MANUAL)[1]);
  expect(written(example)).toMatchObject(example);
});

test.each([
  [{ scene: { subject: 'brage' } }, /line \d+, events\[0\]\.scene\.subject.*Did you mean "barge"/],
  [{ scene: { subject: 'tug', props: ['pie', 'shep'] } }, /line \d+, .*props\[1\].*Did you mean "sheep"/],
  [{ scene: { subject: 'tug', sign: 'A'.repeat(25) } }, /sign: must be at most 24/],
  [{ speaker: { name: 'Scree', species: 'carin' } }, /line \d+, .*speaker\.species.*Did you mean "cairn"/],
])('mistake %# in a pack’s scene is told its line and its cause', (fields, message) => {
  expect(() => written(fields)).toThrow(message);
});

test.each([
  ['adrift', {}, 'tug'],
  ['distress', {}, 'freighter'],
  ['distress', { effects: { recruit: { name: 'Wren', species: 'any' } } }, 'lifeboat'],
  ['beacon', { then: { kind: 'ship' } }, 'raider'],
  ['beacon', { effects: { fleet: 1 } }, 'fleet'],
  ['beacon', {}, 'cutter'],
])('an event with no scene, where %s, with the result %j, shows a %s', (where, result, subject) => {
  expect(sceneOf(written({ where }, result)).subject).toBe(subject);
});

test('an event’s scene and speaker are no part of play, but a voyage’s scene is', () => {
  expect(playHashOf(written({ scene: { subject: 'tug' }, speaker: { name: 'Wren' } }))).toBe(playHashOf(written({})));
  expect(playHashOf({ scene: { kind: 'map' } })).not.toBe(playHashOf({ scene: { kind: 'story', id: 'mine' } }));
});
