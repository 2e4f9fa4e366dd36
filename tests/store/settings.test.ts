import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { BINDINGS } from '../../src/store/settings/key-actions';
import { clashingActions, KEY_GROUPS } from '../../src/store/settings/key-groups';
import { upToDate } from '../../src/store/settings/settings';

async function settingsFrom(text) {
  localStorage.setItem('coldwake-settings', text);
  vi.resetModules();
  return (await import('../../src/store/settings/settings')).useSettings.getState();
}

test('the settings that version 1 kept still hold', async () => {
  const kept = readFileSync('tests/fixtures/browser/v1-settings.json', 'utf8');
  expect(await settingsFrom(kept)).toMatchObject({ muted: true, dialogue: false, autoPause: ['boarders', 'fire'] });
});

test('settings from before there were volumes and keys get the usual ones', async () => {
  const kept = readFileSync('tests/fixtures/browser/v1-settings.json', 'utf8');
  expect(await settingsFrom(kept)).toMatchObject({ effectsVolume: 100, reducedMotion: 'system', keys: {} });
});

test('a damaged setting costs none of the others', async () => {
  expect(await settingsFrom('{"version":1,"muted":true,"dialogue":7}')).toMatchObject({ muted: true, dialogue: true });
});

test('the settings that version 2 kept still hold', async () => {
  const kept = readFileSync('tests/fixtures/browser/v2-settings.json', 'utf8');
  expect((await settingsFrom(kept)).keys).toEqual({ crew4: 'KeyN', jump: 'None', volley: 'KeyJ' });
});

test('a key that was chosen in version 1 stays, and the action whose new key it is takes a free one', async () => {
  const keys = { volley: 'KeyY', cloak: 'KeyF', pause: 'KeyN', vent: 'Space', logOnly: 'KeyU' };
  expect((await settingsFrom(JSON.stringify({ version: 1, keys }))).keys).toEqual({
    ...keys,
    system11: 'Semicolon',
    crew5: 'Backslash',
  });
});

test('a key that was chosen in version 3 stays, and one of the crew whose new key it is takes a free one', () => {
  const keys = { vent: 'KeyN', crew5: 'BracketRight', showMap: 'Quote' };
  const after = upToDate({ version: 3, keys }).keys;
  expect(after).toEqual({ ...keys, crew8: 'Semicolon' });
  expect(clashingActions(after)).toEqual([]);
});

test('the settings that version 4 kept still hold', async () => {
  const kept = readFileSync('tests/fixtures/browser/v4-settings.json', 'utf8');
  expect((await settingsFrom(kept)).keys).toEqual({ vent: 'KeyN', crew5: 'None' });
});

test('no swap of two keys of a fight in version 1 leaves a clash, or loses either', () => {
  const moved = { cloak: 'Y', hack: 'U', recall: 'O', jump: 'P', vent: 'N' };
  const letters = { ...moved, crew4: 'G', crew5: 'H', crew6: 'J', crew7: 'K', crew8: 'L' };
  const added = ['system11', 'system12', 'burst', 'controlMind', 'otherCrew', 'ability'];
  const actions = KEY_GROUPS.find(({ name }) => name === 'Ship fight').actions.filter((it) => !added.includes(it));
  const before = (action) => (letters[action] ? `Key${letters[action]}` : BINDINGS[action]);
  for (const one of Object.keys(letters))
    for (const other of actions) {
      const keys = { [one]: before(other), [other]: before(one) };
      const after = upToDate({ version: 1, keys }).keys;
      expect([after, clashingActions(after)]).toMatchObject([keys, []]);
    }
});

const stored = () => JSON.parse(localStorage.getItem('coldwake-settings'));

function openTab() {
  vi.resetModules();
  return import('../../src/store/settings/settings');
}

test('a tab that has heard nothing undoes none of the changes of another', async () => {
  localStorage.setItem('coldwake-settings', '{"version":1,"keys":{"vent":"KeyN"}}');
  const [first, second] = [await openTab(), await openTab()];
  first.changeSettings({ keys: { pause: 'Semicolon' }, autoPause: ['fire'], musicVolume: 5 });
  second.changeSettings({ muted: true, keys: { vent: 'KeyN', mute: 'Quote' }, autoPause: ['breach'] });
  expect(stored()).toMatchObject({ muted: true, musicVolume: 5, autoPause: ['fire', 'breach'] });
  expect(stored().keys).toEqual({ pause: 'Semicolon', mute: 'Quote' });
  window.dispatchEvent(new Event('storage'));
  expect(first.useSettings.getState()).toEqual(second.useSettings.getState());
});

test('settings from a newer Coldwake are used, and never written over', async () => {
  const newer = '{"version":99,"musicVolume":5,"textSize":"vast"}';
  localStorage.setItem('coldwake-settings', newer);
  const tab = await openTab();
  tab.changeSettings({ muted: true });
  window.dispatchEvent(new Event('storage'));
  expect(tab.useSettings.getState()).toMatchObject({ muted: true, musicVolume: 5 });
  expect([localStorage.getItem('coldwake-settings'), tab.hasUnsavedSettings()]).toEqual([newer, true]);
});

test('nothing is written while reads fail, and both sides are kept once they work', async () => {
  const real = localStorage;
  real.setItem('coldwake-settings', '{"version":1,"musicVolume":5}');
  const setItem = vi.fn();
  vi.stubGlobal('localStorage', { getItem: () => JSON.parse('no'), setItem });
  const tab = await openTab();
  tab.changeSettings({ muted: true });
  expect(setItem).not.toHaveBeenCalled();
  vi.stubGlobal('localStorage', real);
  tab.changeSettings({ noFlashes: true });
  expect(stored()).toMatchObject({ musicVolume: 5, muted: true, noFlashes: true });
});

test('a damaged key costs none of the others', async () => {
  expect((await settingsFrom('{"version":1,"keys":{"pause":7,"mute":"Backslash"}}')).keys).toEqual({
    mute: 'Backslash',
  });
});

test('version 2 gains the gamepad’s buttons and loses nothing, and those that version 3 kept still hold', async () => {
  const older = JSON.parse(readFileSync('tests/fixtures/browser/v2-settings.json', 'utf8'));
  expect(upToDate(older)).toMatchObject({ muted: true, keys: older.keys, buttons: {} });
  const kept = readFileSync('tests/fixtures/browser/v3-settings.json', 'utf8');
  const { keys, buttons } = JSON.parse(kept);
  expect(await settingsFrom(kept)).toMatchObject({ keys, buttons });
});
