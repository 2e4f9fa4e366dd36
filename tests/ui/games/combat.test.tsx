import { act, screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { changeSettings, useSettings } from '../../../src/store/settings/settings';
import { useStore } from '../../../src/store/game/store';
import { fight } from '../../../src/ui/screens/ship/connection';
import { useSelection } from '../../../src/ui/screens/ship/selection';
import { button, openApp, playSeconds } from '../open-app';

const SKIRMISH = '?scenario=skirmish&ship=wayfarer&enemy=toll_keeper&seed=a';
const MOST_SECONDS = 300;

const player = () => fight.current().summary.player;

function playUntil(isDone: () => boolean): void {
  for (let second = 0; second < MOST_SECONDS && !isDone(); second++) playSeconds(1);
  expect(isDone()).toBe(true);
}

/** As a click in the world would. */
function aimAll(room: string): void {
  act(() => player().weapons.forEach((_, slot) => fight.send({ kind: 'target', slot, room })));
}

test('a key picks a weapon up, and its card shows and clears its target', async () => {
  const user = await openApp(SKIRMISH);
  expect(screen.getByText('Wayfarer').closest('h2')).toHaveTextContent('Wayfarer 30/30');
  expect(screen.queryByText(/PLAYER|ENEMY/)).toBeNull();
  expect(screen.getByText(/Click an enemy room to aim your weapons/)).toBeInTheDocument();
  await user.keyboard('[KeyW]');
  expect(button('Aim Twin Laser')).toBePressed();
  expect(useSelection.getState().selection).toEqual({ kind: 'weapons', slots: [1] });

  aimAll('shields');
  expect(button('Aim Twin Laser').parentElement).toHaveTextContent('Shields');
  await user.click(button('Clear target of Twin Laser'));
  expect(button('Aim Twin Laser').parentElement).toHaveTextContent('No target');
});

test('held weapons wait for the volley, which is refused until one is full', async () => {
  const user = await openApp(SKIRMISH);
  await user.keyboard('{Shift>}[KeyW]{/Shift}');
  expect(player().weapons.map(({ hold }) => hold)).toEqual([false, true, false]);
  await user.keyboard('[KeyV][KeyF]');
  expect(screen.getByRole('alert')).toHaveTextContent('No weapon is charged yet.');

  aimAll('shields');
  playUntil(() => button('Fire volley').dataset.variant === 'go');
  expect(button('Aim Twin Laser').parentElement).toHaveTextContent('HOLDING');
  await user.keyboard('[KeyF]');
  expect(player().weapons[1]?.charge).toBe(0);
});

test('a preset is lit while the power matches it, and can be saved and tied', async () => {
  const user = await openApp(SKIRMISH);
  await user.keyboard('[KeyX]');
  expect(button('Brace')).toBePressed();
  await user.keyboard('{Shift>}[Digit2]{/Shift}');
  expect(button('Brace')).not.toBePressed();
  await user.keyboard('{Shift>}[KeyX]{/Shift}');
  expect(button('Brace')).toBePressed();

  await user.click(button('Edit presets'));
  await user.selectOptions(screen.getByRole('combobox', { name: 'Moment for Brace' }), 'When a volley is incoming');
  expect(player().presets.map(({ moment }) => moment)).toEqual([null, 'volley_incoming', null]);
});

test('the game pauses itself when asked to, and says why', async () => {
  onTestFinished(() => changeSettings({ autoPause: [] }));
  const user = await openApp(SKIRMISH);
  await user.keyboard('[Escape]');
  await user.click(button('Settings'));
  await user.click(await screen.findByRole('checkbox', { name: 'Weapons ready' }));
  await user.click(button('Close'));
  await user.click(button('Resume'));
  expect(useSettings.getState().autoPause).toEqual(['weapons_ready']);

  playUntil(() => useStore.getState().paused);
  expect(screen.getByRole('status')).toHaveTextContent('PAUSED Weapons ready');
  await user.keyboard('[Space][Space]');
  expect(screen.getByRole('status')).not.toHaveTextContent('Weapons ready');
});

test("a link's bot answers a surrender itself", async () => {
  await openApp('?scenario=skirmish&ship=wayfarer&enemy=toll_keeper&seed=a&bot=veteran&speed=4');
  playUntil(() => fight.current().status !== 'realtime');
  expect(screen.getByRole('dialog', { name: 'They surrender' })).toBeInTheDocument();
  await waitFor(() => expect(screen.queryByRole('dialog', { name: 'They surrender' })).toBeNull());
});

test('Esc does not skip a surrender, and accepting it wins', async () => {
  const user = await openApp('?scenario=skirmish&ship=wayfarer&enemy=tattletale&seed=b');
  // Without Engines the coward cannot run, and so gives up.
  aimAll('engines');
  playUntil(() => fight.current().status !== 'realtime');
  await user.keyboard('[Escape]');
  expect(screen.getByRole('dialog', { name: 'They surrender' })).toBeInTheDocument();
  await user.click(button('Accept surrender'));
  expect(screen.getByRole('dialog')).toHaveTextContent(/VICTORY.*surrendered/);
});

test('a selection does not hide a warning', async () => {
  const user = await openApp(SKIRMISH);
  await user.keyboard('[KeyA]');
  expect(screen.getByText(/Choose a room to send/)).toBeInTheDocument();
  act(() => {
    fight.send({ kind: 'power', system: 'oxygen', level: 0 });
    for (const { id } of player().rooms) fight.send({ kind: 'vent', room: id });
  });
  playSeconds(5);
  expect(useSelection.getState().selection).not.toBeNull();
  expect(screen.getByText(/has no air in|Air is low/)).toBeInTheDocument();
});
