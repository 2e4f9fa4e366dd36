import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { button, openApp } from '../open-app';

const cued = (cue: string) => document.querySelector(`[data-cue="${cue}"]`);

test('skipping the battle leads through the captives and the news to rebuilding', async () => {
  const user = await openApp('?scenario=tutorial');
  await user.click(button('Skip the battle'));
  expect(cued('captives')).toBe(button('Free Tall Edgtheow'));
  await user.click(button('Free Tall Edgtheow'));
  await user.click(button('Recruit Waylaid Julius'));
  await user.click(button('Ransom Luke the Prank-tricker'));
  expect(cued('captives')).toBe(button('Dismiss: Ikhaan Tarn has vanished'));
  await user.click(button('Dismiss: Ikhaan Tarn has vanished'));
  await user.click(button('Continue: Two heroes join you'));
  expect(screen.getByRole('region', { name: 'Raise the ship' })).toHaveTextContent(/26 support\s*70 gold/);
});

test('projects fit out the ship, and one that costs too much says so', async () => {
  const user = await openApp('?scenario=tutorial&phase=rebuild');
  await user.click(button('Open the granary'));
  await user.click(button('Mend the palisade'));
  await user.click(button('Pay the widows'));
  expect(screen.getByRole('alert')).toHaveTextContent('That takes 25 gold, and you have 20.');
  expect(cued('projects')).toBe(button('Hold a feast'));
  await user.click(button('Hold a feast'));
  expect(screen.getByText('36 hull')).toBeInTheDocument();
  expect(cued('projects')).toBe(button('Launch'));
});
