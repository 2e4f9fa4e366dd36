import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { changeSettings, heldSettings, useSettings } from '../../../src/store/settings/settings';
import { fight } from '../../../src/ui/screens/ship/connection';
import { noveltiesIn } from '../../../src/ui/screens/ship/first-met/novelties';
import { button, openApp, playSeconds } from '../open-app';

test('new things are explained one at a time, and each only once, until that is reset', async () => {
  const user = await openApp('?scenario=skirmish&ship=apiary&seed=a');
  const first = (await screen.findByRole('note')).textContent;
  await user.click(button('Got it'));
  expect([screen.queryByRole('note'), heldSettings().explained]).toEqual([null, [expect.any(String)]]);
  playSeconds(9);
  expect(screen.getByRole('note')).not.toHaveTextContent(first);

  await user.click(button('Got it'));
  expect(useSettings.getState().explained).toHaveLength(2);
  act(() => changeSettings({ explained: [], explainsNewThings: false }));
  expect(heldSettings().explained).toEqual([]);
  act(() => changeSettings({ explainsNewThings: true }));
  expect(screen.getByRole('note')).toHaveTextContent(first);
});

test.each([
  ['barefaced', 'No Shields', 'Nothing to Hide'],
  ['objector', 'No weapons', 'The Oath'],
  ['held_breath', 'No air', 'Hard Vacuum'],
])('%s is told what it lacks, and then what it has instead', async (ship, lack, quirk) => {
  const user = await openApp(`?scenario=skirmish&ship=${ship}&enemy=rust_terrier&seed=a`);
  expect(await screen.findByRole('note')).toHaveTextContent(lack);
  await user.click(button('Got it'));
  playSeconds(9);
  expect(screen.getByRole('note')).toHaveTextContent(quirk);
});

test('a countdown that is also a trait is explained once', async () => {
  await openApp('?scenario=skirmish&ship=wayfarer&enemy=rust_terrier&traits=ram&seed=a');
  const { summary, setup } = fight.current();
  expect(noveltiesIn(summary, setup).filter(({ name }) => name === 'Ram')).toHaveLength(1);
});

test('a drone is described at the pace that its ship gives it', async () => {
  await openApp('?scenario=skirmish&ship=objector&enemy=rust_terrier&seed=a');
  const { summary, setup } = fight.current();
  const { words } = noveltiesIn(summary, setup).find(({ name }) => name === 'Your Wasp');
  expect(words).toContain(`every ${(setup.player.drones[0].seconds / 1.9).toFixed(1)} s`);
});
