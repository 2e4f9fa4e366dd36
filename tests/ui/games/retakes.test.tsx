import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { copyRun } from '../../../src/kernel/run';
import { useStore } from '../../../src/store/game/store';
import { prologue } from '../../../src/ui/screens/prologue/connection';
import { button, openApp, playSeconds } from '../open-app';

const summary = () => prologue.current().summary;

test.each(['Reset', 'Skip'])('%s asks first, and the flight waits for the answer', async (verb) => {
  const user = await openApp('?scenario=tutorial&phase=first_flight&seed=a');
  await user.click(button(`${verb} the flight`));
  await screen.findByRole('dialog', { name: `${verb} the flight?` });
  playSeconds(1);
  await user.keyboard('{Enter}');
  expect([useStore.getState().run.t, summary().attempts, prologue.current().status]).toEqual([0, 1, 'realtime']);
  await user.click(button(`${verb} the flight`));
  await user.click(button(`${verb} it`));
  expect([summary().attempts, prologue.current().status]).toEqual(verb === 'Reset' ? [2, 'realtime'] : [1, 'victory']);
});

test('Skip is gone once the battle is won', async () => {
  const user = await openApp('?scenario=tutorial&seed=a');
  await user.click(button('Fight'));
  expect(button('Skip the battle')).toBeVisible();
  const run = { ...useStore.getState().run, ...copyRun(useStore.getState().run) };
  run.state.battle.state.outcome = 'victory';
  act(() => useStore.setState({ run }));
  expect(screen.queryByRole('button', { name: 'Skip the battle' })).toBeNull();
});
