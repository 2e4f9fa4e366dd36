import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useSettings } from '../../../src/store/settings/settings';
import { useStore } from '../../../src/store/game/store';
import { button, loaded, meterValue, openApp, playSeconds } from '../open-app';

const DUEL = '?scenario=classic&seed=a';

test('a hit shows on the hull and in the log', async () => {
  await openApp(DUEL);
  playSeconds(2);
  expect(meterValue('Enemy hull')).toBe(14);
  expect(screen.getByText('ENEMY 14/15')).toBeInTheDocument();
  expect(screen.getByRole('log', { name: 'Events' })).toHaveTextContent('0:02 Their hull takes 1: 14 left.');
});

test('Space pauses without pressing the focused bar, and Enter presses it', async () => {
  const user = await openApp(DUEL);
  await user.click(button('Weapons power 4'));
  await user.keyboard('[Space]');
  expect(screen.getByRole('status')).toHaveTextContent('PAUSED');
  expect(meterValue('Reactor')).toBe(1);
  await user.keyboard('[Enter]');
  expect(meterValue('Reactor')).toBe(0);
});

test('Esc first drops the selection, then opens a menu that holds the game', async () => {
  const user = await openApp(DUEL);
  await user.keyboard('[KeyS]');
  expect(button(/Elena/)).toBePressed();
  await user.keyboard('[Escape]');
  expect(button(/Elena/)).not.toBePressed();
  expect(screen.queryByRole('dialog')).toBeNull();

  await user.keyboard('[Escape]');
  expect(screen.getByRole('dialog', { name: 'Menu' })).toBeInTheDocument();
  playSeconds(1);
  await user.keyboard('[Escape]');
  playSeconds(1);
  expect(useStore.getState().run?.t).toBe(60);
});

test('R restarts only once the fight is over, and resets everything', async () => {
  const user = await openApp(DUEL);
  await user.click(button('Engines power 1'));
  await user.click(button(/Sadar/));
  playSeconds(2);
  await user.keyboard('[KeyR]');
  expect(meterValue('Enemy hull')).toBe(14);

  playSeconds(28);
  expect(screen.getByRole('dialog')).toHaveTextContent('VICTORY (R to restart)');
  await user.keyboard('[KeyR]');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect([meterValue('Enemy hull'), meterValue('Reactor')]).toEqual([15, 0]);
  expect(button(/Sadar/)).not.toBePressed();
  expect(screen.getByRole('log')).toBeEmptyDOMElement();
});

test('a victory offers a harder fight', async () => {
  const user = await openApp(`${DUEL}&t=1800`);
  await user.click(button('Harder'));
  await loaded();
  expect(useStore.getState().run?.game.recipe.options).toEqual({ enemyInterval: '1' });
});

test('keys change the speed and mute the sound', async () => {
  const user = await openApp(DUEL);
  await user.keyboard('[Equal][Equal][Equal][Minus][KeyM]');
  expect(button('2×')).toBePressed();
  expect(useSettings.getState().muted).toBe(true);
});
