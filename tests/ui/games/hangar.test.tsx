import 'fake-indexeddb/auto';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withDatabase } from '../../../src/store/saves/database';
import { voyage } from '../../../src/ui/screens/voyage/connection';
import { usePlans } from '../../../src/ui/screens/voyage/hangar/plans';
import { button, openApp } from '../open-app';

const nameField = (number) => screen.getByLabelText(`Name of crew member ${number}`);
const radio = (name) => screen.getByRole('radio', { name });

function openHangar() {
  return openApp('?setup=voyage');
}

async function launched() {
  await screen.findByRole('group', { name: 'Star map' });
  return { ...voyage.current().summary, seed: new URLSearchParams(location.search).get('seed') };
}

test('the voyage starts as planned, and a blank name is the usual one', async () => {
  const user = await openHangar();
  await user.click(radio(/^Apiary/));
  expect(screen.getByRole('region', { name: 'Apiary' })).toHaveTextContent('Wasp');
  await user.click(radio(/^Hard/));
  await user.type(nameField(1), ' Ng, "Żo" <b> ');
  await user.type(nameField(2), '   ');
  await user.type(screen.getByLabelText('Seed'), 'tuesday{Enter}');

  const { crew, ...summary } = await launched();
  expect(summary).toMatchObject({ ship: { id: 'apiary' }, difficulty: 'hard', seed: 'tuesday' });
  expect(crew.map(({ name }) => name)).toEqual(['Ng, "Żo" <b>', 'Abacus', 'Glim', 'Oriel']);
});

test('a name may have 40 characters, however they are encoded, and a longer one is kept but not launched', async () => {
  const user = await openHangar();
  fireEvent.change(nameField(1), { target: { value: '𠮷'.repeat(41) } });
  expect(screen.getByRole('alert')).toHaveTextContent('at most 40 characters');
  expect(nameField(1)).toHaveValue('𠮷'.repeat(41));
  expect(nameField(1).closest('form')).toBeInvalid();

  fireEvent.change(nameField(1), { target: { value: '𠮷'.repeat(40) } });
  await user.click(button('Launch'));
  const { crew, seed, difficulty } = await launched();
  expect(difficulty, 'until a first win').toBe('easy');
  expect(crew[0].name).toBe('𠮷'.repeat(40));
  expect(seed).toMatch(/^\w{8}$/);
});

test('an Enter that belongs to an IME is kept from the form', async () => {
  await openHangar();
  const reachesForm = (details) => fireEvent.keyDown(nameField(1), { key: 'Enter', ...details });
  expect(reachesForm({ isComposing: true })).toBe(false);
  expect(reachesForm({ keyCode: 229 })).toBe(false);
  expect(reachesForm({ keyCode: 13 })).toBe(true);
});

test('the daily voyage is on normal, and takes its seed from the UTC date', async () => {
  vi.setSystemTime('2031-03-04T23:30:00-05:00');
  onTestFinished(() => void vi.useRealTimers());
  const user = await openHangar();
  await user.click(radio(/^Hard/));
  await user.click(button('Daily voyage'));
  await user.click(await screen.findByRole('button', { name: 'Fly it' }));
  expect(await launched()).toMatchObject({ difficulty: 'normal', seed: 'daily-2031-03-05' });
});

test('past voyages are listed latest first, with the best marked', async () => {
  const tables = await withDatabase(async (database) => database);
  onTestFinished(() => tables.clear('pastRuns'));
  const run = { version: 1, ship: 'Apiary', difficulty: 'hard', sector: 5, verdict: 'It was close.', seed: 'a' };
  await tables.put('pastRuns', { ...run, outcome: 'victory', score: 900, endedAt: '2031-03-04T12:00:00Z' }, 'won');
  await tables.put('pastRuns', { ...run, outcome: 'defeat', score: 300, endedAt: '2031-03-09T12:00:00Z' }, 'lost');
  const user = await openHangar();
  await waitFor(() => expect(radio(/^Normal/)).toBeChecked());
  await user.click(button('Past voyages'));
  const [, latest, best] = within(await screen.findByRole('table', { name: 'Past voyages' })).getAllByRole('row');
  expect(latest).toHaveTextContent(/Mar 2031ApiaryHard5300 Defeat. It was close./);
  expect(best).toHaveTextContent('900 BestVictory.');
});

test('the hangar shows what the prologue has earned, and the voyage starts with it', async () => {
  usePlans.setState({ legacy: { prologue: 'played', support: 84 }, takesLegacy: true });
  const user = await openHangar();
  const figures = () => screen.getByRole('region', { name: 'Wayfarer' });
  const gifts = button('Onmaa: +8 hull, +7 missiles');
  await user.click(gifts);
  expect(figures()).toHaveTextContent(/Hull30.*Missiles8/);
  await user.click(gifts);
  expect(figures()).toHaveTextContent(/Hull38.*Missiles15/);
  await user.click(button('Launch'));
  expect(await launched()).toMatchObject({ hull: 38, maxHull: 38, missiles: 15 });
});
