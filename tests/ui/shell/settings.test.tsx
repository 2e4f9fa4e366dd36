import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SHIP_CONTENT } from '../../../src/content/ship-content';
import { Random } from '../../../src/kernel/random';
import { changeSettings, useSettings } from '../../../src/store/settings/settings';
import { useStore } from '../../../src/store/game/store';
import { dangerNow } from '../../../src/ui/audio/danger';
import { beatSeconds, voicesAt } from '../../../src/ui/audio/score';
import { BINDINGS } from '../../../src/store/settings/key-actions';
import { keyName } from '../../../src/ui/input/bindings';
import { VisualEffects } from '../../../src/ui/render/visual-effects';
import { readKeyboardLayout } from '../../../src/ui/input/key-names';
import { clashingActions, KEY_GROUPS } from '../../../src/store/settings/key-groups';
import { rebind } from '../../../src/ui/shell/settings/rebind';
import { button, openApp, playSeconds } from '../open-app';

const DUEL = '?scenario=classic&seed=a';

async function openKeys() {
  const user = await openApp(DUEL);
  await user.keyboard('[Escape]');
  await user.click(button('Settings'));
  await user.click(await screen.findByRole('button', { name: 'Keys' }));
  return user;
}

test('every action but Esc is listed, and none clashes to begin with', () => {
  const listed = [...new Set(KEY_GROUPS.flatMap(({ actions }) => actions))];
  expect(new Set([...listed, 'cancel'])).toEqual(new Set(Object.keys(BINDINGS)));
  expect(clashingActions({})).toEqual([]);
});

test('a moved key works, the old one does not, and the advice follows', async () => {
  const user = await openKeys();
  await user.click(button('Pause: Space'));
  await user.keyboard('[Backquote]');
  await user.click(button('Close'));
  await user.click(button('Resume'));
  await user.keyboard('[Space]');
  expect(useStore.getState().paused).toBe(false);
  await user.keyboard('[Backquote]');
  expect(useStore.getState().paused).toBe(true);
  expect(screen.queryByText(/Space pauses/)).toBeNull();
  expect(screen.getByText(new RegExp(`${keyName('pause')} pauses`))).toBeVisible();
});

test('a clash swaps, Esc leaves a key alone, and reset undoes it all', async () => {
  const user = await openKeys();
  await user.click(button('Weapon 1: Q'));
  await user.keyboard('w');
  expect(screen.getByText('Weapon 1 is now W. Weapon 2 had it, and is now Q.')).toBeVisible();
  expect(keyName('move')).toBe('W');
  await user.click(button('Weapon 2: Q'));
  await user.keyboard('[Escape]');
  expect(button('Weapon 2: Q')).toBeVisible();
  await user.click(button('Reset keys'));
  expect(button('Weapon 1: Q')).toBeVisible();
});

test('a swap that would clash on another screen is refused, as is a key of the browser', () => {
  expect(rebind('system1', { code: 'KeyM', key: 'm', shiftKey: false })).toMatch(/1 is also Ability 1/);
  expect(rebind('system1', { code: 'F5', key: 'F5', shiftKey: false })).toMatch(/F5 cannot be used/);
  expect(useSettings.getState().keys).toEqual({});
});

test('an action with no key of its own is another with Shift until it gets one, and a swap can leave none', () => {
  expect(keyName('recall')).toBe('Shift+I');
  expect(rebind('recall', { code: 'KeyJ', key: 'j', shiftKey: false })).toBe(
    'Recall is now J. Jump had it, and now has no key.',
  );
  expect([keyName('recall'), clashingActions(useSettings.getState().keys)]).toEqual(['J', []]);
});

test('a key is named as the layout prints it, or else as it was last seen to type', async () => {
  rebind('vent', { code: 'Semicolon', key: 'ö', shiftKey: false });
  expect(keyName('vent')).toBe('Ö');

  const plugIn = (prints) => {
    navigator.keyboard = { getLayoutMap: async () => new Map(Object.entries(prints)) };
    return act(readKeyboardLayout);
  };
  onTestFinished(() => plugIn({}));
  await plugIn({ KeyQ: 'a', Digit1: '&' });
  expect([keyName('weapon1'), keyName('system1')]).toEqual(['A', '1']);
});

test('? opens the help over a held game, and its reference can be searched', async () => {
  const user = await openApp(DUEL);
  fireEvent.keyDown(document.body, { key: '?', code: 'KeyM', shiftKey: true });
  const help = within(await screen.findByRole('dialog', { name: 'Help' }));
  expect([useStore.getState().paused, useSettings.getState().muted]).toEqual([true, false]);
  await user.click(button('Weapons'));
  expect(help.getAllByRole('listitem')).toHaveLength(SHIP_CONTENT.weapons.length);
  await user.type(help.getByRole('searchbox'), 'hull MITE');
  expect(help.getAllByRole('listitem')[0]).toHaveTextContent(/Hull Mite.*Health 18/);
  await user.keyboard('[Escape]');
  expect(useStore.getState().paused).toBe(false);
});

test('no flashes leaves out flashes, and nothing else', () => {
  changeSettings({ noFlashes: true });
  const [flash, number] = [vi.fn(), vi.fn()];
  const effects = new VisualEffects();
  effects.add({ lifeMs: 9, isFlash: true, paint: flash }, { lifeMs: 9, paint: number });
  effects.paint({ save: vi.fn(), restore: vi.fn() });
  expect([flash.mock.calls.length, number.mock.calls.length]).toEqual([0, 1]);
});

test('danger rises in a fight and as the hull falls, and the music thickens with it', async () => {
  const dangers = [dangerNow()];
  const user = await openApp(DUEL);
  dangers.push(dangerNow());
  await user.keyboard('{Shift>}[Digit1][Digit1][Digit2][Digit2]{/Shift}');
  for (let second = 0; second < 90 && dangerNow() === dangers[1]; second++) playSeconds(1);
  dangers.push(dangerNow());
  const [calm, fighting, hurt] = dangers.map((danger) => {
    const random = Random.fromSeed('a');
    return Array.from({ length: 64 }, (_, beat) => voicesAt(beat, danger, random)).flat().length / beatSeconds(danger);
  });
  expect(fighting).toBeGreaterThan(calm);
  expect(hurt).toBeGreaterThan(fighting);
});
