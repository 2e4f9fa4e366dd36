import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';

async function settingsFrom(text) {
  localStorage.setItem('coldwake-settings', text);
  vi.resetModules();
  return (await import('../../src/store/settings')).useSettings.getState();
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
