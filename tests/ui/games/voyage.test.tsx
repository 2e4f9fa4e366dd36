import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { play } from '../../../src/games/play';
import { Random } from '../../../src/kernel/random';
import { choicesOf, copyRun, send, statusOf, summaryOf } from '../../../src/kernel/run';
import { beginRun, playOn, setSpeed, useStore } from '../../../src/store/game/store';
import { voyage } from '../../../src/ui/screens/voyage/connection';
import { button, loaded, meterValue, openApp, playSeconds } from '../open-app';

const summary = () => voyage.current().summary;
const scene = () => summary().interlude.scene;
const panel = () => within(screen.getByRole('region', { name: 'At this beacon' }));
const beaconsInRange = () => screen.getAllByRole('button', { name: /in range$/ });

/** Opens a voyage that the veteran has played up to the first moment that `isWanted`. */
async function openVoyage(isWanted = (_summary) => true) {
  const user = await openApp('?scenario=voyage&seed=a&difficulty=easy');
  const run = copyRun(useStore.getState().run);
  for (let seen = summaryOf(run); !isWanted(seen); seen = summaryOf(run)) {
    if (seen.ending) throw new Error('The voyage ended without coming to the wanted scene.');
    if (statusOf(run) === 'waiting') answer(run, seen);
    else while (statusOf(run) !== 'waiting') play(run, { bot: run.game.veteran, until: run.t + 1 });
  }
  act(() => beginRun(run));
  await loaded();
  return user;
}

/** One command, where `play` would run on to the next fight. */
function answer(run, seen) {
  const choices = choicesOf(run);
  const view = { t: run.t, status: 'waiting', summary: seen, choices, random: Random.fromSeed('ui') };
  if (send(run, run.game.veteran(view)[0] ?? choices[0]) !== null) send(run, choices[0]);
}

const sceneThat =
  (kind, passes = (_scene) => true) =>
  ({ interlude }) =>
    interlude?.scene.kind === kind && passes(interlude.scene);

test('a beacon is chosen, described and jumped to, for one fuel', async () => {
  const user = await openVoyage();
  const { hull, fuel, interlude } = summary();
  expect(meterValue('Player hull')).toBe(hull);
  expect(screen.getByRole('log', { name: 'Events' })).toHaveTextContent(interlude.map.sector.name);

  const [beacon] = beaconsInRange();
  const [name] = beacon.getAttribute('aria-label').split(',');
  await user.click(beacon);
  expect(screen.getByRole('region', { name: 'Jump' })).toHaveTextContent(/jumps from the exit/);
  await user.click(button('Jump · 1 fuel'));
  // The scene has taken the map's place.
  await user.click(button(/^Map: Fleet \d jumps behind/));
  expect(button(new RegExp(`^${name},`))).toHaveAttribute('aria-current', 'location');
  expect(screen.getByRole('group', { name: 'Supplies' })).toHaveTextContent(`${fuel - 1} fuel`);
});

