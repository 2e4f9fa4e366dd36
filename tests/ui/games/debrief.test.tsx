import { act, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, onTestFinished, test } from 'vitest';
import { appended } from '../../../src/kernel/log';
import { copyRun, summaryOf } from '../../../src/kernel/run';
import { leaveToTitle } from '../../../src/store/navigation/address';
import { leavePractice, leavePracticeOf, retryFrom } from '../../../src/store/replay/practice';
import { beginRun, playOn, useStore } from '../../../src/store/game/store';
import { App } from '../../../src/ui/App';
import { clockAt } from '../../../src/ui/shell/game/clock';
import { thrownFight } from '../../voyage-fights';
import { button, loaded, openApp, playSeconds } from '../open-app';

const SLOT = { id: 'voyage', address: '?scenario=voyage' };
const THROWN = await thrownFight();
const found = (name) => screen.findByRole('button', { name });
const strip = () => screen.queryByRole('complementary', { name: 'Practice' });

async function retryFromDebrief() {
  await userEvent.click(await found('Debrief'));
  await userEvent.click(await found('Retry from there'));
}

async function practise(retry = () => act(async () => retryFrom(copyRun(THROWN.late)))) {
  const real = { ...THROWN.run, stepFraction: 0, bot: null };
  beginRun(real, { slot: SLOT });
  onTestFinished(leavePractice);
  render(<App />);
  await retry();
  await screen.findByRole('timer');
  return real;
}

test('a lost duel says why, in words and tables, and is retried paused from its worst ten seconds', async () => {
  const user = await openApp('?scenario=classic&enemyInterval=0.5&seed=a&t=20000');
  const { slot } = useStore.getState();
  await user.click(await found('Debrief'));
  const retry = await found('Retry from there');
  const debrief = screen.getByRole('dialog', { name: 'DEBRIEF' });
  expect(debrief).toHaveAccessibleDescription(/^Picket Gun took all \d+ hull you lost/);
  expect(within(debrief).getByRole('table', { name: 'Hull lost' })).toHaveTextContent('Picket Gun');
  expect(within(within(debrief).getByRole('table', { name: 'Power over time' })).getAllByRole('row')).toHaveLength(12);
  const [from] = /\d:\d\d/.exec(screen.getByRole('region', { name: 'The worst ten seconds' }).textContent);

  await user.click(retry);
  await loaded();
  expect(screen.getByRole('timer')).toHaveTextContent(from);
  expect(useStore.getState()).toMatchObject({ paused: true, slot });
  expect([screen.queryByRole('dialog'), strip()]).toEqual([null, null]);
});

test('Esc closes the debrief and leaves the ending up', async () => {
  const user = await openApp('?scenario=boarding&seed=a&bot=random&t=1000');
  await user.click(await found('Debrief'));
  await screen.findByRole('region', { name: 'The worst three rounds' });
  await user.keyboard('{Escape}');
  expect(screen.queryByRole('dialog', { name: 'DEBRIEF' })).toBeNull();
  expect(button(/^Restart/)).toBeVisible();
});

test('a game whose commands no longer play says so', async () => {
  const user = await openApp('?scenario=classic&enemyInterval=0.5&seed=a&t=20000');
  const { run } = useStore.getState();
  run.commands = appended(null, { t: 0, command: { kind: 'answer_surrender', accept: true } });
  await user.click(await found('Debrief'));
  expect(await screen.findByText(/could not be played again: the answer_surrender command/)).toBeVisible();
});

test('in a voyage a retry is marked, has no slot, keeps the fight’s own clock, and gives the real run back', async () => {
  const real = await practise(retryFromDebrief);
  const { run, slot, paused } = useStore.getState();
  expect([slot, paused, run.t < real.t]).toEqual([null, true, true]);
  const { steps } = summaryOf(run).encounter;
  expect(run.t - steps).toBeGreaterThan(60);
  expect(screen.getByRole('timer')).toHaveTextContent(clockAt(steps));

  await userEvent.keyboard(' ');
  playSeconds(1);
  await userEvent.click(button('Menu'));
  expect(screen.queryByRole('button', { name: /Restart|Export save/ })).toBeNull();
  await userEvent.keyboard('{Escape}');
  await userEvent.click(within(strip()).getByRole('button', { name: 'Back to the voyage' }));
  expect(useStore.getState().run).toBe(real);
  expect([useStore.getState().slot, strip()]).toEqual([SLOT, null]);
});

test.each([
  ['the fight is played past its end', () => playOn(6000)],
  ['the title screen is opened', leaveToTitle],
  ['the voyage’s slot is wanted', () => leavePracticeOf(SLOT.id)],
])('practice ends when %s', async (_, stray) => {
  const real = await practise();
  await act(async () => stray());
  expect(useStore.getState().run).toBe(real);
  expect([useStore.getState().slot, strip()]).toEqual([SLOT, null]);
});
