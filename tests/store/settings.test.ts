import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';

async function settingsFrom(text) {
  localStorage.setItem('coldwake-settings', text);
  vi.resetModules();
  return (await import('../../src/store/profile/settings')).useSettings.getState();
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

const stored = () => JSON.parse(localStorage.getItem('coldwake-settings'));

function openTab() {
  vi.resetModules();
  return import('../../src/store/profile/settings');
}

test('a tab that has heard nothing undoes none of the changes of another', async () => {
  localStorage.setItem('coldwake-settings', '{"version":1,"keys":{"vent":"KeyJ"}}');
  const [first, second] = [await openTab(), await openTab()];
  first.changeSettings({ keys: { pause: 'Semicolon' }, autoPause: ['fire'], musicVolume: 5 });
  second.changeSettings({ muted: true, keys: { vent: 'KeyJ', mute: 'Quote' }, autoPause: ['breach'] });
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
  expect((await settingsFrom('{"version":1,"keys":{"pause":7,"mute":"Quote"}}')).keys).toEqual({ mute: 'Quote' });
});
