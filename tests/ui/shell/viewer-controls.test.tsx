import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { passive } from '../../../src/games/bots';
import { play } from '../../../src/games/play';
import { lengthOf } from '../../../src/kernel/log';
import { MATCH_STEPS } from '../../../src/sims/hockey/ending';
import { watchRun } from '../../../src/store/replay/open';
import { useViewer } from '../../../src/store/replay/viewer';
import { begin, order } from '../../sims/playing';
import { arriveAt, eventWith, setOut } from '../../sims/voyage/aboard';
import { loaded, openApp } from '../open-app';

/** Opens the viewer on this one moment. */
async function view(run) {
  await openApp();
  const { t, state, random, commands } = run;
  await act(() => watchRun({ ...run, origin: { t, state, random, commandsBefore: lengthOf(commands) } }));
  await screen.findByRole('slider', { name: 'Timeline' });
  await act(() => vi.dynamicImportSettled());
  await loaded();
}

const at = async (kind) => arriveAt(await setOut({ events: [eventWith({ results: [{ text: 'So.' }] })] }), kind);

const SCREENS = {
  duel: () => begin('classic'),
  skirmish: () => begin('skirmish', { ship: 'uninvited' }),
  drones: () => begin('skirmish', { ship: 'apiary' }),
  battle: () => begin('boarding'),
  derelict: () => begin('derelict'),
  match: () => begin('hockey'),
  march: () => begin('tutorial'),
  Onmaa: async () => order(await begin('tutorial'), { kind: 'begin' }),
  aftermath: () => begin('tutorial', { phase: 'aftermath' }),
  rebuilding: () => begin('tutorial', { phase: 'rebuild' }),
  flight: () => begin('tutorial', { phase: 'first_flight' }),
  event: () => at('plain'),
  report: () => at('hostile'),
  store: () => at('store'),
  station: () => at('station'),
  muster: () => at('derelict'),
};

test.each(Object.keys(SCREENS))('no button gives an order in a replay: %s', async (name) => {
  await view(await SCREENS[name]());
  const timeline = screen.getByRole('region', { name: 'Replay' });
  const pressed = new Set(timeline.querySelectorAll('button'));
  // The map and the beacon each lead to the other, and bring new buttons every time.
  const opensMap = (button) =>
    button.getAttribute('aria-label')?.startsWith('Map:') ?? button.textContent.startsWith('Map:');
  const isDone = (button) => pressed.has(button) || (opensMap(button) && [...pressed].some(opensMap));
  const next = () =>
    [...document.querySelectorAll('button:not([disabled])')].findLast(
      (button) =>
        !isDone(button) && button.getAttribute('aria-label') !== 'Menu' && !button.textContent.startsWith('Close'),
    );
  const refused = [];
  for (let button = next(); button; button = next()) {
    const { refusals } = useViewer.getState();
    pressed.add(button);
    fireEvent.click(button);
    if (useViewer.getState().refusals > refusals) refused.push(button.getAttribute('aria-label') ?? button.textContent);
  }
  expect(pressed.size).toBeGreaterThan(timeline.querySelectorAll('button').length);
  expect(refused).toEqual([]);
});

test('a match in a replay offers no way to race ahead, and ends in its box score', async () => {
  const run = await begin('hockey');
  run.state.playedSteps = MATCH_STEPS - 1;
  await view(play(run, { bot: passive }));
  expect(await screen.findByRole('region', { name: 'Box score' })).toBeVisible();
  expect(screen.queryByText(/Highlights|Skip to the result|restart/i)).toBeNull();
});
