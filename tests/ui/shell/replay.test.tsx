import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { packed } from '../../../src/content/reader/packed';
import { fragmentOf } from '../../../src/files/replay/link';
import { gameRecordOf } from '../../../src/files/replay/game-record';
import { play } from '../../../src/games/play';
import { loadGame } from '../../../src/games/scenarios';
import { range } from '../../../src/kernel/lists';
import { hashOf } from '../../../src/kernel/hash';
import { startRun } from '../../../src/kernel/run';
import { leaveToTitle } from '../../../src/store/navigation/address';
import { continueGame } from '../../../src/store/navigation/navigation';
import { sendCommand, useStore } from '../../../src/store/game/store';
import { button, loaded, openApp, playSeconds } from '../open-app';

const game = await loadGame({ scenario: 'classic', options: {} });
const script = gameRecordOf(play(startRun(game, 'a'), { bot: game.veteran, until: 600 }));
const linkWith = async (kind, changes) => fragmentOf(kind, await packed(JSON.stringify({ ...script, ...changes })));

test('watching a replay takes no orders, and gives the game back untouched', async () => {
  const user = await openApp('?scenario=classic&seed=a');
  playSeconds(3);
  const { run, slot } = useStore.getState();
  await user.click(button('Menu'));
  await user.click(await screen.findByRole('button', { name: 'Watch replay' }));
  await screen.findByRole('slider', { name: 'Timeline' });
  await loaded();
  expect(screen.getAllByRole('button', { name: /^Pause|1×$/ }).map((one) => one.getAttribute('aria-label'))).toEqual([
    'Pause the replay',
    'Replay speed 1×',
  ]);
  playSeconds(1);
  expect(useStore.getState().run.t).toBe(60);
  act(() => expect(sendCommand({ kind: 'power', system: 'engines', level: 0 })).toContain('This is a replay'));
  await act(() => continueGame(slot));
  expect(useStore.getState().run).toBe(run);
});

test('a replay that is still loading when the player leaves does not open', async () => {
  const user = await openApp('?scenario=classic&seed=a');
  await user.click(button('Menu'));
  fireEvent.click(await screen.findByRole('button', { name: 'Watch replay' }));
  leaveToTitle();
  await act(() => vi.dynamicImportSettled());
  expect(useStore.getState()).toMatchObject({ screen: 'title', viewing: null });
});

test('a game too long for a link is offered as a file', async () => {
  const user = await openApp(`?scenario=classic&seed=${range(1000).map(hashOf).join('')}`);
  await user.click(button('Menu'));
  await user.click(await screen.findByRole('button', { name: 'Copy link' }));
  expect(await screen.findByRole('button', { name: 'Export as a file' })).toBeVisible();
});

test.each([
  ['replay', { contentHash: '0' }, /other rules.*would not play out the same/],
  ['challenge', { contentHash: '0' }, /other rules.*not the same game/],
  ['replay', { seed: 'b' }, /has been altered/],
])('a %s link with %o does not pretend to match', async (kind, changes, message) => {
  await openApp(await linkWith(kind, changes));
  expect(await screen.findByText(message)).toBeVisible();
});
