import { readFileSync } from 'node:fs';
import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ROOM_KINDS } from '../../../src/content/derelict-content';
import { playFile } from '../../../src/store/navigation/open-file';
import { endRound, useStore } from '../../../src/store/game/store';
import { derelict } from '../../../src/ui/screens/derelict/connection';
import { FURNISHINGS } from '../../../src/ui/screens/derelict/furniture/paint-furniture';
import { button, loaded, openApp } from '../open-app';

const SHORT_WRECK = readFileSync('tests/fixtures/short-wreck.json', 'utf8');

const summary = () => derelict.current().summary;
const speech = () => screen.getByRole('status', { name: 'The team says' });
const slider = () => screen.getByRole('slider', { name: 'Boldness' });

/** With Auto off, so that nothing moves unless it is told to. */
async function openWreck() {
  const user = await openApp();
  await act(() => playFile(new File([SHORT_WRECK], 'wreck.json')));
  await loaded();
  await user.click(button('Auto'));
  return user;
}

async function openFight() {
  const user = await openWreck();
  act(() => void derelict.send({ kind: 'go', room: 'galley' }));
  await user.click(button('Go on'));
  return user;
}

test('the slider changes the team’s mind, and leaves Enter to the game', async () => {
  const user = await openWreck();
  await user.click(button('Go on'));
  expect(speech()).toHaveTextContent(/Ada: One Mite in the Galley/);
  fireEvent.change(slider(), { target: { value: '0' } });
  expect(speech()).toHaveTextContent('We are going home.');
  act(() => slider().focus());
  await user.keyboard('{Enter}');
  expect(screen.getByRole('dialog')).toHaveTextContent('FLED');
});

test('the slider shows a link’s threshold, however bold', async () => {
  await openApp('?scenario=derelict&seed=a&retreatThreshold=7.25&t=0');
  expect(slider()).toHaveValue('7.25');
  expect(screen.getByText('danger under 7.25')).toBeVisible();
});

test('a fight that is under way is still announced with everyone who was met', async () => {
  await openFight();
  const standing = () => summary().fight.units.filter(({ side, status }) => side === 'enemy' && status === 'active');
  while (standing().length > 1) act(endRound);
  expect(standing()).toHaveLength(1);
  expect(speech()).toHaveTextContent('Contact! 2 hostiles in the Galley.');
});

test('a recalled team comes home with what it found', async () => {
  const user = await openFight();
  await user.click(button('Settle'));
  await user.click(button('Recall the team'));
  expect(speech()).toHaveTextContent('Recalled.');
  await user.click(button('Go on'));
  expect(screen.getByRole('dialog')).toHaveTextContent(/FLED.*Brought home.*12 scrap/);
});

test('the gear dialog holds the game, and explains a refusal', async () => {
  const user = await openWreck();
  await user.click(button('Gear'));
  expect(useStore.getState().paused).toBe(true);
  await user.click(button('Use'));
  expect(screen.getByText('Ada is not hurt.')).toBeVisible();
});

test('a lock is set from the gear dialog', async () => {
  const user = await openWreck();
  await user.click(button('Gear'));
  await user.click(button('Lock armour'));
  expect(summary().locks).toEqual([{ unit: 'ada', slot: 'armor' }]);
  expect(button('Lock armour')).toBePressed();
});

test('Settle stops at the end of the fight, and Enter leaves it without taking a step', async () => {
  const user = await openFight();
  expect(screen.getByRole('region', { name: 'Orders' })).toHaveTextContent(/Seen 0\.05 Really 0\.2/);
  await user.click(button('Lead'));
  await user.click(button('Settle'));
  await user.keyboard('{Enter}');
  expect(summary().path).toEqual(['airlock', 'galley']);
  expect(screen.getByText(/Galley cleared/)).toHaveTextContent('12 scrap');
});

test('a later fight starts with an empty log', async () => {
  const user = await openFight();
  await user.click(button('Settle'));
  await user.click(button('Go on'));
  await user.click(button('Lead'));
  expect(screen.getByRole('log', { name: 'Events' })).toHaveTextContent(/^Nothing happens until you end the round/);
});

test('the team can be recalled in the middle of a fight', async () => {
  const user = await openFight();
  await user.click(button('Recall'));
  expect(button('Recall')).toHaveAttribute('aria-pressed', 'true');
  await user.click(button('Settle'));
  expect(summary().fights.at(-1).outcome).toBe('fled');
  expect(speech()).toHaveTextContent('Recalled.');
});

test('every kind of room has furniture', () => {
  expect(ROOM_KINDS.filter(({ id }) => !FURNISHINGS.has(id))).toEqual([]);
});

test('a room’s choice shows its terms, and a key answers it', async () => {
  const user = await openApp();
  const file = JSON.parse(SHORT_WRECK);
  Object.assign(
    file.rooms.find(({ id }) => id === 'galley'),
    { kind: 'reactor', monsters: [], visible: 0 },
  );
  await act(() => playFile(new File([JSON.stringify(file)], 'wreck.json')));
  await loaded();
  act(() => void derelict.send({ kind: 'go', room: 'galley' }));
  await user.click(button('Go on'));
  expect(screen.getByRole('group', { name: 'Choices' })).toHaveTextContent(/Restart it.*lights every room/);
  await user.keyboard('2');
  expect(speech()).toHaveTextContent('Finds 16 scrap, vault guards 15% stronger');
  expect(button('Go on')).toBeVisible();
});
