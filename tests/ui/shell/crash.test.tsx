import 'fake-indexeddb/auto';
import { act, screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { choicesOf, hashRun } from '../../../src/kernel/run';
import { watchForCrashes } from '../../../src/store/game/crash';
import { download } from '../../../src/store/download';
import { sendCommand, useStore } from '../../../src/store/game/store';
import { button, openApp, playSeconds } from '../open-app';

vi.mock('../../../src/store/download');

const currentRun = () => useStore.getState().run;

/** A duel one second in, with a rule that spoils the state and then throws. */
async function duelWithBroken(rule) {
  const user = await openApp('?scenario=classic&seed=a');
  playSeconds(1);
  const run = currentRun();
  const spy = vi.spyOn(run.game.simulation, rule).mockImplementation((state) => {
    state.spoilt = true;
    throw new Error('A loose wire.');
  });
  onTestFinished(() => spy.mockRestore());
  return { user, run, hash: hashRun(run) };
}

function giveOrder(command) {
  act(() => expect(() => sendCommand(command)).toThrow('A loose wire.'));
}

test('the report of an order that throws holds the order, and the game as it was before', async () => {
  const { user, run, hash } = await duelWithBroken('apply');
  const [command] = choicesOf(run);
  giveOrder(command);
  expect(screen.getByRole('alert')).toHaveTextContent('A loose wire.');
  expect(useStore.getState().paused).toBe(true);
  await user.click(button('Export report'));
  await waitFor(() => expect(download).toHaveBeenCalled());
  expect(JSON.parse(await new Blob(vi.mocked(download).mock.lastCall[1]).text())).toMatchObject({
    format: 'coldwake-save',
    hash,
    crash: { message: 'A loose wire.', command: { t: 60, ...command } },
  });
});

test('a step that throws leaves the game as it was', async () => {
  const { hash } = await duelWithBroken('step');
  expect(() => playSeconds(1)).toThrow('A loose wire.');
  expect(hashRun(currentRun())).toBe(hash);
});

test('a game that could not be saved is tried again without a reload', async () => {
  const { user, run, hash } = await duelWithBroken('apply');
  act(() => useStore.setState({ saveFailure: "The browser's storage is full." }));
  giveOrder(choicesOf(run)[0]);
  expect(screen.getByRole('alert')).toHaveTextContent('could not be saved');
  await user.click(button('Try again'));
  expect(await screen.findByRole('meter', { name: 'Reactor' })).toBeInTheDocument();
  expect(hashRun(currentRun())).toBe(hash);
});

test("an extension's error stops nothing", async () => {
  onTestFinished(watchForCrashes());
  await openApp('?scenario=classic&seed=a');
  const error = Object.assign(new Error('Not ours.'), { stack: 'at chrome-extension://a/b.js:1:1' });
  act(() => void window.dispatchEvent(new ErrorEvent('error', { error })));
  expect(screen.queryByText('Not ours.')).toBeNull();
});