test('arrows and Enter make a jump, and a beacon out of range says why not', async () => {
  const user = await openVoyage();
  const start = summary().beacon;
  await user.keyboard('{ArrowRight}');
  expect(screen.getByRole('button', { pressed: true })).toHaveFocus();

  await user.click(button(/, exit$/));
  await user.keyboard('{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('not one jump away');
  expect(summary().beacon).toBe(start);

  act(() => beaconsInRange()[0].focus());
  await user.keyboard('{Enter}');
  expect(summary().beacon).not.toBe(start);
});

test('a beacon that the fleet will reach first carries a warning', async () => {
  const isCaught = ({ jumpsToFleet }) => jumpsToFleet === 1;
  const user = await openVoyage(({ interlude, beacon }) =>
    interlude?.map.beacons.some((other) => isCaught(other) && other.id !== beacon),
  );
  const { name } = summary().interlude.map.beacons.find(isCaught);
  if (scene().kind !== 'map') await user.keyboard('n');
  await user.click(button(new RegExp(`^${name},`)));
  expect(screen.getByRole('region', { name: 'Jump' })).toHaveTextContent('The fleet will be there');
});

test('a closed choice says why, Esc skips nothing, and a number answers', async () => {
  const user = await openVoyage(sceneThat('story', ({ choices }) => choices.some(({ refusal }) => refusal)));
  const { id, choices } = scene();
  const closed = choices.findIndex(({ refusal }) => refusal);
  expect(panel().getAllByRole('button')[closed]).toHaveTextContent(choices[closed].refusal);
  await user.keyboard(`${closed + 1}`);
  expect(screen.getByRole('alert')).toHaveTextContent(choices[closed].refusal);

  await user.keyboard('{Escape}');
  expect(screen.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  await user.keyboard('{Escape}');
  expect(scene().id).toBe(id);

  const open = choices.findIndex(({ refusal }) => !refusal);
  for (const { text } of choices[open].chips) expect(panel().getAllByRole('button')[open]).toHaveTextContent(text);
  // Nothing is answered unseen, from behind the map.
  await user.keyboard(`n${open + 1}`);
  expect(screen.getByRole('group', { name: 'Star map' })).toBeVisible();
  expect(scene().id).toBe(id);
  await user.keyboard(`n${open + 1}`);
  expect(scene().kind).toBe('report');
});

test('the second half of a double click does not answer the next scene', async () => {
  await openVoyage(sceneThat('story'));
  fireEvent.click(panel().getAllByRole('button')[scene().choices.findIndex(({ refusal }) => !refusal)], { detail: 1 });
  const report = scene();
  fireEvent.click(panel().getByRole('button'), { detail: 2 });
  expect(scene()).toBe(report);
  fireEvent.click(panel().getByRole('button'), { detail: 1 });
  expect(summary().interlude?.scene).not.toEqual(report);
});

test('a fight waits to be begun, with nothing in its log from the last', async () => {
  const isFightNext = sceneThat('report', ({ next }) => next === 'fight');
  let hasFought = false;
  const user = await openVoyage((seen) => (hasFought ||= seen.encounterKind === 'ship') && isFightNext(seen));
  await user.click(button('Battle stations'));
  await screen.findByRole('region', { name: 'Battle stations' });
  // A trait's countdown may be announced as the fight is set up.
  const logged = [...screen.getByRole('log', { name: 'Events' }).children].map(({ textContent }) => textContent);
  expect(logged.filter((line) => !/^0:00 .*a countdown/.test(line))).toEqual([]);
  playSeconds(1);
  expect(summary().encounter.steps).toBe(0);
  await user.click(button('Engage'));
  playSeconds(1);
  expect(summary().encounter.steps).toBe(60);
  expect(screen.queryByRole('region', { name: 'Battle stations' })).toBeNull();
});

test('a won fight leads to its reward, and leaves its speed behind', async () => {
  // The first ship that it wrecks is a named captain's, whose reward is a pick.
  const user = await openVoyage(
    ({ sector, encounterKind, encounter }) => sector > 1 && encounterKind === 'ship' && encounter.enemy.hull === 0,
  );
  const { scrap } = summary();
  act(() => setSpeed(4));
  expect(await screen.findByRole('dialog')).toHaveTextContent(/VICTORY.*destroyed in/);
  await user.keyboard('{Enter}');
  expect(useStore.getState().speed).toBe(1);

  const promised = /(\d+) scrap/.exec(screen.getByRole('list', { name: 'Spoils' }).textContent)[1];
  await user.click(button('Collect'));
  expect(summary().scrap).toBe(scrap + Number(promised));
});

test('a store opens on arrival, and again only when asked', async () => {
  const user = await openVoyage(({ interlude }) => interlude?.store && interlude.scene.kind === 'map');
  await user.click(within(await screen.findByRole('dialog')).getByRole('button', { name: 'Close' }));
  expect(screen.queryByRole('dialog')).toBeNull();
  await user.click(button('Store'));
  expect(screen.getByRole('dialog')).toBeVisible();
});

test('an exit offers its sectors', async () => {
  const user = await openVoyage(sceneThat('map', ({ onward }) => onward.length > 0));
  const { name } = scene().onward[1];
  await user.click(panel().getByRole('button', { name: new RegExp(`^${name}`) }));
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(`Sector 2 · ${name}`);
});

test('the end shows the verdict, the dead, the route and the score', async () => {
  const user = await openVoyage();
  act(() => playOn(1_000_000));
  const { verdict, score, route, dead } = summary().ending;
  expect(await screen.findByRole('heading', { level: 1 })).toHaveTextContent('DEFEAT');
  expect(screen.getAllByText(verdict)[0]).toBeVisible();
  expect(screen.getByRole('list', { name: 'Route' })).toHaveTextContent(route[0].sector.name);
  expect(screen.getByRole('list', { name: 'Did not come home' })).toHaveTextContent(`${dead[0].name} ${dead[0].line}`);
  await user.click(button('Full record'));
  expect(await screen.findByRole('table', { name: 'Score' })).toHaveTextContent(`Score${score}`);
});
