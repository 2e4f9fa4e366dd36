import { act, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fragmentFor } from '../../../src/files/replay/link';
import { passive } from '../../../src/games/bots';
import { play } from '../../../src/games/play';
import { loadGame } from '../../../src/games/scenarios';
import { startRun } from '../../../src/kernel/run';
import { liveRun } from '../../../src/store/game/advance';
import { beginRun, togglePaused, useStore } from '../../../src/store/game/store';
import weapons from '../../../src/content/base/ships/weapons.json';
import { begin, order } from '../../sims/playing';
import { MATCH_STEPS } from '../../../src/sims/hockey/ending';
import { button, loaded, openApp } from '../open-app';

async function wonByVisitors(...commands) {
  const run = order(await begin('hockey', { home: 'clerks', away: 'admirals' }, 'a'), ...commands);
  [run.state.away.goals, run.state.playedSteps] = [1, MATCH_STEPS - 1];
  return play(run, { bot: passive });
}
const watched = await wonByVisitors();
const coached = await wonByVisitors({ kind: 'coach', team: 'away', tactic: 'trap' });

test.each([
  ['VICTORY', /To beat: victory as coach of the .*Admirals, /, coached],
  ['FULL TIME', /To beat: full time, /, watched],
])('a win by the visitors is %s, on screen and in a challenge', async (title, challenge, run) => {
  await openApp(await fragmentFor('challenge', run));
  expect((await screen.findByText(challenge)).parentElement).toHaveAttribute('data-news', 'true');
  act(() => beginRun(liveRun(run)));
  expect(await screen.findByRole('dialog', { name: new RegExp(`^${title}`) })).toBeVisible();
});

test('a link to this computer says so, and the file is offered', async () => {
  const user = await openApp('?scenario=classic&seed=a');
  await user.click(button('Menu'));
  await user.click(await screen.findByRole('button', { name: 'Copy link' }));
  expect((await screen.findByRole('button', { name: 'Export as a file' })).parentElement).toHaveTextContent(
    'only on this computer',
  );
});

test('the help has the packs of the game being played, and Restart only where it works', async () => {
  const text = JSON.stringify({
    format: 'coldwake-pack',
    version: 2,
    weapons: [{ ...weapons[0], id: 'pop', name: 'Popgun' }],
  });
  const game = await loadGame({ scenario: 'voyage', options: {}, packs: [{ name: 'guns', text }] });
  const user = await openApp();
  act(() => beginRun(liveRun(startRun(game, 'a'))));
  await loaded();
  await user.keyboard('?');
  expect(await screen.findByRole('region', { name: 'Everywhere' })).not.toHaveTextContent('Restart');
  expect(within(screen.getByRole('region', { name: 'After a quick game' })).getByText('Restart')).toBeVisible();
  await user.type(screen.getByRole('searchbox'), 'popgun');
  expect(await screen.findByRole('heading', { name: 'Popgun' })).toBeVisible();
});

test('the pause lesson is done on resuming, and not before', async () => {
  await openApp('?scenario=tutorial&phase=first_flight&seed=a');
  const isDone = () => useStore.getState().run.state.lessonsDone.includes('flight_pause');
  act(togglePaused);
  expect(isDone()).toBe(false);
  act(togglePaused);
  expect(isDone()).toBe(true);
});
