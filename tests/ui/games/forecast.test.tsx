import { act, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { forecast } from '../../../src/games/forecast';
import { useStore } from '../../../src/store/game/store';
import { button, openApp } from '../open-app';

// There are no workers here, so the tests hand each round over themselves.
const worker = vi.hoisted(() => ({ job: null }));
vi.mock('../../../src/ui/screens/ship/forecast/start-forecast', () => ({
  startForecast(sighting, listeners) {
    worker.job = { ...listeners, rounds: forecast(sighting) };
    return () => (worker.job = null);
  },
}));

const SKIRMISH = '?scenario=skirmish&enemy=rust_terrier&seed=a';
const panel = () => screen.queryByRole('region', { name: 'Forecast' });
const finishRound = () => act(async () => worker.job.onRows(worker.job.rounds.next().value));

async function openForecast(link = SKIRMISH) {
  const user = await openApp(link);
  await user.keyboard('[Slash]');
  await screen.findByText('0 of 50 tries');
  await vi.waitFor(() => expect(worker.job).not.toBeNull());
  return user;
}

test('its key pauses the fight, rows fill in, and stopping keeps them', async () => {
  const user = await openForecast();
  expect(useStore.getState().paused).toBe(true);
  await finishRound();
  await user.click(button('Stop'));
  expect(worker.job).toBeNull();
  expect(panel()).toHaveTextContent('1 of 50 tries');
  expect(within(panel()).getByRole('row', { name: /^Attack/ })).toHaveTextContent('100% 21–100');
});

test('an order drops the forecast, and resuming closes it', async () => {
  const user = await openForecast('?scenario=classic&seed=a');
  await finishRound();
  await user.keyboard('{Shift>}[Digit1]{/Shift}');
  expect(worker.job).toBeNull();
  expect(panel()).toHaveTextContent('The position has changed');
  expect(within(panel()).queryByRole('table')).toBeNull();

  await user.click(button('Run again'));
  expect(panel()).toHaveTextContent('0 of 50 tries');
  await user.keyboard('[Space]');
  expect(worker.job).toBeNull();
  await user.keyboard('[Space]');
  expect(panel()).toBeNull();
});

test('a row can be applied', async () => {
  const user = await openForecast();
  await user.click(button('Apply Brace'));
  expect(await screen.findByRole('button', { name: 'Brace' })).toBePressed();
  expect(panel()).toBeNull();
});

test('a failure is explained, and can be tried again', async () => {
  const user = await openForecast();
  await act(async () => worker.job.onFailure('It did not load.'));
  expect(within(panel()).getByRole('alert')).toHaveTextContent('The forecast failed. It did not load.');
  await user.click(button('Run again'));
  expect(within(panel()).getByRole('table')).toBeInTheDocument();
});

test.each([
  ['Esc', (user) => user.keyboard('{Escape}')],
  ['stopping before the first try', (user) => user.click(button('Stop'))],
])('%s closes it, and leaves the fight paused with no menu', async (_, close) => {
  await close(await openForecast());
  expect([panel(), worker.job, screen.queryByRole('dialog')]).toEqual([null, null, null]);
  expect(useStore.getState().paused).toBe(true);
});
