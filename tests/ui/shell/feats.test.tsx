import { act, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { copyRun } from '../../../src/kernel/run';
import { beginRun, useStore } from '../../../src/store/game/store';
import { voyage } from '../../../src/ui/screens/voyage/connection';
import { button, loaded, openApp } from '../open-app';

test('a feat is told as it is earned, and the journal shows it beside the progress of the others', async () => {
  const user = await openApp('?scenario=voyage&ship=last_word&seed=a');
  const run = copyRun(useStore.getState().run);
  const { chart, record } = Object.assign(run.state, { missiles: 50, scene: { kind: 'map' } });
  record.feats = { nothing_to_add: { count: 2 } };
  chart.trail.push(chart.beacons.length - 1);
  act(() => beginRun(run));
  await loaded();
  expect(screen.queryByText(/Feat earned/)).toBeNull();

  act(() => void voyage.send({ kind: 'choose_sector', sector: chart.onward[0] }));
  expect((await screen.findByText(/Feat earned/)).textContent).toContain('Saving It Up');
  await user.click(button('Journal'));
  const feats = within(await screen.findByRole('list', { name: 'Feats' })).getAllByRole('listitem');
  expect(feats.map(({ firstChild }) => firstChild.textContent)).toEqual([
    'Nothing to Add2 of 3',
    'Saving It UpEarned',
    'Point by Point0 of 2',
  ]);
});
