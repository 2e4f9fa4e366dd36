import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useStore } from '../../../src/store/game/store';
import { button, loaded, meterValue, openApp, playSeconds, onTitle } from '../open-app';

test('one click starts the duel, and Continue returns to it', async () => {
  const user = await openApp();
  await user.click(button('Start the duel'));
  await loaded();
  playSeconds(2);
  await user.click(button('Menu'));
  await user.click(button('Title screen'));
  await user.click(await screen.findByRole('button', { name: 'Continue' }));
  expect(meterValue('Enemy hull')).toBe(14);
  expect(button('Pause')).toBePressed();
});

test('a finished game is not offered to continue', async () => {
  const user = await openApp('?scenario=classic&t=1800');
  await user.click(button('Title screen'));
  await screen.findByRole('button', { name: 'New voyage' });
  expect(screen.queryByRole('button', { name: 'Continue' })).toBeNull();
});

test('a bad link lands on the title with a message that can be dismissed', async () => {
  const user = await openApp('?scenario=clasic');
  expect(screen.getByRole('alert')).toHaveTextContent(/did not open.*classic/);
  await user.click(button('Dismiss'));
  expect(screen.queryByRole('alert')).toBeNull();
});

test.each([
  ['Prologue', { scenario: 'tutorial', options: {} }],
  ['Flight school', { scenario: 'tutorial', options: { phase: 'first_flight' } }],
  ['The battle of Onmaa', { scenario: 'onmaa', options: {} }],
])('%s starts from the title', async (name, recipe) => {
  const user = await openApp();
  await user.click(await onTitle(user, name));
  await loaded();
  expect(useStore.getState().run?.game.recipe).toMatchObject(recipe);
});

test('a file that cannot be opened is explained on the title, with its menu out of the way', async () => {
  const user = await openApp();
  await onTitle(user, 'Open a file');
  await user.upload(screen.getByLabelText('File to open'), new File(['{'], 'broken.json'));
  expect(await screen.findByRole('alert')).toHaveTextContent('broken.json');
  expect(screen.queryByRole('dialog')).toBeNull();
});
