import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { copyRun } from '../../../src/kernel/run';
import { beginRun, useStore } from '../../../src/store/game/store';
import { button, loaded, openApp } from '../open-app';

test('in the first sector two perks are asked for at a beacon, and the rest wait behind their button', async () => {
  const user = await openApp('?scenario=voyage&seed=a');
  const run = copyRun(useStore.getState().run);
  for (const member of run.state.crew) member.offers = [['thick_skin', 'old_hand']];
  act(() => beginRun(run));
  await loaded();
  await user.click(button(/Thick Skin/));
  await user.click(button(/Thick Skin/));
  expect(screen.queryByRole('dialog')).toBeNull();

  await user.click(button('Choose a perk (2)'));
  await user.click(button(/Thick Skin/));
  await user.click(button(/Thick Skin/));
  expect(screen.queryByText(/Choose a perk/)).toBeNull();
});
