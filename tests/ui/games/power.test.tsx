import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fight } from '../../../src/ui/screens/ship/connection';
import { button, meterValue, openApp, playSeconds } from '../open-app';

const DUEL = '?scenario=classic&seed=a';

const power = () => fight.current().summary.player.power;
const column = (system: string) => screen.getByRole('group', { name: `${system} power` });
const litBars = (system: string) => within(column(system)).queryAllByRole('button', { pressed: true }).length;

test('the duel opens with the whole reactor shared out', async () => {
  await openApp(DUEL);
  expect(['Weapons', 'Shields', 'Engines', 'Pilot', 'Medbay'].map(litBars)).toEqual([4, 2, 2, 0, 0]);
  expect(meterValue('Reactor')).toBe(0);
});

test('clicking a bar sets that level, and the highest lit bar turns itself off', async () => {
  const user = await openApp(DUEL);
  await user.click(button('Weapons power 2'));
  expect([power().weapons, litBars('Weapons'), meterValue('Reactor')]).toEqual([2, 2, 2]);
  await user.click(button('Weapons power 2'));
  expect([power().weapons, litBars('Weapons'), meterValue('Reactor')]).toEqual([1, 1, 3]);
});

test('a right-click frees one bar, and a click takes as much as is spare', async () => {
  const user = await openApp(DUEL);
  await user.pointer({ keys: '[MouseRight]', target: column('Weapons') });
  await user.click(button('Engines power 4'));
  expect(power()).toMatchObject({ weapons: 3, engines: 3 });
  expect(column('Engines')).toHaveTextContent('15% evade');
});

test('with nothing spare, a click changes nothing and says why', async () => {
  const user = await openApp(DUEL);
  await user.click(button('Shields power 4'));
  expect(power().shields).toBe(2);
  expect(screen.getByRole('alert')).toHaveTextContent('The reactor has no spare power.');
});

test('number keys raise a system, lower it with Shift, and leave Ctrl to the browser', async () => {
  const user = await openApp(DUEL);
  await user.keyboard('{Shift>}[Digit1][Digit1]{/Shift}[Digit2]{Control>}[Digit3]{/Control}');
  expect(power()).toMatchObject({ weapons: 2, shields: 3, engines: 2 });
});

test('the charge bar fills at the rate that power pays for', async () => {
  const user = await openApp(DUEL);
  const charge = screen.getByRole('progressbar', { name: 'Weapon charge' });
  playSeconds(1);
  expect(charge).toHaveAttribute('aria-valuenow', '50');
  await user.click(button('Weapons power 2'));
  playSeconds(1);
  expect(charge).toHaveAttribute('aria-valuenow', '75');
});

test.each(['Pilot', 'Medbay'])('the tooltip of %s admits that it does nothing', async (system) => {
  const user = await openApp(DUEL);
  await user.hover(column(system));
  expect(await screen.findByRole('tooltip', {}, { timeout: 30_000 })).toHaveTextContent('does nothing');
});
